"""Runs a language's `grammar.lark` over tokens, by LALR."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import lark
from lark.lexer import Lexer

from grammar.meaning import Meaning
from grammar.words.tokens import Token, Unreadable

STARTS = ["question", "claim", "draw", "answer"]


class _Prepared(Lexer):
    """The lexicon has done the lexing: this hands its tokens to Lark."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        for token in tokens:
            terminal = lark.Token(token.role, "")
            terminal.value = token
            yield terminal


def build(package: str, meaning: Meaning | None = None) -> lark.Lark:
    """Without `meaning`, the parser gives Lark's own tree."""
    grammar = (files(package) / "grammar.lark").read_text("utf-8")
    return lark.Lark(grammar, start=STARTS, parser="lalr", lexer=_Prepared, transformer=meaning)


class Parser:
    def __init__(self, package: str) -> None:
        self._lark: Any = build(package, Meaning())

    def parse(self, tokens: list[Token], start: str) -> Any:
        """What the `Meaning` method named `start` returns. Raises `Unreadable`."""
        try:
            return self._lark.parse(tokens, start)
        except lark.UnexpectedInput:
            raise Unreadable from None

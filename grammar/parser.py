"""Tokens into phrases, by the Lark grammar in `french.lark`."""

from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import lark
from lark.lexer import Lexer

from grammar.phrases import Phrases
from grammar.sentence import Sentence, Unreadable, require
from grammar.tokens import Token

_MOST_PHRASES = 48
"""No move needs more, and the work of relating phrases grows with their square."""


class _Prepared(Lexer):
    """The lexicon has done the lexing: this hands its tokens to Lark."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        for token in tokens:
            terminal = lark.Token(token.role, "")
            terminal.value = token
            yield terminal


def build_parser(phrases: Phrases | None = None) -> lark.Lark:
    """Without `phrases`, the parser gives Lark's own tree."""
    grammar = (files("grammar") / "french.lark").read_text("utf-8")
    return lark.Lark(
        grammar,
        start="line",
        parser="lalr",
        lexer=_Prepared,
        transformer=phrases,
        maybe_placeholders=False,
    )


_PARSER: Any = build_parser(Phrases())


def parse(tokens: list[Token]) -> Sentence:
    try:
        phrases = _PARSER.parse(tokens)
    except lark.UnexpectedInput:
        raise Unreadable from None
    require(len(phrases) <= _MOST_PHRASES)
    return Sentence(phrases)

"""Runs a language's `grammar.lark` over tokens, by LALR, and has `Meaning` read the tree."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import lark
from lark.lexer import Lexer

from grammar.meaning import Meaning
from grammar.words.tokens import R, Token, Unreadable

_STARTS = ["question", "claim", "draw", "answer"]
_MEANING = Meaning()


class _Roles(Lexer):
    """The lexicon has done the lexing. A terminal's value is its place in the line."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, roles: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(role, at) for at, role in enumerate(roles))


class Parser:
    def __init__(self, folder: Path) -> None:
        grammar = (folder / "grammar.lark").read_text("utf-8")
        self.lark: Any = lark.Lark(grammar, start=_STARTS, parser="lalr", lexer=_Roles)
        # A tree depends on the roles alone, and players use few sequences of those.
        self.tree = lru_cache(maxsize=4096)(self._tree)

    def parse(self, tokens: Sequence[Token], start: str) -> Any:
        """What the `Meaning` method named `start` returns. Raises `Unreadable`."""
        if (tree := self.tree(tuple([token.role for token in tokens]), start)) is None:
            raise Unreadable
        return _meant(tree, tokens)

    def _tree(self, roles: tuple[R, ...], start: str) -> Any:
        try:
            return self.lark.parse(roles, start)
        except lark.UnexpectedInput:
            return None


def _meant(node: Any, tokens: Sequence[Token]) -> Any:
    if type(node) is lark.Tree:
        return getattr(_MEANING, node.data)([_meant(child, tokens) for child in node.children])
    return None if node is None else tokens[node.value]

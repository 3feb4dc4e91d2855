"""An emoji may be a value, a count of protagonists, or only an ornament."""

from itertools import groupby

from grammar.tokens import VALUES, Token


def sort_emoji(tokens: list[Token]) -> list[Token]:
    if not any(map(_is_picture, tokens)):
        return tokens
    kept: list[Token] = []
    at = 0
    for token, run in groupby(tokens):
        times = len(list(run))
        at += times
        if not _is_picture(token):
            kept += [token] * times
        elif not _is_ornament(token, kept, tokens[at:]):
            if times > 1 and token.role == "KIND" and not (kept and kept[-1].role == "NUM"):
                kept.append(Token("NUM", frozenset({times}), frozenset({"repaired"})))  # « 🐉🐉 »
            kept.append(token)
    return kept


def _is_picture(token: Token) -> bool:
    return token.role in VALUES and not token.typed.isalnum()


def _is_ornament(picture: Token, before: list[Token], after: list[Token]) -> bool:
    """It comes once words have given a value of its sort, or once the question is over."""
    if not before or before[-1].role == "OR":
        return False
    repeats = any(token.role == picture.role and token.typed.isalnum() for token in before)
    over = before[-1].role == "QUERY" and any(token.role in VALUES for token in before)
    closes = not any(token.typed.isalnum() or token.role == "QUERY" for token in after)
    return repeats + over + closes > 1

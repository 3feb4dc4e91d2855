"""An emoji may be a value, a count of protagonists, or only an ornament."""

from itertools import groupby

from grammar.words.tokens import BLOCKERS, GAME, VALUES, R, Token

_OPENERS = BLOCKERS | {R.THERE, R.ASK, R.CLAIM, R.DRAW, R.PASS, R.ME}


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
        elif _is_ornament(token, kept, tokens[at:]):
            kept.append(Token(R.COMMA, marks=frozenset({"strong"})))
        else:
            if times > 1 and token.role == R.KIND and not (kept and kept[-1].role == R.NUM):
                kept.append(Token(R.NUM, frozenset({times}), frozenset({"repaired"})))  # « 🐉🐉 »
            kept.append(token)
    return kept


def _is_picture(token: Token) -> bool:
    return (token.role in VALUES or token.role is R.CARD) and not token.typed.isalnum()


def _is_ornament(picture: Token, before: list[Token], after: list[Token]) -> bool:
    """It closes some talk, or comes once words have given a value of its sort."""
    worded = any(token.role in GAME and token.typed.isalnum() for token in before + after)
    prefaced = not any(token.role in GAME | {R.THERE, R.ASK} for token in before)
    talk = any(token.role in BLOCKERS for token in (before if prefaced else before[-1:]))
    counted = before and before[-1].role is R.NUM
    if worded and not counted and (talk or (after and after[0].role in _OPENERS)):
        return True
    if not before or before[-1].role == R.OR:
        return False
    repeats = any(token.role == picture.role and token.typed.isalnum() for token in before)
    over = before[-1].role == R.QUERY and any(token.role in VALUES for token in before)
    closes = not any(token.typed.isalnum() or token.role == R.QUERY for token in after)
    return repeats + over + closes > 1

"""Sets aside the chat around a move: « dsl j'étais pas là, y a un dragon ? »."""

from grammar.tokens import ATTRIBUTES, BLOCKERS, PLACES, STOPS, VALUES, VERBS, Token

_BREAKS = STOPS | {"COMMA"}
_GAME = ATTRIBUTES | PLACES
_NOUN_LEADS = frozenset({"THE", "THIS", "SOME", "NUM", "OF", "IN", "OR", "NOR", "EXCEPT", "CARD"})
_OPENERS = frozenset({"ASK", "THERE", "CLAIM"})
_SUBORDINATORS = frozenset({"QUE", "WH", "WHO", "OR"})


def strip_asides(tokens: list[Token]) -> list[Token]:
    """Each clause that holds an unknown word and cannot bear on the move becomes one ASIDE."""
    if not any(token.role in BLOCKERS for token in tokens):
        return tokens
    kept: list[Token] = []
    start = 0
    for end, token in enumerate([*tokens, Token("STOP")]):
        if token.role in _BREAKS:
            begun = any(earlier.role in VALUES for earlier in kept)
            kept += _strip(tokens[start:end], begun, asked=token.role == "QUERY")
            kept += tokens[end : end + 1]
            start = end + 1
    return kept


def _strip(clause: list[Token], begun: bool, asked: bool) -> list[Token]:
    blockers = [i for i, token in enumerate(clause) if token.role in BLOCKERS]
    if not blockers or any(token.role == "VETO" for token in clause):
        return clause
    roles = [token.role for token in clause]
    aside = Token("ASIDE", typed=clause[blockers[0]].typed)
    if _GAME.isdisjoint(roles) and "PASS" not in roles:
        return clause if _may_bear(roles, begun, asked) else [aside]
    # With no comma to go by, chat may still come first: « bon j'y vais y a un dragon ? ».
    opener = blockers[-1] + 1
    while opener < len(roles) and roles[opener] not in _OPENERS | VALUES | _SUBORDINATORS:
        opener += 1
    if (
        not begun
        and opener < len(roles)
        and roles[opener] in _OPENERS
        and _GAME.isdisjoint(roles[:opener])
        and not _may_bear(roles[:opener], begun, asked=False)
        and clause[opener - 1].typed.lower() not in ("si", "s")
    ):
        return [aside, *clause[opener:]]
    return clause


def _may_bear(roles: list[str], begun: bool, asked: bool) -> bool:
    """Whether a clause with no word of the game could still be part of the move."""
    spoken = not VERBS.isdisjoint(roles) or "I" in roles or "YOU" in roles
    if roles[0] in ("THERE", "YOU", "ASK") and "NUM" in roles and len(roles) < 5 and asked:
        return True
    if roles[0] in _NOUN_LEADS:
        return begun or (not spoken and len(roles) < 5)  # « le melon, c'était le soir ? »
    if "I" in roles:
        return False
    if begun:
        return (
            asked
            and (spoken or len(roles) > 2 or roles[0] == "AT")
            or roles[0] in ("AT", "IT", "AND", "NOT")
        )
    return (
        roles[0] == "IT"
        and len(roles) < 5
        and "NUM" in roles
        or roles[0] == "AT"
        and len(roles) == 2
    )

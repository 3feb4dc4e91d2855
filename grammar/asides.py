"""Sets aside the chat around a move: « dsl j'étais pas là, y a un dragon ? »."""

from itertools import pairwise

from grammar.repair import resembles_a_value
from grammar.tokens import ATTRIBUTES, BLOCKERS, PLACES, STOPS, VALUES, VERBS, Token

_BREAKS = STOPS | {"COMMA"}
_GAME = ATTRIBUTES | PLACES | {"TOTAL"}
_MARKERS = frozenset({"CLAIM", "DRAW", "PASS"})
_OPENERS = frozenset({"ASK", "THERE", "CLAIM"})
_NOUN_LEADS = frozenset({"THE", "THIS", "SOME", "NUM", "OF", "IN", "OR", "NOR", "EXCEPT", "CARD"})
_SPEECH = VERBS | {"I", "YOU"}
_WEIGHTY = VALUES | _MARKERS | {"TOTAL", "SAME", "DIFFERENT", "PAIR", "ALL", "VETO", "YES", "NO"}
_AMENDS = frozenset({"CORRECTION", "BOUND", "TAIL", "ONLY", "WH", "OR", "CARD", "TOPIC", "PEOPLE"})
_ANCHORS = VALUES | {"PASS", "CLAIM", "PAIR", "SAME", "DIFFERENT"}


def strip_asides(tokens: list[Token]) -> list[Token]:
    """Each clause that holds an unknown word and cannot bear on the move becomes one ASIDE."""
    line = {token.role for token in tokens}
    if answer := _closing_answer(tokens, line):
        return answer
    if line.isdisjoint(BLOCKERS | {"I", "BANG"}) or line.isdisjoint(_ANCHORS):
        return tokens
    kept: list[Token] = []
    start = 0
    for end, token in enumerate([*tokens, Token("STOP")]):
        if token.role in _BREAKS:
            before = [earlier.role for earlier in kept]
            clause = tokens[start:end]
            if _is_preamble(clause, before, tokens[end + 1 :]):
                clause = [Token("ASIDE")]
            kept += _strip(clause, before, token.role, line) + tokens[end : end + 1]
            start = end + 1
    return kept


def _closing_answer(tokens: list[Token], line: set[str]) -> list[Token]:
    """The last word of a narrator who thinks aloud: « attends, je regarde… oui ! »."""
    if not line.isdisjoint(VALUES | {"QUERY", "VETO", "IF"}):
        return []
    match [token for token in tokens if token.role != "BANG"]:
        case [*_, Token("STOP" | "COMMA"), Token("YES" | "NO") as answer]:
            return [answer]
    return []


def _is_preamble(clause: list[Token], before: list[str], rest: list[Token]) -> bool:
    """Whatever is said before a plain draw: « que Dieu me garde des donzelles, je prends… »."""
    roles = {token.role for token in clause}.union(before)
    draws = [token.role for token in rest if token.role not in ("THE", "CARD", "OF", "AT", "SOME")][
        :2
    ]
    hedged = not roles.isdisjoint(_MARKERS | {"IF", "VETO"})
    return draws == ["DRAW", "POSITION"] and "KIND" in roles and not hedged


def _strip(clause: list[Token], before: list[str], ending: str, line: set[str]) -> list[Token]:
    roles = [token.role for token in clause]
    blockers = [token for token in clause if token.role in BLOCKERS]
    if not blockers:
        return [] if _is_empty_talk(roles, before, ending, line) else clause
    unknown = (token.typed for token in blockers if token.role == "UNKNOWN")
    if "VETO" in roles or (len(roles) < 5 and any(map(resembles_a_value, unknown))):
        return clause
    if "HAND" in roles and "THERE" in roles:
        return clause  # « il y a un melon dans ta main ? » is the question itself
    aside = Token("ASIDE", typed=blockers[0].typed)
    if roles[0] == "PASS" and "turn" in clause[0].values and ending != "QUERY":
        return [clause[0], aside]
    drawn = {"DRAW", "POSITION"} <= set(before) and PLACES.isdisjoint(roles) and "DRAW" not in roles
    if drawn or "PASS" in before:
        return [aside]  # « je prends la première, pourvu que ce ne soit pas une donzelle »
    begun = not VALUES.isdisjoint(before)
    if not _GAME.isdisjoint(roles) or "PASS" in roles:
        opener = None if begun else _opener(clause, ending)
        return [aside, *clause[opener:]] if opener else clause
    announced = not _MARKERS.isdisjoint(line)
    figure = any(token.role == "NUM" and 1 not in token.values for token in clause)
    if figure and "I" not in roles and (not announced or "CLAIM" in before):
        return clause
    if roles[0] == "CLAIM" and "QUERY" not in line and not _GAME.isdisjoint(line):
        return [clause[0], aside]  # « je tente un coup de poker : … »
    if begun:
        return [aside] if _may_trail(roles, before, ending) else clause
    # « la compagnie, y a un dragon ? » has no pronoun that could stand for the unknown noun.
    whole = "KIND" in line and "IT" not in line and not _OPENERS.isdisjoint(line - set(roles))
    vocative = whole and roles[0] == "THE"
    return [aside] if announced or vocative or _may_lead(roles, ending) else clause


def _is_empty_talk(roles: list[str], before: list[str], ending: str, line: set[str]) -> bool:
    """Known words that would only cloud the move: « je l'ai ! … », « … ? Merci à tous »."""
    if not VALUES.isdisjoint(before):
        return "QUERY" in before and (_WEIGHTY - {"ALL"} | _AMENDS).isdisjoint(roles)
    remark = "I" in roles or (ending == "BANG" and "CARD" not in roles)
    return remark and not VALUES.isdisjoint(line) and _WEIGHTY.isdisjoint(roles)


def _may_lead(roles: list[str], ending: str) -> bool:
    """Chat may come first, unless it is the start of the question: « le melon, c'était… ? »."""
    if "CARD" in roles[:2] and "I" not in roles:
        return False
    if "I" in roles or len(roles) > 5:
        return True
    if roles[0] in _NOUN_LEADS:
        return not _SPEECH.isdisjoint(roles) or ending in STOPS
    if roles[0] == "AT":
        return len(roles) > 2
    return "NUM" not in roles or roles[0] not in ("THERE", "YOU", "ASK", "IT")


def _may_trail(roles: list[str], before: list[str], ending: str) -> bool:
    """Chat may come last, unless it adds to the question: « …, dans une grotte ? »."""
    inverted = any(a in VERBS and b in ("IT", "YOU", "I") for a, b in pairwise(before))
    framed = inverted or not _OPENERS.isdisjoint(before) or before[-1] in STOPS
    if roles[0] in _NOUN_LEADS:
        named = roles[0] == "THIS" or (roles[0] == "THE" and "KIND" in before)
        return (before[-1] in STOPS and ending != "QUERY") or (framed and named)
    if "I" in roles or roles[0] == "IF" or ("CLAIM" in before and roles[0] != "AT"):
        return True
    if roles[0] in ("AT", "IT", "AND", "NOT"):
        return framed and ("TALK" in roles or ending != "QUERY" or len(roles) > 4)
    return framed or ending != "QUERY" or (len(roles) < 3 and _SPEECH.isdisjoint(roles))


def _opener(clause: list[Token], ending: str) -> int | None:
    """Where the move starts when no comma parts it from the chat: « j'y vais y a un dragon »."""
    roles = [token.role for token in clause]
    start = 1 + max(i for i, role in enumerate(roles) if role in BLOCKERS)
    if start == 1 and roles[1:3] == ["YOU", "BE"] and ending == "QUERY":
        return start
    for at in range(start, len(roles)):
        if roles[at] in _OPENERS:
            lead = roles[:at]
            idle = _GAME.isdisjoint(lead) and lead[-1] != "IF" and _may_lead(lead, "")
            return at if idle else None
        if roles[at] in VALUES or roles[at] in ("QUE", "WH", "WHO", "OR"):
            break
    return None

"""Settles the words that have several senses, by their neighbours: « que », « ou », « non »…"""

from grammar.emoji import sort_emoji
from grammar.particles import lean, take_articles
from grammar.tokens import ATTRIBUTES, END, FIGURES, PLACES, STOPS, VALUES, VERBS, Token

_COMPARATIVES = ("MORE", "LESS", "SAME", "DIFFERENT", "OTHER")
_BEFORE_ONLY = VERBS | STOPS | PLACES | {"THERE", "YOU", "IT", "EN", "AND", "ASIDE", "NOT", ""}


def settle(tokens: list[Token]) -> list[Token]:
    leaning = lean(sort_emoji(tokens))
    settled: list[Token] = []
    for at, token in enumerate(leaning):
        after = leaning[at + 1 :]
        if "but" in token.values and (denial := _contrast(settled, after)) is not None:
            del settled[denial]
            settled.append(Token("CORRECTION"))
        elif role := _sense(token, settled, after):
            settled.append(token if role == token.role else token.cast(role))
    return take_articles(settled)


def _sense(token: Token, before: list[Token], after: list[Token]) -> str | None:
    """The role that a token has here, or None if it has none."""
    last = before[-1] if before else END
    following = after[0] if after else END
    match token.role:
        case "QUE":
            return _que(before, last, following)
        case "OR":
            return _ou(before, after)
        case "NO" | "CORRECTION":
            return _correction(token, before, after)
        case "EITHER":  # « soit » is a verb, until a second one makes a choice of it.
            again = any("either" in earlier.values for earlier in before)
            return "OR" if again and last.role in VALUES | {"PEOPLE", "CARD"} else "BE"
        case "NOR" if last.role == "KIND" and following.role in PLACES | {"MOMENT"}:
            return None if _has(before, "NOT", "NONE") else "NOT"  # « pas de trésor, ni à gauche… »
        case "NOR":
            return "OR" if _has(before, "NOT", "NONE") and last.role != "NOT" else "NOT"
        case "WHO":
            inside = after and STOPS.isdisjoint((last.role, following.role))
            return "WHO" if inside and _has(before, *VALUES, "CARD", "SOMETHING") else "WH"
        case "PASS" if "bare" in token.values and _has(before + after, *VALUES):
            return "BE" if _has(before, "BE") else "DEED"
        case "DIFFERENT" if following.role in ("NUM", "KIND", "MOMENT"):
            return "DIFFERENT" if following.has("COMMA", "THE", "IN") else "EXCEPT"
        case "OTHER" if [later.role for later in after[:2]] == ["TOPIC", "QUE"]:
            return "EXCEPT"  # « à un autre moment que le soir »
        case "BETWEEN" if following.role != "NUM":
            return "AMONG"
        case "CARD" if _only_names_a_place(token, last, following):
            return "PLACE_NOUN" if following.role in PLACES else None
    return token.role


def _que(before: list[Token], last: Token, following: Token) -> str | None:
    """« plus que », « y a que des dragons », or a mere joint."""
    if _has(before, *_COMPARATIVES) or (last.role == "AND" and following.role in PLACES):
        return "THAN"
    if last.role == "ASIDE" and following.has("spelled"):
        return "UNKNOWN"  # « qu'un » may belong to the words that were set aside.
    indefinite = following.role in ("KIND", "CARD", "SOMETHING") and not following.has("THE")
    limited = indefinite or following.role in FIGURES | PLACES | {"MOMENT"}
    return "ONLY" if limited and last.role in _BEFORE_ONLY else None


def _ou(before: list[Token], after: list[Token]) -> str:
    """Accents are folded, so « où » is told from « ou » by what stands on either side."""
    has_choice = _has(before, *VALUES)
    if has_choice and after and after[0].role in ("NOT", "NO") and not after[0].marks:
        return "TAG"
    if not _has(after, *VALUES, "SAME"):
        return "WHERE"
    following = after[0]
    if before and before[-1].role == "CARD" and not (has_choice and following.role in VALUES):
        return "WHO"  # « une carte où… »
    if has_choice:
        return "WHERE" if before[-1].role in VERBS | {"IT"} else "OR"
    sought = following.has("COMMA") or (following.role == "KIND" and following.has("THE"))
    return "FOLLOW" if following.role in VALUES and not sought else "WHERE"  # « ou un trésor ? »


def _correction(token: Token, before: list[Token], after: list[Token]) -> str | None:
    """« euh » and « pardon » correct a value only if one of the same family follows."""
    said, to_come = _families(before), _families(after)
    if not said:
        return "NO" if token.role == "NO" else "NO_WAIT" if "hard" in token.values else None
    if token.role == "NO" and not to_come:
        return "TAG"
    joins = _has(before[-1:] + after[:1], "OR", "AND")
    if "soft" in token.values and (joins or said.isdisjoint(to_come)):
        return None if to_come else "FOLLOW"
    return "CORRECTION"


def _contrast(before: list[Token], after: list[Token]) -> int | None:
    """Where the « pas » of « pas à gauche mais à droite » stands."""
    denial = next((at for at in reversed(range(len(before))) if before[at].role == "NOT"), None)
    meant = [token for token in after if token.role in ATTRIBUTES | PLACES][:1]
    opposed = meant and _families(before[denial:]) - {"ONE", "NUM"} == _families(meant)
    return denial if opposed and _has(before, *PLACES, "CLAIM", "IT") else None


def _only_names_a_place(card: Token, last: Token, following: Token) -> bool:
    """« carte » in « la carte de gauche » and « la première carte », but not in « deux cartes »."""
    if last.role in PLACES and card.marks <= {"plural", "repaired"}:
        return True
    counted = last.role in FIGURES | {"NONE", "ALL"} and not card.has("THE", "COMMA")
    agrees = not card.values and (card.has("plural") or last.role != "NUM" or 1 in last.values)
    return following.role in PLACES and not (counted and agrees)


def _families(tokens: list[Token]) -> set[str]:
    families = set()
    for token in tokens:
        if token.role in FIGURES:
            families.add("ONE" if token.has("spelled") else "NUM")
        elif token.role in VALUES or token.role == "TOPIC":
            families.add("POSITION" if token.role in PLACES else token.role)
    return families


def _has(tokens: list[Token], *roles: str) -> bool:
    return any(token.role in roles for token in tokens)

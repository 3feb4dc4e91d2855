"""Settles what a word's neighbours decide, so that the grammar needs one token of look-ahead.

« que », « ou », « qui » and « non » each have several senses. Articles and prepositions become
marks on the word that they lead to.
"""

from grammar.tokens import ATTRIBUTES, FIGURES, PLACES, STOPS, VALUES, VERBS, Token

_PARTICLES = frozenset({"THE", "THIS", "SOME", "AT", "OF", "IN", "COMMA"})
_CLOSERS = STOPS | {"IT", "THERE", "AND", "OR"}
_ARTICLES = frozenset({"THE", "THIS", "SOME", "OF"})
_COMPARATIVES = frozenset({"MORE", "LESS", "SAME", "DIFFERENT", "OTHER"})
_BOUNDS = frozenset({"BOUND", "MORE", "LESS", "ONLY", "BETWEEN", "THAN"})
_COUNTABLE = frozenset(
    {"KIND", "CARD", "NUM", "TOPIC", "PAIR", "TRIPLE", "TOTAL", "SAME", "OTHER", "EXCEPT", "EDGE"}
)
_HOSTS = VERBS | {"THERE", "YOU", "IT", "EN", "ASK", "AND", "ASIDE", "NOT", ""}
_CORRECTABLE = VALUES | {"TOPIC"}
_END = Token("")


def settle(tokens: list[Token]) -> list[Token]:
    leaning = _lean(_drop_ornaments(tokens))
    settled: list[Token] = []
    for i, token in enumerate(leaning):
        if "but" in token.values and (denial := _contrast(settled, leaning[i + 1 :])) is not None:
            del settled[denial]
            settled.append(Token("CORRECTION"))
        elif role := _sense(token, settled, leaning[i + 1 :]):
            settled.append(token if role == token.role else token.cast(role))
    return _take_articles(settled)


def _drop_ornaments(tokens: list[Token]) -> list[Token]:
    """An emoji is no value once words have given one of its sort, or once the question is over."""
    kept: list[Token] = []
    for i, token in enumerate(tokens):
        if (
            token.role in VALUES
            and not token.typed[:1].isalnum()
            and kept
            and kept[-1].role != "OR"
        ):
            repeats = any(t.role == token.role and t.typed.isalnum() for t in kept)
            over = any(t.role in VALUES for t in kept) and kept[-1].role == "QUERY"
            last = all(not t.typed.isalnum() and t.role != "QUERY" for t in tokens[i:])
            if (over and last) or (repeats and (last or kept[-1].role == "QUERY")):
                continue
        kept.append(token)
    return kept


def _lean(tokens: list[Token]) -> list[Token]:
    leaning: list[Token] = []
    marks: list[Token] = []
    for token in [*tokens, _END]:
        lead = marks[-1] if marks else leaning[-1] if leaning else _END
        if lead.role in _ARTICLES and (token.role in _CLOSERS or token.role in ("", "COMMA")):
            leaning.append(lead.cast("UNKNOWN"))  # Its noun is missing, or was taken for a filler.
        elif _is_a_noun(token, lead):
            token = token.cast("UNKNOWN")
        if token.role in _PARTICLES:
            marks.append(token)
        elif token is not _END:
            roles = ("AT" if mark.role == "OF" else mark.role for mark in marks)
            leaning.append(token.marked(*roles) if marks else token)
            marks = []
    return leaning


def _is_a_noun(token: Token, lead: Token) -> bool:
    """« un livre » and « la porte » only look like verbs."""
    if token.role in ("YES", "NO"):
        return lead.role in _ARTICLES or lead.role == "AT"
    if token.role != "DEED" and "link" not in token.values:
        return (
            token.role == "BE"
            and lead.role in ("SOME", "OF")
            and token.typed.lower() in ("est", "sont")
        )
    if lead.role == "NUM":
        return token.role == "DEED" or lead.has("spelled")
    return lead.role in _ARTICLES and lead.role != "OF" and len(lead.typed) > 1


def _sense(token: Token, before: list[Token], after: list[Token]) -> str | None:
    """The role that a token has here, or None if it has none."""
    last = before[-1] if before else _END
    following = after[0] if after else _END
    match token.role:
        case "QUE":
            return _que(before, following)
        case "OR":
            return _ou(before, after)
        case (
            "EITHER"
        ):  # « soit » is the verb, or opens a choice that the next « soit » goes on with.
            return (
                "OR"
                if any(earlier.typed.lower() == token.typed.lower() for earlier in before)
                and last.role in VALUES | {"PEOPLE", "CARD"}
                else "BE"
            )
        case "WHO":
            opens = last.role in STOPS or not any(
                t.role in VALUES or t.role in ("CARD", "SOMETHING") for t in before
            )
            return "WH" if opens or not following.role or following.role in STOPS else "WHO"
        case "NOR":
            return (
                "OR"
                if any(earlier.role in ("NOT", "NONE") for earlier in before) and last.role != "NOT"
                else "NOT"
            )
        case "NO" | "CORRECTION":
            return _correction(token, before, after)
        case "DIFFERENT" if following.role in ("NUM", "KIND", "MOMENT") and not following.has(
            "COMMA", "THE", "IN"
        ):
            return "EXCEPT"
        case "BETWEEN" if following.role != "NUM":
            return "AMONG"
        case "CARD" if _only_names_a_place(token, last, following):
            return None if following.role not in PLACES else "PLACE_NOUN"
        case "OTHER" if following.role == "QUE" or (
            following.role == "TOPIC" and any(t.role == "QUE" for t in after[1:2])
        ):
            return "EXCEPT"
    return token.role


def _contrast(before: list[Token], after: list[Token]) -> int | None:
    """Where the « pas » of « pas à gauche mais à droite » stands."""
    denial = next((i for i in reversed(range(len(before))) if before[i].role == "NOT"), None)
    denied = {_family(token) for token in before[denial:] if token.role in ATTRIBUTES | PLACES}
    meant = next((_family(token) for token in after if token.role in ATTRIBUTES | PLACES), None)
    pointed = any(token.role in PLACES or token.role in ("CLAIM", "IT") for token in before)
    return denial if pointed and denied == {meant} else None


def _que(before: list[Token], following: Token) -> str | None:
    if any(token.role in _COMPARATIVES for token in before):
        return "THAN"
    last = before[-1].role if before else ""
    if last == "AND" and following.role in PLACES:
        return "THAN"
    indefinite = following.role in ("KIND", "CARD", "MOMENT", "SOMETHING") and not following.has(
        "THE"
    )
    limits = (
        indefinite
        or following.role in FIGURES
        or following.role in PLACES
        or following.role == "MOMENT"
    )
    if (
        limits
        and last != "ASK"
        and (last in _HOSTS or last in STOPS or last in PLACES or last == "DEED")
    ):
        return "ONLY"
    return None


def _ou(before: list[Token], after: list[Token]) -> str:
    """Accents are folded, so « où » is told from « ou » by what stands on either side."""
    chooses_from = any(token.role in VALUES for token in before)
    if chooses_from and after and after[0].role in ("NOT", "NO") and not after[0].marks:
        return "TAG"
    if not any(token.role in VALUES or token.role == "SAME" for token in after):
        return "WHERE"
    if before and before[-1].role == "CARD" and not (chooses_from and after[0].role in VALUES):
        return "WHO"
    if chooses_from and before[-1].role not in VERBS | {"IT"}:
        return "OR"
    if after[0].role in VALUES and not after[0].has("COMMA"):
        if after[0].role == "KIND" and after[0].has("THE"):
            return "WHERE"
        if not chooses_from:
            return "FOLLOW"  # « ou un trésor ? »
    return "WHERE"


def _correction(token: Token, before: list[Token], after: list[Token]) -> str | None:
    said = {_family(earlier) for earlier in before if earlier.role in _CORRECTABLE}
    to_come = {_family(later) for later in after if later.role in _CORRECTABLE}
    if not said:
        return "NO" if token.role == "NO" else "NO_WAIT" if "hard" in token.values else None
    if token.role == "NO" and not to_come:
        return "TAG"
    if "soft" in token.values:
        joins = before[-1].role in ("OR", "AND") or (after and after[0].role in ("OR", "AND"))
        if joins or said.isdisjoint(to_come):
            return None if to_come else "FOLLOW"
    return "CORRECTION"


def _family(token: Token) -> str:
    if token.role in PLACES:
        return "POSITION"
    return token.role if token.role not in FIGURES else "ONE" if token.has("spelled") else "NUM"


def _only_names_a_place(card: Token, last: Token, following: Token) -> bool:
    """« carte » in « la carte de gauche » and « la première carte », but not in « deux cartes »."""
    if last.role in PLACES and not card.marks - {"plural", "repaired"}:
        return True
    counted = (last.role in FIGURES or last.role in ("NONE", "ALL")) and not card.has(
        "THE", "COMMA"
    )
    return following.role in PLACES and (
        not counted or not (card.has("plural") or last.role != "NUM" or 1 in last.values)
    )


def _take_articles(tokens: list[Token]) -> list[Token]:
    """Turns the article « un » into a mark, and joins the figures of a list."""
    taken: list[Token] = []
    carried: frozenset[str] = frozenset()
    for token, following in zip(tokens, [*tokens[1:], _END], strict=False):
        if carried:
            token, carried = token.marked(*carried), frozenset()
        last = taken[-1] if taken else _END
        if token.role == "PLACE_NOUN":
            carried = token.marks - {"plural"} | {"card"}
        elif _is_article(token, last, following):
            carried = token.marks - {"digit", "spelled"} | {"ONE"}
        else:
            if (
                token.role == last.role == "NUM"
                and token.has("COMMA")
                and following.role in ("OR", "NUM")
            ):
                taken.append(Token("OR"))
            taken.append(token)
    return taken


def _is_article(token: Token, last: Token, following: Token) -> bool:
    if token.role != "NUM" or not token.has("digit", "spelled") or last.role in _BOUNDS:
        return False
    if following.has("COMMA", "THE", "AT", "IN", "SOME"):
        return False
    if following.role == "MOMENT":
        return token.has("spelled")
    if last.role == "OR" and following.role != "KIND" and token.has("digit"):
        return False
    return following.role in _COUNTABLE or following.role == "RANGE"

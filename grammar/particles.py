"""Articles and prepositions become marks on the word that they lead to.

That leaves the grammar needing one token of look-ahead, and free of what SMS French leaves out.
"""

from itertools import pairwise

from grammar.tokens import END, STOPS, Token

_ARTICLES = frozenset({"THE", "THIS", "SOME", "OF"})
_PARTICLES = _ARTICLES | {"AT", "IN", "COMMA"}
_CLOSERS = STOPS | {"IT", "THERE", "AND", "OR", "COMMA", END.role}
_BOUNDS = frozenset({"BOUND", "MORE", "LESS", "ONLY", "BETWEEN", "THAN"})
_NOUNS = frozenset({"KIND", "CARD", "NUM", "RANGE", "TOPIC", "PAIR", "TRIPLE", "TOTAL", "EDGE"})


def lean(tokens: list[Token]) -> list[Token]:
    leaning: list[Token] = []
    leads: list[Token] = []
    for token in [*tokens, END]:
        lead = leads[-1] if leads else leaning[-1] if leaning else END
        if lead.role in _ARTICLES and token.role in _CLOSERS:
            leaning.append(lead.cast("UNKNOWN"))  # Its noun is missing, or was taken for a filler.
        elif _is_a_noun(token, lead):
            token = token.cast("UNKNOWN")
        elif lead.typed == "/" and leaning and leaning[-1].role == token.role in ("KIND", "MOMENT"):
            leaning.append(Token("OR"))
        if token.role in _PARTICLES:
            leads.append(token)
        elif token is not END:
            marks = ["AT" if particle.role == "OF" else particle.role for particle in leads]
            leaning.append(token.marked(*marks) if marks else token)
            leads = []
    return leaning


def take_articles(tokens: list[Token]) -> list[Token]:
    """Turns « un » and the « carte » of a position into marks, and joins a list of figures."""
    taken: list[Token] = []
    carried: frozenset[str] = frozenset()
    for token, following in pairwise([*tokens, END]):
        if carried:
            token, carried = token.marked(*carried), frozenset()
        last = taken[-1] if taken else END
        if token.role == "PLACE_NOUN":
            carried = token.marks - {"plural"} | {"card"}
        elif _is_article(token, last, following):
            carried = token.marks - {"digit", "spelled"} | {"ONE"}
        else:
            listed = token.role == last.role == "NUM" and following.role in ("OR", "NUM")
            taken += [Token("OR"), token] if listed and token.has("COMMA") else [token]
    return taken


def _is_a_noun(token: Token, lead: Token) -> bool:
    """« un livre » and « la porte » only look like verbs, and « en négatif » like an answer."""
    if token.role in ("YES", "NO"):
        return lead.role in _ARTICLES or lead.role == "AT"
    if token.role == "DEED" or "link" in token.values:
        if lead.role == "NUM":
            return token.role == "DEED" or lead.has("spelled")
        return lead.role in _ARTICLES and lead.role != "OF" and len(lead.typed) > 1
    return token.role == "BE" and lead.role == "SOME"


def _is_article(token: Token, last: Token, following: Token) -> bool:
    if token.role != "NUM" or not token.has("digit", "spelled") or last.role in _BOUNDS:
        return False
    if following.has(*_PARTICLES):
        return False
    if following.role == "MOMENT":
        return token.has("spelled")  # « un matin », but « dragon 1 matin gauche »
    if last.role == "OR" and token.has("digit"):
        return following.role == "KIND"
    return following.role in _NOUNS or following.role in ("SAME", "OTHER", "EXCEPT", "HAND")

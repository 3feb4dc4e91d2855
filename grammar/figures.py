"""Works out what each figure of a question counts: protagonists, or cards."""

from grammar.counts import card_counts
from grammar.phrases import bound
from grammar.sentence import AMOUNTS, FACTS, Sentence, require
from grammar.tokens import Token


def assign_figures(sentence: Sentence) -> Sentence:
    if sentence.has("BOUND", "TAIL", "ONLY"):
        sentence = _attach_bounds(sentence)
    if sentence.has("CARDS") and sentence.marked("NUMBER", "excluded"):
        sentence = _narrow_count(sentence)
    if sentence.has("NUMBER", "CARDS"):
        sentence = Sentence(_recast(sentence, at) for at in range(len(sentence.roles)))
    require(sentence.has("CARDS") or not sentence.has("CARDINAL"))
    return sentence


def _attach_bounds(sentence: Sentence) -> Sentence:
    """A loose bound goes with the nearest amount or article: « deux cartes du soir, au moins »."""
    phrases = list(sentence.phrases)
    for at, limit in enumerate(sentence.phrases):
        if limit.role not in ("BOUND", "TAIL", "ONLY"):
            continue
        follows = not FACTS.isdisjoint(sentence.roles[at + 1 : at + 3])
        if limit.role == "ONLY" and follows and not phrases[at + 1].has("ONE"):
            continue  # « que des dragons » bounds nothing.
        nearest = [*reversed(range(at)), *range(at + 1, len(phrases))]
        amount = next((i for i in nearest if phrases[i].role in AMOUNTS), None)
        if amount is not None and "least" in limit.values and phrases[amount].values == {1}:
            amount = min(sentence.first("CARDS"), amount)  # « deux cartes à 1 point minimum »
        article = next((phrases[i] for i in nearest if phrases[i].has("ONE")), None)
        one = Token("NUM", frozenset({1}))
        if article and article.role == "CARD" and amount is None:
            phrases[at] = bound(one, limit).cast("CARDS")
        elif amount is not None:
            phrases[amount], phrases[at] = bound(phrases[amount], limit), Token("BOUND")
        elif article:
            phrases[at] = bound(one, limit).cast("COUNTED")
        else:
            idle = "exactly" in limit.values or sentence.has("PAIR", "SAME")
            require(idle or limit.role == "ONLY")
    return Sentence(phrases)


def _narrow_count(sentence: Sentence) -> Sentence:
    """In « au moins une carte du soir, mais pas trois », both figures count cards."""
    refused = next(number for number in sentence.all("NUMBER") if number.has("excluded"))
    if refused.has("ONE", "SOME", "AT") or sentence.has("PEOPLE", "TOPIC"):
        return sentence
    cards = Token("CARDS", frozenset(card_counts(sentence.all("CARDS")[0])) - refused.values)
    return Sentence(cards if p.role == "CARDS" else p for p in sentence.phrases if p is not refused)


def _recast(sentence: Sentence, at: int) -> Token:
    figure = sentence.phrases[at]
    if figure.role == "NUMBER" and figure.has("excluded"):
        require(not (sentence.has("ALL") and figure.has("spelled")))
        if sentence.has("CARDINAL"):
            return Token("CARDS", frozenset(range(4)) - figure.values)
    bare = figure.role == "NUMBER" and figure.has("bare")
    bare = bare and not figure.has("ONE", "alone", "universal")
    if (bare or figure.role == "CARDS") and (whole := _definite(sentence, figure)):
        return whole
    if not bare:
        return figure
    if sentence.has("CARDINAL") and not sentence.since(at + 1).has("NUMBER"):
        return Token("CARDS", figure.values)  # « le nombre de cartes du soir est 2 ? »
    return figure if sentence.has("TOTAL") else _nounless(sentence, at)


def _definite(sentence: Sentence, figure: Token) -> Token | None:
    """« les trois » are all the cards, and « les deux » are two that were pointed at."""
    of_the = figure.has("SOME") and (figure.role == "CARDS" or sentence.has("TOTAL"))
    if figure.values == {3} and figure.has("plain") and (figure.has("THE", "THIS") or of_the):
        within = figure.has("IN") or (figure.has("AT") and sentence.has("NONE", "THERE"))
        among = within and not sentence.has("SAME", "DIFFERENT")
        return Token("HAND" if among or sentence.has("TOTAL") else "ALL")
    if figure.values == {2} and figure.has("THE"):
        return Token("ALL" if sentence.marked("POSITION", "both") else "BOTH")
    return None


def _nounless(sentence: Sentence, at: int) -> Token:
    """A figure with no noun is a card's number, unless its place in the line says otherwise."""
    figure = sentence.phrases[at]
    if sentence.marked("KIND", "AT") and sentence.role_at(sentence.first("KIND") - 1) == "TOPIC":
        return figure.cast("COUNTED")  # « le nombre de dragons est 2 ? »
    if figure.has("spelled") and figure.has("plain") and not figure.has("AT"):
        # « un » is more often an article that lost its noun than a number.
        predicate = sentence.roles[at - 2 : at] in (["INVERTED", "IT"], ["IT", "BE"])
        predicate = predicate and sentence.role_at(at + 1) not in ("YES", "DEED", "HAND")
        require(predicate or sentence.has("TOPIC", "EN", "WHO"))
    named = sentence.has("TOPIC", "PEOPLE") and not sentence.has("SAME", "DIFFERENT")
    if figure.has("SOME", "AT") or (named and len(sentence.all("NUMBER")) == 1):
        return figure
    opens = sentence.first(*FACTS, "IT", "CARD") == at
    if opens and sentence.role_at(at + 1) in ("WHO", "BE", "MAYBE"):
        return figure.cast("CARDS")  # « deux sont du soir ? »
    if sentence.first("EN") < at:  # « y en a deux ? »
        if figure.has("plain") and figure.values == {1}:
            return Token("CARD", marks=frozenset({"ONE"}))
        kindless = sentence.has("MOMENT") and not sentence.has("KIND")
        of_cards = kindless or sentence.has("CARD", "SAME", "DIFFERENT")
        return figure.cast("CARDS" if of_cards else "COUNTED")
    if opens and not sentence.has("POSITION"):
        if figure.has("before_moment") and not sentence.has("KIND"):
            return figure.cast("CARDS")  # « y a 2 soir ? »
        if sentence.has("THERE") and sentence.has("MOMENT", "KIND"):
            return figure.cast("COUNTED")
    return figure

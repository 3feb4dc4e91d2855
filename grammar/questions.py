"""From the phrases of a question to its queries: one, or one for each honest reading."""

from grammar.ast import Count, Query, Question, Same
from grammar.counts import read_count
from grammar.figures import assign_figures
from grammar.joints import one_question
from grammar.relations import read_relation
from grammar.sentence import FACTS, Sentence, require
from grammar.tokens import VERBS


def read_questions(sentence: Sentence, after: Query | None) -> list[Question]:
    sentence = assign_figures(one_question(sentence))
    if sentence.has("BOTH"):  # « les deux » needs two cards to stand for.
        require(isinstance(after, Count | Same) and len(after.positions) == 2)
    queries: list[Query] = []
    for reading in _scopes(sentence):
        related = read_relation(reading, after)
        require(related or not reading.has("THAN"))
        queries += related or read_count(reading, after)
    return [Question(query) for query in queries]


def _scopes(sentence: Sentence) -> list[Sentence]:
    """A « pas » denies the whole question, which changes nothing, or only the next value.

    « le dragon n'est pas du soir ? » is of the first sort, « une carte n'est pas du soir ? » of
    the second, and « dragon pas du soir ? » could be either.
    """
    at = sentence.first("NOT")
    if not sentence.has("NOT") or not (rest := sentence.since(at + 1)).has(*FACTS):
        return [sentence]
    lead = sentence.until(at)
    require(not lead.has("NONE") and not rest.since(rest.first("NOT")).has(*FACTS))
    if lead.has("MAYBE") or not lead.has("KIND", "CARD", "CARDS", "MOMENT", "NUMBER", "SOMETHING"):
        return [sentence]
    denied = rest.phrases[rest.first(*FACTS)]
    narrow = Sentence(
        lead.phrases + [p.marked("excluded") if p is denied else p for p in rest.phrases]
    )
    if lead.has("CARDS", "SOMETHING") or lead.marked("CARD", "ONE"):
        return [narrow]
    if lead.roles[-1] in VERBS | {"THERE", "IT", "EN", "YOU"}:
        return [sentence]
    if lead.has(denied.role):  # « un dragon, pas un félon ? »
        return [narrow]
    if lead.marked("KIND", "THE") or (lead.roles[-1] == "POSITION" and not lead.has("KIND")):
        return [sentence]
    return [narrow] if sentence.has("THERE", "YOU") else [sentence, narrow]

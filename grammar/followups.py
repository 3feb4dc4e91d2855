"""What a line takes from the previous question: « et à droite ? », « elle est du soir ? »."""

from msgspec.structs import replace

from grammar.ast import Count, More, Query, Same
from grammar.sentence import FACTS, Sentence

_NOTHING = Count()


def inherited(sentence: Sentence, after: Query | None) -> list[Count]:
    """The fields that the line leaves unsaid. More than one set of them makes it ambiguous."""
    if after is None or sentence.has("HAND", "SOMETHING"):
        return [_NOTHING]
    previous = _card_of(after)
    said = {"NUMBER" if role == "COUNTED" else role for role in sentence.present & FACTS}
    if is_elliptical(sentence):
        return _replaced(sentence, previous, said)
    # « il y avait trois protagonistes ? » has no pronoun, but no card of its own either.
    headcount = said == {"NUMBER"} and sentence.has("PEOPLE") and not sentence.names_a_card
    if not (headcount or _has_pronoun(sentence, said)):
        return [_NOTHING]
    if previous.positions and "POSITION" not in said:
        every = previous.counts == (len(previous.positions),)
        return [Count(previous.positions, counts=previous.counts if every else ())]
    return [replace(previous, positions=(), counts=())]


def is_elliptical(sentence: Sentence) -> bool:
    """A line with no verb, such as « et le soir ? »."""
    return not sentence.has("THERE", "YOU", "IT", "EN", "BE", "MAYBE", "DEED")


def leans_back(sentence: Sentence) -> bool:
    """It opens with « et », or has an « alors » or an « aussi »."""
    return sentence.has("FOLLOW") or sentence.first("AND") < sentence.first(*FACTS, "CARDS", "SAME")


def _replaced(sentence: Sentence, previous: Count, said: set[str]) -> list[Count]:
    """A bare value replaces that part of the previous question."""
    if "POSITION" in said and not (previous.positions and sentence.marked("POSITION", "both")):
        previous = replace(previous, counts=())
    leans = leans_back(sentence)
    if said == {"KIND", "NUMBER"} and leans and len(previous.positions) == 1:
        return [previous]  # « et deux trésors ? »
    if len(said) > 1:
        had = {"POSITION": previous.positions, "KIND": previous.kinds, "MOMENT": previous.moments}
        replaces = all(had.get(role, previous.numbers) for role in said)
        return [_NOTHING, previous] if leans and replaces else [_NOTHING]
    if said and "POSITION" not in said:
        if sentence.has("CARD", "CARDS"):
            doubtful = leans and not (previous.counts or sentence.has("CARDS"))
            return [_NOTHING, previous] if doubtful else [_NOTHING]
        if not leans and sentence.has("KIND", "NOT", "NONE", "ALL", "ONLY"):
            return [_NOTHING]  # « un dragon ? » is a whole question.
    return [previous]


def _has_pronoun(sentence: Sentence, said: set[str]) -> bool:
    if sentence.marked("KIND", "THIS") and "POSITION" not in said:
        return True
    if sentence.has("EN"):
        return not sentence.has("KIND")
    named = any(kind.has("THE") and not kind.has("ONE") for kind in sentence.all("KIND"))
    if len(said) > 1 and (named or "POSITION" in said):
        return False
    if sentence.has("CARDS", "ALL") or sentence.marked("CARD", "THE"):
        return False
    noun = sentence.first("KIND", "CARD")
    if not sentence.has("IT"):  # « sont deux ? »
        subject = sentence.first(*FACTS, "THERE", "CARD")
        return sentence.first("BE", "MAYBE") < subject and not sentence.has("YOU")
    # In « un dragon est-il… ? » and « y a un dragon, il est… ? » it stands for the line's own noun.
    echoes = sentence.has("INVERTED") and noun < sentence.first("INVERTED")
    return not (echoes or sentence.first("THERE") < noun < sentence.first("IT"))


def _card_of(query: Query) -> Count:
    match query:
        case Count():
            return query
        case Same(_, positions):
            return Count(positions, counts=(len(positions) or 3,))
        case More(a, _):
            return Count((a,))
    return _NOTHING

"""What a line takes from the previous question: « et à droite ? », « elle est du soir ? »."""

from msgspec.structs import replace

from grammar.ast import Count, More, Query, Same
from grammar.sentence import Sentence

_NOTHING = Count()


def inherited(sentence: Sentence, after: Query | None) -> list[Count]:
    """The fields that the line leaves unsaid. More than one set of them makes it ambiguous."""
    if after is None:
        return [_NOTHING]
    previous = _card_of(after)
    said = [role for role in ("POSITION", "KIND", "MOMENT") if sentence.has(role)]
    if sentence.has("NUMBER", "COUNTED"):
        said.append("NUMBER")
    if sentence.has("HAND", "SOMETHING"):
        return [_NOTHING]
    if is_elliptical(sentence):
        return _elliptical(sentence, previous, said)
    if _has_pronoun(sentence, said):
        if previous.positions and "POSITION" not in said:
            return [Count(previous.positions, counts=_all_of(previous))]
        return [replace(previous, positions=(), counts=())]
    if said == ["NUMBER"] and sentence.has("PEOPLE") and not sentence.has("CARD", "CARDS"):
        # « il y avait trois protagonistes ? »
        return [Count(previous.positions) if previous.positions else replace(previous, counts=())]
    return [_NOTHING]


def is_elliptical(sentence: Sentence) -> bool:
    """A line with no verb, such as « et le soir ? »."""
    return not sentence.has("THERE", "YOU", "IT", "EN", "BE", "MAYBE", "DEED")


def leans_back(sentence: Sentence) -> bool:
    return sentence.has("FOLLOW") or sentence.first("AND") < sentence.first(
        "POSITION", "KIND", "MOMENT", "NUMBER", "CARDS", "SAME"
    )


def _elliptical(sentence: Sentence, previous: Count, said: list[str]) -> list[Count]:
    if "POSITION" in said and (len(previous.positions) > 1 or not previous.positions):
        several = sentence.marked("POSITION", "both")
        previous = replace(
            previous, counts=previous.counts if several and previous.positions else ()
        )
    leans = leans_back(sentence)
    if said == ["KIND", "NUMBER"] and leans and len(previous.positions) == 1:
        return [previous]  # « et deux trésors ? »
    if len(said) > 1:
        fields = {
            "POSITION": previous.positions,
            "KIND": previous.kinds,
            "MOMENT": previous.moments,
            "NUMBER": previous.numbers,
        }
        replaces = all(fields[role] for role in said if role != "NUMBER" or sentence.has("NUMBER"))
        return [_NOTHING, previous] if leans and replaces else [_NOTHING]
    if sentence.has("CARD", "CARDS") and said and said != ["POSITION"]:
        return (
            [_NOTHING, previous]
            if leans and previous.counts == () and not sentence.has("CARDS")
            else [_NOTHING]
        )
    if not leans and (said == ["KIND"] or sentence.has("NOT", "NONE", "ALL", "ONLY")):
        return [_NOTHING] if said != ["POSITION"] else [previous]
    return [previous]


def _has_pronoun(sentence: Sentence, said: list[str]) -> bool:
    if sentence.marked("KIND", "THIS") and "POSITION" not in said:
        return True
    if sentence.has("EN"):
        return not sentence.has("KIND") or sentence.marked("KIND", "WHO")
    if "POSITION" in said and len(said) > 1:
        return False
    if len(said) > 1 and any(p.has("THE") and not p.has("ONE") for p in sentence.all("KIND")):
        return False
    if sentence.has("CARDS", "ALL") or sentence.marked("CARD", "THE"):
        return False
    if not sentence.has("IT"):
        return (
            sentence.roles[sentence.first("BE", "MAYBE") :][:1] != []
            and sentence.first("BE", "MAYBE")
            < sentence.first("YOU", "THERE", "POSITION", "KIND", "MOMENT", "NUMBER", "CARD")
            and not sentence.has("YOU")
        )
    if (
        sentence.has("THERE")
        and sentence.first("THERE")
        < sentence.first("KIND", "CARD")
        < sentence.first("IT")
        < len(sentence.roles) - 2
    ):
        return False
    # In « un dragon est-il… ? » the pronoun only echoes the subject.
    return not (
        sentence.has("INVERTED") and sentence.first("KIND", "CARD") < sentence.first("INVERTED")
    )


def _card_of(query: Query) -> Count:
    match query:
        case Count():
            return query
        case Same(_, positions):
            return Count(positions, counts=(len(positions) or 3,))
        case More(a, _):
            return Count((a,))
    return _NOTHING


def _all_of(previous: Count) -> tuple[int, ...]:
    """« les deux premières… » then « elles… » still speaks of both."""
    return previous.counts if previous.counts == (len(previous.positions),) else ()

"""Tells one question in several pieces from several questions in one line."""

from grammar.ast import Obstacle
from grammar.sentence import ENDS, FACTS, Sentence, Unreadable, require
from grammar.tokens import STOPS, Token

_OPENERS = frozenset({"THERE", "YOU", "EN", "ASK"})


def one_question(sentence: Sentence) -> Sentence:
    """Drops a remark that leads to the question: « Bon, pas de dragon. Y a un trésor ? »."""
    while split := halves(sentence):
        first, second = split
        if first.asks or second.roles[0] not in ENDS or not second.asks:
            raise Unreadable(Obstacle.TWO_QUESTIONS)
        sentence = second.since(1)
    if sentence.has("AND") and sentence.has("ONLY", "ALL", "AMONG"):
        return _merge_choices(sentence)
    return sentence


def halves(sentence: Sentence) -> tuple[Sentence, Sentence] | None:
    """The two sides of the first joint that has a separate statement on each."""
    for at in range(sentence.first(*FACTS, "CARDS") + 1, len(sentence.roles) - 1):
        phrase = sentence.phrases[at]
        reopens = phrase.role in _OPENERS and phrase.has("COMMA")
        if phrase.role in STOPS or phrase.role == "AND" or reopens:
            first, second = sentence.until(at), sentence.since(at)
            if _are_separate(first, second):
                return first, second
    return None


def _are_separate(first: Sentence, second: Sentence) -> bool:
    if not second.has(*FACTS, "PAIR", "SAME") or second.first("IT") < second.first(*FACTS):
        return False
    if second.has("EN", "PEOPLE") and not second.has("KIND", "MOMENT", "POSITION", "CARD", "CARDS"):
        return False  # « un dragon, y en a un ? », « à gauche, y a deux protagonistes ? »
    joined = second.roles[0] == "AND"
    stated = first.has("THERE", "YOU", "NOT", "NONE")
    if second.has("THERE", "YOU", "EN", "CARDS", "SOMETHING") or second.marked("CARD", "ONE"):
        return stated or len(first.present & FACTS) > 1 or (joined and not first.has("POSITION"))
    own_subject = second.since(second.first("POSITION")).has("KIND", "MOMENT", "NUMBER")
    own_subject = own_subject and second.first("POSITION") == second.first(*FACTS)
    if not joined:
        return first.has("NOT", "NONE") or (stated and own_subject)
    own_kind = second.marked("KIND", "ONE", "SOME", "THE") and not first.has("POSITION")
    again = first.present & second.present & {"KIND", "MOMENT"}
    return bool(own_subject or own_kind or again) and not first.has("ALL", "ONLY", "AMONG")


def _merge_choices(sentence: Sentence) -> Sentence:
    """In « que des dragons et des félons » and « entre le matin et midi », « et » lists choices."""
    phrases: list[Token] = []
    for phrase in sentence.phrases:
        before = [earlier.role for earlier in phrases[-2:]]
        if phrase.role in ("KIND", "MOMENT") and before == [phrase.role, "AND"]:
            values = phrases[-2].values | phrase.values
            require(not (sentence.has("AMONG") and values == {"matin", "soir"}))
            phrases[-2:] = [phrases[-2]._replace(values=values)]
        else:
            phrases.append(phrase)
    return Sentence(phrases)

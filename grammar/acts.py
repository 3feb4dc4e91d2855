"""Decides what a parsed line does: ask, claim, draw, pass, answer, or nothing at all."""

from collections.abc import Iterable

from grammar.ast import (
    Ambiguous,
    Answer,
    Chatter,
    Count,
    Moment,
    Move,
    Pass,
    Query,
    Question,
    Reading,
)
from grammar.claims import LOGIC, ends_by_passing, read_bare_act, read_claim, read_draw
from grammar.followups import is_elliptical
from grammar.offers import MOST_OFFERS, narrow
from grammar.parser import parse
from grammar.questions import read_questions
from grammar.relevance import is_about_the_hand, is_idle_question, is_remark, is_today
from grammar.sentence import ENDS, FACTS, RELATIONS, Sentence, require
from grammar.tokens import Token


def interpret(tokens: list[Token], after: Query | None) -> Reading:
    """Raises `Unreadable`. « l'après-midi » is read once as each moment that it could be."""
    if not any(token.role == "AFTERNOON" for token in tokens):
        return _decide(parse(tokens), after)
    readings = []
    for moment in (Moment.NOON, Moment.EVENING):
        guess = Token("MOMENT", frozenset({moment}), frozenset({"repaired"}))
        line = [guess.marked(*t.marks) if t.role == "AFTERNOON" else t for t in tokens]
        readings.append(_decide(parse(line), after))
    moves = [move for reading in readings for move in moves_of(reading)]
    return _choose(moves) if moves else readings[0]


def moves_of(reading: Reading) -> tuple[Move, ...]:
    if isinstance(reading, Ambiguous):
        return reading.readings
    return (reading,) if isinstance(reading, Move) else ()


def _decide(sentence: Sentence, after: Query | None) -> Reading:
    if ends_by_passing(sentence):
        return Pass()
    follows = after and sentence.has("WH", "WHERE", "TOPIC", "ALL")
    if not (follows or sentence.has(*FACTS, *RELATIONS, "CARDS", "ANY")):
        return _valueless(sentence)
    if is_today(sentence):
        return Chatter()
    if sentence.has("CLAIM") or sentence.present >= {"DRAW", "POSITION", "KIND", "MOMENT"}:
        return _announced(sentence, after)
    if sentence.has("DRAW"):
        return read_draw(sentence)
    if sentence.has("PASS") or not is_about_the_hand(sentence, after):
        return Chatter()
    if sentence.has("WH", "WHERE"):
        return _open(sentence, after)
    return _question(sentence, after) if sentence.asks else _statement(sentence, after)


def _choose(readings: Iterable[Move]) -> Reading:
    distinct = tuple(dict.fromkeys(readings))
    return distinct[0] if len(distinct) == 1 else Ambiguous(distinct[:MOST_OFFERS])


def _valueless(sentence: Sentence) -> Reading:
    if act := read_bare_act(sentence):
        return act
    wonders = sentence.has("WH") and not sentence.has("ASIDE", "I", "CLAIM", "DRAW")
    of_a_card = sentence.has("TOPIC", "PEOPLE") and sentence.has("THERE", "IT")
    return narrow(sentence, None) if wonders and (sentence.names_a_card or of_a_card) else Chatter()


def _announced(sentence: Sentence, after: Query | None) -> Reading:
    """« j'essaie » and « je tente » also bring in questions."""
    if sentence.asks and not sentence.has("WH", "WHERE"):
        marker, fact = sentence.first("CLAIM"), sentence.first(*FACTS)
        if sentence.has(*RELATIONS, "CARDS", "ALL") or sentence.lists:
            return _question(sentence, after)
        if marker < sentence.first("ASK") < fact:
            return _question(sentence, after)
        if marker < sentence.first("THERE") < fact or sentence.first("ASK") < marker:
            return _choose([*read_questions(sentence, after), read_claim(sentence)])
    return read_claim(sentence)


def _open(sentence: Sentence, after: Query | None) -> Reading:
    if is_idle_question(sentence):
        return Chatter()
    at = len(sentence.roles) - 1 - (sentence.roles[-1] == "QUERY")
    last = sentence.phrases[at]
    apart = last.has("COMMA") or sentence.role_at(at - 1) == "QUERY"
    suggests = last.role in ("KIND", "MOMENT") and len(last.values) == 1 and not last.has("THE")
    if apart and suggests and sentence.has("POSITION"):  # « c'est qui à gauche, une donzelle ? »
        closed = Sentence(p for p in sentence.phrases if p.role not in ("WH", "WHERE"))
        return _question(closed, after)
    return narrow(sentence, after)


def _statement(sentence: Sentence, after: Query | None) -> Reading:
    """Nothing makes it a question, but players often leave the question mark out."""
    opening = sentence.roles[0]
    claimable = not (sentence.has(*LOGIC) or sentence.lists)
    numbered = sentence.has("NUMBER", "COUNTED") or sentence.marked("KIND", "ONE")
    if claimable and numbered and sentence.present >= {"POSITION", "KIND", "MOMENT"}:
        if opening in ("THERE", "YOU") and not sentence.has(*ENDS):
            return _choose([read_claim(sentence), *read_questions(sentence, after)])
        return read_claim(sentence)
    if opening in ("YES", "NO"):  # « non, il n'y a pas de dragon »
        require(sentence.has("NOT", "NONE") == (opening == "NO"))
        require(not sentence.has("ASIDE", "DEED"))
        return Answer(opening == "YES")
    if claimable and sentence.has("OPINION"):
        return _choose([*read_questions(sentence, after), read_claim(sentence)])
    if is_remark(sentence):
        return Chatter()
    require(not sentence.has("BANG") or sentence.has("THERE", "POSITION") or sentence.names_a_card)
    alone = len(sentence.present & FACTS) == 1 and is_elliptical(sentence)
    if alone and not sentence.has(*LOGIC, "AND", "FOLLOW", "CARD", "HAND", "ONLY"):
        require(sentence.has("KIND") and not sentence.marked("KIND", "THE", "THIS"))
    return _question(sentence, after)


def _question(sentence: Sentence, after: Query | None) -> Reading:
    questions = read_questions(sentence, after)
    if any(_lists_every_value(sentence, question) for question in questions):
        return narrow(sentence, after)
    return _choose(questions)


def _lists_every_value(sentence: Sentence, question: Question) -> bool:
    """« matin, midi ou soir ? » wants more than a yes."""
    query = question.query
    return isinstance(query, Count) and (
        len(query.kinds) == 5
        or len(query.moments) == 3
        or (len(query.numbers) == 3 and sentence.marked("NUMBER", "either"))
        or (len(query.positions) == 3 and sentence.marked("KIND", "THE"))
    )

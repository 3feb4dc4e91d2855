"""Decides what a parsed line does: ask, claim, draw, pass, answer, or nothing at all."""

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    Ambiguous,
    Answer,
    Chatter,
    Claim,
    Count,
    Draw,
    Move,
    Open,
    Pass,
    Query,
    Question,
    Reading,
)
from grammar.counts import read_count
from grammar.followups import is_elliptical, leans_back
from grammar.offers import MOST_OFFERS, narrow
from grammar.relations import read_relation
from grammar.scope import halves, resolve
from grammar.sentence import FACTS, RELATIONS, Sentence, Unreadable, require

_LOGIC = (*RELATIONS, "CARDINAL", "NOT", "NONE", "ALL", "CARDS", "WH", "WHERE", "TAIL")
_ENDS = frozenset({"STOP", "BANG"})


def decide(sentence: Sentence, after: Query | None) -> Reading:
    if _ends_by_passing(sentence):
        return Pass()
    if not sentence.has(*FACTS, *RELATIONS, "CARDS") and not (
        after and sentence.has("WH", "WHERE", "TOPIC", "ALL")
    ):
        return _valueless(sentence)
    if (
        sentence.marked("MOMENT", "THIS")
        and sentence.present & FACTS == {"MOMENT"}
        and not sentence.has("CARD", "CARDS")
    ):
        return Chatter()  # « ce soir » is the real one.
    if (
        sentence.has("CLAIM")
        and sentence.asks
        and (
            sentence.has(*RELATIONS, "CARDS", "ALL")
            or any(p.has("either", "both") for p in sentence.phrases)
        )
        and not sentence.has("WH", "WHERE")
    ):
        return _question(sentence, after)  # « j'essaie : un dragon ou un félon à gauche ? »
    if (
        sentence.has("CLAIM")
        and sentence.asks
        and sentence.first("CLAIM") < sentence.first("THERE", "ASK") < sentence.first(*FACTS)
    ):
        return (
            choose([*_questions(sentence, after), read_claim(sentence)])
            if sentence.first("THERE") < sentence.first("ASK")
            else _question(sentence, after)
        )
    if sentence.has("CLAIM") or sentence.present >= {"DRAW", "POSITION", "KIND", "MOMENT"}:
        return read_claim(_from(sentence, "CLAIM"))
    if sentence.has("DRAW"):
        return _draw(_from(sentence, "DRAW"))
    if sentence.has("PASS") or not _about_the_hand(sentence, after):
        return Chatter()
    if sentence.has("WH", "WHERE"):
        return _open(sentence, after)
    if not sentence.asks:
        return _statement(sentence, after)
    return _question(sentence, after)


def read_claim(sentence: Sentence) -> Claim:
    require(
        not sentence.has(*_LOGIC, "PASS") and not any(p.has("excluded") for p in sentence.phrases)
    )
    sentence = Sentence(p.cast("NUMBER") if p.role == "COUNTED" else p for p in sentence.phrases)
    positions, kinds = sentence.values("POSITION", POSITIONS), sentence.values("KIND", KINDS)
    moments, numbers = sentence.values("MOMENT", MOMENTS), sentence.values("NUMBER", NUMBERS)
    require(all(len(values) < 2 for values in (positions, kinds, moments, numbers)))
    require(not any("exactly" not in limit.values for limit in sentence.all("BOUND")))
    sure = (
        sentence.has("CLAIM")
        and all((positions, kinds, moments, numbers))
        and not any(phrase.has("repaired") for phrase in sentence.phrases)
        and "ASIDE" not in sentence.roles[sentence.first("CLAIM") :]
    )
    return Claim(
        positions[0] if positions else None,
        kinds[0] if kinds else None,
        moments[0] if moments else None,
        numbers[0] if numbers else 1 if sentence.marked("KIND", "ONE") else None,
        sure,
    )


def choose(readings: list[Move]) -> Reading:
    distinct = tuple(dict.fromkeys(readings))
    return distinct[0] if len(distinct) == 1 else Ambiguous(distinct[:MOST_OFFERS])


def _ends_by_passing(sentence: Sentence) -> bool:
    """« pas de dragon, pas de félon… bon, je passe »."""
    at = sentence.first("PASS")
    if at in (0, len(sentence.roles)) or not _ENDS.issuperset(sentence.roles[at + 1 :]):
        return False
    passing = sentence.phrases[at]
    apart = passing.has("COMMA") or sentence.roles[at - 1] in _ENDS
    return (
        apart
        and "bare" not in passing.values
        and not sentence.asks
        and not sentence.marked("MOMENT", "THIS")
    )


def _from(sentence: Sentence, marker: str) -> Sentence:
    """Drops the reasoning that leads to a move: « pas de dragon, donc je propose… »."""
    at = sentence.first(marker)
    lead, rest = Sentence(sentence.phrases[:at]), Sentence(sentence.phrases[at:])
    if rest.has(*FACTS) and (lead.has(*_LOGIC) or lead.present & rest.present & FACTS):
        require(lead.roles[-1] != "NOT")
        return rest
    return sentence


def _valueless(sentence: Sentence) -> Reading:
    rest = sentence.present - _ENDS - {"FOLLOW", "AND", "BOUND"}
    if "PASS" in rest and rest <= {"PASS", "ASIDE", "YES", "NO", "NO_WAIT", "OPINION", "I", "NOT"}:
        at = sentence.first("PASS")
        bare = "bare" in sentence.phrases[at].values  # « passe » or « passé »
        if "NOT" not in sentence.roles[at:] and not (bare and "ASIDE" in sentence.roles[at:]):
            return Pass()
    if (
        rest - {"YES", "OPINION", "NO_WAIT", "ASIDE"} == {"CLAIM"}
        and "ASIDE" not in sentence.roles[sentence.first("CLAIM") :]
    ):
        return Claim()
    if rest - {"YES", "CARD", "NO_WAIT"} == {"DRAW"}:
        return Draw()
    if rest == {"YES", "NO_WAIT"} or rest == {"YES", "NO"} and sentence.has("STOP"):
        return Answer([role for role in sentence.roles if role in rest][-1] == "YES")
    if rest - {"OPINION"} == {"YES"}:
        return Answer(True)
    if rest and rest <= {"NO", "NO_WAIT", "NONE"} or rest in ({"NO", "NOT"}, {"NO", "NOT", "EN"}):
        return Answer(False) if rest != {"NONE"} else Chatter()
    if rest in ({"YES", "EN"}, {"YES", "THERE"}):
        return Answer(True)
    if (
        sentence.has("CARD", "HAND", "TOPIC", "PEOPLE")
        and sentence.has("WH")
        and not sentence.has("ASIDE", "I", "CLAIM", "DRAW")
    ):
        if sentence.has("CARD", "HAND") or sentence.has("THERE", "IT"):
            return narrow(sentence, None)
    if (
        sentence.present >= {"WH", "IT", "BE"}
        and any(wh.values for wh in sentence.all("WH"))
        and sentence.has("CARD")
    ):
        return narrow(sentence, None)
    if sentence.has("ANY") and sentence.has("CARD"):
        return Question(Count(counts=()))
    return Chatter()


def _draw(sentence: Sentence) -> Reading:
    wish = sentence.first("NOT")  # « je prends la première, pitié, pas une donzelle »
    if (
        sentence.first("POSITION") < wish
        and "POSITION" not in sentence.roles[wish:]
        and "KIND" in sentence.roles[wish:]
    ):
        sentence = Sentence(sentence.phrases[:wish])
    if sentence.has("KIND", "MOMENT", "NUMBER", "COUNTED") and not sentence.has("POSITION"):
        return Chatter()
    require(not sentence.has(*_LOGIC, "KIND", "MOMENT", "NUMBER", "COUNTED", "PASS", "ASK", "YOU"))
    positions = sentence.values("POSITION", POSITIONS)
    require(len(positions) == 1 and not sentence.marked("POSITION", "excluded"))
    return Draw(positions[0])


def _about_the_hand(sentence: Sentence, after: Query | None) -> bool:
    """A kind or a card settles it. A moment or a figure alone is as likely to be daily life."""
    if sentence.has("I") and not sentence.has("INVERTED", "ASK"):
        return False
    if (
        sentence.marked("KIND", "THIS", "THE")
        and sentence.has("ASIDE")
        and len(sentence.present & FACTS) == 1
    ):
        return False
    pointed = sentence.has("POSITION") and sentence.has("MOMENT", "NUMBER", *RELATIONS)
    if sentence.has("KIND", "CARD", "CARDS", "HAND") or sentence.marked("POSITION", "card"):
        return True
    if sentence.marked("MOMENT", "THIS"):
        return False
    if pointed or (sentence.has("PEOPLE", "TOPIC", "TOTAL") and sentence.has("NUMBER", *RELATIONS)):
        return True
    follows = after is not None and sentence.asks and (sentence.has("IT") or leans_back(sentence))
    if (
        sentence.has("ASIDE")
        and not follows
        and not sentence.has("ASK", "THERE", "SOMETHING")
        and sentence.roles[:3] != ["BE", "INVERTED", "IT"]
    ):
        return False
    if sentence.has("YOU") and not sentence.has("IT"):
        return (
            sentence.has("PAIR", "TRIPLE")
            or sentence.marked("NUMBER", "ONE", "SOME")
            or sentence.has("SOMETHING", "ONLY")
            or (sentence.has("WH") and sentence.has("MOMENT", "POSITION"))
            or sentence.marked("MOMENT", "SOME", "ONE")
            or sentence.has("INVERTED")
            and sentence.has("NUMBER")
            and not sentence.has("DEED")
        )
    if sentence.has("DEED") and not sentence.has("SOMETHING"):
        return after is not None and sentence.has("IT")
    return (
        sentence.asks
        or after is not None
        or sentence.has("THERE", "WH", "SOMETHING", "EN")
        or (sentence.has("IT") and not sentence.present & _ENDS)
    )


def _open(sentence: Sentence, after: Query | None) -> Reading:
    if sentence.has("BANG") and not sentence.asks:
        return Chatter()  # « quel dragon ! »
    if not sentence.has(*FACTS, "CARD", "TOPIC", "TOTAL") and (
        not sentence.has("IT", "EN")
        or sentence.marked("WH", "AT")
        and not any(wh.values for wh in sentence.all("WH"))
    ):
        return Chatter()  # « quoi ? », « c'est à qui ? »
    if (
        sentence.marked("KIND", "ONE")
        and sentence.has("IT")
        and not sentence.has("POSITION", "CARD", "THERE", "YOU", "WHERE", "MOMENT", "HAND")
    ):
        return Chatter()  # « c'est quoi un félon ? » is about the rules.
    last = sentence.phrases[-2] if sentence.roles[-1] == "QUERY" else sentence.phrases[-1]
    if (
        sentence.has("POSITION")
        and last.role in ("KIND", "MOMENT")
        and (last.has("COMMA") or sentence.roles[-3:-2] == ["QUERY"])
        and not last.has("THE")
        and len(last.values) == 1
    ):
        # « c'est qui à gauche, une donzelle ? » has found its own yes-or-no question.
        return _question(
            Sentence(p for p in sentence.phrases if p.role not in ("WH", "WHERE")), after
        )
    return narrow(sentence, after)


def _statement(sentence: Sentence, after: Query | None) -> Reading:
    """Nothing makes it a question, but players often leave the question mark out."""
    numbered = sentence.has("NUMBER", "COUNTED") or sentence.marked("KIND", "ONE")
    complete = numbered and sentence.present >= {"POSITION", "KIND", "MOMENT"}
    if (
        complete
        and not sentence.has(*_LOGIC)
        and not any(p.has("either", "both") for p in sentence.phrases)
    ):
        claim = read_claim(sentence)
        if sentence.roles[0] in ("THERE", "YOU") and not sentence.present & _ENDS:
            return choose([claim, *_questions(sentence, after)])
        return claim
    if sentence.roles[0] in ("YES", "NO"):
        denies = sentence.has("NOT", "NONE")
        if denies == (sentence.roles[0] == "NO") and not sentence.has("ASIDE"):
            return Answer(not denies)
        raise Unreadable
    if any(phrase.has("remark") for phrase in sentence.phrases[:2]):
        return Chatter()  # « ah, donc pas de dragon »
    facts = len(sentence.present & (FACTS | RELATIONS | {"CARDS"}))
    anchored = sentence.has("THERE", "CARD", "CARDS", "HAND") or sentence.marked("POSITION", "card")
    if sentence.has("OPINION") and not sentence.has(*_LOGIC):
        return choose([*_questions(sentence, after), read_claim(sentence)])
    if sentence.has("ASIDE") and sentence.roles[-1] in _ENDS and not anchored:
        return Chatter()
    if sentence.has("BANG") or sentence.has("ASIDE"):
        if facts < 2 and not (sentence.has("THERE") and not sentence.has("BANG")):
            return Chatter()
        require(not sentence.has("BANG") or anchored or sentence.has("POSITION"))
    if sentence.roles[-1] == "STOP" and not (
        sentence.has("POSITION") and facts > 1 or anchored and (sentence.has("KIND") or facts > 1)
    ):
        return Chatter()
    if (
        facts == 1
        and is_elliptical(sentence)
        and not sentence.has("AND", "FOLLOW", "CARD", "HAND", "NOT", "NONE", "ONLY", "ALL", "PAIR")
    ):
        require(sentence.has("KIND") and not sentence.marked("KIND", "THE", "THIS"))
    return _question(sentence, after)


def _question(sentence: Sentence, after: Query | None) -> Reading:
    questions = _questions(sentence, after)
    for question in questions:
        query = question.query
        if isinstance(query, Count) and (
            len(query.kinds) == 5
            or len(query.moments) == 3
            or (len(query.numbers) == 3 and sentence.marked("NUMBER", "either"))
            or (len(query.positions) == 3 and sentence.marked("KIND", "THE"))
        ):
            return narrow(sentence, after)  # « matin, midi ou soir ? » wants more than a yes.
    return choose(list(questions))


def _questions(sentence: Sentence, after: Query | None) -> list[Question]:
    queries: list[Query] = []
    for resolved in resolve(sentence):
        require(not resolved.has("BOTH") or (after and len(getattr(after, "positions", ())) == 2))
        related = read_relation(resolved, after)
        require(related or not resolved.has("THAN"))
        require(resolved.has("CARDS") or not resolved.has("CARDINAL"))
        queries += related or read_count(resolved, after)
    return [Question(query) for query in queries]

"""The moves that are not questions: claims, draws, passes, and the narrator's answer."""

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Answer, Chatter, Claim, Draw, Pass
from grammar.sentence import ENDS, FACTS, RELATIONS, Sentence, Value, require

LOGIC = RELATIONS | {"CARDINAL", "NOT", "NONE", "ALL", "CARDS", "WH", "WHERE", "TAIL"}
"""What has no place in a claim or a draw."""

_ANSWERS = frozenset({"YES", "NO", "NO_WAIT"})
_FACE = FACTS - {"POSITION"}


def read_claim(sentence: Sentence) -> Claim:
    sentence = _without_reasons(sentence, "CLAIM")
    require(not sentence.has(*LOGIC, "PASS"))
    require(all("exactly" in limit.values for limit in sentence.all("BOUND")))
    sentence = Sentence(p.cast("NUMBER") if p.role == "COUNTED" else p for p in sentence.phrases)
    position, kind = _one(sentence, "POSITION", POSITIONS), _one(sentence, "KIND", KINDS)
    moment, number = _one(sentence, "MOMENT", MOMENTS), _one(sentence, "NUMBER", NUMBERS)
    sure = (
        sentence.has("CLAIM")
        and all((position, kind, moment, number))
        and not any(phrase.has("repaired") for phrase in sentence.phrases)
        and not sentence.since(sentence.first("CLAIM")).has("ASIDE")
    )
    return Claim(
        position, kind, moment, number or int(sentence.marked("KIND", "ONE")) or None, sure
    )


def read_draw(sentence: Sentence) -> Draw | Chatter:
    sentence = _without_reasons(sentence, "DRAW")
    wish = sentence.since(sentence.first("NOT"))
    if wish.has("KIND") and not wish.has("POSITION"):  # « …, pitié, pas une donzelle »
        sentence = sentence.until(sentence.first("NOT"))
    if not sentence.has("POSITION"):
        return Chatter()
    require(not sentence.has(*LOGIC, *_FACE, "PASS", "ASK", "YOU"))
    return Draw(_one(sentence, "POSITION", POSITIONS))


def read_bare_act(sentence: Sentence) -> Claim | Draw | Pass | Answer | None:
    """A line with no value in it."""
    said = sentence.present - ENDS - {"FOLLOW", "AND", "BOUND"}
    marker = sentence.since(sentence.first("PASS", "CLAIM"))
    if said - _ANSWERS - {"ASIDE", "OPINION", "I", "NOT"} == {"PASS"}:
        doubtful = "bare" in marker.phrases[0].values and marker.has("ASIDE")
        return None if doubtful or marker.has("NOT") else Pass()
    if said - {"YES", "NO_WAIT", "OPINION", "ASIDE"} == {"CLAIM"}:
        return None if marker.has("ASIDE", "YES") else Claim()
    if said - {"YES", "NO_WAIT", "CARD"} == {"DRAW"}:
        return Draw()
    if said - {"OPINION", "EN", "THERE"} == {"YES"}:
        return Answer(True)
    if said - {"NOT", "NONE", "EN"} in ({"NO"}, {"NO_WAIT"}):
        return Answer(False)
    if said and said <= _ANSWERS and sentence.has("NO_WAIT", *ENDS):  # The last word counts.
        return Answer([role for role in sentence.roles if role in said][-1] == "YES")
    return None


def ends_by_passing(sentence: Sentence) -> bool:
    """« pas de dragon, pas de félon… bon, je passe »."""
    at = sentence.first("PASS")
    if not sentence.has("PASS") or not sentence.since(at + 1).present <= ENDS:
        return False
    passing = sentence.phrases[at]
    apart = passing.has("COMMA") or sentence.role_at(at - 1) in ENDS
    errand = sentence.marked("MOMENT", "THIS")  # « ce soir, je passe »
    return apart and "bare" not in passing.values and not (sentence.asks or errand)


def _without_reasons(sentence: Sentence, marker: str) -> Sentence:
    """Drops the reasoning that leads to a move: « pas de dragon, donc je propose… »."""
    at = sentence.first(marker)
    lead, move = sentence.until(at), sentence.since(at)
    if move.has(*FACTS) and (lead.has(*LOGIC) or lead.present & move.present & FACTS):
        require(lead.roles[-1] != "NOT")
        return move
    return sentence


def _one(sentence: Sentence, role: str, scale: tuple[Value, ...]) -> Value | None:
    values = sentence.values(role, scale)
    require(len(values) < 2 and not sentence.marked(role, "excluded"))
    return values[0] if values else None

"""Tells a line about the hand from table talk that happens to use the same words."""

from grammar.ast import Query
from grammar.followups import leans_back
from grammar.sentence import AMOUNTS, ENDS, FACTS, RELATIONS, Sentence
from grammar.tokens import BLOCKERS, PLACES, VALUES, Token


def is_today(sentence: Sentence) -> bool:
    """« ce soir », with no kind and no card, is the real one."""
    return sentence.marked("MOMENT", "THIS") and not (sentence.has("KIND") or sentence.names_a_card)


def is_about_the_hand(sentence: Sentence, after: Query | None) -> bool:
    """A kind or a card settles it. A moment or a figure alone is as likely to be daily life."""
    if sentence.has("I") and not sentence.has("INVERTED", "ASK"):
        return False
    if sentence.present >= {"DEED", "PEOPLE"} and not sentence.has(*AMOUNTS, *RELATIONS, "WH"):
        return False  # « les donzelles, ça enlève des points ? »
    if sentence.has("KIND") or sentence.names_a_card:
        lone = len(sentence.present & FACTS) == 1 and sentence.marked("KIND", "THE", "THIS")
        return not (lone and sentence.has("ASIDE"))
    if sentence.has("POSITION") and sentence.has("MOMENT", "NUMBER", *RELATIONS):
        return True
    if sentence.has("PEOPLE", "TOPIC", "TOTAL") and sentence.has("NUMBER", *RELATIONS):
        return True
    if sentence.has("ASIDE") and not _is_framed(sentence, after):
        return False
    if sentence.has("SOMETHING"):
        return True
    if sentence.has("YOU") and not sentence.has("IT"):
        return _is_held(sentence)
    if sentence.has("DEED"):
        return after is not None and sentence.has("IT")
    unfinished = sentence.has("IT") and not sentence.has(*ENDS)
    return sentence.asks or after is not None or sentence.has("THERE", "EN", "WH") or unfinished


def is_idle_question(sentence: Sentence) -> bool:
    """A « quoi » or a « quel » that asks nothing of the hand."""
    if sentence.has("BANG") and not sentence.asks:
        return True  # « quel dragon ! »
    if not sentence.has(*FACTS, "CARD", "TOPIC", "TOTAL"):  # « quoi ? », « c'est à qui ? »
        whose = any(wh.has("AT") and not wh.values for wh in sentence.all("WH"))
        return whose or not sentence.has("IT", "EN")
    located = sentence.has("POSITION", "CARD", "HAND", "MOMENT", "THERE", "YOU", "WHERE")
    return sentence.marked("KIND", "ONE") and sentence.has("IT") and not located  # A definition.


def is_remark(sentence: Sentence) -> bool:
    """A statement that is no question short of its mark: « ah, donc pas de dragon »."""
    if sentence.phrases[0].has("remark"):
        return True
    several = len(sentence.present & (FACTS | RELATIONS | {"CARDS"})) > 1
    anchored = sentence.has("THERE") or sentence.names_a_card
    ending = sentence.roles[-1]
    if not several and sentence.has("DEED") and sentence.marked("KIND", "THE", "THIS"):
        return True
    vague = sentence.has("SAME", "DIFFERENT") and not sentence.has("TOPIC", "PEOPLE", "ALL")
    if (vague or sentence.has("ASIDE")) and not (anchored or sentence.has("KIND", "POSITION")):
        return True  # « c'est pareil »
    if sentence.has("ASIDE") and ending in ENDS and not anchored:
        return True
    if not several and (
        sentence.has("BANG") or (sentence.has("ASIDE") and not sentence.has("THERE"))
    ):
        return True
    if anchored:
        return ending == "STOP" and not (several or sentence.has("KIND"))
    return ending == "STOP" and not (several and sentence.has("POSITION"))


def sounds_like_a_move(tokens: list[Token]) -> bool:
    """Whether a line that we cannot read deserves a question back rather than silence."""
    line = Sentence(tokens)
    unknown = len(line.all("UNKNOWN"))
    values = len(line.present & VALUES)
    talk = line.has(*BLOCKERS - {"UNKNOWN"})
    card = line.has("CARD") or any(token.has("card") for token in tokens)
    if line.has("CLAIM", "DRAW"):
        return values > unknown + talk or (line.has("KIND") and values > 1)
    if (line.has("ASIDE") and not values) or (
        (talk or line.has("I")) and not (card and values > 1)
    ):
        return False
    if not (line.has("QUERY", "ASK", "WH") or line.role_at(0) == "THERE"):
        return values > 1 and not (unknown or talk)
    if line.has("KIND"):
        tale = line.present >= {"YOU", "DEED"}  # « t'as vu House of the Dragon ? »
        return unknown <= (1 if tale else 1 + values + line.has("BE"))
    if unknown == 1 and line.present >= {"WH", "PEOPLE"}:
        return line.role_at(0) == "WH" and not line.has("YOU", "IT")  # « laquelle vaut le plus… ? »
    if card:
        return unknown <= 2 and (values > 0 or line.marked("CARD", "plural"))
    if unknown == 1 and line.has("THERE", "BE", "HAND") and line.has("HAND", *PLACES):
        return not line.has("YOU", "IT", "WH", "WHERE") or (line.has(*PLACES) and line.has("NUM"))
    return not unknown and (values > 1 or line.has("PEOPLE", "TOTAL", "SAME", "TOPIC", *PLACES))


def _is_framed(sentence: Sentence, after: Query | None) -> bool:
    """Whether its form marks it as a question of the game, whatever chat is around it."""
    if after is not None and sentence.asks and (sentence.has("IT") or leans_back(sentence)):
        return True
    return sentence.has("ASK", "THERE", "SOMETHING") or sentence.roles[:3] == [
        "BE",
        "INVERTED",
        "IT",
    ]


def _is_held(sentence: Sentence) -> bool:
    """« tu as un 2 ? » and « étions-nous trois ? », unlike « on est 3 ? »."""
    return (
        sentence.has("PAIR", "TRIPLE", "ONLY")
        or (sentence.present >= {"NONE", "MOMENT"} and not sentence.has("DEED"))
        or any(sentence.marked(role, "ONE", "SOME") for role in ("NUMBER", "MOMENT"))
        or (sentence.has("WH") and sentence.has("MOMENT", "POSITION"))
        or (sentence.present >= {"INVERTED", "NUMBER"} and not sentence.has("DEED"))
    )

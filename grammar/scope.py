"""Works out what bears on what: which figure counts cards, and what a « pas » denies."""

from grammar.ast import Obstacle
from grammar.counts import card_counts
from grammar.phrases import bound
from grammar.sentence import AMOUNTS, FACTS, Sentence, Unreadable, require
from grammar.tokens import STOPS, VERBS, Token

_OPENERS = frozenset({"THERE", "YOU", "EN", "ASK"})


def resolve(sentence: Sentence) -> list[Sentence]:
    """The line with its scopes made explicit: in two ways, if they are honestly ambiguous."""
    sentence = _last_question(sentence)
    if sentence.has("BOUND", "TAIL", "ONLY"):
        sentence = _attach_bounds(sentence)
    if len(sentence.all("POSITION")) == 2 and not sentence.has("KIND", "MOMENT", "NUMBER"):
        sentence = Sentence(Token("SAME") if "equal" in p.values else p for p in sentence.phrases)
    if sentence.has("CARDS") and not sentence.has("PEOPLE", "TOPIC"):
        sentence = _narrow_count(sentence)
    if sentence.has("NUMBER", "CARDS"):
        sentence = Sentence(_recast(sentence, i) for i in range(len(sentence.phrases)))
    return _deny(sentence)


def halves(sentence: Sentence) -> tuple[Sentence, Sentence] | None:
    """The two sides of the first joint that has a separate statement on each."""
    roles = sentence.roles
    for i, phrase in enumerate(sentence.phrases):
        joint = phrase.role in STOPS or phrase.role == "AND"
        if joint or (phrase.has("COMMA") and phrase.role in _OPENERS):
            if FACTS.isdisjoint(roles[:i]) and "CARDS" not in roles[:i]:
                continue
            first, second = Sentence(sentence.phrases[:i]), Sentence(sentence.phrases[i:])
            if _separate(first, second):
                return first, second
    return None


def _separate(first: Sentence, second: Sentence) -> bool:
    if not second.has(*FACTS, "PAIR", "SAME"):
        return False
    stated = first.has("THERE", "YOU", "NOT", "NONE") or len(first.present & FACTS) > 1
    joined = second.roles[0] == "AND"
    if second.has("EN") and not second.has("KIND", "MOMENT", "POSITION"):
        return False
    if second.first("IT") < second.first(*FACTS):
        return False
    if (
        second.has("THERE", "YOU", "EN")
        or second.marked("CARD", "ONE")
        or second.has("CARDS", "SOMETHING")
    ):
        refers_back = second.has("PEOPLE") and not second.has("KIND", "CARD", "MOMENT", "POSITION")
        return not refers_back and (stated or (joined and not first.has("POSITION")))
    if joined and first.has("ALL", "ONLY"):
        return False
    subject = (
        second.first("POSITION") < second.first("KIND", "MOMENT", "NUMBER") < len(second.roles)
    )
    if second.marked("KIND", "ONE", "SOME", "THE") and not first.has("POSITION") and joined:
        return True
    return (subject and (joined or (stated and first.has("THERE", "YOU", "NOT", "NONE")))) or (
        first.has("NOT", "NONE") and not joined
    )


def _last_question(sentence: Sentence) -> Sentence:
    """Drops a remark that leads to the question: « Bon, pas de dragon. Y a un trésor ? »."""
    while split := halves(sentence):
        first, second = split
        if first.asks or second.roles[0] not in ("STOP", "BANG") or not second.asks:
            raise Unreadable(Obstacle.TWO_QUESTIONS)
        sentence = Sentence(second.phrases[1:])
    if sentence.has("AND", "AMONG") and sentence.has("ONLY", "ALL", "AMONG"):
        return _merge_choices(sentence)
    return sentence


def _merge_choices(sentence: Sentence) -> Sentence:
    """In « que des dragons et des félons » and « entre le matin et midi », « et » lists choices."""
    phrases: list[Token] = []
    for phrase in sentence.phrases:
        if phrase.role in ("KIND", "MOMENT") and [p.role for p in phrases[-2:]] == [
            phrase.role,
            "AND",
        ]:
            phrases[-2:] = [phrases[-2]._replace(values=phrases[-2].values | phrase.values)]
            require(not sentence.has("AMONG") or phrases[-1].values != {"matin", "soir"})
        else:
            phrases.append(phrase)
    return Sentence(phrases)


def _attach_bounds(sentence: Sentence) -> Sentence:
    """A loose bound goes with the nearest amount before it: « deux cartes du soir, au moins »."""
    phrases = list(sentence.phrases)
    for i, limit in enumerate(sentence.phrases):
        if limit.role not in ("BOUND", "TAIL", "ONLY"):
            continue
        if limit.role == "ONLY" and not FACTS.isdisjoint(sentence.roles[i + 1 : i + 3]):
            if not sentence.phrases[i + 1].has("ONE"):
                continue
        order = [*range(i - 1, -1, -1), *range(i + 1, len(phrases))]
        at = next((j for j in order if phrases[j].role in AMOUNTS), None)
        article = next((j for j in order if phrases[j].has("ONE")), None)
        if at is not None and (
            article is None or abs(at - i) <= abs(article - i) or phrases[article].role == "KIND"
        ):
            phrases[at] = bound(phrases[at], limit)
            phrases[i] = Token("BOUND")
        elif article is not None:
            role = "CARDS" if phrases[article].role == "CARD" else "COUNTED"
            phrases[i] = bound(Token("NUM", frozenset({1})), limit).cast(role)
        else:
            require(
                limit.role == "ONLY" or "exactly" in limit.values or sentence.has("PAIR", "SAME")
            )
    return Sentence(phrases)


def _narrow_count(sentence: Sentence) -> Sentence:
    """In « au moins une carte du soir, mais pas trois », both figures count cards."""
    refused = [
        p for p in sentence.all("NUMBER") if p.has("excluded") and not p.has("ONE", "SOME", "AT")
    ]
    if not refused:
        return sentence
    counts = frozenset(card_counts(sentence.all("CARDS")[0])) - refused[0].values
    return Sentence(
        Token("CARDS", counts) if p.role == "CARDS" else p
        for p in sentence.phrases
        if p is not refused[0]
    )


def _recast(sentence: Sentence, i: int) -> Token:
    """A figure with no noun may count cards: « y en a deux du soir », « les trois sont… »."""
    phrase = sentence.phrases[i]
    if phrase.role not in ("NUMBER", "CARDS"):
        return phrase
    bare = phrase.has("bare") and not phrase.has("ONE", "alone", "universal")
    if (
        phrase.has("THE", "SOME")
        and phrase.has("plain")
        and (phrase.has("THE") or phrase.role == "CARDS" or sentence.has("TOTAL"))
        and phrase.values == {3}
        and (bare or phrase.role == "CARDS")
    ):
        scope_only = (
            phrase.has("IN") and not sentence.has("SAME", "DIFFERENT") or sentence.has("TOTAL")
        )
        return Token("HAND" if scope_only else "ALL")
    if phrase.has("THE") and phrase.values == {2} and (bare or phrase.role == "CARDS"):
        return Token("BOTH") if not sentence.marked("POSITION", "both") else Token("ALL")
    require(not (phrase.has("excluded") and sentence.has("ALL") and phrase.has("spelled")))
    if (
        sentence.has("CARDINAL")
        and phrase.role == "NUMBER"
        and (bare or phrase.has("excluded"))
        and not phrase.has("AT", "SOME")
        or sentence.has("CARDINAL")
        and bare
        and "NUMBER" not in sentence.roles[i + 1 :]
    ):
        values = frozenset(range(4)) - phrase.values if phrase.has("excluded") else phrase.values
        return Token("CARDS", values)
    if not bare or sentence.has("TOTAL"):
        return phrase
    if sentence.marked("KIND", "AT") and sentence.first("TOPIC") + 1 == sentence.first("KIND"):
        return phrase.cast("COUNTED")  # « le nombre de dragons est 2 ? »
    if phrase.has("spelled") and phrase.has("plain") and not phrase.has("AT", "exact"):
        # « un » with no noun is more often an article that lost one than a number.
        require(
            sentence.has("TOPIC", "EN", "WHO")
            or sentence.roles[i - 2 : i] in (["INVERTED", "IT"], ["IT", "BE"])
            and sentence.roles[i + 1 :][:1] not in (["DEED"], ["YES"], ["HAND"])
        )
    if (
        phrase.has("SOME", "AT")
        or sentence.has("TOPIC", "PEOPLE")
        and not sentence.has("SAME", "DIFFERENT")
        and len(sentence.all("NUMBER")) == 1
    ):
        return phrase
    following = sentence.roles[i + 1] if i + 1 < len(sentence.roles) else ""
    opens = sentence.first(*FACTS, "IT", "CARD") == i
    if opens and (following == "WHO" or (following in VERBS and following != "DEED")):
        return phrase.cast("CARDS")
    if sentence.first("EN") < i:
        if phrase.has("plain") and phrase.values == {1}:
            return Token("CARD", marks=frozenset({"ONE"}))
        of_cards = (
            sentence.has("CARD", "SAME", "DIFFERENT")
            or not sentence.has("KIND")
            and sentence.has("MOMENT")
        )
        return phrase.cast("CARDS" if of_cards else "COUNTED")
    if phrase.has("before_moment") and opens and not sentence.has("POSITION", "KIND"):
        return phrase.cast("CARDS")
    if opens and sentence.has("THERE") and not sentence.has("POSITION"):
        return phrase.cast("COUNTED") if sentence.has("MOMENT", "KIND") else phrase
    return phrase


def _deny(sentence: Sentence) -> list[Sentence]:
    """A « pas » after an indefinite subject denies one value: « une carte n'est pas du soir ? »."""
    at = sentence.first("NOT")
    target = next((i for i in range(at, len(sentence.roles)) if sentence.roles[i] in FACTS), None)
    denials = len(sentence.all("NOT")) + sentence.has("NONE")
    if denials > 1 and target is not None:
        require(
            all(
                FACTS.isdisjoint(sentence.roles[i:])
                for i in range(at + 1, len(sentence.roles))
                if sentence.roles[i] == "NOT"
            )
        )
        require(sentence.first("NONE") > at)
    if target is None:
        return [sentence]
    before = Sentence(sentence.phrases[:at])
    phrases = list(sentence.phrases)
    phrases[target] = phrases[target].marked("excluded")
    del phrases[at]
    inner = Sentence(phrases)
    if before.has("MAYBE") or not before.has(
        "KIND", "CARD", "CARDS", "MOMENT", "NUMBER", "SOMETHING"
    ):
        return [sentence]
    if before.has("CARDS", "SOMETHING") or before.marked("CARD", "ONE"):
        return [inner]
    if before.roles[-1] in VERBS | {"THERE", "IT", "EN", "YOU"}:
        return [sentence]
    if before.marked("KIND", "THE") or before.roles[-1] == "POSITION" and not before.has("KIND"):
        return [sentence]
    if sentence.has("THERE", "YOU") or phrases[target - 1].role in before.present:
        return [inner]
    return [sentence, inner]

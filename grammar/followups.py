"""What a line takes from the previous question: "and on the right?", "is it in the evening?"."""

from msgspec.structs import replace

from grammar.ast import (
    POSITIONS,
    Amount,
    Attribute,
    Cards,
    Count,
    Link,
    Measure,
    More,
    Near,
    Order,
    Pair,
    Query,
    Same,
    Some,
    Total,
    Unit,
)
from grammar.phrases import (
    NOTHING,
    Bond,
    Clause,
    Joined,
    Phrase,
    Sentence,
    card_counts,
    others_than,
    unify,
)
from grammar.scales import FIELDS, TURNED
from grammar.words.tokens import VALUES, VERBS, Line, R, require

_FRAMES = (R.THERE, R.YOU, R.IT, R.EN, *VERBS)
_JUST_ONE = {R.NUM, R.ALONE}


def completions(sentence: Sentence, line: Line, after: Query | None) -> list[Sentence]:
    """The sentence made whole. More than one way to do so makes it ambiguous."""
    if after is None or line.has(R.HAND, R.SOMETHING):
        return [sentence]
    if isinstance(sentence, Joined):
        if not (line.has(R.IT) or leans_back(line)):
            return [sentence]
        return [sentence._replace(left=left) for left in completions(sentence.left, line, after)]
    return [Clause(p, sentence.denied) for p in _completed(sentence, line, phrase_of(after))]


def leans_back(line: Line) -> bool:
    """It opens with "and", or has a "then" or an "also"."""
    return line.has(R.FOLLOW) or line.first(R.AND, R.OR) < line.first(*VALUES, R.SAME, R.CARD)


def _completed(clause: Clause, line: Line, old: Phrase) -> list[Phrase]:
    new, bare = clause.phrase, not line.has(*_FRAMES)
    if (new.has(R.OTHER) or (new.counts == {1} and not new.said)) and not new.relates:
        card = replace(_card(old), positions=frozenset(), counts=frozenset(), notes=frozenset())
        if not new.positions and all(getattr(new, f) == getattr(old, f) for f in new.said):
            new = replace(new, notes=new.notes - {"still"})  # "one more", not "is there still"
        return [new if new.describes else unify(card, new)]
    if new.counts and not new.said and len(old.positions) == 1 and not new.relates:
        return [Phrase(old.positions, numbers=frozenset({min(new.counts)}))]  # "three of them?"
    if new.has(R.OTHERS) and not new.relates:
        places = others_than(old.positions, new)
        new = replace(
            new, positions=places, notes=new.notes - {R.OTHERS} | {"each"}, counts=new.counts & {0}
        )
        return [new if new.describes else _filled(new, _card(old))]
    if new.has("both"):
        require(len(old.positions) == 2 or len(new.positions) == 2)
        new = replace(new, positions=new.positions or old.positions).noted("each")
    if new.relates:
        return [_relation(new, old, line)]
    if new.topic and not new.said and old.mutual:
        return [replace(old, topic=new.topic)]
    if (
        old.relates
        and (old.ranks or not old.describes)
        and len(new.said) == 1
        and (bare or not line.has(R.THERE))
    ):
        if old.has(R.TOTAL) and new.numbers and not new.has(R.A, "card"):
            return [replace(old, numbers=new.numbers)]
        if new.positions and bare and (old.bonds or len(new.positions) == 2):
            return [replace(old, positions=new.positions)]
    if old.bonds and old.describes and bare and leans_back(line) and len(new.said) == 1:
        if new.has(R.OF, R.SOME) and new.kinds:  # "and of the treasure?"
            return [replace(old, bonds=(old.bonds[0]._replace(other=new),))]
        return [_filled(new, old)] if new.head == old.head else [new, _filled(new, old)]
    old = _card(old)
    figure = new.said == ["numbers"] and not new.has(R.PEOPLE, R.TOPIC, R.A, R.AT, "card")
    counted = old.counts or ((line.has(R.BOUND) or line.present >= _JUST_ONE) and not old.kinds)
    if figure and bare and counted and old.describes and not old.positions:
        return [replace(old, counts=card_counts(new.numbers, new.has("plain")))]
    if bare:
        return [_filled(new, kept) for kept in _kept(clause, line, old)]
    # "Were there three protagonists?" has no pronoun, but no card of its own either.
    headcount = new.said == ["numbers"] and line.has(R.PEOPLE) and not new.has("card")
    if not (headcount or _has_pronoun(line, new)):
        return [new]
    if old.positions and not new.positions:
        return [_filled(new, Phrase(old.positions, notes=old.notes & {"each"}))]
    return [
        _filled(new, replace(old, positions=frozenset(), counts=frozenset(), notes=frozenset()))
    ]


def _kept(clause: Clause, line: Line, old: Phrase) -> list[Phrase]:
    """A bare value replaces that part of the previous question."""
    new, leans = clause.phrase, leans_back(line)
    said = new.said
    if new.positions:
        old = replace(old, counts=frozenset(), notes=frozenset())
    one_card = len(old.positions) == 1
    if said == ["kinds", "numbers"] and leans and one_card:
        return [old]
    if len(said) > 1:
        return [NOTHING, old] if leans and set(said) <= set(old.said) else [NOTHING]
    if said and not new.positions:
        if new.has("guessed") and leans and one_card:
            return [old]
        if new.has("card"):
            return [NOTHING, old] if leans and not (old.counts or new.counts) else [NOTHING]
        lone = new.kinds and not new.has(R.A, R.SOME, R.THE, R.OF) and one_card and old.kinds
        whole = (new.kinds and not lone) or clause.denied or line.has(R.NONE, R.ALL, R.ONLY)
        if whole and not leans:
            return [NOTHING]  # "a dragon?" is a whole question
    return [old]


def _has_pronoun(line: Line, new: Phrase) -> bool:
    if new.kinds and new.has(R.THIS) and not new.positions:
        return True
    if new.said == ["positions"] or (not new.said and line.has(R.IT)):
        return True
    if new.said == ["numbers"] and line.first(R.IT) < line.first(R.CARD) and not new.has("noun"):
        return not (new.counts or new.has(R.ALL) or new.extreme)  # "are they three on the card?"
    if line.has(R.EN):
        return not new.kinds
    if len(new.said) > 1 and (new.positions or (new.kinds and new.has("named"))):
        return False
    if new.counts or new.has(R.ALL) or new.extreme or (new.has("card") and new.has("named")):
        return False
    noun, pronoun = line.first(R.KIND, R.CARD), line.first(R.IT)
    if not line.has(R.IT):
        return line.first(R.BE, R.MAYBE) < line.first(*VALUES, R.THERE, R.CARD) and not line.has(
            R.YOU
        )
    # In "a dragon, is it…?" and "there is a dragon, it is…?" it stands for the line's own noun.
    return not (
        noun < pronoun and (line.at(pronoun - 1).role in VERBS or line.first(R.THERE) < noun)
    )


def _relation(new: Phrase, old: Phrase, line: Line) -> Phrase:
    """A relation with no subject of its own takes the previous one."""
    if new.has("again"):  # "and than the felon?"
        require(old.bonds and new.bonds)
        return replace(old, bonds=(old.bonds[0]._replace(other=new.bonds[0].other),))
    if (
        (new.said and not (new.bonds and new.said == ["numbers"] and not new.has("card")))
        or new.counts
        or new.members
    ):
        if new.mutual and new.has("each") and not new.topic and old.mutual:
            return replace(new, topic=old.topic)
        return new
    how = old.bonds[0].how if old.bonds else None
    if isinstance(how, Order) and isinstance(new.mutual, Order) and _is_bare(new, old):
        require(how in (Order.MORE, Order.LESS) or not new.has("reversed"))  # "and fewer?"
        bond = old.bonds[0]._replace(how=TURNED[how] if new.has("reversed") else new.mutual)
        return replace(old, bonds=(bond,))
    if new.bonds and not (new.extreme or new.has("noun", R.TOTAL, R.THERE)):
        subject = (
            Phrase(old.positions) if old.positions else replace(_card(old), counts=frozenset())
        )
        return unify(subject, replace(new, topic=new.topic or (old.topic if old.bonds else None)))
    leans = leans_back(line) or line.has(R.IT)
    if (
        new.mutual in (Order.EQUAL, Order.UNEQUAL)
        and not new.has(R.PAIR, R.TRIPLE)
        and leans
        and not new.has(R.ALL)
    ):
        pair = old.positions if len(old.positions) == 2 else frozenset()
        counts = old.counts if old.mutual else frozenset()
        return replace(new, positions=pair, counts=counts, topic=new.topic or old.topic)
    return new


def _is_bare(new: Phrase, old: Phrase) -> bool:
    return new.topic in (None, old.topic) and not new.has(R.ALL, R.PAIR, R.TRIPLE, R.THERE, "card")


def _filled(new: Phrase, old: Phrase) -> Phrase:
    kept = {
        field: getattr(old, field)
        for field in (*FIELDS, "extreme", "bonds")
        if not getattr(new, field)
    }
    notes = new.notes | (old.notes & {"each"} if not new.positions else frozenset())
    counts = new.counts or (frozenset() if new.has(R.ALL) else old.counts)
    return replace(
        new, **kept, counts=counts, notes=notes, topic=old.topic if old.bonds else new.topic
    )


def _card(old: Phrase) -> Phrase:
    """The card or cards that a question was about."""
    if old.mutual:
        return (
            Phrase(old.positions or frozenset(POSITIONS), notes=frozenset({"each"}))
            if not old.counts
            else NOTHING
        )
    return NOTHING if old.has(R.TOTAL) else replace(old, bonds=(), topic=None)


def phrase_of(query: Query) -> Phrase:
    """A simple query as if it had just been said. Nothing leans on a compound one."""
    match query:
        case Count(positions, kinds, moments, numbers, counts):
            phrase = _described(Cards(positions, kinds, moments, numbers))
            if len(positions) > 1 and counts == (len(positions),):
                return phrase.noted("each")
            return replace(phrase, counts=frozenset(counts) - ({0} if counts == (0,) else set()))
        case Some(cards, (link,)) if not (link.also or _ranks_its_sort(cards, link)):
            how = link.side if isinstance(link, Near) else link.order
            topic = None if isinstance(link, Near) else link.attribute
            other = _described(link.other).noted(R.ALL if getattr(link, "every", False) else "noun")
            bond = Bond(how, other, isinstance(link, Near) and link.absent)
            return replace(_described(cards), topic=topic, bonds=(bond,))
        case Some(cards):
            return _described(cards)
        case Same(attribute, positions):
            return Phrase(frozenset(positions), topic=attribute, mutual=Order.EQUAL)
        case Pair(attribute):
            return Phrase(counts=frozenset({2, 3}), topic=attribute, mutual=Order.EQUAL)
        case More(a, b):
            bond = Bond(Order.MORE, Phrase(frozenset({b})))
            return Phrase(frozenset({a}), topic=Attribute.NUMBER, bonds=(bond,))
        case Total():
            return Phrase(notes=frozenset({R.TOTAL}))
        case Amount(Measure(Unit.PROTAGONISTS | Unit.PRODUCT as unit, cards, ranks)):
            return replace(_described(cards), ranks=frozenset(ranks)).noted(R.TOTAL, unit)
    return NOTHING


def _ranks_its_sort(cards: Cards, link: Link) -> bool:
    """As "the first dragon" does. With another kind in its place, the link would make no sense."""
    against_all = link.absent if isinstance(link, Near) else link.every
    own = (getattr(link.other, field) in ((), getattr(cards, field)) for field in FIELDS)
    return against_all and link.other != Cards() and all(own)


def _described(cards: Cards) -> Phrase:
    fields = {field: frozenset(getattr(cards, field)) for field in FIELDS}
    head = next((field for field, values in fields.items() if values), "")
    return Phrase(**fields, extreme=cards.extreme, head=head)  # type: ignore[arg-type]

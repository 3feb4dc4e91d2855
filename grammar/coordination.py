"""From a sentence to its queries. A later clause may leave out what an earlier one said."""

from msgspec.structs import replace

from grammar.ast import And, Iff, Not, Obstacle, Or, Order, Query, Side
from grammar.phrases import (
    NOTHING,
    Bond,
    Clause,
    Joined,
    Phrase,
    Sentence,
    also,
    apart,
    excluding,
    others_than,
    settled,
    unify,
)
from grammar.queries import query_of
from grammar.scales import FIELDS, OPPOSITES, TURNED
from grammar.simplify import MOST_CLAUSES, simplify, within_limits
from grammar.words.tokens import R, Unreadable, require


def queries_of(sentence: Sentence) -> list[Query]:
    """One query for each honest reading. Denying a whole question changes nothing."""
    if isinstance(sentence, Clause):
        queries = [query_of(sentence.phrase)]
    elif len(clauses_in(sentence)) > MOST_CLAUSES:
        raise Unreadable(Obstacle.TOO_COMPLEX)
    else:
        queries = [_query(_completed(reading)) for reading in _scopes(sentence)]
    queries = [simplify(query) for query in queries]
    if not all(map(within_limits, queries)):
        raise Unreadable(Obstacle.TOO_COMPLEX)
    return [q.query if isinstance(q, Not) and not isinstance(q.query, Iff) else q for q in queries]


def clauses_in(sentence: Sentence) -> list[Clause]:
    if isinstance(sentence, Clause):
        return [sentence]
    return clauses_in(sentence.left) + clauses_in(sentence.right)


def _query(sentence: Sentence) -> Query:
    if isinstance(sentence, Clause):
        query = query_of(sentence.phrase)
        return Not(query) if sentence.denied else query
    parts = _query(sentence.left), _query(sentence.right)
    if sentence.joint is R.IF:
        return Or((Not(parts[0]), parts[1]))
    if sentence.joint in (R.AND, R.OR):
        return And(parts) if sentence.joint is R.AND else Or(parts)
    return Iff(parts) if sentence.joint is R.IFF else Not(Iff(parts))


def _is_named(phrase: Phrase) -> bool:
    """Whether its subject is "the dragon", or the like."""
    plain = not (phrase.counts or phrase.extreme or phrase.members or phrase.mutual)
    one = len(phrase.kinds) == 1 and not phrase.has("plural", R.THERE, R.TOTAL)
    return plain and one and phrase.head == "kinds" and phrase.has("named")


def _scopes(sentence: Joined) -> list[Joined]:
    """In "a dragon or a 3 on the left", the place may hold for both, or for the last alone."""
    if isinstance(sentence.left, Clause) and isinstance(sentence.right, Clause):
        first, last = sentence.left.phrase, sentence.right.phrase
        bare = len(first.said) == 1 and not (first.positions or first.relates or first.counts)
        trails = (
            last.positions and last.head != "positions" and not last.has(R.THERE, R.IT, R.TOTAL)
        )
        if (
            bare
            and trails
            and (sentence.joint is R.OR or (sentence.left.denied and sentence.right.denied))
        ):
            placed = sentence.left._replace(phrase=replace(first, positions=last.positions))
            shared = sentence._replace(left=placed)
            return [shared] if first.has(R.IT) and not first.has(R.THERE) else [shared, sentence]
    return [sentence]


def _completed(sentence: Sentence, previous: Clause | None = None, joint: R = R.AND) -> Sentence:
    if isinstance(sentence, Clause):
        if previous is None:
            return _affirmed(sentence)
        phrase = _leaning(sentence.phrase, previous, joint, sentence.denied)
        if sentence.denied and sentence.phrase.has(R.OTHERS) and phrase.has("each"):
            return Clause(replace(phrase, counts=frozenset({0})))  # "but not the others"
        return _affirmed(Clause(phrase, sentence.denied))
    left, right = _completed(sentence.left, previous, joint), sentence.right
    last = clauses_in(left)[-1]
    if isinstance(right, Clause) and (
        merged := _with_another(right, last, sentence.joint)
        or _of_the_same_two(right, last, sentence.joint)
        or _merged(right, last, sentence.joint)
    ):
        return merged if isinstance(left, Clause) else left._replace(right=merged)
    return Joined(sentence.joint, left, _completed(right, last, sentence.joint))


def _affirmed(clause: Clause) -> Clause:
    """Among other clauses, "the felon is not at noon" still says that there is one."""
    phrase = clause.phrase
    if not (clause.denied and _is_named(phrase) and len(phrase.said) + len(phrase.bonds) == 2):
        return clause
    subject = Phrase(kinds=phrase.kinds, notes=frozenset({"named"}), head="kinds")
    return Clause(excluding(subject, replace(phrase, kinds=frozenset())))


def _stands_alone(new: Phrase) -> bool:
    """Whether a clause has a subject of its own."""
    placed = new.said == ["positions"] and not new.relates
    named = new.positions or (new.has("named") and (new.said or not new.has(R.IT)))
    named = named and (len(new.said) > 1 or new.relates)
    whole = (
        new.has(R.ALL, R.CARDINAL, R.ANY)
        or (new.has(R.HAND) and new.has("noun"))
        or new.members
        or ((new.extreme or new.ranks) and new.said)
    )
    summed = new.has(R.TOTAL) and new.bonds
    return bool((new.has(R.THERE, R.YOU) and not placed) or named or whole or summed)


def _is_another_card(new: Phrase, old: Phrase, joint: R) -> bool:
    """A noun brings in a new card, unless it says what the card at a place is."""
    if new.has(R.IT) or (new.has(R.ASK) and not new.has(R.THERE, R.YOU)):
        return False
    if old.head in ("positions", "extreme"):
        card = new.notes >= {"noun", "card"} and (new.has("verb") or not old.has("verb"))
        return card or (joint is R.AND and new.has("one") and len(new.said) > 1 and old.describes)
    return new.has("noun", "named")


def _is_capped(phrase: Phrase) -> bool:
    """Whether it counts cards, and too many would not do."""
    return bool(phrase.counts - {0}) and 3 not in phrase.counts


def _with_another(clause: Clause, previous: Clause, joint: R) -> Sentence | None:
    """Both clauses, where the second is about "another card", which cannot be the first."""
    new, old = clause.phrase, previous.phrase
    plain = old.describes and not (old.counts or old.relates or old.members or old.has("each"))
    denied = clause.denied or previous.denied
    if (
        not (joint is R.AND and plain and new.has(R.OTHER))
        or denied
        or new.bonds
        or new.counts - {0}
    ):
        return None
    alike = not (new.kinds or new.has("card") or (old.has("card") and new.has("verb")))
    other = replace(new, notes=new.notes - {R.OTHER}, topic=None, mutual=None)
    other = replace(other, kinds=old.kinds) if alike and old.kinds else other
    other = replace(other, numbers=old.numbers) if alike and not other.describes else other
    if new.mutual:  # "and another of the same number"
        bond = Bond(TURNED[new.mutual], other)
        return Clause(replace(old, topic=new.topic, bonds=(bond,)))
    if not other.describes:
        return None
    if len(old.positions) == 1:
        places = (other.positions or others_than(old.positions, NOTHING)) - old.positions
        require(places)
        other = replace(other, positions=places)
    if apart(old, other):
        return Joined(R.AND, previous, Clause(other))
    require(not new.counts)
    if all(getattr(old, field) == getattr(other, field) for field in other.said):
        return None  # it is the same sort of card twice
    ways = (Clause(replace(old, bonds=(Bond(side, other),))) for side in (Side.BEFORE, Side.AFTER))
    return Joined(R.OR, *ways)


def _of_the_same_two(clause: Clause, previous: Clause, joint: R) -> Clause | None:
    """ "Two cards of one kind, but of different moments" is said of the same two."""
    new, old = clause.phrase, previous.phrase
    some_two = 2 in old.counts or old.has(R.PAIR) or old.members
    two = (old.mutual and some_two and not (old.positions or old.has(R.ALL))) or (
        old.bonds and old.describes and not old.counts
    )
    if two and old.mutual and new.has("of_those") and not (clause.denied or previous.denied):
        require(1 in new.counts and 2 in new.counts and not (old.members or new.relates))
        sort = Phrase(**{field: getattr(old, field) for field in old.said})
        members = unify(sort, replace(new, counts=frozenset(), notes=frozenset())), sort
        return Clause(replace(old, **dict.fromkeys(old.said, frozenset()), members=members))
    if not (joint is R.AND and two) or _stands_alone(new) or new.counts or new.positions:
        return None
    if old.mutual and new.has(R.WHO) and not (new.relates or clause.denied or previous.denied):
        return Clause(unify(old, replace(new, notes=frozenset())))
    if old.mutual and new.topic and not (new.said or new.relates):
        new = replace(new, mutual=old.mutual)  # "alike in kind, but not in number"
    if not new.mutual or new.has(R.PAIR, R.TRIPLE, R.OTHER, R.OTHERS, R.A):
        return None
    require(not (previous.denied or new.said or _is_capped(old)))
    if clause.denied:
        require(new.mutual in OPPOSITES and not new.shared)
        new = replace(new, mutual=OPPOSITES[Order(new.mutual)])
    return Clause(also(old, new))


def _merged(clause: Clause, previous: Clause, joint: R) -> Clause | None:
    """One clause for both, where the second only says more of the same cards."""
    new, old = clause.phrase, previous.phrase
    if (
        previous.denied
        or _stands_alone(new)
        or new.has(R.OTHERS, R.OTHER, "of_those")
        or (new.relates and not new.bonds)
    ):
        return None
    if joint is R.OR and old.has(R.ALL) and not (old.relates or new.relates):
        require(not (clause.denied or old.positions))  # "all are dragons, or at noon"
        return Clause(replace(excluding(excluding(NOTHING, old), new), counts=frozenset({0})))
    if joint is not R.AND or (new.has("that") and old.kinds) or (clause.denied and new.has(R.EN)):
        return None
    if new.counts:  # "at least two cards, but not three"
        fewer = old.counts - new.counts if clause.denied and not new.said else None
        return Clause(replace(old, counts=fewer)) if fewer else None
    if _is_another_card(new, old, joint) or old.has("each", R.TOTAL) or _is_capped(old):
        return None
    if any(getattr(old, field) for field in new.said):
        if new.bonds or not all(getattr(new, f) < getattr(old, f) for f in new.said):
            return None
        if not clause.denied:
            return Clause(_instead(old, new))  # "not on the left, but on the right"
        return None if new.positions else Clause(excluding(old, new))
    both_at_once = old.notes >= {"card", "verb"} and not (clause.denied or new.has("verb"))
    if (old.counts == {0} and not both_at_once) or (old.relates and not old.bonds):
        return None
    if new.bonds and isinstance(side := new.bonds[0].how, Side) and not old.has("named"):
        # "A felon, and just after, a dragon"
        turned = side if new.said or old.bonds or old.positions else TURNED[side]
        new = replace(new, bonds=(new.bonds[0]._replace(how=turned),))
    if old.bonds and new.bonds:
        old, new = settled(old), settled(new)
    return Clause(excluding(old, new) if clause.denied else unify(old, new))


def _leaning(new: Phrase, previous: Clause, joint: R, denied: bool) -> Phrase:
    """What a clause says, with what it leaves to the previous one."""
    old = previous.phrase
    if new.has(R.OTHER) and new.counts == {3} and (new.describes or new.has(R.OF)):
        require(apart(old, new))  # "two dragons, and a third that is a felon"
        return replace(new, counts=frozenset(), notes=frozenset())
    if new.has("of_those"):  # "two evening cards, of which one dragon"
        require(old.counts and not (previous.denied or old.relates or new.relates))
        return unify(replace(old, counts=frozenset(), notes=frozenset()), new)
    # In "the dragon and the felon make five", the first is no clause.
    bare = len(old.said) == 1 and not (old.has(R.THERE, R.YOU, R.A, R.ALL) or old.counts)
    bare = bare and not (old.extreme or old.ranks)
    shares = new.describes and (new.mutual or new.has(R.TOTAL) or new.notes >= {"named", "verb"})
    require(not (bare and shares and new.head == old.head) or old.relates or new.has(R.THERE))
    placed = new.said == ["positions"] and not (new.counts or new.extreme or new.has(R.ANY))
    if old.mutual and old.positions and placed:
        if denied and not new.relates:  # "…, but not the middle"
            return replace(old, positions=old.positions | new.positions)
        if not new.bonds and (new.mutual not in (None, Order.EQUAL) or new.has(R.OTHER)):
            bond = Bond(
                new.mutual or Order.UNEQUAL, Phrase(old.positions, notes=frozenset({"each"}))
            )
            return Phrase(new.positions, topic=new.topic or old.topic, bonds=(bond,))
    if new.has("that") and old.kinds and not (new.kinds or new.has("named")):
        return replace(new, kinds=old.kinds)  # "and one at noon"
    if new.has(R.OTHER) and old.kinds and not new.relates:  # "a felon at noon, and another"
        distinct = apart(old, new)
        require(distinct or (joint is R.AND and not new.said) or new.said == ["kinds"])
        other = replace(new, kinds=new.kinds or old.kinds)
        return replace(other, notes=new.notes - {R.OTHER}) if distinct else other
    if new.topic and old.mutual and not (new.said or new.relates or old.shared):
        require(not new.has(R.OTHER) and not (denied and (old.counts or old.has(R.PAIR))))
        return replace(old, topic=new.topic)  # "…, and the numbers too"
    some = old.notes >= {R.THERE, "plural"} or old.notes >= {R.YOU, "plural"}
    if some and joint is R.AND and new.has(R.ALL) and not (new.has("card") or old.counts):
        require(not (denied or previous.denied))  # "evening cards, and they are all dragons"
        return replace(excluding(old, new), counts=frozenset({0}))
    if new.has(R.OTHERS) and new.has("noun") and new.has(R.IN) and old.positions:
        return replace(new, positions=others_than(old.positions, new), notes=frozenset())
    if _stands_alone(new):
        return new
    if _is_named(old) and _is_named(new) and new.said == ["kinds"] and not new.has("verb"):
        return _instead(old, new)  # "the dragon is at noon, and the felon too"
    # "Two cards that are dragons or morning cards" counts both sorts at once.
    counting = joint is R.OR and old.counts and old.has(R.WHO, R.EITHER) and not new.counts
    require(not (counting and _is_another_card(new, old, joint)))
    if new.has(R.OTHERS) and old.positions:
        others = others_than(old.positions, new)
        notes = new.notes & {"among"} | {"each"}
        rest = replace(new, positions=others, counts=new.counts & {0}, notes=notes)
        return rest if new.describes or new.mutual else _instead(old, rest)
    if (
        new.has(R.OTHERS)
        and apart(old, new)
        and not (old.counts - {1} or new.has("among", "neighbours"))
    ):
        return replace(new, counts=new.counts & {0} or frozenset({2}), notes=frozenset())
    if new.mutual and not (new.counts or new.positions or new.has(R.PAIR, R.TRIPLE)):
        require(not new.has(R.OTHERS))
        if old.has("each"):
            return replace(new, positions=old.positions).noted("each")
        if len(old.bonds) == 1 and not new.has(R.ALL):  # "bigger than the last, but of one kind"
            require(len(old.positions) == len(old.bonds[0].other.positions) == 1)
            return replace(new, positions=old.positions | old.bonds[0].other.positions)
        return replace(new, counts=old.counts) if old.mutual and not new.has("plural") else new
    if old.has(R.TOTAL) and new.said == ["numbers"] and not new.has(R.A, "card", R.TOTAL):
        return replace(old, total=frozenset(), numbers=new.numbers)  # "over four, and even"
    if _is_capped(old) and joint is R.AND and new.has(R.IT) and set(new.said).isdisjoint(old.said):
        return unify(replace(old, notes=frozenset()), new)  # "just one, and it is a dragon"
    if new.has("sole") and not new.said:  # "…, and it is the only one"
        subject = "positions" if old.positions else old.head
        require(subject in FIELDS)
        return replace(old, **{subject: frozenset()}, counts=new.counts, notes=frozenset())
    some_card = new.has(R.A) and new.describes and (new.has("card") or not new.has(R.IT))
    if (old.mutual or old.variety) and some_card and not new.relates:
        return new
    if new.counts and not (new.said or new.relates):
        return replace(old, counts=new.counts)
    if new.counts or (new.relates and not new.bonds) or _is_another_card(new, old, joint):
        return new
    if not any(getattr(old, field) for field in new.said) or new.bonds:
        # What follows "if" is said of the same card; after "or", only of its subject.
        same_card = (
            joint in (R.AND, R.IF) and len(old.positions) < 2 and not (old.counts or old.relates)
        )
        same_card = same_card and not previous.denied
        return unify(old if same_card else _subject(old, joint, new), new)
    one_card = len(old.positions) == 1 and not new.positions
    require(not one_card or joint is not R.AND or denied or previous.denied)  # it cannot be both
    return _instead(old, new)


def _instead(old: Phrase, new: Phrase) -> Phrase:
    """The previous clause over again, with these values."""
    notes = old.notes - {"each", "big"} if new.positions else old.notes - {"big"}
    changed = {field: getattr(new, field) for field in new.said}
    counts = new.counts or (frozenset() if new.positions else old.counts)
    return replace(old, **changed, counts=counts, notes=notes | new.notes)


def _subject(old: Phrase, joint: R, new: Phrase) -> Phrase:
    """What the previous clause was about. "Or" cannot be shared out over several cards."""
    several = old.counts or old.has(R.ALL, "each")
    require(not (several and joint is R.OR) and old.head in (*FIELDS, "extreme"))
    if not (old.has("named") or old.positions or new.bonds or new.has(R.IT)) and len(old.said) == 1:
        return NOTHING
    by_place = (
        old.positions
        and not new.positions
        and not (old.head == "kinds" and old.has("named", R.WHO))
    )
    field = "positions" if by_place else old.head
    return Phrase(**{field: getattr(old, field)}, notes=old.notes & {"each", "named"}, head=field)

"""From a sentence to its queries. A later clause may leave out what an earlier one said."""

from msgspec.structs import replace

from grammar.ast import And, Iff, Not, Obstacle, Or, Query, Side
from grammar.phrases import Clause, Joined, Phrase, Sentence, excluding, others_than, unify
from grammar.queries import query_of
from grammar.scales import FIELDS, MIRRORED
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


def _scopes(sentence: Joined) -> list[Joined]:
    """In "a dragon or a 3 on the left", the place may hold for both, or for the last alone."""
    if isinstance(sentence.left, Clause) and isinstance(sentence.right, Clause):
        first, last = sentence.left.phrase, sentence.right.phrase
        bare = len(first.said) == 1 and not (first.positions or first.relates or first.counts)
        trails = last.positions and last.head != "positions" and not last.has(R.THERE, R.IT)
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
        return _lean(sentence, previous, joint)[0] if previous else sentence
    left = _completed(sentence.left, previous, joint)
    last = clauses_in(left)[-1]
    if isinstance(sentence.right, Joined):
        return Joined(sentence.joint, left, _completed(sentence.right, last, sentence.joint))
    right, includes = _lean(sentence.right, last, sentence.joint)
    if includes and sentence.joint is R.AND:
        return right if isinstance(left, Clause) else left._replace(right=right)
    return Joined(sentence.joint, left, right)


def _lean(clause: Clause, previous: Clause, joint: R) -> tuple[Clause, bool]:
    """The clause made whole, and whether it now includes the previous one."""
    new, old = clause.phrase, previous.phrase
    said = new.said
    # In "the dragon and the felon make five", the first is no clause.
    bare = len(old.said) == 1 and not (old.has(R.THERE, R.YOU, R.A, R.ALL) or old.relates or old.counts)
    shares = new.describes and (new.mutual or new.has(R.TOTAL) or new.notes >= {"named", "verb"})
    require(not (bare and shares and new.head == old.head) or new.has(R.THERE))
    if new.has(R.ASK) and not new.has(R.THERE, R.YOU):
        new = new.noted(R.IT)
    if (
        new.bonds
        and not (said or old.bonds or old.has("named") or old.positions)
        and isinstance(new.bonds[0].how, Side)
    ):
        # "A felon, and just after, a dragon"
        new = replace(new, bonds=(new.bonds[0]._replace(how=MIRRORED[new.bonds[0].how]),))
    alone = new.has(R.THERE, R.YOU) and not (said == ["positions"] and not new.relates)
    own_subject = (new.positions or new.has("named")) and (len(said) > 1 or new.relates)
    if new.has("that") and old.kinds and not new.kinds and not new.has("named"):
        return clause._replace(phrase=replace(new, kinds=old.kinds)), False  # "and one at noon"
    if alone or own_subject or (new.extreme and said) or new.has(R.ALL, R.CARDINAL) or new.members:
        return clause, False
    if new.has(R.OTHERS) and old.positions:
        others = others_than(old.positions, new)
        rest = replace(new, positions=others, counts=new.counts & {0}, notes=frozenset({"each"}))
        return clause._replace(phrase=rest if new.describes else _instead(old, rest)), False
    if new.counts and not said and not new.relates:
        if clause.denied and joint is R.AND and old.counts - new.counts and not previous.denied:
            return Clause(replace(old, counts=old.counts - new.counts)), True
        return clause._replace(phrase=replace(old, counts=new.counts)), False
    if new.counts or new.mutual or new.variety or new.trend or new.has(R.TOTAL):
        if old.has("each") and new.mutual and not (new.counts or new.positions):
            new = replace(new, positions=old.positions).noted("each")
        return clause._replace(phrase=new), False
    placed = old.head == "positions" or (bool(old.positions) and new.has(R.IT))
    if new.has("noun", "named") and not (placed or new.has(R.IT)):
        return clause, False
    if new.has("noun") and new.has("card") and not new.has(R.IT) and not old.has("verb"):
        return clause, False
    narrower = len(said) == 1 and getattr(new, said[0]) < getattr(old, said[0])
    if narrower and joint is R.AND and not (clause.denied or previous.denied or old.has("each")):
        return Clause(_instead(old, new)), True  # "not on the left but on the right"
    fresh = not any(getattr(old, field) for field in said)
    one_card = not old.has("each") and (old.bonds or not old.relates) and old.counts != {0}
    if fresh and one_card and joint is not R.OR and not previous.denied:
        return Clause(excluding(old, new) if clause.denied else unify(old, new)), True
    if not fresh and not new.bonds:
        narrows = clause.denied and joint is R.AND and not previous.denied and not new.positions
        if narrows and all(getattr(new, field) < getattr(old, field) for field in said):
            return Clause(excluding(old, new)), True  # "at least two, but not three"
        if not placed or len(old.said) < 3 or new.positions:
            return clause._replace(phrase=_instead(old, new)), False
    return clause._replace(phrase=unify(_subject(old, joint, new), new)), False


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
    field = "positions" if old.positions and not new.positions and old.head != "kinds" else old.head
    if not (old.has("named") or old.positions or new.bonds or new.has(R.IT)) and len(old.said) == 1:
        return Phrase()
    if old.positions and not old.has("named") and not new.positions:
        field = "positions"
    return Phrase(**{field: getattr(old, field)}, notes=old.notes & {"each", "named"}, head=field)

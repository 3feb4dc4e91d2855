"""Cuts a line into clauses, and keeps those that make the move (rules: `marking/clauses.txt`).

A clause with no value of the game is an aside, whatever its words. One that holds a value is
dropped only if it is plainly talk, restates what is known, or is corrected.
"""

from typing import NamedTuple

from grammar.language import Language
from grammar.words.tokens import (
    BLOCKERS,
    BREAKS,
    GAME,
    PARTICLES,
    RELATIONS,
    STOPS,
    VALUES,
    Line,
    R,
    Token,
)

_MOST_CLAUSES = 30
"""No move comes with more, and the work of weighing them grows with their square."""


class Kept(NamedTuple):
    """What is kept may still hold an unknown word, where that could bear on the move."""

    line: Line
    flags: frozenset[str] = frozenset()
    """`asides`, `asked_aside`, `lost`: see the judge. `trailed`: talk followed the move's start.
    `thinned`: an aside held words of the game."""


def keep_the_move(language: Language, line: Line) -> Kept:
    parted = language.rules.rewrite("cut", line)
    clauses = [] if BREAKS.isdisjoint(parted.roles[:-1]) else cut(parted.tokens)
    if not 1 < len(clauses) <= _MOST_CLAUSES:
        return Kept(line)
    playing = [language.rules.verdict("weight", clause) == "plays" for clause in clauses]
    kept: list[Token] = []
    flags = set()
    for at, clause in enumerate(clauses):
        before, after = (
            [token for i in some if playing[i] for token in clauses[i].tokens]
            for some in (range(at), range(at + 1, len(clauses)))
        )
        previous = clauses[at - 1] if at else Line(())
        gap = clauses[at : playing.index(True, at + 1)] if after else []
        over = any(between.has(*STOPS) for between in gap)
        if (before or after) and _is_aside(language, clause, previous, before, after, over):
            flags |= {"asides", *["asked_aside"] * clause.has(R.QUERY)}
            flags |= {"lost"} if clause.has(*VALUES) else set()
            flags |= {"thinned"} if clause.has(*GAME, *RELATIONS, R.TOPIC, R.CARD, R.IF) else set()
            flags |= {"trailed"} if before and clause.has(*BLOCKERS) else set()
            if clause.has(R.QUERY) and not after and not _is_closed(previous):
                kept.append(clause.tokens[-1])
        elif playing[at] or clause.has(*BLOCKERS):
            kept += clause.tokens
        else:
            kept += [token for token in clause.tokens if token.role not in PARTICLES]
    return Kept(Line(kept), frozenset(flags))


def cut(tokens: list[Token]) -> list[Line]:
    """Each clause with the sign that ends it. Of several signs in a row, the strongest stays."""
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        if token.role not in BREAKS or clauses[-1]:
            clauses[-1].append(token)
            clauses += [[]] * (token.role in BREAKS)
        elif clauses[1:] and (token.role is R.QUERY or not _is_closed(Line(clauses[-2]))):
            clauses[-2][-1] = token
    return [Line(clause) for clause in clauses if clause]


def _is_closed(clause: Line) -> bool:
    end = clause.at(len(clause.tokens) - 1)
    return bool(clause.tokens) and (end.role is not R.COMMA or end.has("strong"))


def _is_whole(line: Line) -> bool:
    if line.present >= {R.SAME, R.TOPIC, R.CARD}:
        return True
    return line.has(*GAME) and (line.families > 1 or line.has(*RELATIONS, R.THERE, R.ASK))


def _is_aside(
    language: Language,
    clause: Line,
    previous: Line,
    before: list[Token],
    after: list[Token],
    over: bool,
) -> bool:
    unknown = (token.typed for token in clause.tokens if token.role is R.UNKNOWN)
    flags = {
        "closed": _is_closed(clause),
        "apart": _is_closed(previous),
        "asked": previous.has(R.QUERY),
        "last": not after,
        "over": over,
        "whole_after": _is_whole(Line(after)),
        "whole_rest": _is_whole(Line(before + after)),
        "lookalike": len(clause.tokens) < 6
        and any(map(language.repairer.resembles_a_value, unknown)),
    }
    scopes = {"before": before, "after": after, "rest": before + after}
    raised = {flag for flag, on in flags.items() if on}
    return language.rules.verdict("clause", clause, raised, **scopes) == "aside"

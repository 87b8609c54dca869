"""Asks what to do when an edit has broken the firm rules of a stored split."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from core.allocation.model import Contest
from core.base.answers import Accept, MendSplit, answer
from core.base.doubts import Doubt, Suspicion
from core.base.messages import Message, excerpt, msg
from core.ways.split.shortfalls import Shortfall
from core.ways.split.terms import Seats

_Breach = tuple[int, Shortfall]
"""A group, and a firm rule that its teams break."""
_MOST_NAMED = 4
"""An answer covers only the rules that its question names, so any more get another question."""


def _subject(contest: Contest, seats: Seats, group: int, shortfall: Shortfall) -> str:
    if shortfall.people:
        ids = sorted(contest.frame.ids[index] for index in shortfall.people)
        return f"split {shortfall.aim} {ids}"
    sizes = sorted(Counter(seats.values()).values())
    return f"split sizes {contest.ranking.group_name(group)} {sizes}"


def _statement(contest: Contest, group: int, shortfall: Shortfall) -> Message:
    if where := contest.ranking.group_name(group):
        return msg("{who}: {what}", who=excerpt(where), what=shortfall.message)
    return shortfall.message


def _doubt(contest: Contest, breaches: Sequence[_Breach], positions: Sequence[int]) -> Doubt:
    _, first = breaches[positions[0]]
    text, *further = (_statement(contest, *breaches[position]) for position in positions)
    for statement in further:
        text = msg("{first} {second}", first=text, second=statement)
    problem = contest.all_rules.problem(("split",), text)
    return Doubt(
        msg("{what} Should a few be moved to mend this?", what=text),
        problem.place,
        contest.frame.ref(first.people[0]) if first.people else None,
        answers=(answer(msg("Mend"), MendSplit()), answer(msg("Leave it so"), Accept())),
    )


def ask_about_broken_rules(
    contest: Contest, seats: Sequence[Seats], broken: Sequence[Sequence[Shortfall]]
) -> None:
    """`seats` and `broken` have an entry for each group."""
    breaches = []
    for group, rules in enumerate(broken):
        breaches += [(group, rule) for rule in rules]
    breaches.sort(key=lambda breach: not breach[1].people)  # people matter more than sizes
    for start in range(0, len(breaches), _MOST_NAMED):
        named = breaches[start : start + _MOST_NAMED]
        subjects = [_subject(contest, seats[group], group, rule) for group, rule in named]
        suspicion = Suspicion(None, subjects, partial(_doubt, contest, named))
        contest.findings.suspicions.append(suspicion)

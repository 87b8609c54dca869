"""Asks what to do when an edit has broken the firm rules of a stored split."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from core.allocation.model import Contest
from core.allocation.split.record import Seats, Shortfall
from core.base.answers import Accept, MendSplit, answer
from core.base.doubts import Doubt, Suspicion
from core.base.messages import excerpt, msg, msgn

_Breach = tuple[int, Shortfall]
"""A group, and a firm rule that its teams break."""


def _subject(contest: Contest, seats: Seats, group: int, shortfall: Shortfall) -> str:
    if shortfall.people:
        ids = sorted(contest.frame.ids[index] for index in shortfall.people)
        return f"split {shortfall.aim} {ids}"
    sizes = sorted(Counter(seats.values()).values())
    return f"split sizes {contest.ranking.group_name(group)} {sizes}"


def _doubt(contest: Contest, breaches: Sequence[_Breach], positions: Sequence[int]) -> Doubt:
    group, first = breaches[positions[0]]
    text = first.message
    if where := contest.ranking.group_name(group):
        text = msg("{who}: {what}", who=excerpt(where), what=text)
    if more := len(positions) - 1:
        text = msgn(
            "{what} {n} more rule is broken.", "{what} {n} more rules are broken.", more, what=text
        )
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
    """Both go by group."""
    breaches = [(group, rule) for group, rules in enumerate(broken) for rule in rules]
    if breaches:
        subjects = [_subject(contest, seats[group], group, rule) for group, rule in breaches]
        suspicion = Suspicion(None, subjects, partial(_doubt, contest, breaches))
        contest.findings.suspicions.append(suspicion)

"""What a candidate would have needed in one cell to get a seat.

Formulas can be anything, so values are tried by ranking again: each step nearby, then ever
wider strides, with a bisection wherever two strides give different outcomes. No stride passes
over a turning point.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import fault, suggestion
from core.exact.digits import fraction_text
from core.explain.seats import Seat
from core.explain.turning_points import turning_points
from core.explain.values import Person
from core.project import edits
from core.standings.evaluate import evaluate
from core.standings.result import Result

_SMALL_ROSTER = 2_000
_SHORT_RANGE = 300
_SINGLE_STEPS = 30
_SCANNED_STEPS = 20_000
_MOST_TURNS = 200
_FARTHEST = 10**6
"""Without a min or max, the search ends at this many times the column's largest value."""


def number_columns(result: Result) -> list[str]:
    """Those that the first sort key depends on come first."""
    plan = result.scope.plan
    deciding = plan.columns_behind(plan.nodes[result.rules.order[0].formula], result.rules)
    names = [name for name, typed in result.scope.typed.items() if typed.spec.type != "date"]
    return sorted(names, key=lambda name: name not in deciding)


def find_question(result: Result, team: str, column: str) -> tuple[int, str]:
    teams = [fold(known.name) for known in result.rules.teams]
    if fold(team) not in teams:
        hint = suggestion(team, [known.name for known in result.rules.teams]) if teams else ""
        raise fault(msg("there is no team “{name}”. {hint}", name=excerpt(team), hint=hint))
    name = result.roster.find(column) or result.roster.find(unbracketed(column))
    if name not in number_columns(result):
        hint = suggestion(column, number_columns(result))
        text = msg(
            "“{name}” is not a number column of the rules. {hint}", name=excerpt(column), hint=hint
        )
        raise fault(text)
    return teams.index(fold(team)), name or ""


class _Search:
    """Values are counted in the column's steps."""

    def __init__(self, result: Result, index: int, team: int, column: str) -> None:
        self._result, self._index, self._team, self._column = result, index, team, column
        typed = result.scope.typed[column]
        spec = typed.spec
        self.unit = 1 if spec.type == "integer" else typed.value.unit or 1
        far = _FARTHEST * max(typed.value.num.bound, self.unit)
        self.least = -far if spec.min is None else math.ceil(spec.min * self.unit)
        self.most = far if spec.max is None else math.floor(spec.max * self.unit)
        self.today = (result.scope.columns[column][index] or Fraction(0)) * self.unit
        pick = result.roster.columns[column].pick
        source = index if pick is None else pick[index]
        parts = result.roster.columns[column].parts
        holder = next(at for at, cells in enumerate(parts) if cells)
        self._mark = typed.marks[holder if source is None else result.roster.locate(source)[0]]
        self._cache = Cache()
        self._seen: dict[int, tuple[str, ...]] = {}

    def outcomes(self, steps: int) -> tuple[str, ...]:
        if steps not in self._seen:
            text = fraction_text(Fraction(steps, self.unit))
            text += "0" * (len(text.partition(".")[2]) == 3)  # 1.234 could be read two ways
            cell = (self._result.roster.ids[self._index], self._column)
            project = edits.set_cells(self._result.project, {cell: text.replace(".", self._mark)})
            result = evaluate(project, self._cache)
            self._seen[steps] = ("fault",)
            if result.selection and not result.error:
                person = Person(result, self._index)
                found = tuple(Seat(person, at).outcome() for at in range(self._team + 1))
                ties = [
                    tie
                    for record in result.selection.records[: self._team + 1]
                    for tie in record.ties
                ]
                if any(tie.decision and self._index in tie.contenders for tie in ties):
                    found = (*found[:-1], "decided")
                self._seen[steps] = found
        return self._seen[steps]

    def _first_between(self, near: int, far: int) -> int | None:
        """The nearest value after `near`, up to `far`, that gives the seat."""
        if abs(far - near) <= 1:
            return far if self.outcomes(far)[-1] == "selected" else None
        if self.outcomes(near) == self.outcomes(far):
            return None
        middle = (near + far) // 2
        found = self._first_between(near, middle)
        return self._first_between(middle, far) if found is None else found

    @cached_property
    def _turns(self) -> set[int]:
        middle = min(max(math.floor(self.today), self.least), self.most)
        steps = range(
            max(self.least, middle - _SCANNED_STEPS), min(self.most, middle + _SCANNED_STEPS) + 1
        )
        found = turning_points(self._result, self._index, self._column, steps, self.unit)
        return set(sorted(found, key=lambda step: (abs(step - middle), step))[:_MOST_TURNS])

    def outward(self, direction: int) -> Iterator[tuple[Fraction, int | None]]:
        """How far the search has got, and what it found there."""
        start = math.ceil(self.today) if direction > 0 else math.floor(self.today)
        near = min(max(start, self.least), self.most)
        start, end = near, self.most if direction > 0 else self.least
        yield abs(near - self.today), self._first_between(near, near)
        is_small = len(self._result.roster) <= _SMALL_ROSTER
        is_short = self.most - self.least <= _SHORT_RANGE
        singly = 0 if not is_small else _SHORT_RANGE if is_short else _SINGLE_STEPS
        while near != end:
            gone = abs(near - start)
            stride = 1 if gone < singly else max(1, gone // 2 if is_small else gone)
            turns = [ahead for turn in self._turns if (ahead := (turn - near) * direction) > 0]
            far = near + direction * min(stride, abs(end - near), *turns)
            yield abs(far - self.today), self._first_between(near, far)
            near = far


def needed(result: Result, index: int, team: int, column: str) -> str | None:
    """The value nearest to today's that gives the seat with no decision; the higher of two."""
    search = _Search(result, index, team, column)
    if search.least > search.most:
        return None
    ways = {1: search.outward(1), -1: search.outward(-1)}
    reached = {1: Fraction(-1), -1: Fraction(-1)}
    hits: list[int] = []
    while ways:
        way = min(ways, key=reached.__getitem__)
        if hits and reached[way] >= min(abs(hit - search.today) for hit in hits):
            break
        distance, found = next(ways[way], (None, None))
        hits += [] if found is None else [found]
        if distance is None or found is not None:
            del ways[way]
        else:
            reached[way] = distance
    best = min(hits, key=lambda hit: (abs(hit - search.today), -hit), default=None)
    return None if best is None else fraction_text(Fraction(best, search.unit))

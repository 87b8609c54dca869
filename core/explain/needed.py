"""What a candidate would have needed in one cell to get a seat.

Formulas can be anything, so values are tried by ranking again: each step nearby, then ever
wider strides, with a bisection wherever two strides give different outcomes. No stride passes
over a turning point.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from core.allocation.model import Outcome
from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import fault, suggestion
from core.exact.digits import fraction_text
from core.explain.turning_points import turning_points
from core.project import edits
from core.standings.evaluate import evaluate
from core.standings.result import Result
from core.standings.standing import Standing
from core.values.kinds import Kind

_SMALL_ROSTER = 2_000
_SHORT_RANGE = 300
_SINGLE_STEPS = 30
_SCANNED_STEPS = 20_000
_MOST_TURNS = 200
_FARTHEST = 10**6
"""Without a min or max, the search ends at this many times the column's largest value."""


def number_columns(standing: Standing) -> list[str]:
    """Those that the first sort key depends on come first."""
    plan = standing.plan
    rules = standing.rules
    if standing.derived_from or rules.way.is_drawn:
        return []
    nodes = (plan.nodes[key.formula] for key in rules.order[:1])
    deciding = {name for node in nodes for name in plan.columns_behind(node)}
    names = [name for name, typed in standing.frame.typed.items() if typed.type.kind is Kind.NUMBER]
    return sorted(names, key=lambda name: name not in deciding)


def find_question(standing: Standing, team: str, column: str) -> tuple[int, str]:
    if standing.derived_from:
        raise fault(msg("only a cell of the roster's own standing can be varied."))
    teams = [fold(known.name) for known in standing.rules.teams]
    if fold(team) not in teams:
        hint = suggestion(team, [known.name for known in standing.rules.teams]) if teams else ""
        raise fault(msg("there is no team “{name}”. {hint}", name=excerpt(team), hint=hint))
    name = standing.frame.find(column) or standing.frame.find(unbracketed(column))
    if name not in number_columns(standing):
        hint = suggestion(column, number_columns(standing))
        text = msg(
            "“{name}” is not a number column of the rules. {hint}", name=excerpt(column), hint=hint
        )
        raise fault(text)
    return teams.index(fold(team)), name or ""


class _Search:
    """Values are counted in the column's steps."""

    def __init__(self, result: Result, index: int, team: int, column: str) -> None:
        self._project, roster = result.project, result.roster
        standing = result.standing(roster.name)
        self._standing, self._index, self._team, self._column = standing, index, team, column
        typed = standing.frame.typed[column]
        spec = typed.spec
        self.unit = 1 if typed.type.is_whole else typed.value.unit or 1
        far = _FARTHEST * max(typed.value.num.bound, self.unit)
        self.least = -far if spec.min is None else math.ceil(spec.min * self.unit)
        self.most = far if spec.max is None else math.floor(spec.max * self.unit)
        self.today = (standing.columns[column][index] or Fraction(0)) * self.unit
        pick, parts = roster.sources[column].pick, roster.sources[column].parts
        source = index if pick is None else pick[index]
        holder = next(at for at, cells in enumerate(parts) if cells)
        self._mark = typed.marks[holder if source is None else roster.locate(source)[0]]
        self._cache = Cache()
        self._seen: dict[int, tuple[Outcome, ...]] = {}

    def _try(self, steps: int) -> tuple[Outcome, ...]:
        typed, value = self._standing.frame.typed[self._column], Fraction(steps, self.unit)
        text = (typed.type.spell or fraction_text)(100 * value if typed.is_percent else value)
        if len(text.partition(".")[2]) == 3:  # 1.234 could be read two ways
            text += "0"
        text = text.replace(".", self._mark).join(typed.affixes)
        if typed.is_percent:
            text += "%"
        cell = (self._standing.frame.ids[self._index], self._column)
        project = edits.set_cells(self._project, {cell: text})
        result = evaluate(project, self._cache)
        if result.error or not (allocation := result.standing(self._standing.name).allocation):
            return ()
        earlier = range(self._team if self._standing.rules.way.is_selection else 0)
        found = tuple(allocation.outcome(self._index, at) for at in (*earlier, self._team))
        if any(t.team <= self._team and self._index in t.contenders for t in allocation.decided):
            return (*found[:-1], Outcome.UNDECIDED)
        return found

    def outcomes(self, steps: int) -> tuple[Outcome, ...]:
        """For the teams up to the one wanted; none if the value gives a fault."""
        if steps not in self._seen:
            self._seen[steps] = self._try(steps)
        return self._seen[steps]

    def _first_between(self, near: int, far: int) -> int | None:
        """The nearest value after `near`, up to `far`, that gives the seat."""
        if abs(far - near) <= 1:
            return far if Outcome.SELECTED in self.outcomes(far)[-1:] else None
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
        found = turning_points(self._standing, self._index, self._column, steps, self.unit)
        return set(sorted(found, key=lambda step: (abs(step - middle), step))[:_MOST_TURNS])

    def outward(self, direction: int) -> Iterator[tuple[Fraction, int | None]]:
        """How far the search has got, and what it found there."""
        start = math.ceil(self.today) if direction > 0 else math.floor(self.today)
        near = min(max(start, self.least), self.most)
        start, end = near, self.most if direction > 0 else self.least
        yield abs(near - self.today), self._first_between(near, near)
        is_small = len(self._standing.frame) <= _SMALL_ROSTER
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

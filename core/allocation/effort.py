"""The limit on what the solver may do in one evaluation, however many questions it is asked.

Work is counted in *steps*, each about one simplex iteration, so that a slow computer refuses
no more than a quick one. HiGHS cannot be stopped by a count before it begins to branch, and a step
of a large programme takes longer. So there is also a limit in seconds, which is seldom met first.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar, cast

from core.base import limits
from core.base.cache import Cache
from core.base.messages import Message, msg
from core.base.problems import CutlineError, Problem
from core.base.progress import checkpoint

T = TypeVar("T")

_KEPT_ANSWERS = 20_000
_QUIET_STEPS = 10_000
_QUIET_SECONDS = 0.5
"""A search that ends sooner shows no progress of its own."""


def refusal() -> Message:
    return msg(
        "the search for the best teams reached its limit of {steps} steps or {minutes} minutes, "
        "so it is not known whether these rules can be met.",
        steps=f"{limits.SOLVER_STEPS:,}",
        minutes=limits.SOLVER_SECONDS // 60,
    )


class TooHard(CutlineError):
    """The limit was met before the answer was sure. It does not mean that there is no answer."""

    def __init__(self) -> None:
        super().__init__([Problem(refusal())])


class Refusal(Problem):
    """The fault that `TooHard` becomes in a result."""


def raise_any_refusal(faults: Iterable[Problem]) -> None:
    """For a trial of other marks, whose outcome must not be taken for no change."""
    if refusals := [fault for fault in faults if isinstance(fault, Refusal)]:
        raise CutlineError(refusals[:1])


class _Outcome(NamedTuple):
    """How a question ended, and what it took."""

    answer: object
    steps: int
    seconds: float
    is_refused: bool


class Effort:
    """What the solver has spent in one evaluation."""

    def __init__(self, cache: Cache) -> None:
        self._outcomes = cast(dict[bytes, _Outcome], cache.solved)
        self._steps = 0
        self._seconds = 0.0
        self._counted: set[bytes] = set()
        """The questions that were answered in this evaluation."""

    @property
    def steps_left(self) -> int:
        return limits.SOLVER_STEPS - self._steps

    @property
    def seconds_left(self) -> float:
        return limits.SOLVER_SECONDS - self._seconds

    def spend(self, steps: int = 0, seconds: float = 0.0, *, under_way: int = 0) -> None:
        """Count this work, show the progress, and raise `TooHard` if the limit is passed.

        `under_way` has the steps of a run that has not ended, which are only shown.
        """
        self._steps += steps
        self._seconds += seconds
        if self.steps_left < 0 or self.seconds_left < 0:
            raise TooHard
        if self._steps < _QUIET_STEPS and self._seconds < _QUIET_SECONDS:
            checkpoint()
            return
        of_steps = (self._steps + under_way) / limits.SOLVER_STEPS
        of_seconds = self._seconds / limits.SOLVER_SECONDS
        checkpoint(msg("Searching for the best teams"), min(max(of_steps, of_seconds), 1))

    def answer(self, question: bytes, solve: Callable[[], T]) -> T:
        """`solve()`, unless the question with this digest was answered or refused lately.

        Its work counts once either way, so that the outcome does not depend on earlier evaluations.
        """
        known = self._outcomes.get(question)
        if known is None or (known.is_refused and self._can_afford(known)):
            known = self._solved(question, solve)
        elif question not in self._counted:
            self.spend(known.steps, known.seconds)
        if known.is_refused:
            raise TooHard
        self._counted.add(question)
        return cast(T, known.answer)

    def _solved(self, question: bytes, solve: Callable[[], object]) -> _Outcome:
        """A run that is cancelled leaves nothing behind."""
        steps = self._steps
        seconds = self._seconds
        try:
            answer, is_refused = solve(), False
        except TooHard:
            answer, is_refused = None, True
        outcome = _Outcome(answer, self._steps - steps, self._seconds - seconds, is_refused)
        self._outcomes[question] = outcome
        if len(self._outcomes) > _KEPT_ANSWERS:
            del self._outcomes[next(iter(self._outcomes))]
        return outcome

    def _can_afford(self, outcome: _Outcome) -> bool:
        return outcome.steps <= self.steps_left and outcome.seconds <= self.seconds_left


_effort: ContextVar[Effort | None] = ContextVar("effort", default=None)


def current_effort() -> Effort:
    """That of the evaluation under way. Outside one, whoever asks has a limit of their own."""
    return _effort.get() or Effort(Cache())


@contextmanager
def one_effort(cache: Cache) -> Iterator[None]:
    """All that is solved inside this shares one limit, which is an outer one if there is one."""
    token = _effort.set(_effort.get() or Effort(cache))
    try:
        yield
    finally:
        _effort.reset(token)

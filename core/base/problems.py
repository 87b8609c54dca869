"""Faults and warnings: values with a place, which the command line prints and the window links."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import TYPE_CHECKING

from core.base import limits
from core.base.entrants import EntrantRef
from core.base.frozen import FrozenValue
from core.base.messages import Message, excerpt, msg, msgn

if TYPE_CHECKING:
    from core.base.doubts import Suspicion

RulePath = tuple[str | int, ...]
"""A way into the rule file, such as `("team", 0, "size")`."""

_MOST_CHOICES = 15
"""Names listed when none is near. More would help less than they lengthen the message."""


class Place(FrozenValue):
    """Where a problem is, as the user sees it."""

    file: str = ""
    line: int | None = None
    column: str = ""
    sheet: str = ""
    """Named only in a workbook of several."""

    @property
    def title(self) -> str:
        return f"{self.file} [{excerpt(self.sheet)}]" if self.sheet else self.file

    def __str__(self) -> str:
        where = f"{self.title}:{self.line}" if self.file and self.line else self.title
        return "".join(f"{part}: " for part in (where, excerpt(self.column)) if part)


class Problem(FrozenValue):
    """One fault or warning."""

    message: Message
    place: Place = Place()
    entrant: EntrantRef | None = None
    """Whose cell is meant."""
    rule: RulePath | None = None

    def __str__(self) -> str:
        return f"{self.place}{self.message}"

    def local(self) -> str:
        return f"{self.place}{self.message.local()}"


class CutlineError(Exception):
    """A fault in the input or the rules. `str()` lists the faults, one a line."""

    def __init__(self, problems: Iterable[Problem], total: int = 0) -> None:
        given = list(problems)
        self.total = max(total, len(given))
        self.problems = tuple(given[: limits.LISTED])
        super().__init__("\n".join(map(str, self.listed())))

    def listed(self) -> list[Problem]:
        rest = self.total - len(self.problems)
        more = msgn("and {n} more fault", "and {n} more faults", rest)
        return [*self.problems, Problem(more)] if rest else list(self.problems)


def fault(message: Message, file: str = "", line: int | None = None) -> CutlineError:
    return CutlineError([Problem(message, Place(file, line))])


@dataclass
class ProblemLog:
    """Collects what one run finds. Long runs of one problem are counted, not kept."""

    faults: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    unlisted: int = 0
    suspicions: list["Suspicion"] = field(default_factory=list)

    def fault_each(self, items: Sequence[int], describe: Callable[[int], Problem]) -> None:
        self.faults += map(describe, items[: limits.LISTED])
        self.unlisted += max(0, len(items) - limits.LISTED)

    def warn_each(self, items: Sequence[int], describe: Callable[[int], Problem]) -> None:
        self.warnings += map(describe, items[: limits.LISTED])
        rest = len(items) - limits.LISTED
        if rest > 0:
            last = self.warnings[-1]
            more = msgn("and {n} more warning like this", "and {n} more warnings like this", rest)
            self.warnings.append(Problem(more, replace(last.place, line=None)))

    def add(self, error: CutlineError) -> None:
        self.faults += error.problems
        self.unlisted += error.total - len(error.problems)

    def error(self) -> CutlineError | None:
        """The faults in reading order: file by file, line by line."""
        if not self.faults:
            return None
        files = list(dict.fromkeys(problem.place.title for problem in self.faults))
        ordered = sorted(
            self.faults,
            key=lambda problem: (files.index(problem.place.title), problem.place.line or 0),
        )
        return CutlineError(ordered, len(ordered) + self.unlisted)

    def raise_faults(self) -> None:
        if error := self.error():
            raise error


def suggestion(word: str, known: Iterable[str]) -> Message:
    """A sentence that names the nearest known word, or else lists the known ones."""
    by_case = {name.casefold(): name for name in known}
    if near := get_close_matches(word[:200].casefold(), by_case, n=1, cutoff=0.6):
        return msg("Did you mean “{name}”?", name=excerpt(by_case[near[0]]))
    names = [excerpt(name, 30) for name in by_case.values()]
    if len(names) > _MOST_CHOICES:
        names = [*names[:_MOST_CHOICES], "…"]
    return msg("Choose from: {names}.", names=names)

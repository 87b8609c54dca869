"""Settles what became of each row that was not recognised.

A row that holds any of the user's work is never paired by a guess: the user is asked. One that
holds none hands nothing over, so it takes its likely partner unasked.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from core.base.messages import Message, excerpt, msg
from core.project.reloading.questions import Asker, Option, Question
from core.project.reloading.strangers import Likely, Stranger, suggest
from core.readers.table import Table

GONE = "gone"
KEPT = "kept"
_MOST_OPTIONS = 1_000
"""Newcomers offered as answers. A longer list is slow to fill, and nobody could read it."""
_MOST_CELLS = 4
"""Cells shown beside a name, to tell namesakes apart within one line."""


class Work(Enum):
    """What a row holds of the user's."""

    ADDED = auto()
    REMOVED = auto()
    WITHDRAWN = auto()
    DECLINED = auto()
    DECIDED = auto()
    EDITED = auto()
    LINKED = auto()
    """Only its team, or its match with a row of another file."""


@dataclass
class Fates:
    """By the ids of the rows from before. A row that is in none of these is gone."""

    partners: dict[int, Stranger] = field(default_factory=dict)
    kept: set[int] = field(default_factory=set)
    """It stays, though the file lacks it."""
    still_removed: set[int] = field(default_factory=set)
    """The file lacks this removed row now, and may have it again next time."""


def _in_words(row: Stranger, tables: Sequence[Table]) -> Message:
    """Who it is, with a few more cells to tell namesakes apart."""
    who = f"{row.ids} {row.name}".strip()
    others = [text for text in row.cells.values() if text and text not in (row.ids, row.name)]
    others = [text for text in others if text not in row.name.split()]
    text = excerpt(", ".join(filter(None, [who, *others[:_MOST_CELLS]])), 70)
    if not row.line:
        return msg("{text}", text=text)
    if len(tables) > 1:
        sheet = excerpt(tables[row.table].sheet, 20)
        return msg("{who} ({sheet}, line {line})", who=text, sheet=sheet, line=row.line)
    return msg("{who} (line {line})", who=text, line=row.line)


def _question_text(who: Message, work: Work | None) -> Message:
    match work:
        case Work.ADDED:
            return msg("You added {who}. Is that someone who is now in the file?", who=who)
        case Work.REMOVED:
            return msg("You removed {who}, who is not recognised in the file.", who=who)
        case Work.WITHDRAWN:
            return msg("You withdrew {who}, who is not recognised in the file.", who=who)
        case Work.DECLINED:
            return msg("{who} has declined, and is not recognised in the file.", who=who)
        case Work.DECIDED:
            return msg("A decision names {who}, who is not recognised in the file.", who=who)
        case Work.EDITED:
            return msg("You edited {who}, who is not recognised in the file.", who=who)
        case Work.LINKED | None:
            return msg("{who} is not recognised in the file.", who=who)


def _endings(work: Work | None) -> list[Option]:
    """The answers that name nobody, the likelier first."""
    if work is Work.ADDED:
        return [Option(KEPT, msg("No, keep them as they are"))]
    gone = Option(GONE, msg("They have left the file"))
    if work is Work.REMOVED:
        return [gone]
    return [gone, Option(KEPT, msg("They have left the file, but keep them here"))]


class _Settler:
    """Pairs rows from before with newcomers, each newcomer at most once."""

    def __init__(
        self, newcomers: Sequence[Stranger], tables: Sequence[Table], asker: Asker
    ) -> None:
        self._tables = tables
        self._asker = asker
        self._newcomers = {self._value(newcomer): newcomer for newcomer in newcomers}
        self._taken: set[str] = set()
        self.fates = Fates()

    def _value(self, newcomer: Stranger) -> str:
        return f"row {newcomer.number} of table {newcomer.table} in {self._tables[0].origin.path}"

    def _option(self, newcomer: Stranger) -> Option:
        text = msg("Now {who}", who=_in_words(newcomer, self._tables))
        return Option(self._value(newcomer), text, is_exclusive=True)

    @cached_property
    def _everyone(self) -> list[Option]:
        return [
            self._option(newcomer) for newcomer in list(self._newcomers.values())[:_MOST_OPTIONS]
        ]

    def needs_asking(self, row: Stranger, work: Work | None, likely: Likely | None) -> bool:
        if work is None:
            return likely is not None and likely.is_only_alike
        if work in (Work.ADDED, Work.LINKED):
            return likely is not None
        if work is Work.REMOVED:
            return likely is not None or (bool(self._newcomers) and not row.is_known)
        return True

    def ask(self, row: Stranger, work: Work | None, likely: Likely | None) -> None:
        options = _endings(work)
        if likely:
            options.insert(0, self._option(likely.newcomer))
        suggested = options[0].value if likely or not self._newcomers else None
        options += [option for option in self._everyone if option.value != options[0].value]
        text = _question_text(_in_words(row, self._tables), work)
        answer = self._asker.ask(
            Question(f"who {row.number}", text, options, suggested), self._taken
        )
        if answer in self._newcomers:
            self.pair(row, self._newcomers[answer])
        elif answer == KEPT:
            self.fates.kept.add(row.number)

    def pair(self, row: Stranger, newcomer: Stranger) -> None:
        if self._value(newcomer) not in self._taken:
            self._taken.add(self._value(newcomer))
            self.fates.partners[row.number] = newcomer


def settle(
    missing: Sequence[Stranger],
    newcomers: Sequence[Stranger],
    work: Mapping[int, Work],
    tables: Sequence[Table],
    asker: Asker,
) -> Fates:
    """`work` goes by the ids of the rows from before."""
    likely = suggest(missing, newcomers)
    settler = _Settler(newcomers, tables, asker)
    unasked = []
    for row in missing:
        if settler.needs_asking(row, work.get(row.number), likely.get(row)):
            settler.ask(row, work.get(row.number), likely.get(row))
        elif row in likely:
            unasked.append(row)
    for row in unasked:
        settler.pair(row, likely[row].newcomer)
    added = {row.number for row in missing if work.get(row.number) is Work.ADDED}
    settler.fates.kept |= added - settler.fates.partners.keys()
    for row in missing:
        if work.get(row.number) is Work.REMOVED and row.is_known:
            settler.fates.still_removed.add(row.number)
    settler.fates.still_removed -= settler.fates.partners.keys()
    return settler.fates

"""What the preview shows of a file: its rows, what each is taken for, and how it would combine."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, sift
from core.base.messages import Message, msg
from core.frames.roster import Roster
from core.intake.drafts import Draft, make_draft
from core.intake.merging import Overlap, best_overlap
from core.jobs.starter import starting_rules
from core.project import edits
from core.project.model import Project
from core.readers.layout_doubts import layout_suspicions
from core.readers.reading import Reading
from core.readers.row_doubts import row_suspicions
from core.readers.shape.header import MOST_ROWS, HeaderGuess
from core.readers.shape.rows import Fate, Verdict
from core.readers.sheet_choice import SheetChoice
from core.readers.table import Lines, ReadOptions, Table
from core.rules.model import Rules

if TYPE_CHECKING:
    from core.project.lookup_edits import Pairs

_FIRST = 300
_LAST = 20
_MOST_MARKED = 300
"""How many first, last and marked rows of a sheet are shown. More make the preview slower."""


class Use(Enum):
    """What a row is taken for."""

    TITLE = auto()
    HEADER = auto()
    CANDIDATE = auto()
    IN_DOUBT = auto()
    SKIPPED = auto()


@dataclass(frozen=True)
class ShownRow:
    """A row of the file."""

    line: int
    cells: list[str]
    use: Use
    reason: Message | None = None


@dataclass(frozen=True, eq=False)
class Previewed:
    """A draft, read in full."""

    draft: Draft
    tables: list[Table]
    rows: list[list[ShownRow]]
    """For each sheet: its first and last rows, and those that are not plainly candidates."""
    pair: tuple[Roster, Table] | None
    """What is there already and what joins it, if there is anything to combine."""
    overlap: Overlap | None
    doubts: list[Doubt]
    """The open ones, as the problem bar would show them."""
    lookup_on: "Pairs | None" = None
    """The columns to match, if the file seems to be a look-up table."""
    scale_columns: tuple[str, ...] = ()
    """The several columns whose words the file gives points for, if it does."""

    @property
    def is_header_in_doubt(self) -> bool:
        """While it is, there is no use in asking which column is which."""
        return any(doubt.kind is DoubtKind.HEADER for doubt in self.doubts)

    @property
    def sheets(self) -> list[str]:
        """The workbook's sheets that are read."""
        return list(dict.fromkeys(header.sheet for header in self.draft.choice.chosen))

    def seen(self, sheets: set[str]) -> frozenset[tuple[str, int]]:
        """The skipped rows of the sheets that were looked at, and those so labelled on others."""
        labels = {}
        for table, rows in zip(self.tables, self.rows, strict=True):
            for row in rows:
                if row.use is Use.SKIPPED:
                    labels[table.sheet, row.line] = next(filter(None, row.cells), "")
        known = {label for (sheet, _), label in labels.items() if sheet in sheets}
        return frozenset(place for place, label in labels.items() if label in known)


def _body_row(line: int, cells: list[str], verdict: Verdict | None) -> ShownRow:
    if verdict is None:
        return ShownRow(line, cells, Use.CANDIDATE)
    if verdict.is_out:
        return ShownRow(line, cells, Use.SKIPPED, verdict.reason)
    if verdict.fate is Fate.IN_DOUBT:
        return ShownRow(line, cells, Use.IN_DOUBT, verdict.reason)
    return ShownRow(line, cells, Use.CANDIDATE, verdict.reason)


def _rows(header: HeaderGuess, reading: Reading) -> list[ShownRow]:
    above = [row for row in header.grid.head if row.line < header.row.line]
    shown = [ShownRow(row.line, row.cells, Use.TITLE) for row in above]
    if not header.is_made_up:
        shown += [ShownRow(row.line, row.cells, Use.HEADER) for row in header.rows]
    assert reading.sheet
    body = reading.sheet.body
    verdicts = reading.sheet.verdicts
    indices = range(len(body.lines))
    wanted = {*indices[:_FIRST], *indices[-_LAST:], *sorted(verdicts)[:_MOST_MARKED]}
    for index in sorted(wanted):
        cells = ["" if column[index] is None else str(column[index]) for column in body.columns]
        shown.append(_body_row(body.lines[index], cells, verdicts.get(index)))
    return shown


def _numbered(tables: list[Table]) -> list[Table]:
    """Doubts tell rows apart by their ids, so no two tables may share one."""
    numbered = []
    first = 0
    for table in tables:
        numbered.append(replace(table, ids=table.ids + first))
        first += len(table)
    return numbered


def _doubts(tables: list[Table], rules: Rules | None) -> list[Doubt]:
    suspicions: list[Suspicion] = []
    for position in range(len(tables)):
        suspicions += layout_suspicions(tables, position)
        suspicions += row_suspicions(tables, position, frozenset())
    return sift(suspicions, rules.accept if rules else ())


def preview(draft: Draft, project: Project | None) -> Previewed:
    """`project` is the open work, if the file is being added to it."""
    readings = draft.document.read_sheets(draft.choice, draft.rules)
    tables = _numbered([draft.without_settled(reading.table) for reading in readings])
    pair = None
    if project and any(map(len, project.tables)):
        pair = edits.roster_of(project), tables[0]
    elif len(tables) > 1 and not draft.header.block:
        first = Project(draft.rules or starting_rules(tables[0]), (tables[0],))
        pair = edits.roster_of(first), tables[1]
    rows = list(map(_rows, draft.choice.chosen, readings))
    overlap = best_overlap(*pair) if pair else None
    shown = Previewed(draft, tables, rows, pair, overlap, _doubts(tables, draft.rules))
    if not (project and pair and len(tables) == 1):
        return shown
    from core.intake.lookup_proposal import likely_pairs
    from core.intake.word_scale import scale_columns

    lookup_on = likely_pairs(project, *pair)
    return replace(shown, lookup_on=lookup_on, scale_columns=tuple(scale_columns(*pair)))


def first_preview(draft: Draft, project: Project | None) -> Previewed:
    """Sheets that are alike but hold other people, such as classes, are all taken."""
    if project and len(draft.sheets) > 1 and not (draft.options.sheets or draft.options.all_sheets):
        from core.intake.lookup_proposal import lookup_sheet

        if sheet := lookup_sheet(project, draft.document):
            return preview(_under(draft, replace(draft.options, sheets=(sheet,))), project)
    if not draft.choice.rivals:
        return preview(draft, project)
    if not project:
        every = preview(_under(draft, replace(draft.options, all_sheets=True)), None)
        are_same_people = every.overlap and every.overlap.are_same_people
        if len(every.sheets) > 1 and not are_same_people:
            return every
    named = _under(draft, replace(draft.options, sheets=(draft.header.sheet,)))
    return preview(replace(named, cautions=draft.cautions), project)


def has_formulas_elsewhere(draft: Draft) -> bool:
    """Whether a sheet that fits no worse than the first has a formula column."""
    return replace(draft, choice=SheetChoice(draft.choice.rivals)).has_formulas


def _under(draft: Draft, options: ReadOptions) -> Draft:
    document = draft.document.with_options(options)
    changed = make_draft(document, draft.rules, draft.position, draft.in_other_files)
    return replace(changed, aliases=draft.aliases, left_out=draft.left_out)


def with_row(options: ReadOptions, sheet: str, line: int, is_candidate: bool) -> ReadOptions:
    def others(named: tuple[Lines, ...]) -> tuple[Lines, ...]:
        return tuple(
            lines for lines in named if lines.first != line or lines.where not in (sheet, "")
        )

    skip = others(options.skip)
    keep = others(options.keep)
    row = Lines(line, line, sheet)
    if is_candidate:
        return replace(options, skip=skip, keep=(*keep, row))
    return replace(options, skip=(*skip, row), keep=keep)


def with_header_row(options: ReadOptions, header: HeaderGuess, line: int) -> ReadOptions:
    """A row beside the header joins it, one of its rows leaves it, and any other replaces it."""
    if header.is_made_up:
        return replace(options, has_no_header=False, header=(Lines(line, line, header.sheet),))
    header = header.whole or header
    lines = [row.line for row in header.rows]
    heads = [row.line for row in header.grid.head]
    first = heads.index(lines[0])
    last = heads.index(lines[-1])
    if line in lines:
        lines = lines[1:] if line == lines[0] else lines[: lines.index(line)]
        if not lines:  # the next row becomes the header, if there is one
            lines = heads[last + 1 : last + 2] or [line]
    elif len(lines) < MOST_ROWS and line in heads[max(0, first - 1) : last + 2]:
        lines = sorted([*lines, line])
    else:
        lines = [line]
    return replace(options, header=(*options.header, Lines(lines[0], lines[-1], header.sheet)))


def caption(row: ShownRow) -> Message:
    match row.use:
        case Use.TITLE:
            return msg("Title")
        case Use.HEADER:
            return msg("Header")
        case Use.CANDIDATE:
            return msg("{text}", text="")
        case Use.IN_DOUBT:
            return msg("Kept, though {reason}", reason=row.reason)
        case Use.SKIPPED:
            return msg("Skipped: {reason}", reason=row.reason)

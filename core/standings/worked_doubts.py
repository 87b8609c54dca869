"""Asks for a cell that only the sheet can work out, once what it is worked from has changed."""

import operator
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

import polars as pl

from core.base import arrays
from core.base.answers import Accept, AskValues, StaleCell, answer
from core.base.doubts import NAMED, Doubt, Suspicion, quoted
from core.base.messages import excerpt, msg, msgn, some
from core.base.names import fold
from core.exact.digits import SHEET_ERROR
from core.exact.ratio import Ratio
from core.frames.roster import Roster
from core.project.model import Project
from core.standings.standing import Standing
from core.standings.worked_columns import WorkedColumn, worked_columns
from core.values.cells import Cells
from core.values.number import lenient_numbers

_ABOUT_EVERYONE = ("add", "remove", "withdraw", "reinstate")


@dataclass
class _History:
    """What the log says of one worked column. A time is a position in the log."""

    typed: dict[int, int] = field(default_factory=dict)
    """By index: when its own cell was last typed into."""
    edited: dict[int, int] = field(default_factory=dict)
    """By index: when a cell behind it was."""
    edits: Counter[int] = field(default_factory=Counter)
    anyone_edited: int = -1
    all_changed: int = -1
    """When a reload, or a change of the scores that it reads, could have moved any value."""


def _history(project: Project, roster: Roster, worked: WorkedColumn) -> _History:
    history = _History()
    row_ids = {entry.candidate for entry in project.log if entry.candidate is not None}
    indices = roster.indices_of_rows(row_ids)
    for time, entry in enumerate(project.log):
        name = roster.names_by_column_id.get(entry.column_id)
        index = None if entry.candidate is None else indices.get(entry.candidate)
        if entry.action in _ABOUT_EVERYONE:
            history.anyone_edited = time
        elif entry.action == "reload" or (entry.action == "rules" and worked.scores):
            history.all_changed = time
        elif index is None:
            continue
        elif name in worked.behind:
            history.edited[index] = history.anyone_edited = time
            history.edits[index] += 1
        elif name == worked.name and entry.action == "cell":
            history.typed[index] = time
        elif name == worked.name:  # the file's value has taken its place
            history.typed.pop(index, None)
    return history


def _candidates(roster: Roster, position: int, flags: pl.Series) -> list[int]:
    """The indices of those whose rows of one table are flagged."""
    rows = flags.arg_true() + roster.offsets[position]
    return (rows if roster.owner is None else roster.owner.gather(rows)).to_list()


def _with_other_cells(roster: Roster, names: Collection[str]) -> set[int]:
    """Those whose cell in any of these columns is not the file's."""
    indices: set[int] = set()
    for name in filter(roster.sources.__contains__, names):
        for position, table in enumerate(roster.tables):
            cells = roster.sources[name].parts[position]
            if cells and cells.file_header:
                flags = table.ids.is_in(list(table.differences.cells.get(cells.id, ())))
                indices.update(_candidates(roster, position, flags))
            elif cells:
                indices.update(_candidates(roster, position, cells.values.is_not_null()))
    return indices


def _added(roster: Roster) -> set[int]:
    tables = enumerate(roster.tables)
    return {i for at, table in tables for i in _candidates(roster, at, table.lines.is_null())}


def _differs(standing: Standing, score: str, rows: pl.Series, in_sheet: Cells) -> pl.Series:
    if score in standing.text_scores:
        texts = standing.text_scores[score].gather(rows).cast(pl.String).fill_null("")
        return texts.str.strip_chars() != in_sheet.text().fill_null("")
    ours = standing.scores[score].gather(rows)
    theirs = lenient_numbers(in_sheet).value
    is_far = abs(ours - theirs).compare(operator.gt, Ratio.constant(SHEET_ERROR))
    return is_far | (ours.is_blank() != theirs.is_blank())


def _with_other_score(standing: Standing, roster: Roster, score: str) -> set[int] | None:
    """Those whose score is not the sheet's own figure. None if the sheet has no such column."""
    indices: set[int] = set()
    has_column = False
    for position, table in enumerate(roster.tables):
        rows = arrays.indices(len(table)) + roster.offsets[position]
        rows = rows if roster.owner is None else roster.owner.gather(rows)
        for cells in table.columns:
            if fold(cells.file_header) == fold(score):
                has_column = True
                differs = _differs(standing, score, rows, cells) & table.lines.is_not_null()
                indices.update(_candidates(roster, position, differs))
    return indices if has_column else None


def _reads_others(standing: Standing, worked: WorkedColumn) -> bool:
    return worked.reads_everyone or not standing.plan.late_scores.isdisjoint(worked.scores)


def _unlike_the_file(standing: Standing, roster: Roster, worked: WorkedColumn) -> set[int]:
    """Those for whom the sheet's formula read other values than they have now."""
    indices = _with_other_cells(roster, worked.cells) | _added(roster)
    reaches_all = worked.reads_everyone
    for score in worked.scores:
        differing = _with_other_score(standing, roster, score)
        if differing is None:
            differing = _with_other_cells(roster, worked.behind)
            reaches_all |= score in standing.plan.late_scores
        indices |= differing
    has_lost_rows = any(table.differences.removed_rows for table in roster.tables)
    return set(range(len(roster))) if reaches_all and (indices or has_lost_rows) else indices


def _stale(
    standing: Standing, roster: Roster, worked: WorkedColumn, history: _History
) -> list[int]:
    """A cell is stale if what it reads has changed since the sheet or the user last filled it."""
    shared = history.anyone_edited if _reads_others(standing, worked) else -1
    indices = _unlike_the_file(standing, roster, worked)
    own = _with_other_cells(roster, [worked.name]) | _added(roster)
    for index, time in history.typed.items():
        edited = max(history.edited.get(index, -1), shared)
        if max(edited, history.all_changed) < time:
            indices.discard(index)
        elif edited > time and index in own:
            indices.add(index)
    withdrawn = set(arrays.true_rows(~standing.present))
    return sorted(indices - withdrawn)


def _values_read(standing: Standing, worked: WorkedColumn, indices: list[int]) -> list[list[str]]:
    """For each of these candidates, the cells and then the scores that the formula names."""
    rows = pl.Series(indices, dtype=pl.UInt32)
    columns = [standing.frame.text(name, rows) for name in worked.cells]
    columns += [standing.score_text(standing.score_named(name), rows) for name in worked.scores]
    texts = [column.cast(pl.String).fill_null("").to_list() for column in columns]
    return [[column[place] for column in texts] for place in range(len(indices))]


def worked_suspicions(project: Project, standing: Standing) -> Iterator[Suspicion]:
    """For the roster's own standing. An answer holds until what the cell reads changes again."""
    roster = standing.frame
    assert isinstance(roster, Roster)
    for worked in worked_columns(standing):
        history = _history(project, roster, worked)
        indices = _stale(standing, roster, worked, history)
        values = _values_read(standing, worked, indices)
        column_id = roster.column_ids(worked.name)[0]
        subjects = []
        for index, read in zip(indices, values, strict=True):
            state = history.anyone_edited if worked.reads_everyone else history.edits[index]
            subjects.append(f"worked {roster.ids[index]} {column_id} {state} {read}")
        yield Suspicion(None, subjects, partial(_doubt, roster, worked, indices, values))


def _doubt(
    roster: Roster,
    worked: WorkedColumn,
    stale: Sequence[int],
    values: Sequence[Sequence[str]],
    open_ones: Sequence[int],
) -> Doubt:
    indices = [stale[position] for position in open_ones]
    read = (*worked.cells, *worked.scores)
    question = msgn(
        "Only the sheet can work out “{column}”, from {read}. After a change, it may be out of "
        "date for {who}. What is it now?",
        "Only the sheet can work out “{column}”, from {read}. After a change, it may be out of "
        "date for {who}. What are the {n} values now?",
        len(indices),
        column=excerpt(worked.name),
        read=quoted(read, len(read)),
        who=some([roster.label(index) for index in indices[:NAMED]], len(indices)),
    )
    cells = tuple(
        StaleCell(roster.ids[i], roster.label(i), roster.cell(i, worked.name), (*values[place],))
        for place, i in zip(open_ones[: AskValues.MOST], indices, strict=False)
    )
    is_filling_in = indices[0] in _added(roster) and not all(cells[0].read)
    asking = AskValues(worked.name, read, cells, can_wait=is_filling_in and len(indices) == 1)
    return Doubt(
        question,
        roster.place(indices[0], worked.name),
        roster.ref(indices[0]),
        answers=(answer(msg("Type it in…"), asking), answer(msg("It has not changed"), Accept())),
    )

"""What a reload would change: who came and went, which cells and columns, and who moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg, msgn, some, some_things
from core.base.purposes import Purpose
from core.exact.digits import fraction_text
from core.explain.changes import team_changes
from core.explain.nouns import are_people, counted
from core.frames.frame import Frame
from core.frames.nouns import noun_of
from core.frames.roster import Roster
from core.project.model import Project
from core.readers.table import Table
from core.rules.model import Noun
from core.standings.result import Result
from core.standings.standing import Standing
from core.values.text import joined_texts

MOST_LISTED = 500
_MOST_NAMED = 8


@dataclass(frozen=True)
class ChangedCell:
    """One candidate's cell, before and after."""

    who: Message
    column: str
    old: str
    new: str


@dataclass(frozen=True)
class Move:
    """One entrant whose rank, band or team changes."""

    standing: str
    who: Message
    old: str
    new: str


@dataclass(frozen=True)
class Report:
    """What a reload would change. The lists stop at `MOST_LISTED`, but the counts are of all."""

    sentences: list[Message]
    cells: list[ChangedCell]
    cell_count: int
    moves: list[Move]
    move_count: int


def _who(frame: Frame, index: int) -> Message:
    """With their group, which tells most namesakes apart."""
    groups = [name for name in frame.columns_for(Purpose.GROUP) if name not in frame.label_columns]
    if groups and (group := frame.cell(index, groups[0])):
        return msg("{who} ({value})", who=frame.label(index), value=excerpt(group, 20))
    return frame.label(index)


def _row_owners(roster: Roster, title: str) -> pl.DataFrame:
    ids = arrays.join(table.ids for table in roster.tables)
    owners = arrays.indices(len(ids)) if roster.owner is None else roster.owner.cast(pl.UInt32)
    return pl.DataFrame({"id": ids, title: owners})


def _same_candidates(before: Roster, after: Roster) -> pl.DataFrame:
    """The `old` and `new` index of those who share a row, in the new order."""
    shared = _row_owners(before, "old").join(_row_owners(after, "new"), "id")
    return shared.sort("new", "old").unique("new", keep="first", maintain_order=True)


def _unmatched(roster: Roster, matched: pl.Series, noun: Noun) -> tuple[int, list[object]]:
    """How many are in only this version of the roster, and the first of their names.

    Where each person has several rows, they are named once.
    """
    rows = arrays.flags(True, len(roster)).scatter(matched.unique().sort(), False).arg_true()
    named = rows
    if noun == "rows" and roster.label_columns:
        labels = joined_texts([roster.text(name, rows) for name in roster.label_columns])
        named = rows.filter(labels.is_first_distinct())
    return len(rows), some([roster.label(index) for index in named.head(_MOST_NAMED)], len(named))


def _came_and_went(
    before: Roster, after: Roster, same: pl.DataFrame, noun: Noun
) -> Iterator[Message]:
    count, names = _unmatched(after, same["new"], noun)
    if count and noun == "candidates":
        yield msgn("{n} new candidate: {who}.", "{n} new candidates: {who}.", count, who=names)
    elif count:
        yield msg("{entrants} added: {who}.", entrants=counted(noun, count), who=names)
    count, names = _unmatched(before, same["old"], noun)
    if count and are_people(noun):
        yield msgn("{n} has left: {who}.", "{n} have left: {who}.", count, who=names)
    elif count:
        yield msg("{entrants} gone: {who}.", entrants=counted(noun, count), who=names)


def _still_removed(after: Roster) -> Iterator[Message]:
    """Names those who stay removed, in case a newcomer was taken for one of them."""
    traces = [trace for table in after.tables for trace in table.differences.removed_rows.values()]
    names = list(dict.fromkeys(excerpt(" ".join(trace.values()), 30) for trace in traces))
    if names:
        who = some(names[:_MOST_NAMED], len(names))
        yield msg("Those whom you removed stay out: {who}.", who=who)


def _columns_and_sheets(before: Roster, after: Roster) -> Iterator[Message]:
    if added := [excerpt(name) for name in after.columns if name not in before.columns]:
        yield msg("New columns: {names}. They count once the rules use them.", names=added[:12])
    if gone := [excerpt(name) for name in before.columns if name not in after.columns]:
        yield msg("These columns are gone, with any edits in them: {names}.", names=gone[:12])
    if sheets := [excerpt(table.sheet) for table in after.tables[len(before.tables) :]]:
        yield msg("Added sheets: {names}.", names=sheets)


def _changed_lookup_tables(before: Project, after: Project) -> Iterator[Message]:
    """A row that no candidate has yet changes no cell, and would go unmentioned."""

    def rows(table: Table) -> list[list[str | None]]:
        return [cells.text().to_list() for cells in table.columns]

    for old, new in zip(before.lookup_tables, after.lookup_tables, strict=True):
        if old is not new and rows(old) != rows(new):
            yield msgn(
                "The look-up table {table} changes, and has {n} row.",
                "The look-up table {table} changes, and has {n} rows.",
                len(new),
                table=new.title,
            )


def _in_sheets(roster: Roster, name: str) -> tuple[str, str]:
    """What the rows of maxima and of weights say of a column."""
    parts = [cells for cells in roster.sources[name].parts if cells]
    maxima = dict.fromkeys(fraction_text(cells.maximum) for cells in parts if cells.maximum)
    weights = dict.fromkeys(cells.weight for cells in parts if cells.weight)
    return " / ".join(maxima) or "—", " / ".join(weights) or "—"


def _keys_in_sheets(roster: Roster, name: str) -> set[tuple[str, ...]]:
    return {cells.answers for cells in roster.sources[name].parts if cells and any(cells.answers)}


def _changed_key(before: Roster, after: Roster) -> Iterator[Message]:
    """Only for the columns that the rules read, as a form's row of keys has a time and a score."""
    changed = [
        excerpt(name, 30)
        for name in after.columns
        if name in before.used and _keys_in_sheets(before, name) != _keys_in_sheets(after, name)
    ]
    if changed:
        names = some_things(changed[:_MOST_NAMED], len(changed))
        yield msg("The file's answer key changes for: {questions}.", questions=names)


def _changed_figures(before: Roster, after: Roster) -> Iterator[Message]:
    """They change averages and grades, though every cell and rank may stay."""
    yield from _changed_key(before, after)
    for name in after.columns:
        if name not in before.columns:
            continue
        old_maximum, old_weight = _in_sheets(before, name)
        new_maximum, new_weight = _in_sheets(after, name)
        if new_maximum != old_maximum:
            yield msg(
                "The file's maximum for “{name}” changes from {old} to {new}. Averages and grades "
                "may change with it.",
                name=excerpt(name),
                old=old_maximum,
                new=new_maximum,
            )
        if new_weight != old_weight:
            yield msg(
                "The file's weight for “{name}” changes from {old} to {new}.",
                name=excerpt(name),
                old=excerpt(old_weight),
                new=excerpt(new_weight),
            )


def _changed_cells(
    before: Roster, after: Roster, same: pl.DataFrame
) -> tuple[list[ChangedCell], int]:
    first = []
    count = 0
    for place, name in enumerate(after.columns):
        if name not in before.columns:
            continue
        differs = before.text(name, same["old"]).ne_missing(after.text(name, same["new"]))
        count += int(differs.sum())
        pairs = same.filter(differs).head(MOST_LISTED).select("new", "old").rows()
        first += [(new, place, old, name) for new, old in pairs]
    cells = [
        ChangedCell(_who(after, new), name, before.cell(old, name), after.cell(new, name))
        for new, _, old, name in sorted(first)[:MOST_LISTED]
    ]
    return cells, count


def _outcomes(standing: Standing, rows: pl.Series) -> pl.Series:
    parts = [standing.rank_text(rows), standing.band_text(rows), standing.team_text(rows)]
    columns = pl.DataFrame({str(number): part for number, part in enumerate(parts)})
    return columns.select(pl.concat_str(pl.all(), separator=" · ", ignore_nulls=True)).to_series()


def _movers(old: Standing, new: Standing, same: pl.DataFrame | None) -> pl.DataFrame:
    """A row for each whose outcome changes. `same` is for the roster's own standing."""
    if same is None:
        before = pl.DataFrame({"id": old.frame.ids}).with_row_index("old")
        after = pl.DataFrame({"id": new.frame.ids}).with_row_index("new")
        same = before.join(after, "id")
    return same.select(
        "new",
        was=_outcomes(old, same["old"]),
        now=_outcomes(new, same["new"]),
        keeps_rank=old.rank_text(same["old"]).eq_missing(new.rank_text(same["new"])),
        place=new.ranking.position.gather(same["new"]),
    ).filter(pl.col("was") != pl.col("now"))


def _moves(new: Standing, movers: pl.DataFrame) -> list[Move]:
    """In the new listing's order."""
    first = movers.sort("place").head(MOST_LISTED).select("new", "was", "now").rows()
    return [
        Move(new.name, _who(new.frame, index), was or "—", now or "—") for index, was, now in first
    ]


def _kinds_of_moves(movers: pl.DataFrame) -> Iterator[Message]:
    """After the reload only the changes of rank are counted, so this accounts for the rest."""
    keeping = int(movers["keeps_rank"].sum())
    if 0 < keeping < len(movers):
        yield msg(
            "Changes of rank: {ranks}. Changes of only a band or a team: {others}.",
            ranks=len(movers) - keeping,
            others=keeping,
        )


def _lapsed_decisions(result: Result) -> int:
    allocations = filter(None, (standing.allocation for standing in result.standings.values()))
    in_force = sum(len(allocation.decided) for allocation in allocations)
    return len(result.project.decisions) - in_force


def _consequences(before: Result, after: Result) -> Iterator[Message]:
    if after.error:
        yield msgn(
            "There will be {n} fault to mend: {first}",
            "There will be {n} faults to mend, such as: {first}",
            after.error.total,
            first=after.error.problems[0].local(),
        )
    elif _lapsed_decisions(after) > _lapsed_decisions(before):
        yield msg("A decision lapses, as its contenders are no longer the same.")


def report(before: Result, after: Result, unlike_sheets: Sequence[str] = ()) -> Report:
    same = _same_candidates(before.roster, after.roster)
    sentences = [
        *_came_and_went(before.roster, after.roster, same, noun_of(after.roster, after.rules)),
        *_still_removed(after.roster),
        *_columns_and_sheets(before.roster, after.roster),
        *_changed_lookup_tables(before.project, after.project),
        *_changed_figures(before.roster, after.roster),
    ]
    if unlike_sheets:
        names = [excerpt(name) for name in unlike_sheets]
        sentences.append(msg("New sheets with other columns are not read: {names}.", names=names))
    moves = []
    move_count = 0
    for name, new in after.standings.items():
        if name not in before.standings:
            continue
        old = before.standings[name]
        movers = _movers(old, new, None if new.derived_from else same)
        moves += _moves(new, movers)
        move_count += len(movers)
        sentences += team_changes(old, new)
        sentences += _kinds_of_moves(movers)
    sentences += _consequences(before, after)
    cells, cell_count = _changed_cells(before.roster, after.roster, same)
    return Report(sentences, cells, cell_count, moves[:MOST_LISTED], move_count)

"""A project from the records of its file. What cannot be right raises a plain exception."""

from collections.abc import Sequence

import polars as pl

from core.base import arrays
from core.base.entrants import EntrantRef
from core.base.messages import msg
from core.base.problems import Place, Problem
from core.project.decline import Decline
from core.project.file import records
from core.project.file.writing import KIND_WORDS, PURPOSE_WORDS
from core.project.model import Decision, LogEntry, Placement, Project
from core.project.pick import Option, Pick
from core.project.publish_options import Layout, Letterhead
from core.project.publishing import Contents, NamedPublication, Publishing
from core.readers.table import Differences, Lines, Provenance, ReadOptions, Table, Unsettled
from core.rules.model import Rules
from core.values.cells import Cells

_PURPOSES = {word: purpose for purpose, word in PURPOSE_WORDS.items()}
_KINDS = {word: kind for kind, word in KIND_WORDS.items()}


def _cells(record: records.Column, rows: pl.DataFrame, number: int) -> Cells:
    values = rows[f"cells {number}"]
    if values.dtype not in (pl.String, pl.Int32):
        raise TypeError(values.dtype)
    native = rows.get_column(f"native {number}", default=None)
    return Cells(
        header=record.header,
        values=values,
        native=None if native is None else native.cast(pl.Boolean),
        aliases=tuple(record.aliases),
        out_of=record.out_of,
        weight=record.weight,
        answers=tuple(record.answers),
        is_hidden=record.is_hidden,
        purpose=_PURPOSES[record.purpose],
        id=record.id,
        file_header=record.file_header,
    )


def _lines(named: list[records.Lines]) -> tuple[Lines, ...]:
    return tuple(Lines(lines.first, lines.last, lines.where, lines.text) for lines in named)


def _origin(record: records.Origin) -> Provenance:
    options = record.options
    return Provenance(
        path=record.path,
        stamp=record.stamp,
        options=ReadOptions(
            sheets=tuple(options.sheets),
            all_sheets=options.all_sheets,
            encoding=options.encoding,
            separator=options.separator,
            header=_lines(options.header),
            skip=_lines(options.skip),
            keep=_lines(options.keep),
            has_no_header=options.has_no_header,
            is_sideways=options.is_sideways,
            block=options.block,
        ),
        known_sheets=tuple(record.known_sheets),
    )


def _note(note: records.Note, table: records.Table) -> Problem:
    sheet = table.sheet if note.is_about_sheet else ""
    return Problem(msg("{text}", text=note.text), Place(table.name, note.line, sheet=sheet))


def table_from(record: records.Table, rows: pl.DataFrame) -> Table:
    if len({column.id for column in record.columns}) < len(record.columns):
        raise ValueError("each column needs an id of its own")
    return Table(
        name=record.name,
        columns=tuple(_cells(column, rows, number) for number, column in enumerate(record.columns)),
        ids=rows["id"].cast(pl.UInt32),
        lines=rows["line"].cast(pl.UInt32),
        separator=record.separator,
        header_line=record.header_line,
        notes=tuple(_note(note, record) for note in record.notes),
        origin=_origin(record.origin),
        sheet=record.sheet,
        partners=record.partners,
        unsettled=tuple(
            Unsettled(
                _KINDS[unsettled.kind], unsettled.cause, unsettled.line, tuple(unsettled.words)
            )
            for unsettled in record.unsettled
        ),
        differences=Differences(
            cells={column: dict(said) for column, said in record.differences.cells.items()},
            removed_rows=dict(record.differences.removed_rows),
            removed_columns=record.differences.removed_columns,
        ),
    )


def _decision(record: records.Decision, top: str) -> Decision:
    return Decision(
        team=record.team,
        order=tuple(EntrantRef(record.standing or top, entrant) for entrant in record.order),
        reason=record.reason,
        seed=record.seed,
        time=record.time,
        after_declines=record.after_declines,
    )


def _decline(record: records.Decline, top: str) -> Decline:
    entrant = EntrantRef(record.standing or top, record.entrant)
    members = tuple(record.members)
    return Decline(entrant, record.reason, record.time, members, tuple(record.named_by))


def _placement(record: records.Placement) -> Placement:
    seats = ((candidate, team) for team, ids in record.teams.items() for candidate in ids)
    return Placement.of_seats(record.basis, seats, record.needs_mending)


def _log_entry(record: records.LogEntry) -> LogEntry:
    return LogEntry(
        time=record.time,
        action=record.action,
        subject=record.subject,
        column=record.column,
        old=record.old,
        new=record.new,
        reason=record.reason,
        candidate=record.candidate,
        column_id=record.column_id,
    )


def _letterhead(record: records.Letterhead) -> Letterhead:
    return Letterhead(
        heading=record.heading,
        logo=record.logo,
        place=record.place,
        date=record.date,
        signers=tuple(record.signers),
        title=record.title,
    )


def _layout(record: records.Layout) -> Layout:
    return Layout(
        separator=record.separator,
        paper=record.paper,
        letterhead=_letterhead(record.letterhead),
        has_page_each=record.has_page_each,
        per_page=record.per_page,
        figures=frozenset(record.figures),
        class_column=record.class_column,
        has_working=record.has_working,
        sections=frozenset(record.sections),
        has_file_each=record.has_file_each,
        family_name=record.family_name,
        template=record.template,
    )


def _pick(record: records.Pick) -> Pick:
    options = [
        Option(option.name, option.is_picked, option.definition) for option in record.options
    ]
    return Pick(
        kind=record.kind,
        options=tuple(options),
        column=record.column,
        last_rank=record.last_rank,
        people=frozenset(record.people),
    )


def _publication(record: records.Publication) -> NamedPublication:
    contents = record.contents
    return NamedPublication(
        id=record.id,
        preset=record.preset,
        form=record.format,
        name=record.name,
        standing=record.standing,
        pick=_pick(record.pick),
        layout=_layout(record.layout),
        unticked=frozenset(record.unticked),
        inherited=frozenset(record.inherited),
        is_from_none=record.is_from_none,
        ticked=frozenset(record.ticked),
        ticked_though_private=frozenset(record.ticked_though_private),
        names=record.names,
        has_own_names=record.has_own_names,
        has_reasons=record.has_reasons,
        has_decline_reasons=record.has_decline_reasons,
        address_key=record.address_key,
        is_published=record.is_published,
        saved_to=record.saved_to,
        contents=Contents(frozenset(contents.tags), frozenset(contents.reasons), contents.language),
    )


def _publishing(record: records.Publishing) -> Publishing:
    ids = [publication.id for publication in record.publications]
    if len(set(ids)) < len(ids):
        raise ValueError("each publication needs an id of its own")
    return Publishing(
        hidden=frozenset(record.hidden),
        out_of_view=frozenset(record.out_of_view),
        known=frozenset(record.known),
        names=record.names,
        letterhead=_letterhead(record.letterhead),
        publications=tuple(map(_publication, record.publications)),
    )


def _check_ids(tables: Sequence[Table], next_id: int) -> None:
    removed = [row_id for table in tables for row_id in table.differences.removed_rows]
    ids = arrays.join([*(table.ids for table in tables), pl.Series(removed, dtype=pl.UInt32)])
    is_known = not len(ids) or arrays.extremes(ids)[1] < next_id
    if ids.has_nulls() or not is_known or ids.n_unique() < len(ids):
        raise ValueError("each row needs an id of its own")


def project_from(manifest: records.Manifest, rules: Rules, tables: Sequence[Table]) -> Project:
    _check_ids(tables, manifest.next_id)
    return Project(
        rules=rules,
        tables=tuple(tables),
        withdrawn=frozenset(manifest.withdrawn),
        decisions=tuple(_decision(decision, rules.top.name) for decision in manifest.decisions),
        declines=tuple(_decline(decline, rules.top.name) for decline in manifest.declines),
        log=tuple(_log_entry(entry) for entry in manifest.log),
        next_id=manifest.next_id,
        draft=manifest.draft,
        placement=_placement(manifest.placement) if manifest.placement else None,
        publishing=_publishing(manifest.publishing),
        accepted=frozenset(manifest.accepted),
        are_rules_guessed=manifest.are_rules_guessed,
    )

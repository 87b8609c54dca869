"""A project as the records of its file."""

import polars as pl

from core.base.doubt_kinds import DoubtKind
from core.base.purposes import Purpose
from core.project.decline import Decline
from core.project.file import records
from core.project.file.migrations import FORMAT
from core.project.model import Decision, LogEntry, Placement, Project
from core.project.pick import Pick
from core.project.publish_options import Layout, Letterhead
from core.project.publishing import NamedPublication, Publishing
from core.readers.table import Differences, Lines, Provenance, Table, Unsettled
from core.values.cells import Cells

PURPOSE_WORDS: dict[Purpose | None, records.PurposeWord | None] = {
    None: None,
    Purpose.ID: "id",
    Purpose.NAME: "name",
    Purpose.GROUP: "group",
    Purpose.MARK: "mark",
    Purpose.COMMENT: "comment",
    Purpose.CONTACT: "contact",
    Purpose.PRIVATE: "private",
    Purpose.OTHER: "other",
}
KIND_WORDS: dict[DoubtKind, records.KindWord] = {
    DoubtKind.ROW: "row",
    DoubtKind.HEADER: "header",
    DoubtKind.SHEET: "sheet",
    DoubtKind.MERGED: "merged",
}


def _column(cells: Cells) -> records.Column:
    return records.Column(
        id=cells.id,
        header=cells.header,
        file_header=cells.file_header,
        aliases=list(cells.aliases),
        out_of=cells.out_of,
        weight=cells.weight,
        answers=list(cells.answers),
        is_hidden=cells.is_hidden,
        purpose=PURPOSE_WORDS[cells.purpose],
    )


def _lines(named: tuple[Lines, ...]) -> list[records.Lines]:
    return [
        records.Lines(first=lines.first, last=lines.last, where=lines.where, text=lines.text)
        for lines in named
    ]


def _origin(origin: Provenance) -> records.Origin:
    options = origin.options
    return records.Origin(
        path=origin.path,
        stamp=origin.stamp,
        options=records.Options(
            sheets=list(options.sheets),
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
        known_sheets=list(origin.known_sheets),
    )


def _differences(differences: Differences) -> records.Differences:
    return records.Differences(
        cells={column: sorted(said.items()) for column, said in differences.cells.items()},
        removed_rows=[(row, dict(kept)) for row, kept in differences.removed_rows.items()],
        removed_columns=dict(differences.removed_columns),
    )


def _unsettled(unsettled: Unsettled) -> records.Unsettled:
    return records.Unsettled(
        kind=KIND_WORDS[unsettled.kind],
        cause=unsettled.cause,
        line=unsettled.line,
        words=list(unsettled.words),
    )


def _table(table: Table) -> records.Table:
    notes = [
        records.Note(
            line=note.place.line, text=note.message.local(), is_about_sheet=bool(note.place.sheet)
        )
        for note in table.notes
    ]
    return records.Table(
        name=table.name,
        sheet=table.sheet,
        columns=[_column(cells) for cells in table.columns],
        separator=table.separator,
        header_line=table.header_line,
        origin=_origin(table.origin),
        notes=notes,
        partners=dict(table.partners),
        differences=_differences(table.differences),
        unsettled=[_unsettled(unsettled) for unsettled in table.unsettled],
    )


def _decision(decision: Decision, top: str) -> records.Decision:
    return records.Decision(
        standing="" if decision.standing == top else decision.standing,
        team=decision.team,
        order=[entrant.id for entrant in decision.order],
        reason=decision.reason,
        seed=decision.seed,
        time=decision.time,
        after_declines=decision.after_declines,
    )


def _decline(decline: Decline, top: str) -> records.Decline:
    return records.Decline(
        standing="" if decline.standing == top else decline.standing,
        entrant=decline.entrant.id,
        reason=decline.reason,
        time=decline.time,
        members=list(decline.members),
        named_by=list(decline.named_by),
    )


def _placement(placement: Placement) -> records.Placement:
    teams: dict[str, list[int]] = {}
    for candidate in placement.teams:
        for team in placement.teams_of(candidate):
            teams.setdefault(team, []).append(candidate)
    return records.Placement(
        basis=placement.basis, teams=teams, needs_mending=placement.needs_mending
    )


def _log_entry(entry: LogEntry) -> records.LogEntry:
    return records.LogEntry(
        time=entry.time,
        action=entry.action,
        subject=entry.subject,
        column=entry.column,
        old=entry.old,
        new=entry.new,
        reason=entry.reason,
        candidate=entry.candidate,
        column_id=entry.column_id,
    )


def _letterhead(head: Letterhead) -> records.Letterhead:
    return records.Letterhead(
        heading=head.heading,
        logo=head.logo,
        place=head.place,
        date=head.date,
        signers=list(head.signers),
        title=head.title,
    )


def _layout(layout: Layout) -> records.Layout:
    return records.Layout(
        separator=layout.separator,
        paper=layout.paper,
        letterhead=_letterhead(layout.letterhead),
        has_page_each=layout.has_page_each,
        per_page=layout.per_page,
        figures=sorted(layout.figures),
        class_column=layout.class_column,
        has_working=layout.has_working,
        sections=sorted(layout.sections),
        has_file_each=layout.has_file_each,
        family_name=layout.family_name,
        template=layout.template,
    )


def _pick(pick: Pick) -> records.Pick:
    return records.Pick(
        kind=pick.kind,
        options=[
            records.PickOption(option.name, option.is_picked, option.definition)
            for option in pick.options
        ],
        column=pick.column,
        last_rank=pick.last_rank,
        people=sorted(pick.people, key=str),
    )


def _publication(publication: NamedPublication) -> records.Publication:
    contents = publication.contents
    return records.Publication(
        id=publication.id,
        preset=publication.preset,
        format=publication.form,
        name=publication.name,
        standing=publication.standing,
        pick=_pick(publication.pick),
        layout=_layout(publication.layout),
        unticked=sorted(publication.unticked),
        inherited=sorted(publication.inherited),
        is_from_none=publication.is_from_none,
        ticked=sorted(publication.ticked),
        ticked_though_private=sorted(publication.ticked_though_private),
        names=publication.names,
        has_own_names=publication.has_own_names,
        has_reasons=publication.has_reasons,
        has_decline_reasons=publication.has_decline_reasons,
        address_key=publication.address_key,
        is_published=publication.is_published,
        saved_to=publication.saved_to,
        contents=records.Contents(
            sorted(contents.tags), sorted(contents.reasons), contents.language
        ),
    )


def _publishing(publishing: Publishing) -> records.Publishing:
    return records.Publishing(
        hidden=sorted(publishing.hidden),
        out_of_view=sorted(publishing.out_of_view),
        known=sorted(publishing.known),
        names=publishing.names,
        letterhead=_letterhead(publishing.letterhead),
        publications=list(map(_publication, publishing.publications)),
    )


def manifest_of(project: Project) -> records.Manifest:
    return records.Manifest(
        format=FORMAT,
        rules=records.Rules(origin=project.rules.origin, is_builtin=project.rules.is_builtin),
        draft=project.draft,
        tables=[_table(table) for table in project.tables],
        lookups=[
            records.LookupTable(table.number, _table(table)) for table in project.lookup_tables
        ],
        next_id=project.next_id,
        withdrawn=sorted(project.withdrawn),
        decisions=[_decision(decision, project.rules.top.name) for decision in project.decisions],
        declines=[_decline(decline, project.rules.top.name) for decline in project.declines],
        placement=_placement(project.placement) if project.placement else None,
        log=[_log_entry(entry) for entry in project.log],
        publishing=_publishing(project.publishing),
        accepted=sorted(project.accepted),
        are_rules_guessed=project.are_rules_guessed,
    )


def rows_of(table: Table) -> pl.DataFrame:
    """What a table's Parquet entry holds."""
    series = {"id": table.ids, "line": table.lines}
    for number, cells in enumerate(table.columns):
        series[f"cells {number}"] = cells.values
        if cells.native is not None:
            series[f"native {number}"] = cells.native
    return pl.DataFrame(series)

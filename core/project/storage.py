"""The `.cutline` file: a ZIP of JSON, TOML and Parquet. See docs/project-file.md."""

import io
import json
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec
import polars as pl

from core.base import arrays, limits
from core.base.entrants import EntrantRef
from core.base.files import replacing
from core.base.messages import msg
from core.base.problems import CutlineError, Place, Problem, fault
from core.base.progress import Cancelled, checkpoint
from core.base.sizes import check_candidates, check_columns
from core.project import records
from core.project.migrations import FORMAT, migrate
from core.project.model import Decision, Placement, Project
from core.project.recognising import MANIFEST
from core.readers.source import Source, too_large
from core.readers.table import Table
from core.rules.parse import parse_rules
from core.values.cells import Cells


def _placement_record(placement: Placement) -> records.PlacementRecord:
    teams: dict[str, list[int]] = {}
    for one, team in placement.teams.items():
        teams.setdefault(team, []).append(one)
    return records.PlacementRecord(placement.basis, teams, placement.needs_mending)


def _placement(record: records.PlacementRecord) -> Placement:
    teams = {one: team for team, ids in record.teams.items() for one in ids}
    return Placement(record.basis, teams, record.needs_mending)


def _manifest(project: Project) -> records.Manifest:
    tables = [
        records.TableRecord(
            table.name,
            [
                records.ColumnRecord(c.header, list(c.aliases), c.out_of, c.weight)
                for c in table.columns
            ],
            table.separator,
            table.header_line,
            table.origin,
            [
                records.NoteRecord(note.place.line, note.message.local(), bool(note.place.sheet))
                for note in table.notes
            ],
            table.sheet,
            dict(table.partners),
        )
        for table in project.tables
    ]
    return records.Manifest(
        format=FORMAT,
        rules=records.RulesRecord(project.rules.origin, project.rules.is_builtin),
        tables=tables,
        next_id=project.next_id,
        withdrawn=sorted(project.withdrawn),
        decisions=[
            records.DecisionRecord(
                d.team,
                [one.id for one in d.order],
                d.reason,
                d.seed,
                d.time,
                "" if d.standing == project.rules.top.name else d.standing,
            )
            for d in project.decisions
        ],
        log=list(project.log),
        draft=project.draft,
        placement=_placement_record(project.placement) if project.placement else None,
        publications=dict(project.publications),
    )


def write(project: Project, stream: BinaryIO) -> None:
    # msgspec's own JSON refuses the stray surrogates by which Python spells an odd file name.
    manifest = json.dumps(msgspec.to_builtins(_manifest(project), order="deterministic"), indent=1)
    with ZipFile(stream, "w") as archive:
        archive.writestr(ZipInfo(MANIFEST), manifest, ZIP_DEFLATED)
        archive.writestr(ZipInfo("rules.toml"), project.rules.source, ZIP_DEFLATED)
        for at, table in enumerate(project.tables):
            checkpoint()
            series = {"id": table.ids, "line": table.lines}
            for number, cells in enumerate(table.columns):
                series[f"cells {number}"] = cells.values
                if cells.native is not None:
                    series[f"native {number}"] = cells.native
            data = io.BytesIO()
            pl.DataFrame(series).write_parquet(data, compression="zstd", compression_level=1)
            archive.writestr(ZipInfo(f"tables/{at}.parquet"), data.getbuffer(), ZIP_STORED)


def save(project: Project, path: Path) -> None:
    with replacing(path) as stream:
        write(project, stream)


def read(source: Source) -> Project:
    checkpoint(msg("Opening the project"))
    try:
        with source.open() as stream, ZipFile(stream) as archive:
            return _project(archive, source.name)
    except (CutlineError, Cancelled):
        raise
    except (Exception, pl.exceptions.PanicException):  # any part may be cut short or altered
        text = msg("the project is damaged, or is not a Cutline project. It was left untouched.")
        raise fault(text, source.name) from None


def _project(archive: ZipFile, name: str) -> Project:
    if sum(item.file_size for item in archive.infolist()) > limits.FILE_BYTES:
        raise too_large(name)
    data = json.loads(archive.read(MANIFEST))
    if (version := msgspec.convert(data, records.Version).format) > FORMAT:
        text = msg(
            "this project is in format {found}, which is newer than this Cutline reads "
            "(format {known}). Update Cutline.",
            found=version,
            known=FORMAT,
        )
        raise fault(text, name)
    manifest = msgspec.convert(migrate(data, version), records.Manifest)
    with archive.open("rules.toml") as stream:
        source = stream.read(limits.RULE_BYTES + 1).decode()
    tables = tuple(
        _table(archive.read(f"tables/{at}.parquet"), record, name)
        for at, record in enumerate(manifest.tables)
    )
    ids = arrays.join(table.ids for table in tables)
    is_known = not len(ids) or arrays.extremes(ids)[1] < manifest.next_id
    if ids.has_nulls() or not is_known or ids.n_unique() < len(ids):
        raise ValueError("each row needs an id of its own")
    rules = parse_rules(source, manifest.rules.origin, is_builtin=manifest.rules.is_builtin)
    return Project(
        rules=rules,
        tables=tables,
        withdrawn=frozenset(manifest.withdrawn),
        decisions=tuple(
            Decision(
                d.team,
                tuple(EntrantRef(d.standing or rules.top.name, one) for one in d.order),
                d.reason,
                d.seed,
                d.time,
            )
            for d in manifest.decisions
        ),
        log=tuple(manifest.log),
        next_id=manifest.next_id,
        draft=manifest.draft,
        placement=_placement(manifest.placement) if manifest.placement else None,
        publications=manifest.publications,
    )


def _table(data: bytes, record: records.TableRecord, name: str) -> Table:
    check_columns(len(record.columns), name)
    check_candidates(pl.scan_parquet(data).select(pl.len()).collect().item(), name)
    frame = pl.read_parquet(data)
    columns = []
    for number, column in enumerate(record.columns):
        values = frame[f"cells {number}"]
        native = frame.get_column(f"native {number}", default=None)
        if values.dtype not in (pl.String, pl.Int32):
            raise TypeError(values.dtype)
        native = None if native is None else native.cast(pl.Boolean)
        columns.append(
            Cells(
                column.header, values, native, tuple(column.aliases), column.out_of, column.weight
            )
        )
    return Table(
        name=record.name,
        columns=tuple(columns),
        ids=frame["id"].cast(pl.UInt32),
        lines=frame["line"].cast(pl.UInt32),
        separator=record.separator,
        header_line=record.header_line,
        notes=tuple(
            Problem(
                msg("{text}", text=note.text),
                Place(record.name, note.line, sheet=record.sheet if note.is_about_sheet else ""),
            )
            for note in record.notes
        ),
        origin=record.origin,
        sheet=record.sheet,
        partners=record.partners,
    )

"""The `.cutline` file: a ZIP of JSON, TOML and Parquet. See docs/project-file.md."""

import io
import json
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import msgspec
import polars as pl

from core.base import limits
from core.base.files import replacing
from core.base.messages import msg
from core.base.problems import CutlineError, fault
from core.base.progress import Cancelled, checkpoint
from core.base.sizes import check_candidates, check_columns
from core.project.file import records
from core.project.file.migrations import FORMAT, migrate
from core.project.file.places import with_absolute_places, with_stored_places
from core.project.file.reading import project_from, table_from
from core.project.file.writing import manifest_of, rows_of
from core.project.model import Project
from core.project.recognising import MANIFEST
from core.readers.source import Source, too_large
from core.readers.table import Table
from core.rules.parse import parse_rules


def write(project: Project, stream: BinaryIO, path: Path | None = None) -> None:
    """`path` is the file that the stream is to become, if there is one."""
    project = with_stored_places(project, path)
    # msgspec's own JSON refuses the stray surrogates by which Python spells an odd file name.
    manifest = json.dumps(msgspec.to_builtins(manifest_of(project)), indent=1)
    with ZipFile(stream, "w") as archive:
        archive.writestr(ZipInfo(MANIFEST), manifest, ZIP_DEFLATED)
        archive.writestr(ZipInfo("rules.toml"), project.rules.source, ZIP_DEFLATED)
        for position, table in enumerate(project.tables):
            _write_rows(archive, f"tables/{position}.parquet", table)
        for position, table in enumerate(project.lookup_tables):
            _write_rows(archive, f"lookups/{position}.parquet", table)


def _write_rows(archive: ZipFile, entry: str, table: Table) -> None:
    checkpoint()
    data = io.BytesIO()
    rows_of(table).write_parquet(data, compression="zstd", compression_level=1)
    archive.writestr(ZipInfo(entry), data.getbuffer(), ZIP_STORED)


def save(project: Project, path: Path) -> None:
    with replacing(path) as stream:
        write(project, stream, path)


def read(source: Source) -> Project:
    checkpoint(msg("Opening the project"))
    try:
        with source.open() as stream, ZipFile(stream) as archive:
            return with_absolute_places(_project(archive, source.name), source.path)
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
        _table(archive.read(f"tables/{position}.parquet"), record, name)
        for position, record in enumerate(manifest.tables)
    )
    rules = parse_rules(source, manifest.rules.origin, is_builtin=manifest.rules.is_builtin)
    lookup_tables = tuple(
        _lookup_table(archive.read(f"lookups/{position}.parquet"), record, name)
        for position, record in enumerate(manifest.lookups)
    )
    project = replace(project_from(manifest, rules, tables), lookup_tables=lookup_tables)
    if version < 3:
        from core.project.file.recovering import with_typing_accepted, with_work_from_log

        return with_typing_accepted(with_work_from_log(project))
    return project


def _lookup_table(data: bytes, record: records.LookupTable, name: str) -> Table:
    table = _table(data, record.table, name)
    if table.ids.drop_nulls().n_unique() < len(table):
        raise ValueError("each row needs an id of its own")
    return replace(table, number=record.number)


def _table(data: bytes, record: records.Table, name: str) -> Table:
    check_columns(len(record.columns), name)
    check_candidates(pl.scan_parquet(data).select(pl.len()).collect().item(), name)
    return table_from(record, pl.read_parquet(data))

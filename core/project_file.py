"""The `.cutline` file: a ZIP of JSON, TOML and Parquet. See docs/project-file.md."""

import io
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import polars as pl

from core import limits
from core import series as sr
from core.files import replacing
from core.messages import msg
from core.problems import CutlineError, Place, Problem, fault
from core.progress import Cancelled, checkpoint
from core.project import Decision, LogEntry, Project, check_candidates, check_columns
from core.readers.source import Source, too_large
from core.roster.table import Cells, Origin, ReadOptions, Table
from core.rules.parse import parse_rules

FORMAT = 1
SUFFIX = ".cutline"
_MANIFEST = "project.json"


def is_project(source: Source) -> bool:
    first_entry = source.start(30 + len(_MANIFEST))[30:]
    return source.name.lower().endswith(SUFFIX) or first_entry == _MANIFEST.encode()


def write(project: Project, stream: BinaryIO) -> None:
    manifest = {
        "format": FORMAT,
        "rules": {"origin": project.rules.origin, "is_builtin": project.rules.is_builtin},
        "tables": [
            {
                "name": table.name,
                "headers": table.headers,
                "separator": table.separator,
                "header_line": table.header_line,
                "origin": asdict(table.origin),
                "notes": [{"line": n.place.line, "text": n.message.local()} for n in table.notes],
            }
            for table in project.tables
        ],
        "next_id": project.next_id,
        "withdrawn": sorted(project.withdrawn),
        "decisions": [vars(decision) for decision in project.decisions],
        "log": [vars(entry) for entry in project.log],
    }
    with ZipFile(stream, "w") as archive:
        archive.writestr(ZipInfo(_MANIFEST), json.dumps(manifest, indent=1), ZIP_DEFLATED)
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


def _of(kind: type | tuple[type, ...], value: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _project(archive: ZipFile, name: str) -> Project:
    if sum(item.file_size for item in archive.infolist()) > limits.FILE_BYTES:
        raise too_large(name)
    manifest = json.loads(archive.read(_MANIFEST))
    if _of(int, manifest["format"]) > FORMAT:
        text = msg(
            "this project is in format {found}, which is newer than this Cutline reads "
            "(format {known}). Update Cutline.",
            found=manifest["format"],
            known=FORMAT,
        )
        raise fault(text, name)
    with archive.open("rules.toml") as stream:
        source = stream.read(limits.RULE_BYTES + 1).decode()
    about = manifest["rules"]
    tables = tuple(
        _table(archive.read(f"tables/{at}.parquet"), entry, name)
        for at, entry in enumerate(manifest["tables"])
    )
    ids = sr.joined(table.ids for table in tables)
    if ids.has_nulls() or (len(ids) and sr.extremes(ids)[1] >= _of(int, manifest["next_id"])):
        raise ValueError(ids)
    return Project(
        rules=parse_rules(source, _of(str, about["origin"]), is_builtin=bool(about["is_builtin"])),
        tables=tables,
        withdrawn=frozenset(_of(int, one) for one in manifest["withdrawn"]),
        decisions=tuple(map(_decision, manifest["decisions"])),
        log=tuple(LogEntry(**{k: _of(str, v) for k, v in e.items()}) for e in manifest["log"]),
        next_id=_of(int, manifest["next_id"]),
    )


def _decision(entry: dict[str, Any]) -> Decision:
    order = tuple(_of(int, one) for one in entry["order"])
    seed = _of((str, type(None)), entry["seed"])
    return Decision(
        _of(str, entry["team"]), order, _of(str, entry["reason"]), seed, _of(str, entry["time"])
    )


def _table(data: bytes, entry: dict[str, Any], name: str) -> Table:
    check_columns(len(entry["headers"]), name)
    check_candidates(pl.scan_parquet(data).select(pl.len()).collect().item(), name)
    frame = pl.read_parquet(data)
    columns = []
    for number, header in enumerate(entry["headers"]):
        values, native = (
            frame[f"cells {number}"],
            frame.get_column(f"native {number}", default=None),
        )
        _of((pl.String, pl.Int32), values.dtype)
        columns.append(
            Cells(_of(str, header), values, None if native is None else native.cast(pl.Boolean))
        )
    origin = entry["origin"]
    return Table(
        name=_of(str, entry["name"]),
        columns=tuple(columns),
        ids=frame["id"].cast(pl.UInt32),
        lines=frame["line"].cast(pl.UInt32),
        separator=_of(str, entry["separator"]),
        header_line=_of((int, type(None)), entry["header_line"]),
        notes=tuple(
            Problem(msg("{text}", text=note["text"]), Place(entry["name"], note["line"]))
            for note in entry["notes"]
        ),
        origin=Origin(
            _of(str, origin["path"]),
            tuple(origin["stamp"]) if origin["stamp"] else None,
            ReadOptions(**origin["options"]),
            tuple((_of(str, old), _of(str, new)) for old, new in origin["renamed"]),
        ),
    )

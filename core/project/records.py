"""The records of `project.json`. msgspec checks each field's type and range as it reads them."""

from typing import Annotated

from msgspec import Meta, Struct

from core.base import limits
from core.project.choices import Choices
from core.project.model import LogEntry
from core.readers.table import Provenance

Id = Annotated[int, Meta(ge=0, le=50 * limits.CANDIDATES)]
Line = Annotated[int, Meta(ge=0, lt=2**32)]


class Version(Struct):
    """The one field that every format has."""

    format: int


class RulesRecord(Struct):
    """Where the rules came from. Their text is the entry `rules.toml`."""

    origin: str
    is_builtin: bool


class NoteRecord(Struct):
    """A warning from reading a table's file."""

    line: Line | None
    text: str
    is_about_sheet: bool = True


class ColumnRecord(Struct):
    """All about a column but its cells."""

    header: str
    aliases: list[str] = []
    out_of: str = ""
    weight: str = ""


class TableRecord(Struct):
    """All about a table but its rows, which are a Parquet entry."""

    name: str
    columns: list[ColumnRecord]
    separator: str
    header_line: Line | None
    origin: Provenance
    notes: list[NoteRecord]
    sheet: str = ""
    partners: dict[str, str] = {}


class DecisionRecord(Struct):
    """A jury's order of the contenders for a team."""

    team: str
    order: Annotated[list[Id | str], Meta(min_length=1)]
    reason: str
    seed: str | None
    time: str
    standing: str = ""
    """'' for the roster's own."""


class PlacementRecord(Struct):
    """The teams that a search found."""

    basis: str
    teams: dict[str, list[Id]]
    needs_mending: bool = False


class Manifest(Struct):
    """The whole of `project.json`."""

    format: int
    rules: RulesRecord
    tables: Annotated[list[TableRecord], Meta(min_length=1)]
    next_id: Id
    withdrawn: list[Id]
    decisions: list[DecisionRecord]
    log: list[LogEntry]
    draft: str | None = None
    placement: PlacementRecord | None = None
    publications: dict[str, Choices] = {}

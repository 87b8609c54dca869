"""The records of `project.json`, which docs/project-file.md describes.

These names are the file format. They use none of the program's own classes, so renaming one of
those changes no file. No field has a default, so one that goes missing is noticed. msgspec checks
each field's type and range as it reads them.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Id = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Line = Annotated[int, Meta(ge=0, lt=2**32)]
PurposeWord = Literal["id", "name", "group", "mark", "comment", "contact", "private", "other"]
KindWord = Literal["row", "header", "sheet", "merged"]
NamesWord = Literal["names", "ids", "masked", "initials"]
SectionWord = Literal[
    "outcome",
    "teams",
    "ranking",
    "withdrawn",
    "declines",
    "charts",
    "rules",
    "decisions",
    "appeals",
    "signatures",
]


class Version(Struct):
    """The one field that every format has."""

    format: int


class Record(Struct, forbid_unknown_fields=True, kw_only=True):
    """A field that is not known is damage, and is never dropped without a word."""


class Rules(Record):
    """Where the rules came from. Their text is the entry `rules.toml`."""

    origin: str
    is_builtin: bool


class Note(Record):
    """A warning from reading a table's file."""

    line: Line | None
    text: str
    is_about_sheet: bool


class Column(Record):
    """All about a column but its cells."""

    id: str
    header: str
    file_header: str
    aliases: list[str]
    out_of: str
    weight: str
    answers: list[str]
    is_hidden: bool
    purpose: PurposeWord | None


class Lines(Record):
    """Lines of a file that the user named."""

    first: Line
    last: Line
    where: str
    text: str


class Options(Record):
    """How a file is read."""

    sheets: list[str]
    all_sheets: bool
    encoding: str | None
    separator: str | None
    header: list[Lines]
    skip: list[Lines]
    keep: list[Lines]
    has_no_header: bool
    is_sideways: bool
    block: Annotated[int, Meta(ge=0)]


class Origin(Record):
    """Where a table came from."""

    path: str
    stamp: tuple[int, int] | None
    options: Options
    known_sheets: list[str]


class Differences(Record):
    """How a table differs from its file."""

    cells: dict[str, list[tuple[Id, str]]]
    removed_rows: list[tuple[Id, dict[str, str]]]
    removed_columns: dict[str, str]


class Unsettled(Record):
    """Something that reading a table's file could not settle."""

    kind: KindWord
    cause: str
    line: Line
    words: list[str]


class Table(Record):
    """All about a table but its rows, which are a Parquet entry."""

    name: str
    sheet: str
    columns: list[Column]
    separator: str
    header_line: Line | None
    origin: Origin
    notes: list[Note]
    partners: dict[str, str]
    differences: Differences
    unsettled: list[Unsettled]


class LookupTable(Record):
    """A table that holds no candidates."""

    number: Annotated[int, Meta(ge=0)]
    table: Table


class Decision(Record):
    """A jury's order of the contenders for a team."""

    standing: str
    """'' for the roster's own."""
    team: str
    order: Annotated[list[Id | str], Meta(min_length=1)]
    reason: str
    seed: str | None
    time: str
    after_declines: Annotated[int, Meta(ge=0)]


class Decline(Record):
    """An entrant's refusal of any seat."""

    standing: str
    """'' for the roster's own."""
    entrant: Id | str
    reason: str
    time: str
    members: list[Id]
    named_by: list[str]


class Placement(Record):
    """The teams that a search found."""

    basis: str
    teams: dict[str, list[Id]]
    needs_mending: bool


class LogEntry(Record):
    """One change."""

    time: str
    action: str
    subject: str
    column: str
    old: str
    new: str
    reason: str
    candidate: Id | None
    column_id: str


class Letterhead(Record):
    """Who publishes, where and when."""

    heading: str
    logo: bytes
    place: str
    date: str
    signers: list[str]
    title: str


class Layout(Record):
    """How a publication looks."""

    separator: str
    paper: Literal["A4", "Letter"]
    letterhead: Letterhead
    has_page_each: bool
    per_page: Literal[1, 2, 4]
    figures: list[Literal["out_of", "grade", "rank", "mean"]]
    class_column: str
    has_working: bool
    sections: list[SectionWord]
    has_file_each: bool
    template: str
    family_name: Literal["guessed", "first", "last"]


class PickOption(Record):
    """A band, a team or a group, as it was when it was picked or passed over."""

    name: str
    is_picked: bool
    definition: str


class Pick(Record):
    """Whom a publication is for."""

    kind: Literal[
        "everyone",
        "medallists",
        "bands",
        "teams",
        "no-band",
        "no-team",
        "groups",
        "ranks",
        "people",
        "lapsed",
    ]
    options: list[PickOption]
    column: str
    last_rank: Id
    people: list[Id | str]


class Contents(Record):
    """What a publication's file holds."""

    tags: list[str]
    reasons: list[str]
    language: str


class Publication(Record):
    """All that the user chose for one publication."""

    id: str
    preset: str
    format: str
    name: str
    standing: str
    pick: Pick
    layout: Layout
    unticked: list[str]
    inherited: list[str]
    is_from_none: bool
    ticked: list[str]
    ticked_though_private: list[str]
    names: NamesWord
    has_own_names: bool
    has_reasons: bool | None
    has_decline_reasons: bool
    address_key: str
    is_published: bool
    saved_to: str
    contents: Contents


class Publishing(Record):
    """The publications, and what a new one starts with."""

    hidden: list[str]
    out_of_view: list[str]
    known: list[str]
    names: NamesWord
    letterhead: Letterhead
    publications: list[Publication]


class Manifest(Record):
    """The whole of `project.json`."""

    format: int
    rules: Rules
    draft: str | None
    tables: Annotated[list[Table], Meta(min_length=1)]
    lookups: list[LookupTable]
    next_id: Id
    withdrawn: list[Id]
    decisions: list[Decision]
    declines: list[Decline]
    placement: Placement | None
    log: list[LogEntry]
    publishing: Publishing
    accepted: list[str]
    are_rules_guessed: bool

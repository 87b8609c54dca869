"""Every format that a result can be written in. A new one is a writer, and an entry here."""

from enum import Enum, auto

from core.base.frozen import FrozenValue
from core.base.messages import Message, msg


class Preview(Enum):
    """How the Publish dialog shows the beginning of a format."""

    TEXT = auto()
    CELLS = auto()
    REPORT = auto()
    SLIP = auto()
    TEMPLATE = auto()


class Format(FrozenValue):
    """All that the command line and the window need to know of a format."""

    name: str
    suffix: str
    writer: str
    """`module:function`, which is loaded only when it is needed."""
    title: Message | None = None
    """Set if the Publish dialog offers it."""
    takes_result: bool = False
    """Its writer takes `(result, standing, added, only, stream)`, and not a publication."""
    preview: Preview = Preview.TEXT
    is_command: bool = True
    """Whether `--format` offers it."""
    holds_open_ties: bool = False
    holds_all_standings: bool = False
    has_separator: bool = False
    is_on_paper: bool = False
    is_data: bool = False
    """It is the user's own data, and so keeps the columns that a page would leave out."""


_WRITERS = "core.export.writers"
FORMATS = {
    form.name: form
    for form in (
        Format("text", "txt", "core.export.text:write_text", takes_result=True),
        Format(
            "json",
            "json",
            "core.export.json_data:write_json",
            takes_result=True,
            holds_open_ties=True,
        ),
        Format(
            "cutline",
            "cutline",
            "core.export.exporting:write_project",
            holds_all_standings=True,
            takes_result=True,
            holds_open_ties=True,
        ),
        Format(
            "xlsx",
            "xlsx",
            f"{_WRITERS}.xlsx:write",
            msg("Workbook (XLSX)"),
            preview=Preview.CELLS,
            is_data=True,
            holds_all_standings=True,
        ),
        Format(
            "html",
            "html",
            f"{_WRITERS}.html:write",
            msg("Web page (HTML)"),
            preview=Preview.REPORT,
            holds_all_standings=True,
        ),
        Format(
            "csv",
            "csv",
            f"{_WRITERS}.csv_table:write",
            msg("Table (CSV)"),
            has_separator=True,
            is_data=True,
        ),
        Format(
            "docx",
            "docx",
            f"{_WRITERS}.word:write",
            msg("Word document (DOCX)"),
            preview=Preview.TEMPLATE,
        ),
        Format(
            "slips",
            "zip",
            f"{_WRITERS}.slips:write",
            msg("Report cards (web pages in a ZIP)"),
            preview=Preview.SLIP,
            is_command=False,
        ),
    )
}

STARTERS = {"diploma": msg("Diploma"), "letter": msg("Letter home"), "card": msg("Report card")}
"""The Word templates that Cutline makes, by their names in `Layout.template`."""


def template_file(template: str) -> str | None:
    """The path, if `Layout.template` names a file of the user's."""
    return template if template and template not in STARTERS else None


def may_hold_cards(form: Format, template: str) -> bool:
    """A Word file of the user's may have the field for a whole card."""
    is_word = form.preview is Preview.TEMPLATE
    return form.preview is Preview.SLIP or (is_word and template not in ("diploma", "letter"))

"""The formats that the Publish dialog offers: core's publications, and those that need Qt."""

from core.base.messages import msg
from core.export.formats import FORMATS, Format, Preview

_PDF = "gui.publish.pdf"
_ON_PAPER = (
    Format(
        "pdf",
        "pdf",
        f"{_PDF}:write_report",
        msg("Protocol (PDF)"),
        preview=Preview.REPORT,
        holds_all_standings=True,
        is_on_paper=True,
    ),
    Format(
        "slips-pdf",
        "pdf",
        "gui.publish.cards.pages:write",
        msg("Report cards (PDF)"),
        preview=Preview.SLIP,
        is_on_paper=True,
    ),
)


def publication_formats() -> dict[str, Format]:
    return {form.name: form for form in (*_ON_PAPER, *FORMATS.values()) if form.title}

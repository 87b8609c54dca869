"""The first page of a publication, made from the same code as the file."""

import io
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPageSize, QPainter

from core.export.publication import Choices, Edition
from core.export.publishing import publish
from core.standings.result import Result
from core.tables import listing
from gui.publish import pdf

_ROWS = 60


@dataclass(frozen=True)
class Preview:
    page: QImage | None = None
    text: str = ""
    cells: list[tuple[str, ...]] | None = None
    unprintable: str = ""


def preview(
    result: Result, form: str, choices: Choices, paper: QPageSize.PageSizeId, width: int
) -> Preview:
    is_slips = form in ("slips", "slips-pdf")
    edition = Edition(result, replace(choices, most_rows=1 if is_slips else _ROWS))
    if form == "csv":
        stream = io.BytesIO()
        publish(result, form, stream, edition.choices)
        return Preview(text=stream.getvalue().decode("utf-8-sig"))
    if form == "xlsx":
        rows = listing.frame_of(edition.columns, edition.rows).fill_null("").rows()
        return Preview(cells=[tuple(edition.data_titles()), *rows])
    is_paper = form in ("pdf", "slips-pdf")
    if not is_paper:  # a page has no limit of columns, but its likeness on paper has
        edition.page_columns = edition.page_columns[: pdf.MOST_COLUMNS]
    made = pdf.slips(edition, paper) if is_slips else pdf.report(edition, paper, is_preview=True)
    shape = made.layout.fullRect()
    image = QImage(width, round(width * shape.height() / shape.width()), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        made.draw(painter, 0, width)
    return Preview(page=image, unprintable=pdf.unprintable(edition) if is_paper else "")

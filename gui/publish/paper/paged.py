"""Pages to draw, print or save, and the limits of paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import (
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from core.base.messages import msg, tr
from core.base.problems import fault
from core.base.progress import checkpoint
from core.export.publication import Publication
from core.project.publish_options import Paper
from gui.publish.paper.flow import Drawings, Flow
from gui.publish.paper.fonts import RULE, SOFT, Style, text_width
from gui.publish.paper.wrapping import shortened

MOST_ROWS = 50_000
MOST_COLUMNS = 500
_MOST_CELLS = 1_500_000
"""More would take minutes to lay out, and too much memory."""
_MARGIN = 42.0
FOOTER = 22.0
_PAGE_NUMBER = 110.0
"""The width that a footer keeps for it."""


@dataclass(frozen=True)
class PagedDocument:
    """Finished pages, to draw, print or save."""

    title: str
    pages: list[Drawings]
    layout: QPageLayout

    def draw(self, painter: QPainter, number: int, width: float) -> None:
        """Draw a page at this width, in the painter's units."""
        painter.save()
        scale = width / self.layout.fullRect().width()
        painter.scale(scale, scale)
        painter.translate(_MARGIN, _MARGIN)
        for part in self.pages[number]:
            part(painter)
        painter.restore()

    def print_on(self, device: QPagedPaintDevice, numbers: range | None = None) -> None:
        numbers = numbers or range(len(self.pages))
        with QPainter(device) as painter:
            if not painter.isActive():
                raise fault(msg("The printer cannot be used."))
            shape = self.layout.fullRect()
            width = min(device.width(), device.height() * shape.width() / shape.height())
            for number in numbers:
                checkpoint(None, number / len(self.pages))
                if number != numbers[0]:
                    device.newPage()
                self.draw(painter, number, width)

    def write_pdf(self, stream: BinaryIO) -> None:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator("Cutline")
        writer.setPageLayout(self.layout)
        self.print_on(writer)
        stream.write(buffer.data().data())


def empty_pages(paper: Paper, is_wide: bool) -> tuple[QPageLayout, Flow]:
    way = QPageLayout.Orientation.Landscape if is_wide else QPageLayout.Orientation.Portrait
    layout = QPageLayout(QPageSize(QPageSize.PageSizeId[paper]), way, QMarginsF())
    whole = layout.fullRect()
    inside = QSizeF(whole.width() - 2 * _MARGIN, whole.height() - 2 * _MARGIN - FOOTER / 2)
    return layout, Flow(inside)


def add_footers(flow: Flow, about: Sequence[str]) -> None:
    """Put these texts, and its number, at the foot of each page. The first gives way."""
    width = flow.size.width()
    y = flow.size.height() + FOOTER / 2
    style = Style(8, colour=SOFT)
    title, *rest = about
    ending = "".join(f" · {text}" for text in rest)
    title_room = max(width / 4, width - _PAGE_NUMBER - text_width(ending, style))
    line = shortened(title, style, title_room, 1) + ending
    line = shortened(line, style, width - _PAGE_NUMBER, 1)
    for number, page in enumerate(flow.pages, 1):
        footer = Flow(flow.size, [page])
        footer.fill(0, y - 3, width, 0.4, RULE)
        footer.put(line, style, 0, y, width - _PAGE_NUMBER)
        text = tr("Page {page} of {pages}", page=number, pages=len(flow.pages))
        footer.put(text, style, 0, y, width, is_right=True)


def check_size(publication: Publication) -> None:
    rows = len(publication.rows)
    columns = len(publication.page_columns)
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > _MOST_CELLS:
        text = msg(
            "A PDF holds at most {rows} rows, {columns} columns and {cells} cells. Leave columns "
            "out, or use CSV.",
            rows=f"{MOST_ROWS:,}",
            columns=MOST_COLUMNS,
            cells=f"{_MOST_CELLS:,}",
        )
        raise fault(text)

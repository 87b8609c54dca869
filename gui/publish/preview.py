"""The beginning of a publication, made by the same code as the file."""

import io
from dataclasses import dataclass, replace
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from core.export import exporting
from core.export.formats import Format, Preview
from core.export.publication import text_rows
from core.export.publishing import make_publication
from core.project.publish_options import PublishOptions
from core.standings.result import Result
from gui.publish import pdf
from gui.publish.paged import MOST_COLUMNS, PagedDocument

_ROWS = 60


@dataclass(frozen=True)
class Sample:
    """What the preview shows: either a page, or some text, or some cells."""

    page: QImage | None = None
    text: str = ""
    cells: list[tuple[str, ...]] | None = None
    unprintable: str = ""


def _picture(document: PagedDocument, width: int) -> QImage:
    shape = document.layout.fullRect()
    image = QImage(width, round(width * shape.height() / shape.width()), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        document.draw(painter, 0, width)
    return image


def make_sample(
    result: Result, form: Format, options: PublishOptions, standing: str, width: int
) -> Sample:
    most_rows = options.layout.per_page if form.preview is Preview.SLIP else _ROWS
    options = replace(options, most_rows=most_rows)
    written = exporting.published_standings(result, form, options, standing)
    log = result.project.log if form.is_on_paper else ()
    publication = make_publication(written, options, log)
    match form.preview:
        case Preview.TEXT:
            stream = io.BytesIO()
            exporting.write(result, form, stream, options, standing)
            return Sample(text=stream.getvalue().decode("utf-8-sig"))
        case Preview.CELLS:
            rows = islice(text_rows(publication.columns, publication.rows), _ROWS)
            return Sample(cells=[tuple(publication.data_titles()), *rows])
        case Preview.REPORT | Preview.SLIP:
            if not form.is_on_paper:  # a web page has no limit of columns, but its likeness has
                columns = publication.page_columns[:MOST_COLUMNS]
                publication = replace(publication, page_columns=columns, further=())
            page = _picture(pdf.lay_out(publication, form), width)
            unprintable = pdf.unprintable(publication) if form.is_on_paper else ""
            return Sample(page, unprintable=unprintable)

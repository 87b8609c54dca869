"""The writers of PDF, and the check that its letters can be printed."""

import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from PySide6.QtGui import (
    QFont,
    QGlyphRun,
    QTextLayout,
    QTextLine,
)

from core.base.messages import tr
from core.export.formats import Format, Preview
from core.export.publication import Publication
from gui.publish.cards.pages import lay_out_cards
from gui.publish.paper.paged import MOST_ROWS, PagedDocument
from gui.publish.protocol.layout import lay_out_protocol


def lay_out(publication: Publication, form: Format) -> PagedDocument:
    if form.preview is Preview.SLIP:
        return lay_out_cards(publication)
    return lay_out_protocol(publication)


def write_report(publication: Publication, stream: BinaryIO) -> None:
    lay_out_protocol(publication).write_pdf(stream)


def _letters(publication: Publication) -> Iterator[str]:
    rows = publication.rows.head(MOST_ROWS)
    yield from "".join(
        [publication.title, tr("Ranking"), *publication.rules, *publication.decisions]
    )
    for column in publication.page_columns:
        yield from column.title.local()
        yield from (
            column.text(rows).str.extract_all(r"[^\x00-\x7f]").explode().drop_nulls().unique()
        )


def _is_foreign_letter(letter: str) -> bool:
    """Whether it is a letter or a digit outside ASCII, which a font may lack."""
    return not letter.isascii() and unicodedata.category(letter)[0] in "LN"


def _has_no_glyph(letter: str) -> bool:
    layout = QTextLayout(letter, QFont())
    layout.beginLayout()
    line: QTextLine = layout.createLine()
    layout.endLayout()
    runs: list[QGlyphRun] = line.glyphRuns()
    return any(0 in run.glyphIndexes() for run in runs)


def unprintable(publication: Publication) -> str:
    """A few of the letters that no installed font has."""
    letters: set[str] = set()
    for standing in publication.standings:
        letters.update(filter(_is_foreign_letter, _letters(standing)))
    return "".join(islice(filter(_has_no_glyph, sorted(letters)), 8))

"""The pages of a preview, made by the same code as the file. All of this runs on the worker."""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from pathlib import PurePath
from pkgutil import resolve_name

import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from core.base.messages import tr
from core.base.problems import CutlineError
from core.export import exporting
from core.export.formats import Format, Preview
from core.export.publication import Publication, text_rows
from core.export.publishing import make_publication
from core.project.publish_options import PublishOptions
from core.standings.result import Result
from gui.publish import pdf
from gui.publish.card_advice import with_advice
from gui.publish.cards.pages import TooFullError
from gui.publish.paper.paged import MOST_COLUMNS, PagedDocument

_ROWS_ON_A_PAGE = 100
"""Of a file that has no pages of its own."""
_MOST_IN_A_LIKENESS = 2_000
"""Entrants of a web page that are laid out as if on paper. More would keep Save waiting."""


@dataclass(frozen=True)
class Cells:
    """Some rows of a workbook's sheet."""

    sheet: str
    titles: list[str]
    first_row: int
    rows: list[tuple[str, ...]]


@dataclass(frozen=True)
class Prose:
    """Paragraphs, which are wrapped to the pane's width."""

    text: str


Page = QImage | Cells | Prose | str


@dataclass(frozen=True)
class Sample:
    """A publication's preview."""

    page_count: int
    page: Callable[[int, int], Page]
    """Makes the page with a number, from 0. A picture gets the width given, in pixels."""
    caption: str = ""
    """How the preview differs from the file."""
    unprintable: str = ""
    note: str = ""
    """What to know before saving."""


def _picture(document: PagedDocument, number: int, width: int) -> QImage:
    shape = document.layout.fullRect()
    image = QImage(width, round(width * shape.height() / shape.width()), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        document.draw(painter, number, width)
    return image


def _page_count(publication: Publication) -> int:
    return max(1, ceil(len(publication.rows) / _ROWS_ON_A_PAGE))


def _rows_on_page(publication: Publication, number: int) -> pl.Series:
    return publication.rows.slice(number * _ROWS_ON_A_PAGE, _ROWS_ON_A_PAGE)


def _text(publication: Publication, form: Format, number: int, width: int) -> str:
    stream = io.BytesIO()
    part = replace(publication, rows=_rows_on_page(publication, number))
    resolve_name(form.writer)(part, stream)
    return stream.getvalue().decode("utf-8-sig")


def _cells(publication: Publication, number: int, width: int) -> Cells:
    """Each standing's pages follow those of the one before."""
    for standing in publication.standings:
        if number < _page_count(standing):
            break
        number -= _page_count(standing)
    rows = text_rows(standing.columns, _rows_on_page(standing, number))
    return Cells(standing.name, standing.data_titles(), number * _ROWS_ON_A_PAGE + 1, list(rows))


def _on_paper(publication: Publication, form: Format) -> Sample:
    document = pdf.lay_out(publication, form)
    unprintable = pdf.unprintable(publication) if form.is_on_paper else ""
    return Sample(len(document.pages), partial(_picture, document), unprintable=unprintable)


def _with_fewer_columns(publication: Publication) -> Publication:
    """A web page has no limit of columns, but its likeness on paper has."""
    return replace(
        publication,
        page_columns=publication.page_columns[:MOST_COLUMNS],
        further=list(map(_with_fewer_columns, publication.further)),
    )


def _likeness(
    publish: Callable[[PublishOptions], Publication], form: Format, options: PublishOptions
) -> Sample:
    """Of a file that a browser lays out."""
    publication = publish(options)
    caption = tr("The content, as it would look on paper")
    if any(len(standing.rows) > _MOST_IN_A_LIKENESS for standing in publication.standings):
        beginning = publish(replace(options, only=publication.rows.head(_MOST_IN_A_LIKENESS)))
        publication = replace(beginning, extract=publication.extract)
        caption = tr("The beginning, as it would look on paper")
    if form.preview is Preview.REPORT:
        publication = _with_fewer_columns(publication)
    return replace(_on_paper(publication, form), caption=caption)


def _filled_template(publication: Publication) -> Sample:
    """A page for each entrant. Only a word processor could lay the text out."""
    from core.export.word.reading import filled_text
    from core.export.writers.word import checked_form

    form = checked_form(publication)

    def page(number: int, width: int) -> Prose:
        (record,) = form.records(publication.rows.slice(number, 1))
        return Prose(filled_text(form.template, record))

    note = ""
    if form.unticked:
        note = tr(
            "The template publishes these private or unticked columns: {columns}.",
            columns=form.unticked,
        )
    elif not form.template.uses:
        note = tr(
            "This template has no fields, so every copy will be the same. The Fields tab lists "
            "those that it can have."
        )
    return Sample(len(publication.rows), page, tr("The text, without its layout"), note=note)


def fault_sample(error: CutlineError) -> Sample:
    """All the faults of a template, in place of its preview."""
    texts = [problem.message.local() for problem in error.listed()]
    page = Prose("\n\n".join(text[:1].upper() + text[1:] for text in texts))
    caption = tr("Faults in {name}", name=PurePath(error.problems[0].place.file).name)
    return Sample(1, lambda number, width: page, caption)


def make_sample(result: Result, form: Format, options: PublishOptions, standing: str) -> Sample:
    written = exporting.published_standings(result, form, options, standing)

    def publish(options: PublishOptions) -> Publication:
        standings = written if options.only is None else written[:1]
        return make_publication(standings, options, result.project.log)

    match form.preview:
        case Preview.TEXT:
            publication = publish(options)
            return Sample(_page_count(publication), partial(_text, publication, form))
        case Preview.CELLS:
            publication = publish(options)
            page_count = sum(map(_page_count, publication.standings))
            return Sample(page_count, partial(_cells, publication))
        case Preview.TEMPLATE:
            return _filled_template(publish(options))
        case Preview.REPORT | Preview.SLIP:
            if not form.is_on_paper:
                return _likeness(publish, form, options)
            try:
                return _on_paper(publish(options), form)
            except TooFullError as error:
                raise with_advice(error, written[0].frame, publish, options) from None

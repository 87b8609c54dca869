"""A workbook: each standing with its teams, and then the rules."""

import io
import re
import textwrap
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, BinaryIO

import polars as pl
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from core.base import arrays
from core.base.messages import excerpt, msg, tr
from core.base.names import column_letter
from core.base.problems import CutlineError, fault
from core.base.scratch import scratch_folder
from core.export.lists.parts import TeamList
from core.export.publication import Publication, PublishedColumn
from core.export.writers.sheet_names import excel_length, sheet_name
from core.tables import listing
from core.tables.listing import ListedColumn
from core.values.date import DAY, seconds
from core.values.text import display_widths

_MOST_ROWS = 1_048_576
_MOST_CHARS = 32_767
_MOST_IN_SIGHT = 2_000
"""The characters of a rule that Excel's tallest row can show."""
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")
_EXACT_DIGITS = 15
"""Excel rounds a number with more digits, so that is written as text."""
_FIRST_DATE = seconds(datetime(1900, 3, 1))
"""Excel takes 1900 for a leap year, so an earlier date is written as text."""
_A4 = 9
_Cell = tuple[Any, Any]
"""A value and its format."""


def _width(texts: Sequence[str]) -> int:
    return arrays.extremes(display_widths(pl.Series(texts, dtype=pl.String)))[1]


def _pieces(sentence: str) -> list[str]:
    """A long rule goes on in the next row."""
    return textwrap.wrap(sentence, _MOST_IN_SIGHT) if len(sentence) > _MOST_IN_SIGHT else [sentence]


def _too_long(sheet: str, row: int, column: int, text: str) -> CutlineError:
    message = msg(
        "cell {cell} of the sheet “{sheet}” would have more text than Excel holds (32,767 "
        "characters). Shorten “{text}”, leave its column out, or use CSV.",
        cell=f"{column_letter(column)}{row + 1}",
        sheet=sheet,
        text=excerpt(text, 30),
    )
    return fault(message)


def _decided(publication: Publication) -> list[str]:
    """A workbook has no outcome and no list of the absent, so one tick covers all of these."""
    if "decisions" not in publication.options.layout.sections:
        return []
    return [*publication.line_notes(), *publication.decisions, *publication.absent().declines]


class _Book:
    """Writes the sheets of one XlsxWriter workbook."""

    def __init__(self, book: Any) -> None:
        self._book = book
        self._formats: dict[tuple[tuple[str, object], ...], Any] = {}

    def _format(self, **style: object) -> Any:
        key = tuple(style.items())
        if key not in self._formats:
            self._formats[key] = self._book.add_format(style)
        return self._formats[key]

    def _sheet(self, name: str) -> Any:
        others = [sheet.name for sheet in self._book.worksheets()]
        sheet = self._book.add_worksheet(sheet_name(name, others))
        sheet.set_paper(_A4)
        sheet.fit_to_pages(1, 0)
        sheet.set_footer("&C&P / &N")
        return sheet

    def _text(self, sheet: Any, row: int, column: int, text: str, style: Any = None) -> None:
        if len(text) > _MOST_CHARS // 2 and excel_length(text) > _MOST_CHARS:
            raise _too_long(sheet.name, row, column, text)
        if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter takes that for markup
            sheet.write_rich_string(row, column, text[:1], text[1:2], text[2:])
        else:
            sheet.write_string(row, column, text, style)

    def _header(
        self,
        sheet: Any,
        titles: Sequence[str],
        columns: Sequence[ListedColumn | None],
        rows: pl.Series,
    ) -> None:
        sheet.set_row(0, 22)
        for place, (title, column) in enumerate(zip(titles, columns, strict=True)):
            longest = column.longest(rows, 30) if column else []
            is_number = bool(column and column.is_number)
            width = max(_width([title]) + 5, _width(longest) + 3) if column else 30
            sheet.set_column(place, place, min(width, 60))
            style = self._format(
                bold=True,
                font_color="#FFFFFF",
                bg_color="#1F4E79",
                valign="vcenter",
                align="right" if is_number else "left",
                indent=2 if is_number else 1,
            )
            self._text(sheet, 0, place, title, style)
        sheet.freeze_panes(1, 0)
        sheet.repeat_rows(0)

    def _values(self, column: PublishedColumn, rows: pl.Series) -> list[_Cell]:
        moments = column.moments(rows).to_list() if column.moments else [None] * len(rows)
        words = self._format(
            align="right" if column.is_number else "left", indent=2 if column.is_number else 1
        )
        cells: list[_Cell] = []
        for text, is_number, moment in zip(*column.sheet_cells(rows), moments, strict=True):
            if is_number and len(text.replace(".", "").lstrip("-0")) <= _EXACT_DIGITS:
                shape = ("0." + "0" * len(text.partition(".")[2])).rstrip(".")
                cells.append((float(text), self._format(num_format=shape, align="right", indent=2)))
            elif moment is not None and moment >= _FIRST_DATE:
                shape = "yyyy-mm-dd hh:mm:ss" if moment % DAY else "yyyy-mm-dd"
                style = self._format(num_format=shape, align="left", indent=1)
                cells.append((datetime.min + timedelta(seconds=moment), style))
            else:
                cells.append((text, words))
        return cells

    def _cell_rows(
        self, columns: Sequence[PublishedColumn], rows: pl.Series
    ) -> Iterator[tuple[_Cell, ...]]:
        for batch in listing.batches(rows, 2_000):
            yield from zip(*(self._values(column, batch) for column in columns), strict=True)

    def _row(self, sheet: Any, row: int, cells: Sequence[_Cell]) -> None:
        for place, (value, style) in enumerate(cells):
            if isinstance(value, str):
                self._text(sheet, row, place, value, style)
            elif value is not None:
                sheet.write(row, place, value, style)

    def ranking(self, publication: Publication, is_first: bool) -> None:
        name = tr("Provisional ranking") if publication.is_provisional else tr("Ranking")
        sheet = self._sheet(publication.name or name)
        if is_first:
            self._book.set_custom_property("Cutline ranking", sheet.name)
        self._header(sheet, publication.data_titles(), publication.columns, publication.rows)
        sheet.autofilter(0, 0, len(publication.rows), len(publication.columns) - 1)
        if len(publication.columns) > 7:
            sheet.set_landscape()
        for line, cells in enumerate(self._cell_rows(publication.columns, publication.rows), 1):
            self._row(sheet, line, cells)

    def teams(self, publication: Publication) -> None:
        teams = list(publication.teams())
        if not teams:
            return
        if publication.timetable and publication.options.layout.has_page_each:
            for team in teams:
                self._team_sheet(publication, team.title, [team])
        else:
            self._team_sheet(publication, tr("Teams"), teams)

    def _team_sheet(self, publication: Publication, name: str, teams: Sequence[TeamList]) -> None:
        sheet = self._sheet(" · ".join(filter(None, [name, publication.name])))
        columns = publication.team_data_columns
        has_slots = any(team.slot for team in teams)
        leading = [tr("Team"), tr("Slot")] if has_slots else [tr("Team")]
        titles = [*leading, *(column.title.local() for column in columns)]
        sized = [*(None for _ in leading), *teams[0].fitted(columns)]
        self._header(sheet, titles, sized, publication.rows)
        for line, cells in enumerate(self._team_rows(teams, columns, has_slots), 1):
            self._row(sheet, line, cells)

    def _team_rows(
        self, teams: Sequence[TeamList], columns: Sequence[PublishedColumn], has_slots: bool
    ) -> Iterator[list[_Cell]]:
        for team in teams:
            texts = [team.data_title, team.slot] if has_slots else [team.data_title]
            leading = [(text or None, self._format(indent=1)) for text in texts]
            for cells in self._cell_rows(team.fitted(columns), team.members):
                yield [*leading, *cells]
            if team.note:
                yield [*leading, (team.note, self._format(italic=True, indent=1))]

    def rules(self, publication: Publication) -> None:
        sheet = self._sheet(tr("Rules"))
        sheet.set_column(0, 0, 100)
        sheet.hide_gridlines(2)
        sheet.set_row(0, 28)
        heading = self._format(bold=True, font_size=12)
        body = self._format(text_wrap=True, valign="top")
        lines = [(publication.data_title, self._format(bold=True, font_size=16))]
        if publication.extract:
            lines.append((publication.extract, heading))
        lines.append((publication.date, body))
        if publication.is_provisional:
            lines.append((tr("Provisional: a tie for a seat is not decided yet."), heading))
        for standing in publication.standings:
            parts = {tr("Rules"): standing.rules, tr("Decisions"): _decided(standing)}
            for title, sentences in parts.items():
                if sentences:
                    lines += [("", body), (standing.named(title), heading)]
                    lines += [(text, body) for text in sentences]
        pieces = [(piece, style) for text, style in lines for piece in _pieces(text)]
        for row, (text, style) in enumerate(pieces):
            self._text(sheet, row, 0, text, style)


def write(publication: Publication, stream: BinaryIO) -> None:
    if any(len(standing.rows) >= _MOST_ROWS for standing in publication.standings):
        text = msg(
            "Excel's row limit is {limit}, header included, and this ranking is longer. Use CSV.",
            limit=f"{_MOST_ROWS:,}",
        )
        raise fault(text)
    packed = io.BytesIO()
    with scratch_folder() as folder:
        settings = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        book = xlsxwriter.Workbook(packed, settings)
        book.set_properties({"title": _NOT_IN_XML.sub(" ", publication.data_title)})
        try:
            writer = _Book(book)
            for standing in publication.standings:
                writer.ranking(standing, standing is publication)
                writer.teams(standing)
            writer.rules(publication)
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            for sheet in book.worksheets():
                sheet.row_data_fh.close()
    stream.write(packed.getbuffer())

"""XLS, read with xlrd, which tells an error cell from an empty one."""

import io
import re
from typing import Any

import xlrd

from core.base.problems import Problem
from core.readers.source import decoding, detect_encoding, guess_warnings
from core.readers.workbooks.contents import Contents, Merge, from_cells
from core.readers.workbooks.display import BUILT_IN_FORMATS, Display, duration
from core.readers.workbooks.runs import Effect, cut_into_runs, font_effect, shown_text

_UNICODE_VERSION = 80
"""That of Excel 97. Older files hold their text in a code page, which they may not name."""
_LAST_DAY = 2_900_000
"""Near the year 9999."""


def _open(data: bytes, encoding: str | None) -> Any:
    return xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        ragged_rows=True,
        encoding_override=encoding,
    )


def _text_bytes(book: Any) -> bytes:
    """All the text of a workbook that was opened as Latin-1, which keeps every byte."""
    texts = list(book.sheet_names())
    for sheet in book.sheets():
        for row in sheet.get_rows():
            texts += [cell.value for cell in row if cell.ctype == xlrd.XL_CELL_TEXT]
    return "\n".join(texts).encode("latin-1", "replace")


class XlsBook:
    """An opened XLS file."""

    own_ranking: str | None = None

    def __init__(self, file: str, data: bytes, encoding: str | None) -> None:
        self._file = file
        self._book = _open(data, "latin-1")
        self._encoding: str | None = None
        self._warnings: list[Problem] = []
        if self._book.biff_version < _UNICODE_VERSION:
            self._decode(data, encoding)
        self.names: list[str] = self._book.sheet_names()

    def _decode(self, data: bytes, encoding: str | None) -> None:
        """Opens an old file again: in the user's encoding, in its own, or in a guessed one."""
        if not encoding and self._book.codepage:
            self._book = _open(data, None)
            return
        if not encoding:
            encoding = detect_encoding(_text_bytes(self._book)).name or "cp1252"
            self._warnings = guess_warnings(self._file, encoding)
        self._encoding = encoding
        with decoding(self._file, encoding):
            self._book = _open(data, encoding)

    def _style(self, cell: Any) -> Any:
        """None in a file with no styles, as small programs write them."""
        styles = self._book.xf_list
        return styles[cell.xf_index] if 0 <= cell.xf_index < len(styles) else None

    def _format_code(self, cell: Any) -> str:
        """xlrd has no code for the built-in formats that differ by country."""
        style = self._style(cell)
        if not style:
            return ""
        known = self._book.format_map.get(style.format_key)
        if known and known.format_str:
            return str(known.format_str)
        return BUILT_IN_FORMATS.get(style.format_key, "")

    def _value(self, cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, "#N/A")
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        if cell.ctype == xlrd.XL_CELL_TEXT:
            return cell.value
        return self._number(cell)

    def _number(self, cell: Any) -> Any:
        """A stored number, or the time or date that its format makes of it."""
        code = self._format_code(cell)
        display = Display.of(code)
        shown = display.apply(float(cell.value)) if display else None
        if shown is not None:
            return shown
        if cell.ctype == xlrd.XL_CELL_DATE and abs(cell.value) < _LAST_DAY:
            if 0 <= cell.value < 1 or re.search(r"(?i)\[[hms]+\]", code):
                return duration(cell.value)
            if cell.value >= 1:
                return xlrd.xldate_as_datetime(cell.value, self._book.datemode)
        return cell.value

    def _effect(self, font_number: int) -> Effect:
        if font_number >= len(self._book.font_list):
            return Effect.PLAIN
        font = self._book.font_list[font_number]
        return font_effect(bool(font.struck_out), font.escapement)

    def _rich_text(self, cell: Any, fonts: list[tuple[int, int]]) -> str:
        """`fonts` has each place where the font changes."""
        style = self._style(cell)
        first = self._effect(style.font_index) if style else Effect.PLAIN
        starts = [(start, self._effect(font)) for start, font in fonts]
        return shown_text(cut_into_runs(cell.value, starts, first))

    def _filled_cells(self, sheet: Any) -> dict[int, dict[int, Any]]:
        cells = {}
        for number, row in enumerate(sheet.get_rows()):
            filled = {
                column: self._value(cell) for column, cell in enumerate(row) if cell.value != ""
            }
            if filled:
                cells[number] = filled
        for (number, column), fonts in sheet.rich_text_runlist_map.items():
            if isinstance(cells.get(number, {}).get(column), str):
                cells[number][column] = self._rich_text(sheet.cell(number, column), fonts)
        return cells

    def read(self, name: str) -> Contents:
        sheet = self._book.sheet_by_name(name)
        contents = from_cells(self._file, name, sheet.visibility != 0, self._filled_cells(sheet))
        contents.encoding = self._encoding
        contents.warnings = self._warnings
        contents.merges = [
            Merge(top, left, bottom - 1, right - 1)
            for top, bottom, left, right in sheet.merged_cells
        ]
        contents.hidden_rows = {number for number, row in sheet.rowinfo_map.items() if row.hidden}
        for number, column in sheet.colinfo_map.items():
            if column.hidden or column.width == 0:
                contents.hidden_columns.append(range(number, number + 1))
        return contents

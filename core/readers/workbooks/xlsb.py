"""XLSB. python-calamine reads the values, and a pass over the records adds what it leaves out."""

import io
import struct
from collections.abc import Iterator
from typing import Any

from core.readers.workbooks.contents import Cell, Contents, Merge, check_sheet_size
from core.readers.workbooks.display import BUILT_IN_FORMATS, Display
from core.readers.workbooks.package import Package, worksheets
from core.readers.workbooks.runs import Effect, cut_into_runs, font_effect, shown_text

# The types of record, as Microsoft's MS-XLSB numbers them.
_ROW = 0
_BLANK = 1
_PACKED_NUMBER = 2
_SHARED_TEXT_CELL = 7
_SHARED_TEXT = 19
_FONT = 43
_FORMAT = 44
_STYLE = 47
_COLUMNS = 60
_SHEET = 156
_MERGE = 176
_CELL_STYLES = 617
_ERRORS = (3, 11)
_NUMBERS = (5, 9)
"""Each as typed, and as the result of a formula."""
_CELLS = range(1, 12)
_SHORT_CELLS = range(12, 19)
"""The first seven kinds of cell again, without a column: each is next to the cell before it."""
_ERROR_TEXTS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}

# Flags, each in a byte of its own record.
_IS_RICH_TEXT = 0x01
_IS_STRUCK = 0x08
_IS_HIDDEN_ROW = 0x10
_IS_HIDDEN_COLUMN = 0x01


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each record's type and body. The type and the size have seven bits in each byte."""
    stream = io.BytesIO(data)

    def number() -> int:
        value = shift = 0
        while (byte := stream.read(1)[0]) & 0x80:  # the top bit says that another byte follows
            value |= (byte & 0x7F) << shift
            shift += 7
        return value | byte << shift

    while stream.tell() < len(data):
        kind = number()
        yield kind, stream.read(number())


def _text(body: bytes, offset: int) -> tuple[str, int]:
    """The text at this offset, and the offset after it."""
    end = offset + 4 + 2 * struct.unpack_from("<I", body, offset)[0]
    return body[offset + 4 : end].decode("utf-16-le"), end


def _with_columns(records: Iterator[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    """A sheet's records, with each short cell as the full one that it stands for."""
    column = -1
    for kind, body in records:
        if kind in _SHORT_CELLS:
            column += 1
            yield kind - _SHORT_CELLS.start + _CELLS.start, struct.pack("<I", column) + body
            continue
        if kind == _ROW:
            column = -1
        elif kind in _CELLS:
            column = struct.unpack_from("<I", body)[0]
        yield kind, body


def _number(kind: int, value: bytes) -> float:
    """A packed number has two flags, and then an integer or the upper bits of a float."""
    if kind != _PACKED_NUMBER:
        return float(struct.unpack_from("<d", value)[0])
    bits = struct.unpack_from("<i", value)[0]
    is_hundredths = bits & 1
    is_integer = bits & 2
    if is_integer:
        number = bits >> 2
    else:
        float_bytes = struct.pack("<4xi", bits & ~3)
        number = struct.unpack("<d", float_bytes)[0]
    return float(number / 100 if is_hundredths else number)


class _Styles:
    """What a workbook's styles and rich text change about the reading of its cells."""

    def __init__(self, package: Package) -> None:
        self._fonts: dict[int, Effect] = {}
        self._displays: dict[int, Display | None] = {}
        self._cell_fonts: dict[int, int] = {}
        self._add_styles(package.read("xl/styles.bin"))
        self._rich_texts: dict[int, bytes] = {}
        if any(effect is not Effect.PLAIN for effect in self._fonts.values()):
            records = _records(package.read("xl/sharedStrings.bin"))
            texts = (body for kind, body in records if kind == _SHARED_TEXT)
            for number, body in enumerate(texts):
                if body[0] & _IS_RICH_TEXT:
                    self._rich_texts[number] = body

    def _add_styles(self, data: bytes) -> None:
        codes = dict(BUILT_IN_FORMATS)
        is_for_cells = False
        for kind, body in _records(data):
            if kind == _FORMAT:
                format_number = struct.unpack_from("<H", body)[0]
                codes[format_number], _ = _text(body, 2)
            elif kind == _FONT:
                flags, script = struct.unpack_from("<2xH2xH", body)
                self._fonts[len(self._fonts)] = font_effect(bool(flags & _IS_STRUCK), script)
            elif kind == _CELL_STYLES:
                is_for_cells = True
            elif kind == _STYLE and is_for_cells:
                code, font = struct.unpack_from("<2xHH", body)
                style = len(self._displays)
                self._displays[style] = Display.of(codes.get(code, ""))
                self._cell_fonts[style] = font

    def correction(self, kind: int, body: bytes) -> Any:
        """A cell's value, or None if python-calamine has it right."""
        style = int.from_bytes(body[4:7], "little")
        value = body[8:]
        if kind in _ERRORS:
            return _ERROR_TEXTS.get(value[0], "#N/A")
        if kind == _SHARED_TEXT_CELL:
            text = self._rich_texts.get(struct.unpack_from("<I", value)[0])
            return self._shown(text, style) if text else None
        display = self._displays.get(style)
        if display and (kind == _PACKED_NUMBER or kind in _NUMBERS):
            return display.apply(_number(kind, value))
        return None

    def _shown(self, rich_text: bytes, style: int) -> str:
        text, end = _text(rich_text, 1)
        count = struct.unpack_from("<I", rich_text, end)[0]
        runs = struct.iter_unpack("<HH", rich_text[end + 4 : end + 4 + 4 * count])
        starts = [(start, self._effect(font)) for start, font in runs]
        cell_effect = self._effect(self._cell_fonts.get(style, 0))
        return shown_text(cut_into_runs(text, starts, cell_effect))

    def _effect(self, font: int) -> Effect:
        return self._fonts.get(font, Effect.PLAIN)


class XlsbBook:
    """An opened XLSB file."""

    own_ranking: str | None = None

    def __init__(self, file: str, package: Package) -> None:
        self._file = file
        self._package = package
        self._styles = _Styles(package)
        self._book = package.calamine()
        self.names, self._hidden = worksheets(self._book)
        self._links = {}
        for kind, body in _records(package.read("xl/workbook.bin")):
            if kind == _SHEET:
                link, end = _text(body, 8)
                name, _ = _text(body, end)
                self._links[name] = link

    def read(self, name: str) -> Contents:
        contents = Contents(name, name in self._hidden, [], [], [])
        corrections: dict[Cell, Any] = {}
        row = height = width = filled = 0
        path = self._package.sheet_path("workbook.bin", self._links[name])
        for kind, body in _with_columns(_records(self._package.read(path))):
            if kind == _ROW:
                row = struct.unpack_from("<I", body)[0]
                if body[11] & _IS_HIDDEN_ROW:
                    contents.hidden_rows.add(row)
            elif kind in _CELLS and kind != _BLANK:
                column = struct.unpack_from("<I", body)[0]
                height = row + 1
                width = max(width, column + 1)
                filled += 1
                if (value := self._styles.correction(kind, body)) is not None:
                    corrections[row, column] = value
            elif kind == _MERGE:
                top, bottom, left, right = struct.unpack_from("<4I", body)
                contents.merges.append(Merge(top, left, bottom, right))
            elif kind == _COLUMNS:
                first, last, column_width, _, flags = struct.unpack_from("<4IB", body)
                if flags & _IS_HIDDEN_COLUMN or column_width == 0:
                    contents.hidden_columns.append(range(first, last + 1))
        check_sheet_size(self._file, name, height, width, filled)
        contents.rows = self._book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        contents.widen(list(range(height)), list(range(width)))
        contents.correct(corrections)
        return contents

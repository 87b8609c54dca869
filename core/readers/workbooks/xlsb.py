"""XLSB. python-calamine reads the values, and a pass over the records adds what it leaves out."""

import io
import struct
from collections.abc import Iterator
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core.readers.workbooks.contents import Contents, Merge, check_sheet_size
from core.readers.workbooks.display import BUILT_IN_FORMATS, Display
from core.readers.workbooks.xlsx import Cell, add_scanned, sheet_path

_ROW, _FORMAT, _STYLE, _COLUMNS, _SHEET, _MERGE, _CELL_STYLES = 0, 44, 47, 60, 156, 176, 617
_VALUES, _ERRORS = range(2, 12), (3, 11)
_ERROR_TEXTS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each record's type and body. The type and the size have seven bits in each byte."""
    stream = io.BytesIO(data)

    def number() -> int:
        value = shift = 0
        while (byte := stream.read(1)[0]) & 0x80:
            value, shift = value | (byte & 0x7F) << shift, shift + 7
        return value | byte << shift

    while stream.tell() < len(data):
        kind = number()
        yield kind, stream.read(number())


def _text(body: bytes, at: int) -> tuple[str, int]:
    """The text at this offset, and the offset after it."""
    end = at + 4 + 2 * struct.unpack_from("<I", body, at)[0]
    return body[at + 4 : end].decode("utf-16-le"), end


def _displays(archive: ZipFile) -> list[Display | None]:
    codes, found, is_for_cells = dict(BUILT_IN_FORMATS), [], False
    has_styles = "xl/styles.bin" in archive.namelist()
    for kind, body in _records(archive.read("xl/styles.bin") if has_styles else b""):
        if kind == _FORMAT:
            codes[struct.unpack_from("<H", body)[0]] = _text(body, 2)[0]
        elif kind == _STYLE and is_for_cells:
            found.append(Display.of(codes.get(struct.unpack_from("<H", body, 2)[0], "")))
        is_for_cells = is_for_cells or kind == _CELL_STYLES
    return found


class XlsbBook:
    """An opened XLSB file."""

    own_ranking: str | None = None

    def __init__(self, file: str, data: bytes, archive: ZipFile) -> None:
        self._file, self._archive, self._displays = file, archive, _displays(archive)
        self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [s for s in self._book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        self._hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}
        self.names = [sheet.name for sheet in sheets]
        self._links = {}
        for kind, body in _records(archive.read("xl/workbook.bin")):
            if kind == _SHEET:
                link, end = _text(body, 8)
                self._links[_text(body, end)[0]] = link

    def read(self, name: str) -> Contents:
        contents = Contents(name, name in self._hidden, [], [], [])
        shown: list[tuple[Cell, Display]] = []
        errors: dict[Cell, str] = {}
        row = height = width = filled = 0
        path = sheet_path(self._archive, "workbook.bin", self._links[name])
        for kind, body in _records(self._archive.read(path)):
            if kind == _ROW:
                row = struct.unpack_from("<I", body)[0]
                if body[11] & 0x10:
                    contents.hidden_rows.add(row)
            elif kind in _VALUES:
                column, style = struct.unpack_from("<II", body)
                height, width, filled = row + 1, max(width, column + 1), filled + 1
                if kind in _ERRORS:
                    errors[row, column] = _ERROR_TEXTS.get(body[8], "#N/A")
                elif (style := style & 0xFFFFFF) < len(self._displays) and (
                    display := self._displays[style]
                ):
                    shown.append(((row, column), display))
            elif kind == _MERGE:
                top, bottom, left, right = struct.unpack_from("<4I", body)
                contents.merges.append(Merge(top, left, bottom, right))
            elif kind == _COLUMNS:
                first, last, column_width, _, flags = struct.unpack_from("<4IB", body)
                if flags & 0x01 or column_width == 0:
                    contents.hidden_columns.append(range(first, last + 1))
        check_sheet_size(self._file, name, height, width, filled)
        contents.rows = self._book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        contents.widen(list(range(height)), list(range(width)))
        add_scanned(contents, shown, errors)
        return contents

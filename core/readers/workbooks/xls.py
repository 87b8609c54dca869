"""XLS, read with xlrd, which tells an error cell from an empty one."""

import datetime as dt
import io
import re
from typing import Any

import xlrd

from core.readers.workbooks.contents import Contents, Merge, from_cells
from core.readers.workbooks.display import Display


class XlsBook:
    """An opened XLS file."""

    own_ranking: str | None = None

    def __init__(self, file: str, data: bytes) -> None:
        self._file = file
        self._book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
        self.names: list[str] = self._book.sheet_names()

    def _value(self, cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, "#N/A")
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        known = self._book.format_map.get(self._book.xf_list[cell.xf_index].format_key)
        code = known.format_str if known else ""
        if cell.ctype == xlrd.XL_CELL_DATE and 0 <= cell.value < 2_900_000:  # up to the year 9999
            if cell.value < 1 or re.search(r"(?i)\[[hms]+\]", code):
                return dt.timedelta(milliseconds=round(cell.value * 86_400_000))
            return xlrd.xldate_as_datetime(cell.value, self._book.datemode)
        return display.apply(cell.value) if (display := Display.of(code)) else cell.value

    def read(self, name: str) -> Contents:
        sheet, cells = self._book.sheet_by_name(name), {}
        for number, row in enumerate(sheet.get_rows()):
            if filled := {at: self._value(c) for at, c in enumerate(row) if c.value != ""}:
                cells[number] = filled
        contents = from_cells(self._file, name, sheet.visibility != 0, cells)
        contents.merges = [
            Merge(top, left, bottom - 1, right - 1)
            for top, bottom, left, right in sheet.merged_cells
        ]
        contents.hidden_rows = {at for at, row in sheet.rowinfo_map.items() if row.hidden}
        for at, column in sheet.colinfo_map.items():
            if column.hidden or column.width == 0:
                contents.hidden_columns.append(range(at, at + 1))
        return contents

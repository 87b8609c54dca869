"""XLSX, XLS and ODS, read with python-calamine."""

import datetime as dt
import io
from decimal import Decimal
from itertools import islice
from typing import Any
from zipfile import ZipFile

import polars as pl
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from core import limits
from core import series as sr
from core.messages import excerpt, msg
from core.problems import CutlineError, Report, fault, suggestion
from core.progress import Cancelled, checkpoint
from core.project import check_columns
from core.readers import second_look
from core.readers.grid import HEAD_ROWS, Body, Row, trimmed
from core.readers.source import Source, too_large


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        shown = f"{value + 0.0:.15g}"  # as a spreadsheet shows it; adding 0 turns -0 into 0
        return f"{Decimal(shown):f}" if "e" in shown else shown
    if isinstance(value, dt.datetime) and value.time() == dt.time():
        return str(value.date())
    return str(value)


class Sheet:
    separator = ""

    def __init__(self, name: str, rows: list[list[Any]], is_hidden: bool) -> None:
        self.sheet: str | None = name
        self.is_hidden, self._rows = is_hidden, rows
        texts = ([_text(value).strip() for value in row] for row in rows)
        filled = (Row(line, cells, line) for line, cells in enumerate(texts, 1) if any(cells))
        self.head = list(islice(filled, HEAD_ROWS))

    def body(self, header: Row, flaws: Report) -> Body:
        rows = self._rows[header.line :]
        columns: list[pl.Series] = []
        natives: list[pl.Series | None] = []
        for at in range(len(header.cells)):
            checkpoint()
            values = [row[at] for row in rows]
            columns.append(pl.Series(str(at), list(map(_text, values)), pl.String))
            native = pl.Series([type(value) is float for value in values], dtype=pl.Boolean)
            native &= columns[-1].str.contains(".", literal=True)
            natives.append(native if native.any() else None)
        cells = trimmed(pl.DataFrame(columns)).get_columns()
        body = Body(cells, sr.indices(len(rows)) + header.line + 1, natives)
        return body.without_empty_rows().compacted()


def _check_size(name: str, extras: second_look.Extras) -> None:
    check_columns(extras.width, name)
    if extras.height * extras.width > limits.SHEET_CELLS:
        text = msg(
            "a sheet may span at most {limit} cells. Clear stray cells far from the table, or "
            "save it as CSV.",
            limit=f"{limits.SHEET_CELLS:,}",
        )
        raise fault(text, name)


def _rows(book: CalamineWorkbook, name: str, extras: second_look.Extras) -> list[list[Any]]:
    sheet = book.get_sheet_by_name(name)
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    for cell in extras.errors:
        extras.reach(*cell)
    width = max(extras.width, len(rows[0]) if rows else 0)
    rows += [[] for _ in range(extras.height - len(rows))]
    for row in rows:
        row += [""] * (width - len(row))
    for (line, column), text in extras.errors.items():
        rows[line][column] = text
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or extras.merges:
        for row in rows[top + 1 : bottom + 1] if left < width else ():
            if any(value != "" for value in row):  # else it is only the lower half of a tall row
                row[left] = rows[top][left]
    return rows


def _read(source: Source, wanted: str | None) -> list[Sheet]:
    data = source.start(-1)
    archive = ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    known: dict[str, second_look.Extras] = {}
    if archive and sum(item.file_size for item in archive.infolist()) > limits.FILE_BYTES:
        raise too_large(source.name)
    if archive and "content.xml" in archive.namelist():
        known = second_look.ods_extras(archive)
        for extras in known.values():
            _check_size(source.name, extras)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    known = known if archive else second_look.xls_extras(data)
    entries = [entry for entry in book.sheets_metadata if entry.typ == SheetTypeEnum.WorkSheet]
    if wanted is not None:
        names = [entry.name for entry in entries]
        entries = [e for e in entries if e.name.strip().casefold() == wanted.strip().casefold()]
        if not entries:
            hint = suggestion(wanted, names)
            text = msg("there is no sheet “{name}”. {hint}", name=excerpt(wanted), hint=hint)
            raise fault(text, source.name)
    elif ranking := book.workbook_properties.custom_properties.get("Cutline ranking"):
        entries = [entry for entry in entries if entry.name == ranking] or entries
    sheets = []
    for entry in entries:
        checkpoint()
        extras = (
            second_look.xlsx_extras(archive, entry.name)
            if archive and not known
            else known[entry.name]
        )
        _check_size(source.name, extras)
        is_hidden = entry.visible != SheetVisibleEnum.Visible
        sheets.append(Sheet(entry.name, _rows(book, entry.name, extras), is_hidden))
    return sheets


def read_sheets(source: Source, wanted: str | None) -> list[Sheet]:
    """The sheet of that name, or all sheets."""
    try:
        return _read(source, wanted)
    except (CutlineError, Cancelled, MemoryError):
        raise
    except PasswordError:
        text = msg("the workbook has a password. Save a copy without it.")
    except Exception:  # four parsers, each with errors of its own
        text = msg(
            "the workbook is damaged, or is not XLSX, XLS or ODS. Save it again as one of these."
        )
    raise fault(text, source.name)

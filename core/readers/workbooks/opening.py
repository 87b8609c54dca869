"""Tells the kinds of workbook apart, and reads the sheets that are wanted."""

import io
from typing import Protocol
from zipfile import ZipFile

from core.base import limits
from core.base.messages import excerpt, msg
from core.base.problems import CutlineError, fault, suggestion
from core.base.progress import Cancelled, checkpoint
from core.readers.source import Source, too_large
from core.readers.workbooks.contents import Contents
from core.readers.workbooks.sheet import Sheet


class Book(Protocol):
    """An opened workbook of any kind."""

    names: list[str]
    own_ranking: str | None
    """The sheet with the ranking, if Cutline wrote the workbook."""

    def read(self, name: str) -> Contents: ...


def _password_fault(file: str) -> CutlineError:
    return fault(msg("the workbook has a password. Save a copy without it."), file)


def _open(source: Source) -> Book:
    data = source.start(-1)
    if not data.startswith(b"PK"):
        from xlrd import XLRDError

        from core.readers.workbooks.xls import XlsBook

        try:
            return XlsBook(source.name, data)
        except XLRDError as error:
            if "encrypted" in str(error):
                raise _password_fault(source.name) from None
            raise
    archive = ZipFile(io.BytesIO(data))
    if sum(item.file_size for item in archive.infolist()) > limits.FILE_BYTES:
        raise too_large(source.name)
    if "content.xml" in archive.namelist():
        from core.readers.workbooks.ods import OdsBook

        manifests = [name for name in archive.namelist() if name == "META-INF/manifest.xml"]
        if any(b"encryption-data" in archive.read(name) for name in manifests):
            raise _password_fault(source.name)
        return OdsBook(source.name, archive)
    from core.readers.workbooks.xlsx import XlsxBook

    return XlsxBook(source.name, data, archive)


def _wanted_names(book: Book, wanted: str | None, file: str) -> list[str]:
    if wanted is None:
        return [name for name in book.names if name == book.own_ranking] or book.names
    if found := [n for n in book.names if n.strip().casefold() == wanted.strip().casefold()]:
        return found
    hint = suggestion(wanted, book.names)
    raise fault(msg("there is no sheet “{name}”. {hint}", name=excerpt(wanted), hint=hint), file)


def read_sheets(source: Source, wanted: str | None) -> list[Sheet]:
    """The sheet of that name, or all sheets."""
    try:
        book, sheets = _open(source), []
        for name in _wanted_names(book, wanted, source.name):
            checkpoint()
            sheets.append(Sheet(book.read(name)))
    except (CutlineError, Cancelled, MemoryError):
        raise
    except Exception:  # several parsers, each with errors of its own
        text = msg(
            "the workbook is damaged, or is not XLSX, XLS or ODS. Save it again as one of these."
        )
        raise fault(text, source.name) from None
    return sheets

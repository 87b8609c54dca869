"""Tells the kinds of workbook apart, and reads the sheets that are wanted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from core.base import limits
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import CutlineError, fault, suggestion
from core.base.progress import Cancelled, checkpoint
from core.readers.source import Source, TextFile, too_large
from core.readers.table import ReadOptions
from core.readers.workbooks.contents import Contents
from core.readers.workbooks.package import Package
from core.readers.workbooks.sheet import Sheet


class Book(Protocol):
    """An opened workbook of any kind."""

    names: list[str]
    own_ranking: str | None
    """The sheet with the ranking, if Cutline wrote the workbook."""

    def read(self, name: str) -> Contents: ...


def _password_fault(file: str) -> CutlineError:
    return fault(msg("the workbook has a password. Save a copy without it."), file)


def _open_xls(file: str, data: bytes, encoding: str | None) -> Book:
    if "EncryptedPackage".encode("utf-16-le") in data:  # how an XLSX with a password is packed
        raise _password_fault(file)
    from xlrd import XLRDError

    from core.readers.workbooks.xls import XlsBook

    try:
        return XlsBook(file, data, encoding)
    except XLRDError as error:
        if "encrypted" in str(error):
            raise _password_fault(file) from None
        raise


def _open(source: Source, encoding: str | None) -> Book:
    data = source.start(-1)
    if not data.startswith(b"PK"):
        return _open_xls(source.name, data, encoding)
    package = Package(data)
    if package.unpacked_size > limits.FILE_BYTES:
        raise too_large(source.name)
    if "content.xml" in package:
        from core.readers.workbooks.ods import OdsBook

        if b"encryption-data" in package.read("META-INF/manifest.xml"):
            raise _password_fault(source.name)
        return OdsBook(source.name, package)
    if "xl/workbook.bin" in package:
        from core.readers.workbooks.xlsb import XlsbBook

        return XlsbBook(source.name, package)
    from core.readers.workbooks.xlsx import XlsxBook

    return XlsxBook(source.name, package)


def _names_to_read(book: Book, wanted: Sequence[str], file: str) -> list[str]:
    """Those that are wanted; else the ranking, if Cutline wrote the workbook; else all."""
    for name in wanted:
        if fold(name) not in map(fold, book.names):
            hint = suggestion(name, book.names)
            text = msg("there is no sheet “{name}”. {hint}", name=excerpt(name), hint=hint)
            raise fault(text, file)
    if wanted:
        return [name for name in book.names if fold(name) in map(fold, wanted)]
    if book.own_ranking in book.names:
        return [book.own_ranking]
    return book.names


def _read_sheets(book: Book, wanted: Sequence[str], file: str) -> tuple[list[str], list[Sheet]]:
    sheets = []
    for name in _names_to_read(book, wanted, file):
        checkpoint()
        sheets.append(Sheet(book.read(name)))
    return book.names, [sheet for sheet in sheets if sheet.head]


def read_web_page(file: TextFile, wanted: Sequence[str]) -> tuple[list[str], list[Sheet]]:
    from core.readers.workbooks.web import WebBook

    names, sheets = _read_sheets(WebBook(file), wanted, file.name)
    if not sheets:
        text = msg("this is a web page or XML. Open it in a spreadsheet and save it as XLSX.")
        raise fault(text, file.name)
    return names, sheets


@contextmanager
def reporting_damage(file: str) -> Iterator[None]:
    try:
        yield
    except (CutlineError, Cancelled, MemoryError):
        raise
    except Exception:  # several parsers, each with errors of its own
        text = msg(
            "the workbook is damaged, or is not XLSX, XLS or ODS. Save it again as one of these."
        )
        raise fault(text, file) from None


def read_workbook(source: Source, options: ReadOptions) -> tuple[list[str], list[Sheet]]:
    """All the sheets' names; and the sheets that the options name, or all that are not empty."""
    with reporting_damage(source.name):
        return _read_sheets(_open(source, options.encoding), options.sheets, source.name)

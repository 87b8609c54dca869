"""The ZIP file that holds a workbook's parts.

python-calamine refuses some that spreadsheets open, so those are packed afresh for it.
"""

import io
import posixpath
import re
import struct
from collections.abc import Iterable, Mapping
from typing import IO
from xml.etree import ElementTree
from zipfile import ZipFile, ZipInfo

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from core.base.progress import checkpoint

_ENTRY_HEADER = struct.Struct("<10xHH12xHH")
"""Before each part: its time, its date, and the lengths of its name and its extra fields."""
_PADDING_FIELD = b"\x20\xa2"
"""The only extra field that Excel writes."""


def _usual_name(name: str) -> str:
    return name.replace("\\", "/").lstrip("/")


def _from_dos_time(date: int, time: int) -> tuple[int, ...]:
    """From the year down to the second. ZIP packs them into bit fields, as MS-DOS did."""
    day = (1980 + (date >> 9), date >> 5 & 15, date & 31)
    clock = (time >> 11, time >> 5 & 63, 2 * (time & 31))
    return (*day, *clock)


class Package:
    """A workbook's parts, by names in which letter case and the kind of slash do not count."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._links: dict[str, ElementTree.Element] = {}
        self._archive = ZipFile(io.BytesIO(data))
        self._entries = {
            _usual_name(entry.filename).lower(): entry for entry in self._archive.infolist()
        }

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._entries

    @property
    def names(self) -> list[str]:
        return [_usual_name(entry.filename) for entry in self._entries.values()]

    @property
    def unpacked_size(self) -> int:
        return sum(entry.file_size for entry in self._entries.values())

    def open(self, name: str) -> IO[bytes]:
        return self._archive.open(self._entries[name.lower()])

    def read(self, name: str) -> bytes:
        """Empty if there is no such part."""
        return self._archive.read(self._entries[name.lower()]) if name in self else b""

    def sheet_path(self, workbook: str, link: str) -> str:
        """The name of the part that one of the workbook's links leads to."""
        if workbook not in self._links:
            self._links[workbook] = ElementTree.fromstring(self.read(f"xl/_rels/{workbook}.rels"))
        links = self._links[workbook]
        target = next(item.get("Target", "") for item in links if item.get("Id") == link)
        return posixpath.normpath(posixpath.join("/xl", target.replace("\\", "/"))).lstrip("/")

    def with_parts(self, changed: Mapping[str, bytes]) -> "Package":
        """A plainly packed copy, in which these parts are replaced."""
        by_name = {name.lower(): part for name, part in changed.items()}
        return _packed((name, by_name.get(name.lower()) or self.read(name)) for name in self.names)

    def with_usual_folder(self) -> "Package":
        """Some programs keep an XLSX's parts outside `xl/`, where no reader looks for them."""
        mains = [name for name in self.names if posixpath.basename(name) == "workbook.xml"]
        if "xl/workbook.xml" in self or not mains:
            return self
        folder = mains[0].removesuffix("workbook.xml")
        return _packed(_moved(name, self.read(name), folder) for name in self.names)

    def calamine(self) -> CalamineWorkbook:
        is_plain = all(map(self._is_plain, self._entries.values()))
        package = self if is_plain else self.with_parts({})
        return CalamineWorkbook.from_filelike(io.BytesIO(package._data))

    def _is_plain(self, entry: ZipInfo) -> bool:
        """Whether its two headers give one time, and have nothing that Excel would not write."""
        start = entry.header_offset
        time, date, name_size, extra_size = _ENTRY_HEADER.unpack_from(self._data, start)
        if _from_dos_time(date, time) != entry.date_time or entry.extra:
            return False
        if entry.orig_filename != _usual_name(entry.orig_filename):
            return False
        extra_start = start + _ENTRY_HEADER.size + name_size
        return not extra_size or self._data.startswith(_PADDING_FIELD, extra_start)


def worksheets(book: CalamineWorkbook) -> tuple[list[str], set[str]]:
    """The names of the sheets that hold cells, and not charts, and those of the hidden ones."""
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}
    return [sheet.name for sheet in sheets], hidden


def _packed(parts: Iterable[tuple[str, bytes]]) -> Package:
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, part in parts:
            checkpoint()
            archive.writestr(name, part)
    return Package(data.getvalue())


def _moved(name: str, part: bytes, folder: str) -> tuple[str, bytes]:
    """A part's name and content, once `folder` has become `xl/`."""
    if name.endswith(".rels"):
        start = b'Target="xl/' if name == "_rels/.rels" else b'Target="'
        target = b'Target="/?(?!docProps)(?:' + re.escape(folder.encode()) + b")?"
        part = re.sub(target, start, part)
    if name.startswith(folder) and not name.startswith(("_rels/.rels", "docProps", "[")):
        name = "xl/" + name.removeprefix(folder)
    return name, part

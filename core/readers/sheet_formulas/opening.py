"""Opens a file for its formulas, or says why it has none to give."""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from core.base.messages import msg
from core.base.problems import CutlineError, fault
from core.readers.sheet_formulas.ods import ods_parts
from core.readers.sheet_formulas.parts import SheetCells
from core.readers.sheet_formulas.xlsx import xlsx_parts
from core.readers.source import Source
from core.readers.workbooks.opening import reporting_damage
from core.readers.workbooks.package import Package

if TYPE_CHECKING:
    from core.readers.sheet_formulas.workbook import Workbook


def other_kind(file: str) -> CutlineError:
    text = msg(
        "formulas can be taken only from an XLSX or ODS workbook. If this file has any, save it "
        "as one of these."
    )
    return fault(text, file)


def open_formulas(source: Source) -> "Workbook":
    """The source must have opened as a `Document`, which refuses one that is too large."""
    if source.start(2) != b"PK" or not source.is_workbook:
        raise other_kind(source.name)
    if find_spec("formualizer") is None:
        text = msg(
            "reading formulas needs the package formualizer, which is not installed. On Windows "
            "on Arm, install Cutline with its installer."
        )
        raise fault(text, source.name)
    from core.readers.sheet_formulas.workbook import Workbook

    with reporting_damage(source.name):
        package = Package(source.start(-1))
        if "xl/workbook.bin" in package:
            raise other_kind(source.name)
        is_ods = "content.xml" in package
        parts = ods_parts(source.name, package) if is_ods else xlsx_parts(package)

    @cache
    def cells_of(sheet: str) -> SheetCells:
        with reporting_damage(source.name):
            return parts.cells_of(sheet)

    return Workbook(replace(parts, cells_of=cells_of))

"""Chooses the sheets whose formulas are taken. A scale or a summary may have formulas too."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.adopting.survey import SheetSurvey
from core.base.messages import excerpt, msg
from core.base.problems import Place, Problem, fault
from core.readers.document import Document
from core.readers.purposes.headers import says_id, says_name
from core.readers.shape.header import HeaderGuess
from core.readers.sheet_choice import is_alike
from core.readers.sheet_formulas.tree import Reference, walk


class _Sheet(NamedTuple):
    header: HeaderGuess
    survey: SheetSurvey

    @property
    def names_its_rows(self) -> bool:
        return any(says_name(name) or says_id(name) for name in self.survey.names.values())

    def looks_up_in(self, other: "_Sheet") -> bool:
        """Whether it takes weights or a scale from that sheet, which is shorter and unlike it."""
        if len(other.survey.rows) >= len(self.survey.rows) or is_alike(self.header, other.header):
            return False
        nodes = (node for column in self.survey.formula_columns for node in walk(column.tree))
        return any(
            isinstance(node, Reference) and node.sheet == other.survey.name and node.rows
            for node in nodes
        )


def _likeliest(sheets: Sequence[_Sheet]) -> list[_Sheet]:
    """Each step keeps all the sheets if it would leave none."""
    sheets = [sheet for sheet in sheets if not sheet.header.grid.is_hidden] or sheets
    sheets = [sheet for sheet in sheets if not any(other.looks_up_in(sheet) for other in sheets)]
    return [sheet for sheet in sheets if sheet.names_its_rows] or sheets


def _with_those_alike(
    rosters: Sequence[_Sheet],
    headers: Sequence[HeaderGuess],
    survey: Callable[[HeaderGuess], SheetSurvey],
) -> list[SheetSurvey]:
    """What “all the sheets” means. A class whose formulas were typed over is one of them."""
    known = {sheet.header.sheet: sheet.survey for sheet in rosters}
    first = rosters[0].header
    sheets = [
        known.get(header.sheet) or survey(header)
        for header in headers
        if header is first or (is_alike(header, first) and not header.grid.is_hidden)
    ]
    sheets = [sheet for sheet in sheets if sheet.rows]
    if unlike := [excerpt(name) for name, sheet in known.items() if sheet not in sheets]:
        text = msg("these sheets have other columns, and are left out: {sheets}.", sheets=unlike)
        table = sheets[0].table
        notes = (*table.notes, Problem(text, Place(table.name)))
        sheets[0] = replace(sheets[0], table=replace(table, notes=notes))
    return sheets


def choose_rosters(
    document: Document, survey: Callable[[HeaderGuess], SheetSurvey]
) -> list[SheetSurvey]:
    """Empty if no sheet has a formula column. `survey` reads the sheet under a header."""
    if document.options.sheets:
        return list(map(survey, document.headers(None).chosen))
    headers = [header for grid in document.grids if (header := document.header_of(grid, ()))]
    surveyed = [_Sheet(header, survey(header)) for header in headers if header.grid.formula_rows]
    rosters = _likeliest([sheet for sheet in surveyed if sheet.survey.formula_columns])
    if rosters and document.options.all_sheets:
        return _with_those_alike(rosters, headers, survey)
    if len(rosters) > 1:
        text = msg(
            "several sheets have formula columns: {sheets}. Choose one (--sheet), or take them "
            "all (--all-sheets).",
            sheets=[excerpt(sheet.survey.name) for sheet in rosters],
        )
        raise fault(text, document.name)
    return [sheet.survey for sheet in rosters]

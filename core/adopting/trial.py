"""Ranks the sheet under its new rules, to find the columns whose rules the engine refuses."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from pathlib import PurePath

from core.adopting.drafting import Drafts
from core.adopting.survey import Survey
from core.adopting.translating.contents import stored_values
from core.base.messages import Message, msg
from core.base.names import fold
from core.base.problems import CutlineError, Problem
from core.exact.digits import SHEET_ERROR
from core.frames.findings import FaultyCells
from core.project.model import Project
from core.readers.sheet_formulas.tree import Address, ErrorValue, Stored
from core.rules.parse import parse_rules
from core.standings.evaluate import evaluate
from core.standings.result import Result


def project_under(survey: Survey, source: str) -> Project:
    rules = parse_rules(source, f"{PurePath(survey.file).stem}.toml")
    return Project(rules).with_tables([sheet.table for sheet in survey.sheets])


def _refusal(text: Message) -> Message:
    return msg("its rule cannot be used ({fault})", fault=text)


def _owners(drafts: Drafts) -> dict[str, str]:
    """For each score, the formula column that it belongs to."""
    return {score: draft.name for draft in drafts.adopted.values() for score in draft.scores}


def _readers(drafts: Drafts, column: str) -> list[str]:
    return [name for name in drafts.adopted if column in drafts.reads[name].names]


def _by_rule(drafts: Drafts, problems: Iterable[Problem]) -> Iterator[tuple[str, Message]]:
    owners = list(_owners(drafts).values())
    for problem in problems:
        match problem.rule:
            case ("score", int(index), *_):
                yield owners[index], _refusal(problem.message)
            case None if problem.entrant is None:
                for name in _readers(drafts, problem.place.column):
                    yield name, _refusal(problem.message)


def _fails_in_the_sheet(drafts: Drafts, cells: FaultyCells) -> bool:
    """Whether the sheet has no result either, for someone whose score is a fault."""
    held = [value for _, value in sheet_cells(drafts, _owners(drafts).get(cells.column, ""))]
    return bool(held) and any(isinstance(held[at], ErrorValue) for at in cells.mask.arg_true())


def _by_cell(drafts: Drafts, result: Result) -> Iterator[tuple[str, Message]]:
    """Only the first is sure to be a cause, as a faulty cell leaves blanks in later scores."""
    owners = _owners(drafts)
    for cells in result.faulty_cells:
        is_asked = cells.cause in ("blank", "word") and not drafts.work.blanks.keeps
        if is_asked or _fails_in_the_sheet(drafts, cells):
            return
        cause = _refusal(cells.describe(cells.mask.arg_true()[0]))
        names = [owners[cells.column]] if cells.column in owners else _readers(drafts, cells.column)
        if names:
            yield from ((name, cause) for name in names)
            return


def try_rules(drafts: Drafts, source: str) -> Result | dict[str, Message]:
    """The result, or else the columns that must be kept, with their causes."""
    try:
        result = evaluate(project_under(drafts.work.survey, source))
    except CutlineError as error:
        if refused := dict(_by_rule(drafts, error.problems)):
            return refused
        raise
    problems = result.error.problems if result.error else ()
    return dict(_by_rule(drafts, problems)) or dict(_by_cell(drafts, result)) or result


def sheet_cells(drafts: Drafts, name: str) -> list[tuple[Address, Stored]]:
    """In the roster's order."""
    return [
        (Address(sheet.name, row, column), held)
        for sheet, column, values in stored_values(drafts.work.survey, name)
        for row, held in zip(sheet.rows, values, strict=True)
    ]


def _agrees(held: Stored, exact: Fraction | str | None) -> bool:
    if isinstance(exact, Fraction):
        return isinstance(held, Decimal) and abs(Fraction(held) - exact) <= SHEET_ERROR
    if exact is None:
        return isinstance(held, ErrorValue) or not str(held or "").strip()
    return fold(str(held)) == fold(exact)


def changed_cells(drafts: Drafts, result: Result, name: str) -> list[Address]:
    """The cells of an adopted column whose value by the rule is not the sheet's."""
    standing = result.default
    if standing is None:
        return []
    if name in standing.scores:
        exact = list(standing.scores[name].fractions())
    else:
        exact = standing.text_scores[name].to_list()
    pairs = zip(sheet_cells(drafts, name), exact, strict=False)
    return [cell for (cell, held), value in pairs if not _agrees(held, value)]

"""What the user is told about an adoption: kept columns, widened ranges and missing marks."""

from collections.abc import Iterator

from core.adopting.dependencies import place_of
from core.adopting.drafting import Drafts
from core.adopting.rule_file import first_formula
from core.adopting.translating.blanks import Use
from core.adopting.trial import changed_cells, sheet_cells
from core.base.messages import Message, excerpt, msg, msgn
from core.base.problems import Problem
from core.standings.result import Result


def _stale(drafts: Drafts, result: Result, name: str) -> Iterator[Problem]:
    survey = drafts.work.survey
    for read in drafts.reads[name].names:
        changed = changed_cells(drafts, result, read) if read in drafts.adopted else []
        for cell in changed[:1]:
            text = msg(
                "“{name}” keeps values that were worked out from “{other}”, and the rules give "
                "{cell} another value. Mend the workbook and adopt it again, or correct “{name}”.",
                name=excerpt(name),
                other=excerpt(read),
                cell=cell.name,
            )
            yield Problem(text, place_of(survey, cell, name))


def _without_result(drafts: Drafts, result: Result) -> Iterator[Problem]:
    """Such as a look-up that has no match for someone. Ranking stops at it."""
    for cells in result.faulty_cells:
        if cells.column in drafts.adopted:
            index = cells.mask.arg_true()[0]
            cell, _ = sheet_cells(drafts, cells.column)[index]
            text = msg("{cell} has no result. {fault}", cell=cell.name, fault=cells.describe(index))
            yield Problem(text, place_of(drafts.work.survey, cell, cells.column))


def warnings(drafts: Drafts, result: Result) -> Iterator[Problem]:
    survey = drafts.work.survey
    for name, cause in drafts.kept.items():
        column, _ = first_formula(survey, name)
        text = msg(
            "the formula in {cell} is not adopted, and the column keeps its values: {cause}.",
            cell=column.first.name,
            cause=cause,
        )
        yield Problem(text, place_of(survey, column.first, name))
        yield from _stale(drafts, result, name)
    for draft in drafts.adopted.values():
        for widened in dict.fromkeys(draft.notes.widened):
            text = msg(
                "the range {written} in {cell} slides or stops short. The rule takes {taken} for "
                "everyone.",
                written=widened.written,
                cell=widened.cell.name,
                taken=widened.taken,
            )
            yield Problem(text, place_of(survey, widened.cell, draft.name))
    yield from _without_result(drafts, result)


def _how_blanks_count(drafts: Drafts, name: str, count: int) -> Message:
    is_zero = drafts.work.blanks.is_used(name, Use.ZERO, Use.SUMMED)
    is_left_out = drafts.work.blanks.is_used(name, Use.PASSED_OVER, Use.COUNTED, Use.TESTED)
    how = msg("left out")
    if is_zero:
        how = msg("zero in some formulas, and left out in others") if is_left_out else msg("zero")
    return msgn(
        "{n} blank in “{name}”: {how}.",
        "{n} blanks in “{name}”: {how}.",
        count,
        name=excerpt(name),
        how=how,
    )


def missing_marks(drafts: Drafts) -> Iterator[Message]:
    """How the sheet counts them, whether or not the rules keep that."""
    work = drafts.work
    names = (name for sheet in work.survey.sheets for name in sheet.names.values())
    for name in dict.fromkeys(name for name in names if name in work.blanks.marks):
        contents = work.contents(name)
        if contents.blanks:
            yield _how_blanks_count(drafts, name, contents.blanks)
        if contents.texts:
            words = [f"“{excerpt(word, 20)}”" for word in contents.words[:5]]
            yield msg("{words} in “{name}”: no mark.", words=words, name=excerpt(name))

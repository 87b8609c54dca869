"""Writes the adopted rules as a file that a person would write."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from core.adopting.drafting import Drafts
from core.adopting.order import Order
from core.adopting.survey import FormulaColumn, SheetSurvey, Survey
from core.adopting.translating import expressions as ex
from core.adopting.translating.site import Key, Recipe
from core.base.messages import excerpt, tr
from core.base.names import plain_name
from core.readers.sheet_formulas.tree import Address
from core.rules.model import DEFAULT_DECIMALS, FORMAT
from core.rules.parse_formulas import sort_key
from core.values.kinds import Kind
from core.values.percentages import are_percentages

_ROUNDINGS = {"round": "half_up", "roundup": "up", "rounddown": "down"}
_COMMENT_WIDTH = 96
_LONGEST_QUOTE = 200


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _list(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(_quoted, texts))}]"


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(excerpt(text, 2_000), _COMMENT_WIDTH)]


def _keys(keys: Iterable[Key]) -> str:
    return _list(sort_key(key.expr.text, key.is_descending) for key in keys)


def first_formula(survey: Survey, name: str) -> tuple[FormulaColumn, str]:
    columns = (column for sheet in survey.sheets for column in sheet.formula_columns)
    column = next(column for column in columns if column.name == name)
    return column, survey.book.formula_text(column.first)


def _in_the_sheet(survey: Survey, name: str) -> str:
    column, formula = first_formula(survey, name)
    return f"# {column.first.name}: {excerpt(formula, _LONGEST_QUOTE)}"


def _heading(survey: Survey, sheet: SheetSurvey) -> str:
    """The lone texts in the first rows above the header."""
    lines = []
    for row in range(min(sheet.header_row or 0, 4)):
        columns = range(max(sheet.names) + 1)
        cells = [survey.book.stored(Address(sheet.name, row, column)) for column in columns]
        filled = [cell for cell in cells if cell is not None]
        if len(filled) == 1 and isinstance(filled[0], str) and filled[0].strip():
            lines.append(" ".join(filled[0].split()))
    return excerpt(": ".join(lines[:2]), 120)


def title_of(survey: Survey) -> str:
    headings = {_heading(survey, sheet) for sheet in survey.sheets}
    return (headings.pop() if len(headings) == 1 else "") or PurePath(survey.file).stem


def _top(survey: Survey, order: Order, label: str) -> Iterator[str]:
    yield from _comment(tr("Taken from the formulas of {file}.", file=PurePath(survey.file).name))
    yield f"format = {FORMAT}"
    yield f"title = {_quoted(title_of(survey))}"
    if label:
        yield f"label = {_quoted(plain_name(label))}"
    if order.is_guess:
        yield from _comment(tr("This order is a guess, as no rank over everyone was found."))
    yield f"order = {_keys(order.keys)}"
    if order.style != "1224":
        yield f"rank_style = {_quoted(order.style)}"


def _replaced(drafts: Drafts) -> Iterator[str]:
    if drafts.adopted:
        yield from _comment(tr("The scores below stand in for these columns of the sheet."))
        yield f"replaced_columns = {_list(map(plain_name, drafts.adopted))}"


def _blanks(drafts: Drafts) -> Iterator[str]:
    blanks = drafts.work.blanks
    has_zeros = bool(blanks.with_meaning("zero"))
    if not (blanks.keeps and (blanks.words or has_zeros)):
        if blanks.with_meaning(""):
            yield from _comment(tr("A blank mark is asked about, and is not taken for zero."))
        return
    yield from _comment(tr("Blanks and words among the marks count as they do in the sheet."))
    yield "[blanks]"
    if blanks.words:
        yield from _comment(tr("These words are no marks. Sums, means and counts pass over them."))
        yield f"marks = {_list(blanks.words)}"
    if has_zeros:
        yield from _comment(tr("An empty mark counts as zero, unless its column says otherwise."))
        yield 'empty = "zero"'


def _column(drafts: Drafts, name: str) -> Iterator[str]:
    blanks = drafts.work.blanks
    if name in drafts.kept:
        yield _in_the_sheet(drafts.work.survey, name)
        cause = drafts.kept[name]
        yield from _comment(tr("It keeps the sheet's values: {cause}.", cause=cause))
    if name not in drafts.work.declared:
        return
    yield "[[column]]"
    yield f"name = {_quoted(name)}"
    if name in blanks.marks and blanks.meaning(name) == "skip" and blanks.keeps:
        yield f'blank = "skip"  # {tr("left out, wherever a formula does not say otherwise")}'
    elif name in drafts.shown_texts and name not in blanks.marks:
        yield 'type = "text"'
    if name in drafts.kept and (sources := drafts.worked_from(name)):
        yield f"worked_from = {_list(sources)}"
        if drafts.reads[name].has_other_rows:
            yield "worked_from_everyone = true"


def _formula(formula: ex.Expr, is_read: bool) -> Iterator[str]:
    """A score is rounded before others read it, and a cell is not."""
    digits = formula.parts[1].number if formula.head in _ROUNDINGS and formula.parts[1:] else None
    if digits is not None and digits >= 0:
        yield f"formula = {_quoted(formula.parts[0].text)}"
        yield f"decimals = {digits}"
        if formula.head != "round":
            yield f"rounding = {_quoted(_ROUNDINGS[formula.head])}"
        return
    yield f"formula = {_quoted(formula.text)}"
    if is_read and (formula.places is None or formula.places > DEFAULT_DECIMALS):
        yield 'rounding = "none"'


def _score(name: str, recipe: Recipe, is_read: bool) -> Iterator[str]:
    yield "[[score]]"
    yield f"name = {_quoted(name)}"
    if recipe.formula:
        yield from _formula(recipe.formula, is_read)
    else:
        yield f"rank_by = {_keys(recipe.keys)}"
    if recipe.style != "1224":
        yield f"rank_style = {_quoted(recipe.style)}"
    if recipe.within:
        yield f"within = {_list(map(plain_name, recipe.within))}"
    if recipe.among:
        yield f"among = {_quoted(recipe.among.text)}"


def _listed_columns(drafts: Drafts) -> list[str]:
    """As they stand in the sheet, as a range between two declared columns follows this order."""
    names = (name for sheet in drafts.work.survey.sheets for name in sheet.names.values())
    declared = {*drafts.declared, *drafts.kept}
    return [name for name in dict.fromkeys(names) if name in declared]


def _shows_percentages(survey: Survey, name: str) -> bool:
    for sheet in survey.sheets:
        for cells in sheet.table.columns:
            if cells.header == name:
                return are_percentages(cells.values)
    return False


def _scores(drafts: Drafts, order: Order) -> Iterator[list[str]]:
    read = {order.column}.union(*(drafts.reads[name].names for name in drafts.adopted))
    for draft in drafts.adopted.values():
        quote = [_in_the_sheet(drafts.work.survey, draft.name)]
        for name, recipe in draft.scores.items():
            is_read = name != draft.name or (name in read and draft.kind is Kind.NUMBER)
            is_percent = draft.kind is Kind.NUMBER and _shows_percentages(drafts.work.survey, name)
            shown = ['show = "percent"'] if is_percent else []
            yield [*quote, *_score(name, recipe, is_read), *shown]
            quote = []


def write_rules(drafts: Drafts, order: Order, label: str = "") -> str:
    blocks = [
        list(_top(drafts.work.survey, order, label)),
        list(_replaced(drafts)),
        list(_blanks(drafts)),
        *(list(_column(drafts, name)) for name in _listed_columns(drafts)),
        *_scores(drafts, order),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"

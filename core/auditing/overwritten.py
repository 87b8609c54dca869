"""Finds the cells of a formula column that hold a typed value, nothing, or another formula."""

from collections.abc import Iterator

from core.adopting.survey import FormulaColumn
from core.auditing.cells import Sheet
from core.auditing.figures import stored_text
from core.auditing.model import Finding, FindingKind
from core.auditing.tracing import Trace
from core.base.messages import Message, excerpt, msg

_FORMULA_WIDTH = 120


def _typed(column: str, who: object, stored: str) -> Message:
    if not stored:
        return msg(
            "“{column}” for {who} is empty, where the others have a formula.",
            column=column,
            who=who,
        )
    return msg(
        "“{column}” for {who} is typed in as {stored}, where the others have a formula.",
        column=column,
        who=who,
        stored=stored,
    )


def _other_formula(trace: Trace, formula: FormulaColumn, row: int, who: object) -> Message:
    book = trace.cells.book
    return msg(
        "“{column}” for {who} has the formula {own}, where the others have one like {usual} in "
        "{cell}.",
        column=excerpt(formula.name),
        who=who,
        own=excerpt(book.formula_text(formula.first._replace(row=row)), _FORMULA_WIDTH),
        usual=excerpt(book.formula_text(formula.first), _FORMULA_WIDTH),
        cell=formula.first.name,
    )


def _outcome(trace: Trace, name: str, index: int, stored: str) -> Message:
    column = trace.columns.get(name)
    if column is None:
        return msg("The column was not adopted, so this cell counts as it is.")
    exact = excerpt(column.exact_texts[index]) or msg("blank")
    if column.is_exact[index]:
        return msg("The value is right today, but may not be once a mark changes.")
    if not stored:
        return msg("The rule gives {exact}.", exact=exact)
    return msg("The rule gives {exact}, and not {stored}.", exact=exact, stored=excerpt(stored))


def _finding(
    trace: Trace, sheet: Sheet, formula: FormulaColumn, row: int, kind: FindingKind
) -> Finding:
    name = formula.name
    index = sheet.indices[row]
    who = trace.cells.who(index)
    stored = stored_text(trace.cells.stored(name)[index])
    if kind == "typed":
        fact = _typed(excerpt(name), who, excerpt(stored))
    else:
        fact = _other_formula(trace, formula, row, who)
    return Finding(
        cell=sheet.address(row, name),
        kind=kind,
        column=name,
        message=msg("{fact} {outcome}", fact=fact, outcome=_outcome(trace, name, index, stored)),
        row=index + 1,
        name=trace.cells.names[index],
        stored=stored,
        exact=trace.columns[name].exact_texts[index] if name in trace.columns else stored,
    )


def overwritten_findings(trace: Trace) -> Iterator[Finding]:
    for sheet in trace.cells.sheets:
        for formula in sheet.survey.formula_columns:
            for row in formula.typed_rows:
                yield _finding(trace, sheet, formula, row, "typed")
            for row in formula.other_rows:
                yield _finding(trace, sheet, formula, row, "other_formula")

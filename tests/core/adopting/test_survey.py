"""Which sheets, rows and columns of a workbook hold the formulas that can be taken over."""

from decimal import Decimal

from core.readers.sheet_formulas.tree import Address, Call, Reference
from tests.core.adopting.books import F, surveyed

PUPILS = [("Ada", 7, 4), ("Ben", 5, 9), ("Cy", 8, 8), ("Dee", 3, 6), ("Eli", 6, 1)]


def marks(*formulas):
    """The pupils in rows 2 to 6, with a total in column D and then these formulas."""
    header = ["Name", "Test", "Exam", "Total", *"EFG"[: len(formulas)]]
    others = [F(formula) for formula in formulas]
    return [header, *([*cells, F("=SUM(B{r}:C{r})", sum(cells[1:])), *others] for cells in PUPILS)]


def test_a_formula_column_knows_its_typed_cells_and_its_other_formulas(tmp_path):
    rows = marks()
    rows[1][3] = 12
    rows[4][3] = F("=B5", 3)
    survey = surveyed(tmp_path / "in.xlsx", rows)
    [total] = survey.sheets[0].formula_columns
    assert total.tree == Call("SUM", (Reference(None, 1, 2, None),))
    assert (total.first, total.typed_rows, total.other_rows) == (Address("Sheet1", 2, 3), [1], [4])
    assert survey.book.formula_text(total.first) == "=SUM(B3:C3)"
    assert survey.book.stored(total.first) == Decimal(14)

"""What the rules say of a column that only the sheet can work out."""

import pytest

from core.adopting.adoption import adopt
from tests.core.adopting.books import F, surveyed


@pytest.mark.parametrize(
    ("formula", "read", "is_everyone"),
    [
        ("=FACT(D{r})", ("Total",), False),
        ("=PERCENTRANK($B$2:$B$4,B{r})", ("Oral",), True),
        ('=INDIRECT("B"&ROW())', ("Name", "Oral", "Written"), False),
    ],
)
def test_the_rules_say_what_a_kept_column_reads(folder, formula, read, is_everyone):
    marks = [("Ada", 1, 2), ("Ben", 2, 2), ("Cai", 3, 2)]
    rows = [[*row, F("=B{r}+C{r}", sum(row[1:])), F(formula)] for row in marks]
    survey = surveyed(folder / "in.xlsx", [["Name", "Oral", "Written", "Total", "Odd"], *rows])
    [odd] = [column for column in adopt(survey).project.rules.columns if column.name == "Odd"]
    assert (odd.worked_from, odd.is_worked_from_everyone) == (read, is_everyone)

"""Made-up mark sheets that calculate themselves as a spreadsheet does, faults and all."""

from core.adopting.adoption import adopt
from core.auditing.auditor import audit
from tests.core.adopting.books import F, surveyed

MARKS = {
    "Ada": (30, 28, 26),
    "Ben": (25, 25, 24),
    "Cai": (22, 20, 22),
    "Dev": (20, 18, 16),
    "Eli": (15, 14, 15),
    "Fay": (10, 12, 12),
}
"""The totals are 84, 74, 64, 54, 44 and 34, in rows 2 to 7."""


def numbers(values):
    return [value for value in values if isinstance(value, int | float)]


class Sheet:
    """A header, and then a row for each pupil. `changed` has cells that are not as their column."""

    def __init__(self, marks=MARKS, headers=("P1", "P2", "P3"), **changed):
        self._changed = changed
        self.columns = {}
        self._values = {}
        self._put("Name", list(marks))
        for number, header in enumerate(headers):
            self._put(header, [row[number] for row in marks.values()])

    def _put(self, header, cells):
        letter = chr(ord("A") + len(self.columns))
        cells = [self._changed.get(f"{letter}{row}", cell) for row, cell in enumerate(cells, 2)]
        self.columns[header] = cells
        self._values[header] = [cell.value if isinstance(cell, F) else cell for cell in cells]

    def add(self, header, formula, calculate):
        """`calculate` is given the row's values and all the columns, by their headers."""
        values = self._values
        rows = [dict(zip(values, row, strict=True)) for row in zip(*values.values(), strict=True)]
        formula = formula.replace("{last}", str(len(rows) + 1))
        self._put(header, [F(formula, calculate(row, values)) for row in rows])
        return self

    def total(self):
        def add_up(row, _):
            return sum(numbers([row["P1"], row["P2"], row["P3"]]))

        return self.add("Total", "=SUM(B{r}:D{r})", add_up)

    def grade(self):
        return self.add(
            "Grade",
            '=IF(E{r}>=60,"pass","fail")',
            lambda row, _: "pass" if (row["Total"] or 0) >= 60 else "fail",
        )

    def rank(self, header="Total"):
        letter = chr(ord("A") + list(self.columns).index(header))

        def place(row, columns):
            if not numbers([row[header]]):
                return "#N/A"
            return 1 + sum(other > row[header] for other in numbers(columns[header]))

        return self.add("Rank", f"=RANK({letter}{{r}},${letter}$2:${letter}${{last}})", place)

    @property
    def rows(self):
        return [list(self.columns), *map(list, zip(*self.columns.values(), strict=True))]


def gradebook(marks=MARKS, **changed):
    """Total is in column E, Grade in F and Rank in G."""
    return Sheet(marks, **changed).total().grade().rank()


def audited(sheet, **options):
    survey = surveyed("in.xlsx", sheet.rows if isinstance(sheet, Sheet) else sheet, **options)
    return audit(survey, adopt(survey))


def found(sheet):
    """Each finding's cell and kind, for a sheet that is adopted whole."""
    result = audited(sheet)
    assert not result.not_adopted
    return [f"{finding.cell.name} {finding.kind}" for finding in result.findings]

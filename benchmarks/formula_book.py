"""Writes a made-up gradebook with 20 formula columns. It takes a path and a number of pupils."""

import sys
from bisect import bisect_right
from collections.abc import Sequence
from random import Random

import xlsxwriter

from core.base.names import column_letter

SUBJECTS = ("Maths", "Physics", "History", "Art")
SCALE = ((0, "F"), (40, "C"), (60, "B"), (80, "A"))
TYPED_OVER = 10
"""How many totals are typed in, so that the audit has something to find."""
Values = Sequence[float | str]


class _Gradebook:
    """A formula has {r} for its row. Each column comes with what a spreadsheet would store."""

    def __init__(self, path: str, count: int) -> None:
        self.book = xlsxwriter.Workbook(path)
        self.sheet = self.book.add_worksheet("Marks")
        self._count = count
        self._width = 0
        scale = self.book.add_worksheet("Scale")
        for row, line in enumerate(SCALE):
            scale.write_row(row, 0, line)

    def add(self, header: str, values: Values, formula: str = "") -> str:
        """Returns the column's letter."""
        self.sheet.write(0, self._width, header)
        for row, value in enumerate(values, 1):
            if formula and not (header == "Total" and row <= TYPED_OVER):
                self.sheet.write_formula(row, self._width, formula.format(r=row + 1), None, value)
            else:
                self.sheet.write(row, self._width, value)
        self._width += 1
        return column_letter(self._width - 1)

    def whole(self, letter: str) -> str:
        return f"${letter}$2:${letter}${self._count + 1}"

    def add_rank(self, header: str, letter: str, values: Sequence[float]) -> None:
        rising = sorted(values)
        ranks = [len(values) - bisect_right(rising, value) + 1 for value in values]
        self.add(header, ranks, f"=RANK({letter}{{r}},{self.whole(letter)})")


def _grade(mark: float) -> str:
    return next(letter for line, letter in reversed(SCALE) if mark >= line)


def write(path: str, count: int) -> None:
    random = Random(1)
    book = _Gradebook(path, count)
    book.add("Name", [f"Pupil {number}" for number in range(count)])
    finals = {}
    for subject in SUBJECTS:
        tests = [random.randint(0, 100) for _ in range(count)]
        exams = [random.randint(0, 100) for _ in range(count)]
        test = book.add(f"{subject} test", tests)
        exam = book.add(f"{subject} exam", exams)
        marks = [a / 4 + b * 0.75 for a, b in zip(tests, exams, strict=True)]
        mark = book.add(subject, marks, f"={test}{{r}}*25%+{exam}{{r}}*75%")
        grades = list(map(_grade, marks))
        book.add(f"{subject} grade", grades, f"=VLOOKUP({mark}{{r}},Scale!$A$1:$B$4,2)")
        mean = sum(marks) / count
        leads = [value - mean for value in marks]
        book.add(f"{subject} lead", leads, f"={mark}{{r}}-AVERAGE({book.whole(mark)})")
        book.add_rank(f"{subject} rank", mark, marks)
        finals[f"{mark}{{r}}"] = marks
    cells = ",".join(finals)
    by_pupil = list(zip(*finals.values(), strict=True))
    totals = [sum(marks) for marks in by_pupil]
    total = book.add("Total", totals, f"=SUM({cells})")
    book.add("Best", [max(marks) for marks in by_pupil], f"=MAX({cells})")
    results = ["pass" if value >= 160 else "fail" for value in totals]
    book.add("Result", results, f'=IF({total}{{r}}>=160,"pass","fail")')
    book.add_rank("Rank", total, totals)
    book.book.close()


if __name__ == "__main__":
    write(sys.argv[1], int(sys.argv[2]))

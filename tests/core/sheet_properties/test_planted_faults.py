"""A fault is planted in a sound workbook, and the audit finds just that."""

import re
from random import Random
from zipfile import ZipFile

import pytest

from tests.core.sheet_properties.class_sheet import ClassSheet
from tests.core.sheet_properties.libreoffice import SEEDS, calculated, needs_libreoffice

pytestmark = needs_libreoffice
TASKS = ["Task 1", "Task 2", "Task 3"]


class Gradebook:
    """Each way of spoiling it returns the cell that the audit must name."""

    def __init__(self, seed, later_tasks=()):
        self._random = random = Random(seed)
        headers = ["Oral", *TASKS, *later_tasks]
        self.made = made = ClassSheet(random, dict.fromkeys(headers, self._mark))
        self.sheet = made.sheet
        self._row = random.choice(made.rows)
        made.add_formula("Total", f"SUM({made.own('Task 1', 'Task 3')})")
        made.add_formula("Final", f"{made.own('Total')}*0.75+{made.own('Oral')}*0.5")
        final, finals = made.own("Final"), made.whole("Final")
        made.add_formula("Grade", f"VLOOKUP({final},'Set up'!$A$2:$B$6,2)")
        made.add_formula("Lead", f"{final}-AVERAGE({finals})")
        ranks = [f"RANK({final},{finals})", f'COUNTIF({finals},">"&{final})+1']
        made.add_formula("Rank", random.choice(ranks))

    def _mark(self, row):
        return self._random.randint(1, 30)

    def _cell(self, *headers):
        return f"{self.made.letters[self._random.choice(headers)]}{self._row}"

    def _put(self, cell, value):
        self.sheet[cell] = value
        return cell

    def _rewrite(self, header, change):
        cells = [f"{self.made.letters[header]}{row}" for row in self.made.rows]
        for shift, cell in enumerate(cells):
            self.sheet[cell] = change(self.sheet[cell].value, shift)
        return cells[0]

    def typed_number(self):
        return self._put(self._cell("Total", "Final", "Rank"), self._random.randint(1, 8))

    def wiped_grade(self):
        return self._put(self._cell("Grade"), None)

    def penalty(self):
        cell = self._cell("Total", "Final")
        return self._put(cell, self.sheet[cell].value + "-5")

    def short_sum(self):
        tasks = self.made.own("Task 1", "Task 2").replace("{r}", str(self._row))
        return self._put(self._cell("Total"), f"=SUM({tasks})")

    def sliding_range(self):
        letter, rows = self.made.letters["Final"], self.made.rows

        def slid(formula, shift):
            written = f"{letter}{rows[0] + shift}:{letter}{rows[-1] + shift}"
            return formula.replace(self.made.whole("Final"), written)

        return self._rewrite(self._random.choice(["Lead", "Rank"]), slid)

    def short_range(self):
        whole = self.made.whole("Final")
        short = whole.removesuffix(str(self.made.rows[-1])) + str(self.made.rows[-2])
        header = self._random.choice(["Lead", "Rank"])
        return self._rewrite(header, lambda formula, shift: formula.replace(whole, short))

    def sliding_scale(self):
        def slid(formula, shift):
            return formula.replace("$A$2:$B$6", f"A{2 + shift}:B{6 + shift}")

        return self._rewrite("Grade", slid)

    def later_task(self):
        return f"{self.made.letters['Task 4']}{self.made.header_row}"

    def pasted_mark(self):
        cell = self._cell(*TASKS)
        return self._put(cell, str(self.sheet[cell].value))

    def missing_oral(self):
        return self._put(self._cell("Oral"), None)

    def correct_a_mark_without_calculating(self, path):
        """In the calculated file, as a spreadsheet that is set to calculate by hand would."""
        cell = self._cell(*TASKS)
        with ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        name = "xl/worksheets/sheet1.xml"
        pattern = rf'(<c r="{cell}"[^>]*><v>)\d+'.encode()
        parts[name], count = re.subn(pattern, rb"\g<1>55", parts[name])
        assert count == 1
        with ZipFile(path, "w") as archive:
            for name, data in parts.items():
                archive.writestr(name, data)
        return self._cell("Total")


KINDS = {
    Gradebook.typed_number: "typed",
    Gradebook.wiped_grade: "typed",
    Gradebook.penalty: "other_formula",
    Gradebook.short_sum: "other_formula",
    Gradebook.sliding_range: "range",
    Gradebook.short_range: "range",
    Gradebook.sliding_scale: "range",
    Gradebook.later_task: "left_out",
    Gradebook.pasted_mark: "text_number",
    Gradebook.missing_oral: "blank",
}


def findings(cutline, path):
    audit = cutline("audit", path, "--format", "json").json
    assert audit["not_adopted"] == [], path.name
    return [(finding["cell"], finding["kind"]) for finding in audit["findings"]]


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("batch", range(SEEDS))
def test_a_planted_fault_is_the_only_finding(cutline, folder, suffix, batch):
    books = {"sound": Gradebook(f"{suffix} {batch}").made.book}
    expected = {"sound": []}
    for plant, kind in KINDS.items():
        name = plant.__name__
        later_tasks = ["Task 4"] if kind == "left_out" else []
        gradebook = Gradebook(f"{suffix} {batch} {name}", later_tasks)
        expected[name] = [(plant(gradebook), kind)]
        books[name] = gradebook.made.book
    paths = calculated(books, folder, suffix)
    assert {name: findings(cutline, path) for name, path in paths.items()} == expected


@pytest.mark.parametrize("batch", range(SEEDS))
def test_a_stale_total_is_the_only_finding(cutline, folder, batch):
    gradebooks = {str(number): Gradebook(f"{batch} {number}") for number in range(3)}
    books = {name: gradebook.made.book for name, gradebook in gradebooks.items()}
    for name, path in calculated(books, folder, "xlsx").items():
        cell = gradebooks[name].correct_a_mark_without_calculating(path)
        assert findings(cutline, path) == [(cell, "differs")]

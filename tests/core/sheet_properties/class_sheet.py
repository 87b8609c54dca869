"""A sheet of made-up pupils in a random layout, to which formula columns can be added."""

import openpyxl
from openpyxl.utils import get_column_letter

GIVEN = "Ada Ben Cai Dee Eli Fay Gus Hal Ida Jon Kit Lou Mia Ned Oli Pia".split()
FAMILY = "Ash Birch Cedar Elm Fir Holly Larch Maple Oak Pine Rowan Yew".split()
SCALE = [(-(10**9), "F", 0), (20, "D", 1), (45, "C", 2.5), (60, "B", 3), (80, "A", 4)]
HOUSES = {"North": 2, "South": 0.5, "West": 0}


class ClassSheet:
    """Formulas are written with {r} for the row."""

    def __init__(self, random, marks):
        """`marks` gives each column's header, and a function that draws its cell."""
        self.book = openpyxl.Workbook()
        self.sheet = self.book.active
        self.sheet.title = "Marks"
        self._left = random.choice([0, 0, 1])
        self.header_row = random.choice([1, 3])
        if self.header_row > 1:
            self.sheet.cell(1, self._left + 1, "Made-up marks for the autumn")
        first = self.header_row + 1
        self.rows = range(first, first + random.randint(8, len(GIVEN)))
        self.letters = {}
        self.add("Name", lambda row: f"{GIVEN[row - first]} {random.choice(FAMILY)}")
        self.add("Class", lambda row: random.choice(["7A", "7B"]))
        self.add("House", lambda row: random.choice(list(HOUSES)))
        for header, draw in marks.items():
            self.add(header, draw)
        self._add_tables()

    def _add_tables(self):
        """The scale runs down A2:C6 and across E1:I2. The houses are in A9:B11."""
        tables = self.book.create_sheet("Set up")
        tables.append(["From", "Letter", "Points"])
        for place, line in enumerate(SCALE):
            for column, value in enumerate(line, 1):
                tables.cell(place + 2, column, value)
            tables.cell(1, place + 5, line[0])
            tables.cell(2, place + 5, line[1])
        for row, (house, bonus) in enumerate(HOUSES.items(), 9):
            tables.cell(row, 1, house)
            tables.cell(row, 2, bonus)
        for column, weight in enumerate([0.5, 0.25, 0.25], 1):
            tables.cell(13, column, weight)

    def add(self, header, value_in):
        column = self._left + len(self.letters) + 1
        self.letters[header] = get_column_letter(column)
        self.sheet.cell(self.header_row, column, header)
        for row in self.rows:
            self.sheet.cell(row, column, value_in(row))

    def add_formula(self, header, formula):
        self.add(header, lambda row: "=" + formula.replace("{r}", str(row)))

    def own(self, first, last=None):
        """A cell or a range of the formula's own row."""
        return ":".join(self.letters[header] + "{r}" for header in (first, last) if header)

    def whole(self, header):
        letter = self.letters[header]
        return f"${letter}${self.rows[0]}:${letter}${self.rows[-1]}"

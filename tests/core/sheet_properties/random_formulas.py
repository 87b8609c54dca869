"""Random formula columns, from all that adopting must understand.

A float may round, compare or rank otherwise than the exact figure, which would be the sheet's own
fault. So only *firm* figures, which floats hold exactly, are rounded, compared and ranked.
XLOOKUP is left out, as LibreOffice has it only from version 24.8.
"""

from openpyxl.workbook.defined_name import DefinedName

from tests.core.sheet_properties.class_sheet import ClassSheet

EXAMS = ["Algebra", "Biology", "Civics"]
QUIZZES = ["Quiz 1", "Quiz 2", "Quiz 3"]
ROUNDINGS = ["ROUND", "ROUNDUP", "ROUNDDOWN"]
DOWN = "'Set up'!$A$2:$C$6"
LINES = "'Set up'!$A$2:$A$6"
LETTERS = "'Set up'!$B$2:$B$6"
HOUSES = "'Set up'!$A$9:$A$11"
BONUSES = "'Set up'!$B$9:$B$11"


class RandomBook:
    """`headers` are those of its formula columns."""

    def __init__(self, random):
        self._random = random
        self._pick = random.choice
        has_gaps = random.random() < 0.5
        marks = {header: self._mark([]) for header in EXAMS}
        marks["Civics"] = self._mark([None] * has_gaps)
        marks |= {header: self._mark([None, "abs"] * has_gaps) for header in QUIZZES}
        self.sheet = ClassSheet(random, marks)
        self.book = self.sheet.book
        self.book.defined_names["Half"] = DefinedName("Half", attr_text="'Set up'!$A$13")
        self._firm = list(EXAMS)
        self._full = EXAMS[:2]
        """The firm columns with no gaps."""
        self._loose = []
        self.headers = []
        for number in range(8):
            self._add_column(f"Figure {'ABCDEFGH'[number]}")

    def _mark(self, gaps):
        def draw(row):
            if gaps and self._random.random() < 0.25:
                return self._pick(gaps)
            return self._pick([self._random.randint(0, 200) / 2, 40, 60])

        return draw

    def _add_column(self, header):
        kind = self._pick(["firm", "firm", "loose", "rank", "text"])
        if kind == "firm":
            formula = self.firm(3)
        elif kind == "loose":
            formula = self.loose(2)
        else:
            formula = self.rank() if kind == "rank" else self.text()
        self.sheet.add_formula(header, formula)
        self.headers.append(header)
        if kind in ("firm", "rank"):
            self._firm.append(header)
            self._full.append(header)
        elif kind == "loose":
            self._loose.append(header)

    def _marks(self):
        """A range that always holds two numbers."""
        return self.sheet.own("Algebra", self._pick(["Biology", "Civics", "Quiz 2", "Quiz 3"]))

    def _simple(self):
        own = self.sheet.own
        quizzes = own("Quiz 1", "Quiz 3")
        column = self.sheet.whole(self._pick(self._full))
        house = own("House")
        test = self._pick(['"<40"', '">=60"', "40"])
        return self._pick(
            [
                *[own(self._pick(self._firm))] * 8,
                self._pick(["2", "0.5", "10", "25%", "Half", "'Set up'!$B$13"]),
                f"{self._pick(['SUM', 'MAX', 'MIN', 'COUNT'])}({quizzes})",
                f"{self._pick(['SUM', 'MAX', 'MIN', 'MEDIAN'])}({self._marks()})",
                f"{self._pick(['LARGE', 'SMALL'])}({self._marks()},{self._pick('12')})",
                f"COUNTIF({self._marks()},{test})",
                f"N({own(self._pick(['Civics', 'Quiz 1']))})",
                f"SUMPRODUCT({own('Algebra', 'Civics')},'Set up'!$A$13:$C$13)",
                f"{self._pick(['MAX', 'MIN', 'SUM', 'MEDIAN'])}({column})",
                f"{self._pick(ROUNDINGS)}(AVERAGE({self._marks()}),0)",
                f"VLOOKUP({house},'Set up'!$A$9:$B$11,2,FALSE)",
                f"INDEX({BONUSES},MATCH({house},{HOUSES},0))",
            ]
        )

    def _never_empty(self, formula):
        """Spreadsheets differ in what looking up an empty cell gives."""
        return f"{formula}+0" if self.sheet.own("Civics") in formula else formula

    def firm(self, depth):
        if depth == 0 or self._random.random() < 0.2:
            return self._simple()
        a = self.firm(depth - 1)
        b = self.firm(depth - 1)
        return self._pick(
            [
                f"{a}+{b}",
                f"{a}-({b})",
                f"-({a})+{b}",
                f"({a})*{self._pick(['2', '0.5', '50%', 'Half'])}",
                f"({a})/4",
                f"{self._pick(['ABS', 'INT'])}({a})",
                f"{self._pick(ROUNDINGS)}({a},{self._pick(['0', '-1'])})",
                f"{self._pick(['MAX', 'MIN', 'SUM'])}({a},{b})",
                f"IF({self.condition(depth - 1)},{a},{b})",
                f"VLOOKUP({self._never_empty(a)},{DOWN},3)",
            ]
        )

    def condition(self, depth):
        sign = self._pick(["<", "<=", "=", "<>", ">=", ">"])
        simple = f"{self.firm(depth)}{sign}{self._pick(['40', '60', self._simple()])}"
        is_blank = self._pick(["ISBLANK({})", "LEN({})=0"]).format(self.sheet.own("Civics"))
        in_class = f'{self.sheet.own("Class")}="7A"'
        return self._pick(
            [
                simple,
                simple,
                is_blank,
                f"NOT({simple})",
                f"AND({simple},{in_class})",
                f"OR({is_blank},{simple})",
            ]
        )

    def loose(self, depth):
        own = self.sheet.own
        header = self._pick(self._full + self._loose)
        if depth == 0:
            return self._pick(
                [
                    own(header),
                    f"AVERAGE({self._marks()})",
                    f"IFERROR(AVERAGE({own('Quiz 1', 'Quiz 3')}),0)",
                    f"IFERROR({own('Algebra')}/{own('Civics')},-1)",
                    f"AVERAGE({self.sheet.whole(header)})",
                    f"_xlfn.STDEV.P({self.sheet.whole(header)})",
                    f"STANDARDIZE({own('Biology')},50,STDEVP({self.sheet.whole('Biology')}))",
                    f"SQRT({own('Biology')})",
                    f"{own('Algebra')}^{self._pick(['2', '1.5'])}",
                    f"POWER({own('Biology')},0.8)",
                ]
            )
        a = self.loose(depth - 1)
        b = self.loose(0)
        return self._pick(
            [
                f"{a}+{b}",
                f"({a})*0.3-({b})*70%",
                f"({a})/{self._pick(['3', '7', '0.6'])}",
                f"MAX({a},{b})",
                f"IF({self.condition(0)},{a},{b})",
            ]
        )

    def rank(self):
        first, second = self._random.sample(self._full, 2)
        cell, column = self.sheet.own(first), self.sheet.whole(first)
        classes = f"{self.sheet.whole('Class')},{self.sheet.own('Class')}"
        behind = f'{self.sheet.whole(second)},">"&{self.sheet.own(second)}'
        return self._pick(
            [
                f"RANK({cell},{column})",
                f"RANK({cell},{column},1)",
                f"_xlfn.RANK.EQ({cell},{column},0)",
                f"_xlfn.RANK.AVG({cell},{column})",
                f'COUNTIF({column},">"&{cell})+1',
                f'1+COUNTIFS({classes},{column},">"&{cell})',
                f"RANK({cell},{column})+COUNTIFS({column},{cell},{behind})",
            ]
        )

    def text(self):
        a = self._never_empty(self.firm(1))
        return self._pick(
            [
                f"VLOOKUP({a},{DOWN},2,TRUE)",
                f"HLOOKUP({a},'Set up'!$E$1:$I$2,2)",
                f"LOOKUP({a},{LINES},{LETTERS})",
                f"INDEX({LETTERS},MATCH({a},{LINES},1))",
                f'IF({a}>=60,"merit",IF({a}>=40,"pass","fail"))',
                f'_xlfn.IFS({self.condition(1)},"yes",{a}<40,"no",TRUE,"ask")',
            ]
        )

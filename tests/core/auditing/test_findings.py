from datetime import date

import openpyxl
import pytest

from tests.core.adopting.books import F, write_book
from tests.core.auditing.sheets import MARKS, Sheet, audited, found, gradebook, numbers


def test_a_sound_sheet_agrees_in_every_column():
    result = audited(gradebook())
    assert (result.findings, result.moved) == ([], [])
    assert result.agreeing == {"Total": 6, "Grade": 6, "Rank": 6}


def test_a_typed_total_is_one_finding_though_its_grade_and_the_ranks_follow():
    result = audited(gradebook(E6=70))
    [finding] = result.findings
    assert (finding.cell.name, finding.row, finding.stored, finding.exact) == ("E6", 5, "70", "44")
    assert str(finding.message) == (
        "“Total” for Eli is typed in as 70, where the others have a formula. "
        "The rule gives 44, and not 70."
    )
    assert result.agreeing == {"Total": 5, "Grade": 5, "Rank": 3}


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"E3": 74}, ["E3 typed"]),
        ({"E3": None}, ["E3 typed"]),
        ({"F3": None}, ["F3 typed"]),
        ({"E3": F("=SUM(B3:C3)", 50)}, ["E3 other_formula"]),
        ({"E3": F("=SUM(B3:D3)", 50)}, ["E3 differs"]),
        ({"C3": "25"}, ["C3 text_number"]),
        ({"B3": "25", "C3": "25", "D3": "24"}, [f"{c}3 text_number" for c in "BCD"]),
        ({"C3": "abs"}, []),
        ({"C3": None}, []),
    ],
)
def test_what_only_follows_is_no_finding(changed, expected):
    assert found(gradebook(**changed)) == expected


def test_a_grade_follows_from_a_word_typed_over_its_total():
    def grade(row, _):
        """To a spreadsheet, text is more than any number."""
        return "pass" if row["Total"] == "abs" or row["Total"] >= 60 else "fail"

    sheet = Sheet(E6="abs").total().add("Grade", '=IF(E{r}>=60,"pass","fail")', grade)
    assert found(sheet.rank()) == ["E6 typed"]


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"E6": 70, "F6": F('=IF(E6>=60,"pass","fail")', "merit")}, ["E6 typed", "F6 differs"]),
        ({"E6": 70, "G2": F("=RANK(E2,$E$2:$E$7)", 4)}, ["G2 differs", "E6 typed"]),
        ({"C3": "25", "E3": F("=SUM(B3:D3)", 11)}, ["C3 text_number", "E3 differs"]),
    ],
)
def test_a_second_fault_is_found_behind_the_first(changed, expected):
    assert found(gradebook(**changed)) == expected


SPLIT = {"Ada": (90, 90), "Ben": (77, 69), "Cai": (70, 72), "Dev": (40, 41)}
"""Ben and Cai both have 71.4."""


def _noisy():
    sheet = Sheet(SPLIT, ("Essay", "Test"), D4=F("=B4*0.3+C4*0.7", 71.39999999999999))
    return sheet.add(
        "Merit", "=B{r}*0.3+C{r}*0.7", lambda row, _: (row["Essay"] * 3 + row["Test"] * 7) / 10
    )


def test_noise_that_changes_nothing_is_no_finding():
    result = audited(_noisy())
    assert (result.findings, result.moved) == ([], [])


def test_noise_that_splits_a_tie_is_found_at_the_rank():
    [finding] = audited(_noisy().rank("Merit")).findings
    assert (finding.cell.name, finding.kind) == ("E4", "differs")
    assert "true tie" in str(finding.message)
    assert [(move.name, move.was, move.rank) for move in finding.moves] == [("Cai", "3", "2")]


def test_noise_that_misses_a_line_is_found_at_the_grade():
    sheet = _noisy().add(
        "Offer",
        '=IF(D{r}>=71.4,"yes","no")',
        lambda row, _: "yes" if row["Merit"] >= 71.4 else "no",
    )
    assert found(sheet) == ["E4 differs"]


def test_a_total_of_another_formula_still_ties_despite_its_noise():
    sheet = Sheet(E3=F("=SUM(B3:D3)-10", 63.99999999999999)).total()
    ranks = {"Ada": 1, "Ben": 2, "Cai": 2, "Dev": 4, "Eli": 5, "Fay": 6}
    sheet.add("Rank", "=RANK(E{r},$E$2:$E$7)", lambda row, _: ranks[row["Name"]])
    assert found(sheet) == ["E3 other_formula"]


def test_a_range_that_stops_short_is_one_finding():
    def place(row, columns):
        return 1 + sum(total > row["Total"] for total in columns["Total"][:5])

    sheet = Sheet(MARKS | {"Fay": (30, 30, 30)}).total()
    [finding] = audited(sheet.add("Rank", '=COUNTIF($E$2:$E$6,">"&E{r})+1', place)).findings
    assert (finding.cell.name, finding.kind, len(finding.moves)) == ("F2", "range", 5)
    assert "E2:E6" in str(finding.message)


def _with_extra(header, values):
    marks = {name: (*row, value) for (name, row), value in zip(MARKS.items(), values, strict=True)}
    return Sheet(marks, ("P1", "P2", "P3", header)).total()


def test_a_column_between_a_sum_and_its_range_is_left_out():
    assert found(_with_extra("P4", [3, 9, 4, 7, 7, 1])) == ["E1 left_out"]


def test_a_column_that_another_formula_reads_is_not_left_out():
    sheet = _with_extra("P4", [3, 9, 4, 7, 7, 1])
    assert found(sheet.add("All", "=F{r}+E{r}", lambda row, _: row["Total"] + row["P4"])) == []


@pytest.mark.parametrize(
    ("header", "values"),
    [("Student ID", range(1041, 1047)), ("Class", [7, 7, 7, 8, 8, 8]), ("P4", [None] * 6)],
)
def test_what_is_no_mark_is_not_left_out(header, values):
    assert found(_with_extra(header, values)) == []


def _resaved(sheet, change=lambda page: None):
    """openpyxl keeps the formulas, and drops their values."""
    book = openpyxl.load_workbook(write_book("in.xlsx", sheet.rows))
    change(book.active)
    book.save("in.xlsx")
    return "in.xlsx"


def test_dates_are_not_left_out(cutline):
    def date_them(page):
        for row in range(2, 8):
            page[f"E{row}"] = date(2026, 5, row)

    path = _resaved(_with_extra("Sat", [None] * 6), date_them)
    findings = cutline("audit", path, "--format", "json").json["findings"]
    assert [finding["kind"] for finding in findings] == ["differs"]


def test_formulas_that_were_never_calculated_are_one_finding(cutline):
    result = cutline("audit", _resaved(gradebook()), "--format", "json").json
    [finding] = result["findings"]
    assert (finding["cell"], result["moved"]) == ("E2", [])
    assert finding["message"].startswith("18 formulas of this sheet have never been calculated")


@pytest.mark.parametrize(
    ("formula", "value", "is_zero"),
    [
        ("B{r}+C{r}", lambda b, c: b + (c or 0), True),
        ("SUMPRODUCT(B{r}:C{r},B{r}:C{r})", lambda b, c: b * b + (c or 0) ** 2, True),
        ("SUM(B{r}:C{r})*2", lambda b, c: 2 * (b + (c or 0)), False),
        ("IF(ISBLANK(C{r}),B{r},B{r}+C{r})", lambda b, c: b + (c or 0), False),
        ('B{r}+IF(C{r}="",5,C{r})', lambda b, c: b + (c or 5), False),
        ("IF(COUNT(B{r}:C{r})=2,B{r}+C{r},0)", lambda b, c: b + c if c else 0, False),
        ("IF(B{r}>=25,B{r},B{r}+C{r})", lambda b, c: b if b >= 25 else b + (c or 0), False),
        ("IF(B{r}<25,B{r},B{r}+C{r})", lambda b, c: b if b < 25 else b + (c or 0), True),
    ],
)
def test_an_empty_mark_is_found_only_where_it_is_taken_for_zero(formula, value, is_zero):
    sheet = Sheet(headers=("P1", "P2"), C3=None)
    sheet.add("Sum", f"={formula}", lambda row, _: value(row["P1"], row["P2"]))
    assert found(sheet) == (["C3 blank"] if is_zero else [])


def test_a_text_that_a_plus_counts_says_so():
    sheet = Sheet(C3="25").add("Sum", "=B{r}+C{r}", lambda row, _: row["P1"] + int(row["P2"]))
    result = audited(sheet)
    [finding] = result.findings
    assert "counts it today" in str(finding.message)
    assert result.moved == []


def _ratios(marks):
    def share(row, _):
        return row["P1"] / row["P2"] if row["P2"] else "#DIV/0!"

    def lead(row, columns):
        shares = columns["Share"]
        return row["Share"] - sum(shares) / len(shares) if shares == numbers(shares) else "#DIV/0!"

    sheet = Sheet(marks).add("Share", "=B{r}/C{r}", share)
    return sheet.add("Lead", "=E{r}-AVERAGE($E$2:$E${last})", lead)


def test_an_error_is_found_where_it_starts():
    [finding] = audited(_ratios(MARKS | {"Ben": (25, 0, 24)})).findings
    assert (finding.cell.name, finding.kind, finding.stored) == ("E3", "differs", "#DIV/0!")


def test_a_column_of_errors_is_cut_short():
    marks = {f"Pupil {number}": (number, number % 2, 3) for number in range(50)}
    findings = audited(_ratios(marks)).findings
    assert len(findings) == 20
    assert "5 more cells of this column have an error" in str(findings[-1].message)


def test_a_column_that_is_not_adopted_still_has_its_typed_cells():
    sheet = Sheet(F4=9).total().add("Bonus", "=FACT(B{r})", lambda row, _: 1)
    result = audited(sheet)
    assert result.not_adopted == ["Bonus"]
    assert [(finding.cell.name, finding.kind) for finding in result.findings] == [("F4", "typed")]


def test_an_error_that_a_typed_zero_brings_about_is_no_finding():
    def share(row, _):
        return row["P1"] / row["Total"] if row["Total"] else "#DIV/0!"

    assert found(Sheet(E3=0).total().add("Share", "=B{r}/E{r}", share)) == ["E3 typed"]


def test_a_wiped_total_is_followed_through_a_cell_that_it_leaves_empty():
    sheet = Sheet(E3=None).total()
    sheet.add("Final", '=IF(E{r}="","",E{r}+1)', lambda row, _: row["Total"] and row["Total"] + 1)
    sheet.columns["Final"][1] = F('=IF(E3="","",E3+1)', " ")
    sheet.add("Twice", "=F{r}*2", lambda row, _: 2 * row["Final"] if row["Final"] else "#VALUE!")
    assert found(sheet) == ["E3 typed"]


def test_ranks_follow_from_a_text_that_counts_as_ahead_of_everyone():
    def place(row, columns):
        if row["Total"] == "44":
            return 1
        return 2 + sum(total > row["Total"] for total in numbers(columns["Total"]))

    sheet = Sheet(E6="44").total().add("Rank", "=SUMPRODUCT(($E$2:$E$7>E{r})*1)+1", place)
    [finding] = audited(sheet).findings
    assert (finding.cell.name, len(finding.moves)) == ("E6", 5)


def test_the_audit_knows_its_columns_of_ranks_and_of_text():
    result = audited(gradebook())
    assert (result.ranks, result.texts) == (["Rank"], ["Grade"])


def after_a_typed_start(start, formula, values):
    """The pupils' totals, and then a column whose cells read the one above."""
    cells = [F(formula.replace("^", str(row)), value) for row, value in enumerate(values, 2)]
    rows = Sheet().total().rows
    return [[*row, cell] for row, cell in zip(rows, ["Next", start, *cells], strict=True)]


@pytest.mark.parametrize("formula", ["=F^+1", '=IF(A{r}="","",F^+1)', "=MAX(F$1:F^)+1"])
def test_a_column_that_numbers_the_rows_is_no_rule_and_no_fault(formula):
    assert found(after_a_typed_start(1, formula, range(2, 7))) == []


@pytest.mark.parametrize(
    ("start", "formula", "values"),
    [(84, "=F^+E{r}", [158, 222, 276, 320, 354]), (1, "=IF(E{r}=E^,F^,F^+1)", range(2, 7))],
)
def test_a_running_column_may_start_with_a_typed_value(start, formula, values):
    result = audited(after_a_typed_start(start, formula, values))
    assert (result.not_adopted, result.findings) == (["Next"], [])

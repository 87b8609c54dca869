"""Which sheets, rows and columns of a workbook hold the formulas that can be taken over."""

import sys
from decimal import Decimal

import pytest

from core.adopting.surveying import survey_file, survey_project
from core.base.problems import CutlineError
from core.intake.opening import begin, finish
from core.intake.reloading import plan_reload, reread
from core.project import column_edits, removing, storage
from core.readers.sheet_formulas.tree import Address, Call, Reference, Unreadable, walk
from core.readers.source import Source
from core.readers.table import Lines, ReadOptions
from tests.core.adopting.books import F, surveyed, write_book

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


def trees(survey):
    return {column.name: column.tree for column in survey.sheets[0].formula_columns}


def cause(tree):
    return next(str(node.cause) for node in walk(tree) if isinstance(node, Unreadable))


def with_column(formulas):
    """The pupils with one more column, E, that has these formulas from the top down."""
    cells = ["E", *(F(text) if isinstance(text, str) else text for text in formulas)]
    return [[*row, cell] for row, cell in zip(marks(), cells, strict=True)]


def last_column(tmp_path, formulas):
    return surveyed(tmp_path / "in.xlsx", with_column(formulas)).sheets[0].formula_columns[-1]


def test_titles_weights_summaries_and_empty_columns_are_left_out(tmp_path):
    rows = [["Year 7"], [], [None, "Name", "Term 1", None, None, "Total"]]
    rows += [[None, None, "Test", "Exam"], [None, "Maximum", 10, 10, None, F("=C5+D5", 20)]]
    rows += [[None, name, a, b, None, F("=C{r}+D{r}", a + b)] for name, a, b in PUPILS]
    rows += [[], [None, "Average", F("=AVERAGE(C6:C10)", 5.8), F("=AVERAGE(D6:D10)", 5.6)]]
    [sheet] = surveyed(tmp_path / "in.xlsx", rows).sheets
    assert (sheet.rows, sheet.header_row) == ([5, 6, 7, 8, 9], 2)
    assert sheet.names == {1: "Name", 2: "Test", 3: "Exam", 5: "Total"}
    assert [(column.column, column.first.name) for column in sheet.formula_columns] == [(5, "F6")]


def test_formulas_in_half_of_the_cells_or_fewer_make_no_formula_column(tmp_path):
    rows = with_column(["=B2", "=B3", 4, 5, 6])[:-1]
    assert list(trees(surveyed(tmp_path / "in.xlsx", rows))) == ["Total"]


@pytest.mark.parametrize(
    ("formulas", "slides"),
    [
        (["=RANK(D{r},$D$2:$D$6)"] * 5, False),
        (["=RANK(D{r},D2:D6)"] * 5, False),
        ([f"=RANK(D{row},D{row}:D{row + 4})" for row in range(2, 7)], True),
        (["=RANK(D{r},D{r}:D$6)"] * 5, True),
        (["=RANK(D{r},D$2:D$6)"] * 4 + ["=RANK(D6,D$3:D$6)"], True),
    ],
)
def test_sliding_and_fixed_ranges_are_the_same_formula(tmp_path, formulas, slides):
    column = last_column(tmp_path, formulas)
    everyone = column.tree.arguments[1]
    assert (everyone.rows, everyone.slides, column.other_rows) == (range(1, 6), slides, [])


@pytest.mark.parametrize("formula", ["=D{r}/$D$3", "=D{r}/D3", "=$D${r}/$D$3"])
def test_a_fixed_cell_stays_fixed_in_its_own_row(tmp_path, formula):
    column = last_column(tmp_path, [formula] * 5)
    assert [operand.rows for operand in column.tree.operands] == [None, range(2, 3)]
    assert column.other_rows == []


def test_a_number_that_equals_the_row_is_not_taken_for_it(tmp_path):
    column = last_column(tmp_path, ["=D2*2", "=D3*3", "=D4*3", "=D5*3", "=D6*6"])
    assert column.other_rows == [1, 5]


@pytest.mark.parametrize(
    ("formulas", "words"),
    [
        ([f"=E{row - 1}+D{row}" for row in range(2, 7)], "running total"),
        ([f"=D{row}*H{row + 9}" for row in range(2, 7)], "$ is missing"),
        (["=SUM(D$2:D{r})"] * 5, "order of the rows"),
        (["=RANK(D{r},D$2:D$6)+COUNTIF(D$1:D{r},D{r})"] * 5, "order of the rows"),
        (["=B2", "=B3", "=C4", "=C5", 7], "no one formula"),
        (["=[1]Marks!A{r}"] * 5, "another file"),
        ([F("{=B2:B6*2}", 14, spills="E2:E6"), 10, 16, 6, 12], "array formula"),
    ],
)
def test_a_column_without_a_common_tree_says_why(tmp_path, formulas, words):
    assert words in cause(last_column(tmp_path, formulas).tree)


# Which sheet


def sheet_names(survey):
    return [sheet.name for sheet in survey.sheets]


SCALE = [["From", "Grade", "Share"]]
SCALE += [[F("=C{r}*20", 20 * share), grade, share] for grade, share in [("B", 0.1), ("A", 0.5)]]


def test_a_scale_and_a_summary_with_formulas_are_no_rosters(tmp_path):
    summary = [["Grade", "Count"], *([grade, F("=COUNTIF(Marks!E:E,A{r})")] for grade in "ABC")]
    roster = marks("=VLOOKUP(D{r},Scale!$A$2:$B$3,2)")
    sheets = {"Scale": SCALE, "Summary": summary, "Marks": roster}
    assert sheet_names(surveyed(tmp_path / "in.xlsx", sheets)) == ["Marks"]
    assert sheet_names(surveyed(tmp_path / "in.xlsx", sheets, all_sheets=True)) == ["Marks"]


def test_a_scale_is_known_by_its_use_in_any_language(tmp_path):
    roster = marks("=VLOOKUP(D{r},Scale!$A$2:$B$3,2)")
    roster[0][0] = "Mwanafunzi wetu"
    survey = surveyed(tmp_path / "in.xlsx", {"Scale": SCALE, "Marks": roster})
    assert sheet_names(survey) == ["Marks"]


def test_of_several_classes_the_user_chooses(tmp_path):
    path = tmp_path / "in.xlsx"
    typed = [marks()[0], *([*cells, sum(cells[1:])] for cells in PUPILS)]
    sheets = {"7A": marks(), "7B": marks(), "7C": typed}
    with pytest.raises(CutlineError, match=r"7A.*7B.*--sheet.*--all-sheets"):
        surveyed(path, sheets)
    assert sheet_names(surveyed(path, sheets, sheets=("7b",))) == ["7B"]
    everyone = surveyed(path, sheets, all_sheets=True)
    assert sheet_names(everyone) == ["7A", "7B", "7C"]
    assert [sheet.table.headers[-1] for sheet in everyone.sheets] == ["Sheet"] * 3


def test_standard_input_is_surveyed(tmp_path):
    data = write_book(tmp_path / "in.xlsx", marks()).read_bytes()
    assert list(trees(survey_file(Source("stdin", None, data), ReadOptions()))) == ["Total"]


def test_what_has_no_formulas_to_give_is_a_fault(tmp_path):
    path = tmp_path / "in.xlsx"
    with pytest.raises(CutlineError, match=r"in\.csv: .*XLSX or ODS"):
        survey_file(Source("in.csv", None, b"name,s\nAda,1\n"), ReadOptions())
    with pytest.raises(CutlineError, match="no column has a formula"):
        surveyed(path, [["Name", "Test", "Exam"], *PUPILS, ["Total", F("=SUM(B2:B6)", 29)]])
    with pytest.raises(CutlineError, match="a row for each candidate"):
        surveyed(path, marks(), is_sideways=True)
    right = [marks()[0], *([f"{row[0]}sa", *row[1:]] for row in marks()[1:])]
    with pytest.raises(CutlineError, match=r"Sheet1.*side by side"):
        surveyed(path, [[*one, None, *two] for one, two in zip(marks(), right, strict=True)])


def test_without_the_parser_the_fault_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "formualizer", None)
    with pytest.raises(CutlineError, match="Windows on Arm"):
        surveyed(tmp_path / "in.xlsx", marks())


# A project


def opened(*paths, rules=None, **options):
    return finish(begin([Source.of(path) for path in paths], rules, ReadOptions(**options)))


def test_a_project_is_surveyed_as_its_file_is_under_its_own_names(tmp_path):
    project = opened(write_book(tmp_path / "in.xlsx", marks("=D{r}*2")))
    project = column_edits.rename_column(project, "Test", "Quiz")
    project = column_edits.rename_column(project, "E", "Twice")
    [sheet] = survey_project(project).sheets
    assert list(sheet.names.values()) == ["Name", "Quiz", "Exam", "Total", "Twice"]
    assert sheet.table.headers == list(sheet.names.values())
    assert [column.name for column in sheet.formula_columns] == ["Total", "Twice"]


def test_a_formula_that_reads_a_removed_column_is_kept(tmp_path):
    project = opened(write_book(tmp_path / "in.xlsx", marks("=D{r}*2")))
    found = trees(survey_project(removing.remove_column(project, "Exam")))
    assert "“Exam”, which was removed" in cause(found["Total"])
    assert found["E"].operator == "*"


def test_a_project_keeps_its_sheets_and_its_skipped_rows(tmp_path):
    path = write_book(tmp_path / "in.xlsx", {"7A": marks(), "7B": marks()})
    survey = survey_project(opened(path, all_sheets=True, skip=(Lines(3, 3, "7B"),)))
    assert [sheet.rows for sheet in survey.sheets] == [[1, 2, 3, 4, 5], [1, 3, 4, 5]]
    assert [sheet.table.headers[-1] for sheet in survey.sheets] == ["Sheet"] * 2


def test_a_project_whose_file_has_changed_or_gone_is_told_what_to_do(tmp_path):
    path = write_book(tmp_path / "in.xlsx", marks())
    project = opened(path)
    with pytest.raises(CutlineError, match="several files"):
        survey_project(opened(path, write_book(tmp_path / "more.xlsx", marks())))
    write_book(path, marks("=B{r}"))
    with pytest.raises(CutlineError, match="Reload it"):
        survey_project(project)
    path.unlink()
    with pytest.raises(CutlineError, match="no longer where it was"):
        survey_project(project)


def test_a_project_is_surveyed_after_a_reload_and_after_it_was_saved(tmp_path):
    path = write_book(tmp_path / "in.xlsx", [["Name", "Test", "Exam"], *PUPILS])
    project = column_edits.rename_column(opened(path), "Test", "Quiz")
    write_book(path, marks())
    project = plan_reload(project, reread(project, [str(path)]), {}).project
    assert project.tables[0].has_formulas
    storage.save(project, tmp_path / "work.cutline")
    [sheet] = survey_project(storage.read(Source.of(tmp_path / "work.cutline"))).sheets
    assert sheet.names == {0: "Name", 1: "Quiz", 2: "Exam", 3: "Total"}

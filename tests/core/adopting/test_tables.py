"""Look-ups in scales and lists, and the columns that are kept or refused."""

import pytest

from core.base.problems import CutlineError
from tests.core.adopting.adopted import sheet, stored
from tests.core.adopting.books import F

SCALE = [[40, "C", None, "a", 1], [60, "B", None, "b", 2], [80, "A", None, "c", 3]]
MARKS = {"P": [39, 40, 79.5, 80], "Kind": ["A", "b", "c", "a"]}


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("VLOOKUP(B#,Scale!$A$1:$B$3,2)", [None, "C", "B", "A"]),
        ('IFERROR(VLOOKUP(B#,Scale!A:B,2,TRUE),"F")', ["F", "C", "B", "A"]),
        ('LOOKUP(B#,{0,50},{"low","high"})', ["low", "low", "high", "high"]),
        ('_xlfn.XLOOKUP(B#,{80,40,60},{"A","C","B"},"F",-1)', ["F", "C", "B", "A"]),
        ("_xlfn.XLOOKUP(B#,Scale!$A$1:$A$3,Scale!$B$1:$B$3,,1)", ["C", "C", "A", "A"]),
        ("MATCH(B#,{80,60,39},-1)", [3, 2, 1, 1]),
        ("VLOOKUP(C#,Scale!$D$1:$E$3,2,FALSE)", [1, 2, 3, 1]),
        ("VLOOKUP(C#,Scale!$D$1:$E$3,2)", [1, 2, 3, 1]),
        ("_xlfn.IFNA(VLOOKUP(C#,Scale!$D$1:$E$2,2,0),9)", [1, 2, 9, 1]),
        ("_xlfn.XLOOKUP(B#,Scale!$A$1:$A$3,Scale!$E$1:$E$3,0)", [0, 1, 0, 3]),
        ('INDEX({1,2;3,4;5,6},MATCH(C#,{"a","b","c"},0),MATCH(B#,{0,50}))', [1, 3, 6, 2]),
    ],
)
def test_a_look_up_gives_the_sheets_values(adopted, formula, expected):
    out = "=" + formula.replace("#", "{r}")
    assert adopted({**MARKS, "Out": out}, SCALE)["Out"] == expected


@pytest.mark.parametrize(("held", "grade"), [("F", "F"), ("#N/A", None)])
def test_an_empty_cell_is_looked_up_as_the_sheets_own_program_did(adopted, held, grade):
    grades = stored('=LOOKUP(B{r},{0,50},{"F","P"})', "F", held, "P")
    assert adopted({"P": [1, None, 70], "Grade": grades})["Grade"] == ["F", grade, "P"]


def test_a_scale_may_stand_beside_the_candidates(adopted):
    rows = sheet({"P": [1, 5, 9, 2, 7], "Points": "=VLOOKUP(B{r},$D$2:$E$4,2)"})
    for row, cells in zip(rows, [["From", "Gives"], [0, 10], [5, 20], [8, 30]], strict=False):
        row += cells
    assert adopted(rows)["Points"] == [10, 20, 30, 10, 20]


def test_a_long_list_is_still_one_formula(adopted):
    table = [[f"k{number}", number] for number in range(500)]
    out = "=IFERROR(VLOOKUP(B{r},Scale!$A$1:$B$500,2,0),-1)"
    assert adopted({"Key": ["k499", "K3", "none"], "Out": out}, table)["Out"] == [499, 3, -1]


def test_a_missing_match_is_a_fault_at_its_cell(adopted):
    points = stored("=VLOOKUP(B{r},Scale!$D$1:$E$3,2,0)", 1, "#N/A", 3)
    result = adopted({"Kind": ["a", "z", "c"], "Points": points}, SCALE)
    assert "C3 has no result" in result.warnings
    assert ":3: Points: " in str(result.result.error)
    assert "nothing in its list matches" in str(result.result.error)


@pytest.mark.parametrize(
    ("cells", "formula", "cause"),
    [
        ([1, 2, 3], 'LOOKUP(B#,{0,80,50},{"C","A","B"})', "not sorted"),
        (["A*", "A", "B"], 'VLOOKUP(B#,{"A",4;"A*",5;"B",3},2,0)', "* or ?"),
        (["yes", "yes ", "no"], 'IF(B#="yes",1,0)', "tells “yes” from “yes ”"),
        (["a", "b", "c"], 'IF(B#>"b",1,0)', "which of two texts"),
        ([1, 2, 3], 'IF(B#>1,B#,"none")', "mixes numbers and text"),
        ([1, " ", 3], "B#*2", "cell Marks!B3 holds"),
        ([1, 2, 3], "B#/B$2", "neither the candidate's own row"),
        ([1, 2, 3], "B#+RAND()", "nothing like RAND"),
    ],
)
def test_what_cannot_be_exact_is_kept_with_its_cause(adopted, cells, formula, cause):
    result = adopted({"P": cells, "Out": "=" + formula.replace("#", "{r}")})
    assert cause in result.kept["Out"]
    assert "Out: the formula in C2 is not adopted" in result.warnings
    assert result.result.error is None


def test_a_kept_column_knows_its_marks_and_warns_when_it_is_stale(adopted):
    total = [F("=B{r}+C{r}", 2), 9, F("=B{r}+C{r}", 4)]
    odd = stored("=FACT(D{r})", 2, 362880, 24)
    result = adopted({"P": [1, 2, 3], "Q": [1, 1, 1], "Total": total, "Odd": odd})
    assert 'worked_from = ["Total"]' in result.source
    assert "the rules give D3 another value" in result.warnings


def test_errors_in_a_kept_column_that_nothing_reads_stop_nobody(adopted):
    odd = stored("=FACT(B{r})", 1, "#NUM!", 6)
    assert adopted({"P": [1, -2, 3], "Odd": odd, "Twice": "=B{r}*2"})["Twice"] == [2, -4, 6]


@pytest.mark.parametrize(
    ("columns", "scale", "text"),
    [
        ({"X": "=B{r}+D{r}", "Y": "=C{r}*2"}, None, "C2 is circular: X → Y → X"),
        ({"X": "=B{r}-AVERAGE(C$2:C$4)"}, None, "C2 is circular"),
        ({"X": "=B{r}*Scale!$A$1"}, [[F("=B1"), F("=A1+1")]], "A1 is circular"),
        ({"X": "=B{r}*#REF!"}, None, "C2 has a broken reference"),
        ({"X": "=B{r}*Scale!$A$1"}, [[F("=#REF!*2", "#REF!")]], "A1 has a broken reference"),
    ],
)
def test_a_circle_and_a_broken_reference_are_errors(adopted, columns, scale, text):
    with pytest.raises(CutlineError, match=text):
        adopted({"P": [1, 2, 3], **columns}, scale)

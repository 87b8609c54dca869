"""Formulas over the candidate's own row: arithmetic, rounding, conditions, blanks and words."""

import pytest

from core.adopting.model import Choices
from tests.core.adopting.adopted import numbers, stored
from tests.core.adopting.books import F

FULL = {"P": [1, 4, 10], "Q": [2, 0, 5], "R": [6, 3, 5]}
GAPS = {"P": [1, None, None, 4], "Q": [3, 6, None, "abs"], "R": [8, 2, None, 2]}


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("B#-(C#-D#)/(2*4)", [1.5, 4.375, 10]),
        ("-B#^2+50%*C#", [2, 16, 102.5]),
        ("INT(-B#/4)+TRUNC(-B#/4)", [-1, -2, -5]),
        ("ROUND(B#*25,-1)+ROUNDUP(D#/7,1)", [30.9, 100.5, 250.8]),
        ("MOD(-B#,3)+CEILING(C#,4)+FLOOR(D#,2)+MROUND(B#,4)", [12, 8, 26]),
        ("IFERROR(B#/(D#/C#),-1)*3", [1, -3, 30]),
        ("IFERROR(SQRT(B#-6),0)", [0, 0, 2]),
        ("SUM(LARGE(B#:D#,{1,2}))", [8, 7, 15]),
        ("SUMPRODUCT(B#:D#,{1,2,0.5})", [8, 5.5, 22.5]),
        ("SUMPRODUCT((B#:D#>=4)*1)", [1, 1, 3]),
        ('SUMIF(B#:D#,">2")+COUNTIF(B#:D#,"<>5")', [9, 10, 21]),
        ("STANDARDIZE(B#,2,4)", [-0.25, 0.5, 2]),
        ("STDEVP(C#:D#)", [2, 1.5, 0]),
        ("CHOOSE(MOD(D#,2)+1,10,20)+_xlfn.SWITCH(B#,1,1,4,2,0)", [11, 22, 20]),
        ("(B#>3)*2+IF(C#,1,0)", [1, 2, 3]),
    ],
)
def test_a_formula_gives_the_sheets_figures(adopted, formula, expected):
    out = "=" + formula.replace("#", "{r}")
    assert adopted({**FULL, "Out": out})["Out"] == numbers(*expected)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("B#+D#", [9, 2, 0, 6]),
        ("N(B#)+N(C#)", [4, 6, 0, 4]),
        ("IF(LEN(C#)>0,1,0)+IF(LEN(B#)=0,10,0)", [1, 11, 10, 1]),
        ("B#+C#", [4, 6, 0, None]),
        ("SUM(B#:D#)", [12, 8, 0, 6]),
        ("AVERAGE(B#:D#)", [4, 4, None, 3]),
        ("IFERROR(AVERAGE(B#:D#),-1)", [4, 4, -1, 3]),
        ("SUM(AVERAGE(B#:D#),1)", [5, 5, None, 4]),
        ("MIN(B#:D#)", [1, 2, 0, 2]),
        ("LARGE(B#:D#,3)", [1, None, None, None]),
        ("COUNT(B#:D#)*100+COUNTA(B#:D#)*10+COUNTBLANK(B#:D#)", [330, 221, 3, 230]),
        ('IF(C#="",-1,IF(ISNUMBER(C#),C#,-2))', [3, 6, -1, -2]),
        ('IF(C#="ABS",9,C#)', [3, 6, 0, 9]),
        ("IF(C#>100,1,0)+IF(C#=0,10,0)", [0, 0, 10, 1]),
        ('IF(COUNT(B#:D#)=0,"",SUM(B#:D#))', [12, 8, None, 6]),
        ("SUMPRODUCT(B#:D#,{1,1,2})", [20, 10, 0, 8]),
    ],
)
def test_blanks_and_words_count_as_in_the_sheet(adopted, formula, expected):
    out = "=" + formula.replace("#", "{r}")
    assert adopted({**GAPS, "Out": out})["Out"] == numbers(*expected)


def test_a_formulas_empty_text_is_above_every_number_and_equals_an_empty_cell(adopted):
    sheet = adopted(
        {
            "P": [1, None, None],
            "Q": [2, None, 0],
            "Twice": stored('=IF(B{r}="","",B{r}*2)', 2, "", ""),
            "Result": '=IF(D{r}>=50,"pass","fail")',
            "Same": "=IF(D{r}=C{r},1,0)",
        }
    )
    assert sheet["Result"] == ["fail", "pass", "pass"]
    assert sheet["Same"] == [1, 1, 0]


def test_an_error_never_becomes_a_grade(adopted):
    grade = '=IF(OR(E{r}>=4,B{r}>9),"pass","fail")'
    sheet = adopted({**GAPS, "Mean": "=AVERAGE(B{r}:D{r})", "Grade": grade})
    assert sheet["Grade"] == ["pass", "pass", None, "fail"]


def test_an_error_that_the_sheet_shows_leaves_the_others_ranked(adopted):
    share = stored("=B{r}/C{r}", 0.5, "#DIV/0!", 2)
    sheet = adopted({**FULL, "Share": share, "Safe": "=IFERROR(E{r},9)"})
    assert (sheet["Share"], sheet["Safe"]) == ([0.5, None, 2], [0.5, 9, 2])


def test_a_third_is_not_rounded_before_it_is_read(adopted):
    sheet = adopted({**FULL, "Third": "=B{r}/3", "Whole": "=INT(E{r}*3)"})
    assert sheet["Whole"] == [1, 4, 10]


def test_a_rounded_column_says_so_in_its_keys(adopted):
    sheet = adopted({**FULL, "Out": "=ROUNDDOWN(B{r}/6,2)"})
    assert 'formula = "P / 6"\ndecimals = 2\nrounding = "down"' in sheet.source
    assert sheet["Out"] == numbers(0.16, 0.66, 1.66)


def test_a_ladder_of_ifs_is_a_scale(adopted):
    sheet = adopted({**FULL, "Grade": '=IF(B{r}<4,"C",IF(B{r}<10,"B","A"))'})
    assert "step(P, 10, 'A', 4, 'B', 'C')" in sheet.source
    assert sheet["Grade"] == ["C", "B", "A"]


def test_a_mark_stored_as_text_counts(adopted):
    assert adopted({"P": [1, "4", 2], "Q": [1, 1, 1], "Sum": "=SUM(B{r}:C{r})"})["Sum"] == [2, 5, 3]


def test_the_user_may_refuse_the_sheets_way_with_blanks(adopted):
    columns = {"P": [1, None, 3], "Q": [1, 2, 3], "Sum": "=B{r}+C{r}"}
    assert list(map(str, adopted(columns).adoption.missing_marks)) == ["1 blank in “P”: zero."]
    refused = adopted(columns, choices=Choices(keeps_blanks=False))
    assert [cells.cause for cells in refused.result.faulty_cells] == ["blank"]
    assert not refused.kept


def test_a_full_sheet_gives_no_leave_to_read_next_terms_blank_as_zero(adopted, rank):
    source = adopted({**FULL, "Sum": "=B{r}+C{r}"}).source
    run = rank("Name,P,Q\nDee,1,\nEli,2,2\n", source.replace("format = 1", ""))
    assert run.code == 1 and "a blank is not a zero" in run.err


@pytest.mark.parametrize(
    "name", ["Quiz [10]", "[x]", 'The "big" one', "it's", "sum", "in", "not", "desc", "1st", "a:b"]
)
def test_any_name_will_do(adopted, name):
    typed = adopted(
        {name: [1, 2, 3], "Q": [1, 1, 1], "R": [0, 0, 1], "Out": "=SUM(B{r}:D{r})+B{r}"}
    )
    assert typed["Out"] == [3, 5, 8]
    worked = adopted({"P": [1, 2, 3], name: "=B{r}*2", "Place": "=RANK(C{r},C$2:C$4)"})
    assert worked["Place"] == [3, 2, 1]


def test_columns_of_one_name_are_never_taken_for_each_other(adopted):
    rows = [["Name", "Mark", "Mark", "Sum"]]
    rows += [["Ada", 1, 2, F("=B{r}+2*C{r}", 5)], ["Ben", 1, 5, F("=B{r}+2*C{r}", 11)]]
    sheet = adopted(rows)
    assert "two columns match this name" in sheet.kept["Sum"]
    assert sheet.result.error is None


def test_formula_columns_of_one_name_are_numbered(adopted):
    places = [F("=RANK(B{r},B$2:B$3)"), F("=RANK(C{r},C$2:C$3)"), F("=D{r}*10+E{r}")]
    header = ["Name", "P", "Q", "Place", "Place", "Both"]
    sheet = adopted([header, ["Ada", 1, 4, *places], ["Ben", 2, 3, *places]])
    assert (sheet["Place (2)"], sheet["Both"]) == ([1, 2], [21, 12])


def test_a_range_holds_just_the_cells_that_the_formula_reads(adopted):
    sheet = adopted(
        {
            "P": [1, None, 3],
            "Q": [10, 20, 30],
            "R": [None, 1, 1],
            "Best": "=MAX(B{r},D{r})",
            "Sum": "=SUM(B{r}:D{r})",
            "All": "=SUM(D{r}:F{r})",
        }
    )
    assert (sheet["Sum"], sheet["All"]) == ([11, 21, 34], [12, 23, 38])


@pytest.mark.parametrize(
    "level", ["IFERROR(C{r}/@,1)", "IF(@>1,B{r},C{r})", "IFNA(VLOOKUP(@,{1,2;2,1},2,0),1)"]
)
def test_a_formula_whose_rule_would_double_with_each_level_is_kept(adopted, level):
    formula = "B{r}"
    for _ in range(18):
        formula = level.replace("@", formula)
    sheet = adopted({"P": [1, None, 3, "abs"], "Q": [2, 3, None, 0], "Out": f"={formula}"})
    assert "too deeply nested" in sheet.kept["Out"]


def test_a_word_that_is_handed_from_column_to_column_keeps_the_rules_short(adopted):
    steps = {f"After {at}": f"=IF({at}{{r}}>1,{at}{{r}},B{{r}})" for at in "CDEFGHIJKLMNOPQRST"}
    sheet = adopted({"P": [1, 2, 3, "abs"], "Q": [2, 0, None, 5], **steps})
    assert sheet["After T"] == [2, 2, 3, 5]
    assert len(sheet.source) < 5_000

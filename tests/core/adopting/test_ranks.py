"""Ranks and figures of whole columns, their ranges, and the order that follows."""

import pytest

from core.adopting.model import Choices
from tests.core.adopting.adopted import Adopted, numbers, sheet, stored
from tests.core.adopting.books import F

MARKS = {"Class": list("xxyyxy"), "P": [5, 7, 5, 1, 5, 9], "Q": [1, 2, 3, 4, 1, 6]}


def written(formula):
    """C$ is the whole of column C, and C# the candidate's own cell."""
    for letter in "BCD":
        formula = formula.replace(f"{letter}$", f"${letter}$2:${letter}$7")
    return "=" + formula.replace("#", "{r}")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("RANK(C#,C$,1)", [2, 5, 2, 1, 2, 6]),
        ("_xlfn.RANK.AVG(C#,C$)", [4, 2, 4, 6, 4, 1]),
        ('COUNTIF(C$,">="&C#)', [5, 2, 5, 6, 5, 1]),
        ('1+COUNTIFS(B$,B#,C$,">"&C#)', [2, 1, 2, 3, 2, 1]),
        ("SUMPRODUCT((B$=B#)*(C#<C$))+1", [2, 1, 2, 3, 2, 1]),
        ('RANK(C#,C$)+COUNTIFS(C$,C#,D$,">"&D#)', [4, 2, 3, 6, 4, 1]),
        ("RANK(C#,C$)+SUMPRODUCT((C$=C#)*(D$<D#))", [3, 2, 5, 6, 3, 1]),
        ("7-RANK(C#,C$)", [4, 5, 4, 1, 4, 6]),
        ('COUNTIF(C$,">"&C#)+COUNTIF(D$,">"&D#)', [6, 4, 4, 6, 6, 0]),
        ('IF(B#="x",COUNTIFS(B$,"x",C$,">"&C#)+1,"")', [2, 1, None, None, 2, None]),
        ("RANK(C#,C:C)", [3, 2, 3, 6, 3, 1]),
        ("C#/MAX(C$)*9-MEDIAN(D$)", [2.5, 4.5, 2.5, -1.5, 2.5, 6.5]),
        ("SUMIF(B$,B#,C$)+COUNTIF(B$,B#)", [20, 20, 18, 18, 20, 18]),
        ("IF(C#>=LARGE(C$,2),1,0)", [0, 1, 0, 0, 0, 1]),
    ],
)
def test_a_formula_over_a_column_gives_the_sheets_figures(adopted, formula, expected):
    result = adopted({**MARKS, "Out": written(formula)})
    assert result["Out"] == numbers(*expected)
    assert not result.adoption.widened


def test_the_order_is_the_last_rank_over_everyone(adopted):
    ranks = {"All": written("RANK(D#,D$,1)"), "Own": written('COUNTIFS(B$,B#,C$,">"&C#)+1')}
    result = adopted({**MARKS, **ranks})
    assert 'order = ["Q asc"]' in result.source
    assert (result.adoption.ranked_by, result.adoption.is_order_guessed) == ("All", False)


def test_without_one_the_order_is_a_guess_that_the_user_can_change(adopted):
    columns = {**MARKS, "Sum": written("C#+D#"), "Own": written('COUNTIFS(B$,B#,C$,">"&C#)+1')}
    assert (
        'guess, as no rank over everyone was found.\norder = ["Sum desc"]'
        in adopted(columns).source
    )
    chosen = adopted(columns, choices=Choices(order=("Sum", False))).source
    assert 'order = ["Sum asc"]' in chosen and "guess" not in chosen


def test_a_guarded_rank_needs_no_second_score(adopted):
    result = adopted({"P": [1, None, 3], "Place": '=IF(B{r}="","",RANK(B{r},B$2:B$4))'})
    assert result["Place"] == [2, None, 1]
    assert result.source.count("[[score]]") == 1


def test_an_empty_cell_has_the_rank_of_a_zero_if_someone_has_that(adopted):
    assert adopted({"P": [0, None, 3], "Place": "=RANK(B{r},B$2:B$4)"})["Place"] == [2, 2, 1]
    assert adopted({"P": [1, None, 3], "Place": "=RANK(B{r},B$2:B$4)"})["Place"] == [2, None, 1]


def test_seats_by_row_order_are_not_adopted(adopted):
    result = adopted({**MARKS, "Place": written("RANK(C#,C$)") + "+COUNTIF($C$2:C{r},C{r})-1"})
    assert "order of the rows" in result.kept["Place"]
    assert not result.adoption.widened
    assert 'order = ["P desc"]' in result.source


def test_a_range_that_stops_short_or_slides_takes_everyone(adopted):
    sliding = [F(f"=RANK(C{row},C{row}:C{row + 5})") for row in range(2, 8)]
    result = adopted({**MARKS, "Short": "=RANK(C{r},C$2:C$6)", "Sliding": sliding})
    assert result["Short"] == result["Sliding"] == [3, 2, 3, 6, 3, 1]
    assert [(each.cell.name, each.written, each.slides) for each in result.adoption.widened] == [
        ("E2", "C2:C6", False),
        ("F2", "C2:C7", True),
    ]


def test_ranges_that_cover_a_class_each_are_not_widened(adopted):
    ranks = [F("=RANK(C{r},C$2:C$5)")] * 4 + [F("=RANK(C{r},C$6:C$7)")] * 2
    columns = {**MARKS, "Class": list("xxxxyy"), "Place": ranks, "Gap": "=C{r}-MAX(C$2:C$5)"}
    result = adopted(columns)
    assert "only one block" in result.kept["Place"]
    assert "only one block" in result.kept["Gap"]


def test_a_range_over_a_summary_row_is_not_adopted(adopted):
    rows = sheet({**MARKS, "Place": "=RANK(C{r},C$2:C$20)"})
    assert adopted(rows)["Place"] == [3, 2, 3, 6, 3, 1]
    rows.append(["Average", None, F("=AVERAGE(C2:C7)", 32 / 6)])
    assert "takes in C8" in adopted(rows).kept["Place"]


def test_a_summary_cell_becomes_a_figure_of_the_group(adopted):
    rows = sheet({"P": [1, 2, 6, None], "Q": [1, 1, 1, 1], "Gap": "=C{r}-B$6"})
    result = adopted([*rows, ["Average", F("=AVERAGE(B2:B5)", 3)]])
    assert "group_mean(P)" in result.source
    assert result["Gap"] == [-2] * 4


def test_a_rank_reads_a_column_that_is_kept(adopted):
    result = adopted(
        {"P": [3, 1, 2], "Odd": stored("=FACT(B{r})", 6, 1, 2), "Place": "=RANK(C{r},C$2:C$4,1)"}
    )
    assert list(result.kept) == ["Odd"]
    assert result["Place"] == [3, 1, 2]


def test_each_sheet_has_its_own_constants_mean_and_ranks(tmp_path):
    def page(out_of, marks):
        columns = {"P": marks, "Share": "=B{r}/B$1", "Place": "=RANK(B{r},B$4:B$6)"}
        return [["Out of", out_of], [], *sheet({**columns, "Gap": "=B{r}-AVERAGE(B$4:B$6)"})]

    result = Adopted(tmp_path / "in.xlsx", {"7A": page(10, [1, 2, 6]), "7B": page(20, [9, 8, 1])})
    assert result["Share"] == numbers(0.1, 0.2, 0.6, 0.45, 0.4, 0.05)
    assert result["Place"] == [3, 2, 1, 1, 2, 3]
    assert result["Gap"] == [-2, -1, 3, 3, 2, -5]


def test_a_column_that_one_sheet_lacks_is_kept(tmp_path):
    first = {"P": [1, 2, 3], "Twice": "=B{r}*2"}
    pages = {"7A": sheet({**first, "More": "=B{r}+1"}), "7B": sheet({**first, "More": [4, 5, 6]})}
    result = Adopted(tmp_path / "in.xlsx", pages)
    assert "“7B” has no formula" in result.kept["More"]
    assert result["Twice"] == [2, 4, 6] * 2


def test_a_range_that_ends_at_a_break_in_the_rows_is_not_widened(adopted):
    rows = sheet({"P": MARKS["P"], "Q": MARKS["Q"], "Gap": "=B{r}-MAX(B$2:B$5)"})
    rows.insert(5, [])
    assert "only one block" in adopted(rows).kept["Gap"]


def test_a_column_that_is_only_read_as_a_whole_is_not_taken_for_constants(adopted):
    result = adopted({"P": [1, 2, 3, 4], "Q": [2, 4, 6, None], "Gap": "=B{r}-AVERAGE(C$2:C$5)"})
    assert "group_mean(Q)" in result.source


def with_waiting_rows(formula, marks=(5, 7, 0)):
    """Two rows below the pupils have only the formulas, so their totals are 0."""
    rows = [[name, mark] for name, mark in zip(["Ada", "Ben", "Cai"], marks, strict=True)]
    rows += [[None, None]] * 2
    out = F("=" + formula.replace("C$", "C$2:C$6").replace("#", "{r}"))
    rows = [[name, mark, F("=B{r}*2", 2 * (mark or 0)), out] for name, mark in rows]
    return [["Name", "P", "Sum", "Out"], *rows]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("RANK(C#,C$)", [2, 1, 3]),
        ('COUNTIF(C$,">"&C#)+1', [2, 1, 3]),
        ("SUMPRODUCT(--(C$>C#))+1", [2, 1, 3]),
        ("MAX(C$)-C#+SUM(C$)", [28, 24, 38]),
    ],
)
def test_zeros_in_rows_that_wait_for_a_pupil_are_ahead_of_nobody(adopted, formula, expected):
    assert adopted(with_waiting_rows(formula))["Out"] == expected


@pytest.mark.parametrize(
    ("formula", "last"),
    [
        ("RANK(C#,C$)", -1),
        ("RANK(C#,C$,1)", 1),
        ("_xlfn.RANK.AVG(C#,C$)", 0),
        ('COUNTIF(C$,">="&C#)', 0),
        ("C#-AVERAGE(C$)", 1),
        ("C#-MIN(C$)", 1),
    ],
)
def test_a_column_is_kept_where_such_zeros_count(adopted, formula, last):
    assert "takes in C5" in adopted(with_waiting_rows(formula, (5, 7, last))).kept["Out"]


def test_a_count_among_others_than_those_who_tie_is_no_tie_break(adopted):
    out = written('RANK(C#,C$)+COUNTIFS(B$,B#,D$,">"&D#)')
    assert "this use of COUNTIFS" in adopted({**MARKS, "Out": out}).kept["Out"]


def test_a_rank_within_a_class_is_kept_if_someone_has_no_class(adopted):
    out = written('COUNTIFS(B$,B#,C$,">"&C#)+1')
    result = adopted({**MARKS, "Class": [*"xxyyx", None], "Out": out})
    assert "“Class” has blanks" in result.kept["Out"]


def test_two_blocks_with_a_range_each_are_not_ranked_as_one(adopted):
    ranges = ["C$2:C$4"] * 3 + ["C$5:C$7"] * 3
    places = [F(f"=RANK(C{{r}},{cells})") for cells in ranges]
    result = adopted({"Q": MARKS["Q"], "P": MARKS["P"], "Out": places})
    assert "only one block" in result.kept["Out"]


@pytest.mark.parametrize("formula", ["=SUM(B$2:B{r})", "=IF(B{r}=B^,C^,C^+1)"])
def test_a_running_column_is_worked_from_everyone(adopted, formula):
    cells = [F(formula.replace("^", str(above))) for above in (1, 2, 3, 4)]
    [running] = adopted({"P": [9, 7, 7, 3], "Running": cells}).adoption.project.rules.columns
    assert "P" in running.worked_from and running.is_worked_from_everyone

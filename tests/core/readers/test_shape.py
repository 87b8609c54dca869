"""Which rows are the header, which are candidates, and which are neither."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

NAMES = ["Ada Lee", "Ben", "Max", "Min", "Sum", "Mean Sok", "김가온", "Вера", "Ёлкин", "Media"]
TITLES = ["Riverside School", "Term 1 results,,printed today", "Maths", "Ergebnisse 2026"]
BOTH = "order = ['Maths + Art desc']\nblanks.means = 'skip'"


def pupils(mark):
    return st.lists(st.tuples(st.sampled_from(NAMES), mark, mark), min_size=3, max_size=12)


def summary(kind, label, rows):
    figures = {"sum": sum, "mean": lambda marks: round(sum(marks) / len(marks), 1), "max": max}
    return f",{label}," + ",".join(str(figures[kind]([row[at] for row in rows])) for at in (1, 2))


@settings(max_examples=150)
@given(rows=pupils(st.integers(0, 100)), data=st.data())
def test_a_dressed_up_roster_gives_the_clean_result_or_a_doubt(rank, rows, data):
    body = [f"{at},{name},{a},{b}" for at, (name, a, b) in enumerate(rows, 1)]
    clean = rank("\n".join(["No,Pupil,Maths,Art", *body]), BOTH).json["candidates"]
    titles = data.draw(st.lists(st.sampled_from(TITLES), max_size=2, unique=True))
    header = data.draw(
        st.sampled_from([["No,Pupil,Maths,Art"], ["No,Pupil,Term 1,", ",,Maths,Art"]])
    )
    under = data.draw(st.sampled_from([[], [",Max marks,100,100"], [",Pisteet,100,100"]]))
    cut = data.draw(st.integers(1, len(body)))
    page_break = ["", "Page 1 of 2", *header] if cut < len(body) else []
    kinds = st.sampled_from(
        [("sum", "Total"), ("sum", "Yhteensä"), ("mean", "Keskiarvo"), ("max", "Highest")]
    )
    chosen = data.draw(st.lists(kinds, max_size=4, unique=True))
    footer = [summary(*one, rows) for one in chosen]
    footer += data.draw(st.sampled_from([[], ["", "Signed: ______"]]))
    lines = [*titles, "", *header, *under, *body[:cut], *page_break, *body[cut:], *footer]

    run = rank("\n".join(lines), BOTH)
    assert run.doubt("row") if run.code else run.json["candidates"] == clean


@pytest.mark.parametrize(
    "roster",
    [
        "No,Pupil,Maths,Art\n1,Ada,61,48\n2,Ben,87,35\n3,Cai,42,73\n4,Dee,55,59\n,Korkein,87,73",
        "No,Pupil,Maths,Art\n1,Ada,61,48\n2,Ben,87,\n3,Cai,,73\n4,Dee,55,59\n,Korkein,87,73",
        "No,Pupil,Maths,Art\n1,Ada,61,48\n2,Ben,87,35\n3,Cai,42,73\n4,Dee,55,59\n,Alin,42,35",
        "Pupil,Maths,Art\nAda,61,48\nBen,87,35\nCai,42,73\nDee,55,59\nHighest,87,73",
        "Pupil,Maths,Art\nAda,61,48\nBen,87,\nCai,,73\nDee,55,59\nLowest,55,48",
    ],
)
def test_a_row_of_highest_or_lowest_marks_is_skipped_in_any_language(rank, roster):
    run = rank(roster, BOTH)
    assert run.by_row("cells", "Pupil") == ["Ada", "Ben", "Cai", "Dee"]
    assert "is skipped" in run.err


def test_each_class_may_end_with_its_highest_marks(rank):
    first = "1,Ada,A,61,48\n2,Ben,A,87,\n3,Cai,A,42,73\n,Korkein,A,87,73\n"
    second = "4,Dee,B,55,59\n5,Eli,B,,64\n6,Fay,B,71,38\n,Korkein,B,71,64\n"
    run = rank(f"No,Pupil,Class,Maths,Art\n{first}{second}", f"group_by = ['Class']\n{BOTH}")
    assert run.by_row("cells", "Pupil") == ["Ada", "Ben", "Cai", "Dee", "Eli", "Fay"]
    assert run.by_row("rank") == [2, 3, 1, 1, 3, 2]


@settings(max_examples=200)
@given(rows=pupils(st.sampled_from([0, 5, 10, 15, 20, 47, ""])), has_ids=st.booleans())
def test_no_candidate_of_a_clean_roster_is_skipped(rank, rows, has_ids):
    """Without ids, a Max who holds every maximum is asked about."""
    answers = [] if has_ids else ["--accept", "row"]
    lines = [f"{at}," * has_ids + f"{name},{a},{b}" for at, (name, a, b) in enumerate(rows, 1)]
    run = rank("\n".join(["No," * has_ids + "Pupil,Maths,Art", *lines]), BOTH, *answers)
    assert run.by_row("cells", "Pupil") == [name for name, _, _ in rows]


def test_a_column_answers_to_its_headings_joined(rank):
    roster = "Pupil,Term 1,,Term 2,\n,Maths,Art,Maths,PE\nAda,1,2,9,4\nBen,5,6,7,8\n"
    run = rank(roster, "order = ['[Term 2 Maths] + [Term 1 Art] * 0 desc']", "--strict")
    assert run.by_row("rank") == [1, 2]
    assert list(run.by_row("cells")[0]) == ["Pupil", "Term 1 Maths", "Art", "Term 2 Maths", "PE"]


def test_a_footer_may_be_longer_than_the_class(rank):
    footer = "Anwesend,,3 P.\nSumme,,60\nJahrgang,,90 P.\nJahrgangssumme,,1800\n"
    run = rank(f"Nr,Name,s\n1,Ada,10\n2,Ben,20\n3,Cai,30\n{footer}")
    assert run.by_row("cells", "Name") == ["Ada", "Ben", "Cai"]


def test_the_flags_overrule_what_is_found(rank):
    roster = "x,y\nname,s\nAda,1\nBen,2\nTotal,3\n"
    run = rank(roster, "order = ['s desc']", "--header", "2", "--skip", "3", "--keep", "5")
    assert (run.by_row("cells", "name"), run.err) == (["Ben", "Total"], "")


@pytest.mark.parametrize("name", ["report.xls", "report.html"])
def test_a_web_page_is_read_as_its_table(rank, name):
    page = (
        "<html><body><h1>Marks</h1><table><tr><th rowspan=2>name<th colspan=2>Term"
        "<tr><th>s<th>u<tr><td>Ada &amp; Co<td>7<td>1<tr><td><b>Ben</b><td>9<td>2</table>"
    )
    run = rank(page, name=name)
    assert (run.by_row("cells", "name"), run.by_row("rank")) == (["Ada & Co", "Ben"], [2, 1])

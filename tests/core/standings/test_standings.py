"""Standings that are derived from others."""

import openpyxl
import pytest

import core
from tests.helpers import withdraw

ROSTER = "name,school,region,s\nAda,North,Hills,9\nBen,South,Coast,8\nCai,north,Hills,3\n"
SCHOOLS = """
order = ['s desc']
team = [{ name = 'Stars', size = 2 }]
[[standing]]
name = 'Schools'
per = ['school']
keep = ['region']
order = ['t desc']
score = [{ name = 't', formula = 'sum_highest(1, each(s))' }]
"""
MATCHES = "[[standing]]\nname = 'T'\nsides = ['h', 'a']\nscored = 'r'\norder = ['members() desc']"


def test_where_sees_the_sources_teams_and_nothing_sums_to_zero(rank):
    rules = SCHOOLS.replace("'sum_highest(1, each(s))'", "\"sum(each(s, team() = ''))\"")
    assert rank(ROSTER, rules, "--standing", "schools").by_row("scores", "t") == ["3", "0"]
    run = rank(None, SCHOOLS + "where = \"team() <> 'stars'\"", "--standing", "Schools")
    assert run.by_row("cells", "school") == ["north"]


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (
            "per =",
            "from = 'Schools'\nper =",
            "rules.toml:7: standing.from: a standing can be drawn",
        ),
        ("per =", "from = 'Rankng'\nper =", "Did you mean “Ranking”?"),
        ("['region']", "['s']", "in.csv:4: s: “3” differs from “9” in in.csv:2"),
        ("each(s)", "s", "“s” belongs to the members"),
        ("each(s)", "each(scored())", "“sides” and “scored”"),
        ("'t desc'", "'head_to_head(t) desc'", "a standing with “sides”"),
        ("'t desc'", "'each(s) desc'", "function of several values"),
        ("each(s)", "each(1 / (s - 3))", "for North: it divides by zero"),
        ("'Schools'", "'ranking'", "used twice"),
    ],
)
def test_faults(rank, old, new, says):
    assert says in rank(ROSTER, SCHOOLS.replace(old, new)).fault


@pytest.mark.parametrize(
    ("row", "says"),
    [("B,C,2-", "not a whole result"), ("B,b,1-0", "itself"), ("B,,1-0", "both its")],
)
def test_a_faulty_match_is_named_by_its_line(rank, row, says):
    fault = rank(f"h,a,r\nA,B,1-0\n{row}\nA,C,0-0\n", MATCHES).fault
    assert fault.startswith("in.csv:3") and says in fault


LEAGUES = """blanks.means = 'skip'
[[standing]]
name = 'T'
per = ['league']
group_by = ['league']
sides = ['h', 'a']
scored = ['hg', 'ag']
order = ['played desc']
score = [{ name = 'played', formula = 'members()' }]"""


@pytest.mark.parametrize("means", ["error", "skip"])
@pytest.mark.parametrize(("goals", "empty"), [("2,", "ag"), (",2", "hg"), ("0,", "ag")])
def test_half_a_result_in_two_columns_is_a_fault_until_withdrawn(
    rank, cutline, means, goals, empty
):
    roster = f"league,h,a,hg,ag\nN,A,B,1,0\nN,B,A,,\nS,C,D,0,0\nS,D,C,{goals}\nS,C,D,1,3\n"
    fault = rank(roster, LEAGUES.replace("skip", means)).fault
    assert fault.startswith(f"in.csv:5: {empty}: this is half a result")
    assert "in.csv:3" not in fault  # not yet played
    run = cutline("rank", withdraw(4), "--format", "json")
    assert run.by_row("scores", "played") == ["1", "1", "2", "2"]


KEPT = """order = ['s desc']
group_by = ['year']
blanks.means = 'unranked'
[[standing]]
name = 'Schools'
per = ['school']
keep = ['region']
order = ['members() desc']"""


@pytest.mark.parametrize(
    ("first", "second"), [("Hills", ""), ("", "Hills"), ("12", ""), ("", "0"), ("Hills", "Coast")]
)
def test_members_must_agree_on_what_is_kept_even_if_one_is_blank(rank, cutline, first, second):
    roster = f"school,year,region,s\nSouth,7,,5\nNorth,7,{first},9\nNorth,8,{second},3\n"
    fault = rank(roster, KEPT, "--standing", "Schools").fault
    assert fault.startswith(f"in.csv:4: region: “{second}” differs from “{first}” in in.csv:3")
    run = cutline("rank", withdraw(2), "--standing", "Schools", "--format", "json")
    assert run.by_row("cells", "region") == ["", second]
    run = rank(roster.replace(",3\n", ",\n"), KEPT, "--standing", "Schools")  # now unranked
    assert run.by_row("cells", "region") == ["", first]


def test_members_who_are_all_blank_agree(rank):
    run = rank("school,year,region,s\nNorth,7,,9\nNorth,8,,3\n", KEPT, "--standing", "Schools")
    assert run.by_row("cells") == [{"school": "North", "region": ""}]


def test_results_in_every_spelling(rank):
    rules = MATCHES + "\nscore = [{ name = 'g', formula = 'sum(each(scored()))' }]"
    run = rank("h,a,r\nA,B,2–1\nA,B,½-½\nA,B,1/2-1/2\nB,A,1½ : 2.5\nA,C,\n", rules)
    assert run.by_row("scores", "g") == ["5.5", "3.5", "0"]


FIGURES = """
score = [{ name = 'p', formula = 'sum(each(scored()))' }, { name = 'n', formula = 'members()' },
         { name = 'met', formula = 'count(each(opponent(p)))' }]"""


def figures(run):
    return {
        one["cells"]["side"]: " ".join(one["scores"].values()) for one in run.json["candidates"]
    }


def test_a_bye_is_no_entrant_and_counts_for_the_other_side_alone(rank):
    roster = "h,a,r\nA,B,1-0\nC,BYE,1-0\n(Bye),B,½-½\nbye.,BYE,\nBYE,bye,1-0\n"
    run = rank(roster, MATCHES + FIGURES, "--strict")
    assert figures(run) == {"A": "1 1 1", "B": "0.5 2 1", "C": "1 1 0"}
    assert run.by_row("cells", "side") == ["A", "B", "C"]


def test_the_rules_say_which_sides_are_byes(rank):
    roster = "h,a,r\nA,Bye,1-0\nC,Rest,1-0\n,A,0-1\n"
    run = rank(roster, MATCHES + "\nbye = ['rest', '']" + FIGURES)
    assert figures(run) == {"A": "2 2 1", "Bye": "0 1 1", "C": "1 1 0"}
    assert "in.csv:4: h: the cell is empty" in rank(roster, MATCHES + "\nbye = []").fault
    assert (
        "in.csv:5: h: the cell is empty" in rank(roster + ",,1-0\n", MATCHES + "\nbye = ''").fault
    )


def test_a_bye_with_no_result_scores_nothing_and_says_so(rank):
    roster = "h,a,r\nA,B,1-0\nC,BYE,\nB,BYE,-\n"
    run = rank(roster, MATCHES + FIGURES)
    assert figures(run) == {"A": "1 1 1", "B": "0 1 1", "C": "0 0 0"}
    [warning] = run.json["warnings"]
    assert "in.csv:3" in warning and "“C – BYE” has no result" in warning
    assert rank(roster.replace("1-0", ""), MATCHES, "--strict").code == 0  # only a fixture list


def test_byes_with_results_in_two_columns(rank):
    roster = "league,h,a,hg,ag\nN,A,B,1,0\nN,BYE,C,0,3\nS,D,BYE,3,0\n,BYE,BYE,,\n"
    rules = LEAGUES.replace("'members()'", "'sum(each(scored()))'")
    assert figures(rank(roster, rules)) == {"A": "1", "B": "0", "C": "3", "D": "3"}
    assert "half a result" in rank(roster.replace("3,0", "3,"), rules).fault


def test_only_byes_make_an_empty_standing(rank):
    assert rank("h,a,r\nBYE,BYE,1-0\n", MATCHES + FIGURES).json["candidates"] == []


def test_other_spellings_of_a_result(rank):
    rules = MATCHES + "\nresults = { '+/-' = '1-0', 'w.o.' = '0:3', '-' = '0-0' }" + FIGURES
    run = rank("h,a,r\nA,B,+ / −\nA,C,W.O.\nB,C,-\nB,A,½-½\nC,A,\n", rules)
    assert figures(run) == {"A": "1.5 3 3", "B": "0.5 3 3", "C": "3 2 2"}
    assert "in.csv:3: r: this is not a whole" in rank("h,a,r\nA,B,+/-\nA,B,-/+\n", rules).fault


@pytest.mark.parametrize(
    ("rules", "says"),
    [
        (MATCHES + "\nresults = { x = 'won' }", "must be a result"),
        (MATCHES + "\nresults = { x = 1 }", "must be a result"),
        (MATCHES + "\nresults = { x = '1-0', X = '0-1' }", "used twice"),
        (MATCHES + "\nresults = { ' ' = '1-0' }", "must not be empty"),
        (MATCHES + "\nbye = 3", "a list of texts"),
        (LEAGUES + "\nresults = { x = '1-0' }", "need one column of results"),
        (KEPT + "\nbye = ['x']", "only a standing of matches"),
    ],
)
def test_faulty_byes_and_spellings(rank, rules, says):
    assert says in rank("h,a,r\nA,B,1-0\n", rules).fault


def test_a_tie_stops_only_what_is_written_or_drawn_from_it(rank):
    tied = ROSTER.replace(",3", ",8")
    assert rank(tied, SCHOOLS, "--standing", "Schools", "--format", "csv").code == 3
    rules = (
        SCHOOLS.replace("team = [{ name = 'Stars', size = 2 }]", "")
        + "team = [{ name = 'C', size = 1 }]"
    )
    tied = ROSTER.replace(",8", ",9")
    assert [rank(tied, rules, "-o", f"out.{suffix}").code for suffix in ("csv", "html")] == [0, 3]


def test_every_format_that_can_holds_every_standing(rank):
    rank(ROSTER, SCHOOLS.replace("'Schools'", "'A/B: [x]'"), "-o", "out.xlsx")
    book = openpyxl.load_workbook("out.xlsx")
    assert book.sheetnames == ["Ranking", "Teams · Ranking", "A B   x", "Rules"]
    assert list(book["A B   x"].values)[1] == (1, "North", "Hills", 9)
    assert ">Schools <small>" in rank(None, SCHOOLS, "--format", "html").out
    text = core.to_text(core.rank(core.load("in.csv", rules="rules.toml")), standing="Schools")
    assert text.splitlines()[2].split() == ["2", "South", "Coast", "8"]


def test_the_explanation_says_who_counted(rank):
    question = ("--standing", "Schools", "--row", "1")
    assert rank(ROSTER, SCHOOLS, *question, command="explain").json["members"] == [1, 3]
    text = rank(None, SCHOOLS, *question, "--format", "text", command="explain").out
    assert "Counted for t: Ada (9).\n  Not counted: Cai (3)." in text


def test_a_countback_goes_as_deep_as_it_must(rank):
    rows = [f"{school},5" for school in "ABCD" for _ in range(20)] + ["A,1", "B,2", "D,1"]
    rules = "standing = [{ name = 'S', per = ['g'], order = ['countback(each(s)) desc'] }]"
    assert rank("\n".join(["g,s", *rows]), rules).by_row("rank") == [2, 1, 4, 2]


def test_a_blank_score_under_per_is_not_called_a_cell(rank):
    rules = """blanks.means = 'skip'
score = [{ name = 'level', formula = 's + 1' }]
standing = [{ name = 'Levels', per = ['level'], order = ['members() desc'] }]"""
    assert "this score is blank" in rank("name,s\nAda,1\nBen,\nCai,4\n", rules).fault

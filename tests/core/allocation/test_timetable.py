"""Placing by wishes with several seats, slots, minimums, caps and unchosen seats."""

from dataclasses import replace
from pathlib import Path

import pytest

import core
from core.base import limits
from core.base.progress import Cancelled, watched_by
from core.explain.teams import row_sentences
from core.explain.values import Person
from core.project import edits, removing, storage
from core.project.joined import handed_over
from core.rules.describe import Quoting
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import declined, opened, teams, warnings, why
from tests.helpers import decide


def rules(terms, **options):
    """Each option is its size, and then any other keys."""
    listed = ", ".join(f"{{ name = '{name}', size = {keys} }}" for name, keys in options.items())
    return f"team = [{listed}]\n[choices]\ncolumns = ['c']\nby = 'wishes'\n{terms}\n"


@pytest.mark.parametrize(
    ("terms", "oil", "says"),
    [
        ("take = 0", "2", "rules.toml:6: choices.take: must be a whole number from 1 to 2"),
        ("take = 3", "2", "rules.toml:6: choices.take: must be a whole number from 1 to 2"),
        ("leftover = 'all'", "2", 'leftover: must be one of "leave", "fill"'),
        ("", "2, minimum = 3", "rules.toml:2: team.minimum: “Oil” could never run"),
        ("", "2, slot = ' '", "slot: must not be empty"),
        ("caps = [{ teams = ['Oill'], size = 1 }]", "2", "no team “Oill”. Did you mean “Oil”?"),
        ("caps = [{ teams = ['Oil', ' oil'], size = 1 }]", "2", "is named twice"),
        (
            "caps = [{ teams = [], size = 1 }]",
            "2",
            ":6: choices.caps.teams: name the teams",
        ),
        ("caps = [{ teams = ['Oil'] }]", "2", "the key “size” is missing"),
    ],
)
def test_faults_in_the_rules(rank, terms, oil, says):
    assert says in rank("c\nOil\n", rules(terms, Oil=oil, Clay=2)).fault


@pytest.mark.parametrize(
    ("terms", "oil", "key"),
    [
        ("take = 1", "2", "take"),
        ("leftover = 'fill'", "2", "leftover"),
        ("caps = []", "2", "caps"),
        ("", "2, minimum = 1", "minimum"),
        ("", "2, slot = 'Monday'", "slot"),
    ],
)
def test_by_merit_each_key_is_a_fault(rank, terms, oil, key):
    by_merit = "order = ['s desc']\n" + rules(terms, Oil=oil).replace("wishes", "merit")
    assert f"“{key}” works only where" in rank("s,c\n1,Oil\n", by_merit).fault


def test_a_blank_never_makes_anyone_eligible_for_an_unchosen_seat(rank):
    roster = "name,grade,c\nAda,9,\nBen,,\n"
    terms = rules("leftover = 'fill'", Oil="2, eligible = 'grade < 10'")
    assert "in.csv:3: grade: the cell is blank" in rank(roster, terms).fault
    assert rank(roster, "blanks.means = 'skip'\n" + terms).by_row("team") == ["Oil", None]


def test_a_pool_that_promises_one_team_twice_is_not_trusted(rank):
    """Only Oil has seats to spare, and neither can have two of them."""
    run = rank("c,n\n,1\n,2\n", rules("take = 2\nleftover = 'fill'", Oil=4, Clay=1))
    assert sorted(run.by_row("teams")) == [["Oil"], ["Oil", "Clay"]]


WEEK = rules(
    "take = 2\nleftover = 'fill'\ncaps = [{ teams = ['Oil', 'Clay'], size = 1 }]",
    Oil="1, slot = 'Monday'",
    Clay="1",
    Chess="3, slot = 'monday'",
    Latin="9, minimum = 9",
    Judo="1, eligible = \"name = 'Ben'\"",
    Choir="3, minimum = 3",
)
PUPILS = ("name,c", "Ada,Latin;Judo;Oil;Chess;Clay", "Ben,Judo;Chess", "Cai,")


def test_why_says_what_stood_in_the_way_of_each_choice():
    work = opened(WEEK, *PUPILS)
    assert teams(work) == ["Oil; Choir", "Judo; Choir", "Chess; Choir"]
    for sentence in (
        "Latin: it does not run. Its minimum is 9.",
        "Judo: not eligible, as",
        "Oil: placed, as choice 3.",
        "Chess: in the same slot as “Oil”, an earlier choice that was granted.",
        "Clay: full, as “Oil”, “Clay” together may have only 1 seat filled.",
        "Choir: placed without choosing it. It needs you for its minimum of 3.",
    ):
        assert sentence in why(work, 0)
    assert "Chess: it has room, but “Choir” needs you for its minimum of 3." in why(work, 1)
    assert "No choice was made." in why(work, 2)
    assert "Chess: placed without choosing it, as you would otherwise be short" in why(work, 2)
    assert "these teams were chosen, but do not run: “Clay”, “Latin”." in warnings(work)


def test_the_outcomes_of_explain(rank):
    run = rank("\n".join(PUPILS), WEEK, "--row", "1", command="explain")
    outcomes = [team["outcome"] for team in run.json["teams"]]
    assert outcomes == [
        "selected",
        "below_cut",
        "got_better",
        "below_cut",
        "ineligible",
        "selected",
    ]


def test_the_rules_in_words_have_every_term():
    top = opened(WEEK, *PUPILS).rules.top
    words = " ".join(map(str, top.way.in_words(top.teams, Quoting(), ())))
    for phrase in (
        "Each gets up to 2 teams.",
        "is given a team that they did not choose",
        "“Oil” is in the slot “Monday”.",
        "“Choir” runs only with at least 3 members.",
        "At most 1 seat is given in “Oil”, “Clay” together.",
    ):
        assert phrase in words


def test_a_warning_names_a_few_who_are_short_and_counts_the_rest():
    work = opened(rules("take = 2", Oil=30, Clay=1), "name,c", *(f"P{n},Oil" for n in range(30)))
    assert "fewer than 2 seats for P0, P1," in warnings(work)
    assert "P11, and 18 more." in warnings(work)
    assert "Seats: 1 of 2." in why(work, 0)


CROWD = [f"P{number},Oil;Clay;Wood" for number in range(12)]
EVEN = "key = 'name'\n" + rules("take = 2", Oil=7, Clay=7, Wood=7, Latin="9, minimum = 9")


def test_the_seed_decides_and_row_order_does_not():
    forwards = teams(opened(EVEN, "name,c", *CROWD))
    assert teams(opened(EVEN, "name,c", *reversed(CROWD))) == forwards[::-1]
    assert teams(opened(EVEN + "seed = 2", "name,c", *CROWD)) != forwards


def stored_crowd():
    """Its seats are not those that a new search would give."""
    work = evaluate(opened(EVEN, "name,c", *CROWD)).with_placement()
    work = handed_over(work, {number: (number + 1) % 12 for number in range(12)})
    assert teams(work) != teams(replace(work, placement=None))
    return work


def test_a_saved_project_keeps_all_the_seats(folder):
    work = stored_crowd()
    storage.save(work, Path("p.cutline"))
    assert teams(core.load("p.cutline")) == teams(work)


def test_a_renamed_team_keeps_its_members():
    work = stored_crowd()
    renamed = opened(EVEN.replace("Wood", "Oak"), "name,c", *CROWD)
    tables = opened(EVEN, "name,c", *(line.replace("Wood", "Oak") for line in CROWD)).tables
    after = teams(replace(renamed, tables=tables, placement=work.placement))
    assert after == [seats.replace("Wood", "Oak") for seats in teams(work)]


def test_a_removed_candidate_costs_nobody_a_seat():
    work = stored_crowd()
    before, after = teams(work)[1:], teams(removing.remove_candidates(work, [0]))
    assert all(
        set(then.split("; ")) <= set(now.split("; "))
        for then, now in zip(before, after, strict=True)
    )


def test_the_placement_is_the_same_once_a_fault_is_mended():
    work = stored_crowd()
    faulty = evaluate(edits.change_rules(work, "format = 1\n" + EVEN.replace("'c'", "'d'")))
    assert faulty.error
    mended = edits.change_rules(faulty.with_placement(), "format = 1\n" + EVEN)
    assert teams(mended) == teams(work)


def test_a_decline_frees_every_seat_and_each_goes_down_its_list():
    terms = "order = ['s desc']\n" + rules("take = 2", Oil=1, Clay=1, Wood=9, Film=9)
    people = ["Ada,1,Oil;Clay", "Ben,2,Wood;Oil;Clay;Film", "Cai,3,Wood;Oil;Film"]
    work = opened(terms, "name,s,c", *people)
    assert teams(work) == ["Oil; Clay", "Wood; Film", "Wood; Film"]
    said = row_sentences(Person(evaluate(work).default, 1), 0)
    assert str(said[-1].text) == "Place 2 on its waiting list."
    assert teams(declined(work, 0)) == ["(declined)", "Wood; Clay", "Wood; Oil"]


def test_those_who_are_level_for_a_freed_seat_wait_for_a_decision():
    terms = rules("", Oil="1, slot = 'Monday'", Clay=2)
    work = declined(opened(terms, "name,c", "Ada,Oil", "Ben,Oil;Clay", "Cai,Oil;Clay"), 0)
    assert "Oil: undecided, as you are tied for its last seat." in why(work, 1)
    assert teams(decide(work, "Oil", [2, 1], "Drawn")) == ["(declined)", "Clay", "Oil"]


def test_a_team_that_a_decline_leaves_too_small_keeps_its_members_and_is_named():
    terms = rules("", Latin="3, minimum = 3", Oil=3)
    work = opened(terms, "name,c", "Ada,Latin", "Ben,Latin", "Cai,Oil;Latin")
    assert teams(declined(work, 0)) == ["(declined)", "Latin", "Latin"]
    assert "under their minimum: “Latin”." in warnings(declined(work, 0))
    withdrawn = edits.set_withdrawn(declined(work, 0), [0], True)
    assert teams(withdrawn)[1:] == ["-", "Oil"]
    assert "do not run: “Latin”" in warnings(withdrawn)


@pytest.mark.parametrize(
    ("limit", "says"),
    [("SOLVER_STEPS", "reached its limit"), ("TIMETABLE_CELLS", "but here they are 48")],
)
def test_past_a_limit_it_refuses(rank, monkeypatch, limit, says):
    monkeypatch.setattr(limits, limit, 5)
    assert says in rank("\n".join(["name,c", *CROWD]), EVEN).fault


def test_the_search_can_be_cancelled():
    stages = []

    def cancel_while_searching(stage, done):
        if stages or str(stage) == "Placing by wishes":
            stages.append(stage)
        if len(stages) == 5:
            raise Cancelled

    with pytest.raises(Cancelled) as raised, watched_by(cancel_while_searching):
        evaluate(opened(EVEN, "name,c", *CROWD))
    assert any(entry.path.name == "branching.py" for entry in raised.traceback)


def test_teams_that_swap_names_are_not_filled_past_their_sizes():
    people = ("name,c", "Ada,", "Ben,", "Cai,")
    stored = evaluate(opened(rules("leftover = 'fill'", Oil=2, Clay=1), *people)).with_placement()
    swapped = opened(rules("leftover = 'fill'", Clay=2, Oil=1), *people)
    assert sorted(teams(replace(swapped, placement=stored.placement))) == ["Clay", "Clay", "Oil"]


TWO_DAYS = rules(
    "take = 2\nper_slot = true",
    Chess1="1, slot = 'Mon', subject = 'Chess'",
    Oil="1, slot = 'Mon'",
    Chess2="1, slot = 'Fri', subject = 'chess'",
    Judo="1, slot = 'Fri'",
)


def test_nobody_gets_a_subject_twice_and_each_slot_has_a_first_choice(rank):
    pupils = ("name,c", "Ada,Chess1;Chess2;Judo")
    assert rank("\n".join(pupils), TWO_DAYS).by_row("teams") == [["Chess1", "Judo"]]
    said = why(opened(TWO_DAYS, *pupils), 0)
    assert "Chess2: you have “Chess1”, and nobody gets one subject twice." in said
    assert "Judo: placed, as choice 2." in said
    assert rank("name,c\nAda,Oil;Judo\n", TWO_DAYS).by_row("choice") == [1]
    assert "Judo: placed, as choice 1." in why(opened(TWO_DAYS, "name,c", "Ada,Oil;Judo"), 0)


@pytest.mark.parametrize(
    ("header", "team"),
    [("Fri: 1st", "Chess2"), ("mon", "Chess1"), ("Month", None), ("Mon or Fri", None)],
)
def test_a_subject_is_a_team_only_under_a_header_that_names_one_slot(rank, header, team):
    run = rank(f"n,{header}\n1,CHESS\n", TWO_DAYS.replace("['c']", f"['{header}']"))
    assert run.by_row("team") == [team] if team else "there is no team “CHESS”" in run.fault


def test_a_grid_per_slot_uses_a_number_once_in_each(rank):
    grid = TWO_DAYS.replace("columns = ['c']", "grid = true")
    assert rank("Chess1,Judo,Oil,Chess2\n2,1,1,2\n", grid).by_row("teams") == [["Oil", "Judo"]]
    assert "has the same number" in rank("Chess1,Judo,Oil,Chess2\n1,1,1,2\n", grid).fault


def test_the_draw_decides_which_of_two_equal_teams_runs():
    people = ("name,c", "Ada,Oil", "Ben,Oil", "Cai,Clay", "Dee,Clay")
    terms = rules("leftover = 'fill'", Oil="4, minimum = 3", Clay="4, minimum = 3")
    running = [teams(opened(f"{terms}seed = {seed}", *people))[0] for seed in range(12)]
    assert min(running.count("Oil"), running.count("Clay")) >= 3


def test_a_size_of_millions_leaves_the_minimum_in_force():
    terms = rules("leftover = 'fill'", Oil=2, Clay="9999999, minimum = 5")
    work = opened(terms, "name,c", "Ada,Oil", "Ben,Oil", "Cai,Oil")
    assert sorted(teams(work)) == ["-", "Oil", "Oil"]

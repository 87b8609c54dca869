"""The outcome, the absent, the headings and the remarks, as a writer is handed them."""

import random
from typing import get_args

import polars as pl
import pytest

from core.base.roles import BAND, RANK, TEAM, Role
from core.explain.members import counted_members, counted_rows
from core.export.publication import text_rows
from core.export.publishing import make_publication
from core.project import edits
from core.project.publish_options import Layout, PublishOptions, Section
from core.standings import declines
from core.standings.evaluate import evaluate
from tests.core.allocation.test_declining import opened

OLYMPIAD = """order = ['s desc']
group_by = ['year']
band = [{ name = 'Winner', top = '25%' }, { name = 'Prize', line = { 9 = 53, 10 = 2 } }]
team = [{ name = 'Final', size = 1 }]
"""
PUPILS = "Ada,9,97 Ben,9,86 Cai,9,71 Dee,9,1 Gus,9,99 Eli,10,95 Fay,10,3".split()
CLUBS = """order = ['s desc']
[[standing]]
name = 'Clubs'
per = ['club']
order = ['total desc']
score = [{ name = 'total', formula = '%s' }]
"""
RUNNERS = "Ada,X,9 Ben,X,2 Cai,X,7 Dee,Y,5 Eli,Y,6".split()


def withdrawn(project, index):
    return edits.set_withdrawn(project, [evaluate(project).roster.ids[index]], True)


def olympiad():
    """Gus is withdrawn, and Ada has declined."""
    project = withdrawn(opened(OLYMPIAD, "name,year,s", *PUPILS), 4)
    return declines.decline(project, evaluate(project).default, 0, "Away")


def publication_of(project, **options):
    standings = list(evaluate(project).standings.values())
    return make_publication(standings, PublishOptions(**options), project.log)


def names(publication, rows):
    return publication.name_column.text(rows).to_list()


def ranking(publication):
    """With its titles first."""
    columns = publication.page_columns
    rows = [cells for _, group in publication.groups() for cells in text_rows(columns, group)]
    return [tuple(column.title.local() for column in columns), *rows]


def test_each_group_has_its_counts_its_lines_and_its_winners():
    publication = publication_of(olympiad())
    ninth, tenth = publication.outcomes()
    assert ninth.counts == [("Entered", 5), ("Ranked", 4), ("Withdrew", 1), ("Declined", 1)]
    assert (tenth.title, tenth.counts) == ("Year 10", [("Entered", 2), ("Ranked", 2)])
    figures = [(band.line, band.last_score, band.count, band.share) for band in ninth.bands]
    assert figures == [("the top 25%", "97", "1", "25%"), ("≥ 53", "71", "2", "50%")]
    assert [names(publication, band.winners) for band in ninth.bands] == [["Ada"], ["Ben", "Cai"]]
    assert [names(publication, team.members) for team in ninth.teams] == [["Ben"]]


def test_those_who_withdrew_or_declined_are_listed_and_labelled():
    publication = publication_of(olympiad())
    absent = publication.absent()
    assert absent.withdrawn == ["Gus · Year 9"]
    assert absent.declines[0].endswith("frees a seat in “Final” and moves Ben to “Final”.")
    assert publication.decisions == []
    assert [cells[1] for cells in ranking(publication) if cells[-1] == "Withdrawn"] == ["Gus"]
    assert publication.outcome(pl.Series([4])).item() == "Withdrawn"


def test_the_outcome_tells_nothing_of_what_is_left_out():
    def ninth(*left_out):
        return next(publication_of(olympiad(), left_out=frozenset(left_out)).outcomes())

    assert [(band.line, band.last_score) for band in ninth((Role.CELL, "s")).bands] == [
        ("the top 25%", ""),
        ("", ""),
    ]
    assert ninth(BAND).bands == []
    assert ninth(TEAM).teams == [] and "Declined" not in dict(ninth(TEAM).counts)
    assert ninth((Role.CELL, "year")).title == "Group 1"
    assert not len(ninth(BAND, TEAM, RANK).leaders)
    masked = publication_of(olympiad(), names="masked", left_out=frozenset({(Role.CELL, "year")}))
    assert masked.absent().withdrawn == ["G** · Group 1"]


def test_a_filter_leaves_only_the_wins_of_those_who_are_written():
    publication = publication_of(olympiad(), only=pl.Series([2, 3], dtype=pl.UInt32))
    [ninth] = publication.outcomes()
    [prize] = ninth.bands
    assert (prize.count, prize.last_score, names(publication, prize.winners)) == ("", "", ["Cai"])
    assert not (ninth.counts or ninth.teams or publication.absent().withdrawn)
    assert "Remark" not in ranking(publication)[0]


@pytest.mark.parametrize("section", sorted({*get_args(Section)} - {"decisions", "declines"}))
def test_a_section_that_is_left_out_is_empty(section):
    project = edits.correct(olympiad(), 3, "s", "2", "Recount")
    layout = Layout(sections=frozenset(get_args(Section)) - {section})
    publication = publication_of(project, layout=layout)
    parts = {
        "outcome": [*publication.outcomes(), *publication.line_notes()],
        "teams": list(publication.teams()),
        "ranking": list(publication.groups()),
        "withdrawn": publication.absent().withdrawn,
        "charts": list(publication.charts()),
        "rules": publication.rules,
        "appeals": list(publication.appeals()),
        "signatures": publication.signers,
    }
    assert [name for name, part in parts.items() if not part] == [section]
    assert ("Gus" in repr(ranking(publication))) == (section not in ("withdrawn", "ranking"))


@pytest.mark.parametrize(
    ("first", "second", "winners"), [("s > 80", "s > 0", [3, 0]), ("s > 2", "s > 0", [0, 0])]
)
def test_grades_and_a_band_for_all_the_rest_have_no_winners(first, second, winners):
    bands = f"band = [{{ name = 'A', when = '{first}' }}, {{ name = 'B', when = '{second}' }}]"
    project = opened(f"order = ['s desc']\n{bands}", "name,year,s", *PUPILS[1:])
    [outcome] = publication_of(project).outcomes()
    assert [len(band.winners) for band in outcome.bands] == winners
    assert outcome.bands[0].line == first.removeprefix("s ")


@pytest.mark.parametrize(("when", "last"), [("2 * rank() < entrants()", "95"), ("year = 9", "")])
def test_a_condition_has_a_last_score_only_if_it_draws_a_line(when, last):
    rules = f"order = ['s desc']\nband = [{{ name = 'A', when = '{when}' }}]"
    [outcome] = publication_of(opened(rules, "name,year,s", *PUPILS)).outcomes()
    assert outcome.bands[0].last_score == last


def test_without_bands_or_teams_the_first_three_places_lead():
    publication = publication_of(opened("order = ['s desc']", "name,year,s", *PUPILS))
    assert names(publication, next(publication.outcomes()).leaders) == ["Gus", "Ada", "Eli"]


@pytest.mark.parametrize(
    ("teams", "heading", "count"),
    [("['7A', '7B']", "Classes", "2 pupils"), ("['Team 1', 'Team 2']", "Teams", "2 candidates")],
)
def test_class_lists_read_as_class_lists(teams, heading, count):
    project = opened(
        f"order = ['row() asc']\n[split]\ninto = {teams}", "name", "Zoe", "Mia", "Kit", "Abe"
    )
    publication = publication_of(project, left_out=frozenset({RANK}))
    assert publication.headings.teams == heading
    assert publication.headings.listing == "Alphabetical list"
    assert [cells[0] for cells in ranking(publication)] == ["name", "Abe", "Kit", "Mia", "Zoe"]
    for team in publication.teams():
        assert team.count == count
        assert names(publication, team.members) == sorted(names(publication, team.members))


def test_an_order_by_name_is_no_ranking():
    publication = publication_of(opened("order = ['name asc']", "name", "Zoe", "Abe"))
    assert publication.headings.listing == "Alphabetical list"
    assert ranking(publication) == [("name",), ("Abe",), ("Zoe",)]


def test_those_who_counted_for_a_club_are_marked_and_named():
    project = opened(CLUBS % "sum_highest(2, each(s))", "name,club,s", *RUNNERS)
    runners, clubs = publication_of(project).standings
    assert [cells[1] for cells in ranking(runners) if not cells[-1]] == ["Ben"]
    assert [cells[-1] for cells in ranking(clubs)] == ["Who counted", "Ada;\nCai", "Eli;\nDee"]
    assert ranking(publication_of(project, names="masked").further[0])[1][-1] == "A**;\nC**"
    without_marks = publication_of(project, left_out=frozenset({(Role.CELL, "s")}))
    assert "ount" not in repr(list(map(ranking, without_marks.standings)))
    alone = make_publication([evaluate(project).standing("Clubs")], PublishOptions())
    assert "Ada" not in repr(ranking(alone))


@pytest.mark.parametrize(
    "formula",
    [
        "sum_highest(2, each(s))",
        "sum_lowest(3, each(s))",
        "max(each(s))",
        "trimmed_mean(1, each(s))",
    ],
)
def test_the_marked_are_those_whom_the_why_panel_counts(formula):
    rng = random.Random(1)
    rows = [f"N{number},C{number % 7},{rng.randint(1, 4)}" for number in range(33)]
    clubs = evaluate(opened(CLUBS % formula, "name,club,s", *rows)).standing("Clubs")
    counted = counted_members(clubs, frozenset({(Role.CELL, "s")}))
    for club in range(7):
        marked = counted.filter(owner=club)["row"]
        assert marked.to_list() == counted_rows(clubs, club).to_list()


def test_withdrawn_readings_are_labelled_and_only_one_with_none_left_has_withdrawn():
    rules = """order = ['mark desc']
[[standing]]
name = 'Applicants'
per = ['applicant']
reader = 'reader'
order = ['m desc']
score = [{ name = 'm', formula = 'mean(each(mark))' }]"""
    rows = ["Ada,P,5", "Ada,Q,4", "Ben,P,3", "Ben,Q,2", "Cai,P,7", "Cai,Q,1"]
    project = opened(rules, "applicant,reader,mark", *rows)
    for index in (0, 2, 3):
        project = withdrawn(project, index)
    readings, applicants = publication_of(project).standings
    assert readings.headings.withdrawn == "Withdrawn readings"
    assert [cells[-1] for cells in ranking(readings)].count("Withdrawn, not counted") == 3
    assert applicants.absent().withdrawn == ["Ben"]
    assert next(applicants.outcomes()).counts[-1] == ("Withdrawn readings", 3)
    assert publication_of(project, names="masked").further[0].absent().withdrawn == []
    hidden = publication_of(project, left_out=frozenset({(Role.CELL, "applicant")}))
    alone = make_publication([evaluate(project).standing("Applicants")], hidden.options)
    assert alone.absent().withdrawn == []


def test_schools_have_their_first_places_though_their_pupils_have_teams():
    rules = "team = [{ name = 'Final', size = 1 }]\n" + CLUBS % "sum(each(s))"
    [clubs] = publication_of(opened(rules, "name,club,s", *RUNNERS)).further
    assert names(clubs, next(clubs.outcomes()).leaders) == ["X", "Y"]
    assert list(clubs.charts()) == []


def test_a_later_band_takes_the_rest_of_its_places():
    bands = "band = [{ name = 'Gold', top = 2 }, { name = 'Silver', top = 3 }]"
    project = opened(f"order = ['s desc']\n{bands}", "name,year,s", *PUPILS)
    [outcome] = publication_of(project).outcomes()
    lines = [band.line for band in outcome.bands]
    assert lines == ["the top 2 places", "the rest of the top 3 places"]


def test_a_decision_names_its_group_and_who_got_the_seat_even_after_a_decline():
    project = opened(OLYMPIAD, "name,year,s", "Ada,9,5", "Ben,9,5")
    frame = evaluate(project).default.frame
    project = edits.decide(project, frame, "Final", [1, 0], "Oral")
    project = declines.decline(project, evaluate(project).default, 1, "Away")
    [sentence] = publication_of(project).decisions
    assert sentence.startswith("Year 9 · “Final”") and "Given a seat: Ben." in sentence

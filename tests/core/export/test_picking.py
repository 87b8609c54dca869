import polars as pl
import pytest

import core
from core.base.problems import CutlineError
from core.explain.awards import award_bands, is_award_by_name
from core.export.choosing import pick_choices
from core.export.choosing.picking import picked_rows
from core.jobs.following_names import rename_column
from core.project import edits
from core.project.pick import Pick
from core.standings import declines
from core.standings.evaluate import evaluate

ROSTER = "name,class,s\nAda,7A,90\nBen,7B,80\nCai,7a,80\nDee,7B,60\nEli,7A,50\nFay,7B,40\n"
ORDER = "order = ['s desc']\n"
GOLD = "{ name = 'Gold', line = 90 }"
SILVER = "{ name = 'Silver', line = 70 }"
MEDALS = f"{ORDER}band = [{GOLD}, {SILVER}]\n"
TEAMS = ORDER + "team = [{ name = 'First', size = 3 }, { name = 'Reserve', size = 3 }]\n"


@pytest.fixture
def load(rank):
    def run(rules, roster=ROSTER):
        rank(roster, rules)
        return core.load("in.csv", rules="rules.toml")

    return run


def standing_of(project):
    return evaluate(project).standing()


def names(pick, project):
    standing = standing_of(project)
    return standing.frame.text("name", picked_rows(pick, standing)).to_list()


def ticked(pick, project, *keys):
    return pick_choices.with_ticked(pick, standing_of(project), pl.Series(keys))


def with_rules(project, rules):
    return edits.change_rules(project, f"format = 1\n{rules}")


@pytest.mark.parametrize(
    ("lines", "awards"),
    [
        ({"Gold": 90, "Silver": 70, "No medal": 0}, ["Gold", "Silver"]),
        ({"Gold": 90, "Silver": 70, "Bronze": 0}, ["Gold", "Silver", "Bronze"]),
        ({"Победитель": 90, "Призёр": 45, "Участник": 41}, ["Победитель", "Призёр"]),
        ({"금상": 90, "장려상": 45, "미수상": 0}, ["금상", "장려상"]),
        ({"I": 90, "II": 70}, ["I", "II"]),
        ({"I": 90, "II": 70, "III": 0}, ["I", "II"]),
        ({"A": 90, "B": 70, "C": 50, "F": 0}, []),
    ],
)
def test_a_band_for_all_the_rest_is_no_award(load, lines, awards):
    bands = ", ".join(f"{{ name = '{name}', line = {line} }}" for name, line in lines.items())
    assert award_bands(standing_of(load(f"{ORDER}band = [{bands}]"))) == awards


@pytest.mark.parametrize(
    ("is_award", "bands"),
    [
        (True, ["Gold medal", "Under 12 gold", "Unrated prize", "Non-resident gold", "대상"]),
        (False, ["Below bronze", "Did not win a prize", "Didn't medal", "Non-medallist", "No"]),
        (False, ["Ниже бронзы", "Пока не призёр", "동상 미만", "Unplaced", "Failed"]),
        (None, ["No. 1", "No 2", "Marigold", "United", "Surprize", "보충 대상"]),
    ],
)
def test_a_name_says_by_whole_words_whether_a_band_is_an_award(is_award, bands):
    assert {band: is_award_by_name(band) for band in bands} == dict.fromkeys(bands, is_award)


def test_only_a_later_team_that_is_called_so_is_a_reserve(load):
    seated = ["Game reserve", "Kuwait", "Nature preserve", "대기과학"]
    waiting = ["Reserves", "Waitlist", "Reserve2", "예비팀", "Запасные"]
    teams = ", ".join(f"{{ name = '{name}', size = 1 }}" for name in seated + waiting)
    assert pick_choices.winners(standing_of(load(f"{ORDER}team = [{teams}]"))).names == seated


def test_groups_are_not_offered_by_names_or_birthdays(load):
    rows = [
        f"Kim {'Min' if n % 2 else 'Jun'},2010-01-0{n % 2 + 1},7A,{'FM'[n % 2]},{n}"
        for n in range(12)
    ]
    project = load(ORDER, "\n".join(["Name,Born,Class,Sex,s", *rows]))
    assert list(pick_choices.group_tags(standing_of(project)).values()) == ["Class", "Sex"]


@pytest.mark.parametrize(
    ("rules", "kind", "count"),
    [(MEDALS, "medallists", 3), (TEAMS, "teams", 3), (ORDER, "everyone", 6)],
)
def test_winners_are_medallists_else_those_selected_else_everyone(load, rules, kind, count):
    project = load(rules)
    pick = pick_choices.winners(standing_of(project))
    assert (pick.kind, len(names(pick, project))) == (kind, count)


def test_a_programme_is_won_but_a_class_is_not(load):
    roster = "name,wish,s\nAda,Art,9\nBen,Nature reserve,8\nCai,Art,7\n"
    teams = "team = [{ name = 'Art', size = 1 }, { name = 'Nature reserve', size = 1 }]"
    project = load(f"{ORDER}choices = {{ columns = ['wish'] }}\n{teams}", roster)
    assert names(pick_choices.winners(standing_of(project)), project) == ["Ada", "Ben"]
    assert pick_choices.winners(standing_of(load("split = { into = ['A', 'B'] }"))) == Pick()


def test_medallists_follow_an_appeal_a_withdrawal_and_a_new_medal(load):
    project = load(MEDALS)
    pick = pick_choices.medallists(standing_of(project))
    project = edits.set_withdrawn(edits.correct(project, 5, "s", "75", "Appeal"), [1], True)
    assert names(pick, project) == ["Ada", "Cai", "Fay"]
    more = "{ name = 'Bronze', line = 60 }, { name = 'Seen', line = 0 }"
    project = with_rules(project, f"{ORDER}band = [{GOLD}, {SILVER}, {more}]")
    assert names(pick, project) == ["Ada", "Cai", "Dee", "Fay"]


def test_a_renamed_band_or_team_is_followed_there_and_back(load):
    project = load(MEDALS + TEAMS.removeprefix(ORDER))
    renamed = edits.change_rules(
        project, project.rules.source.replace("Silver", "2nd").replace("First", "Main")
    )
    for state in (renamed, project):
        assert names(ticked(Pick("bands"), project, "Silver"), state) == ["Ben", "Cai"]
        assert names(ticked(Pick("teams"), project, "First"), state) == ["Ada", "Ben", "Cai"]


@pytest.mark.parametrize("bands", [GOLD, f"{GOLD}, {{ name = 'Others', line = 0 }}"])
def test_a_band_that_is_gone_stops_it(load, bands):
    project = load(MEDALS)
    pick = pick_choices.medallists(standing_of(project))
    with pytest.raises(CutlineError, match="no band “Silver” any more"):
        names(pick, with_rules(project, f"{ORDER}band = [{bands}]"))


def test_a_team_does_not_pass_for_the_one_whose_place_it_takes(load):
    project = load(TEAMS)
    pick = ticked(Pick("teams"), project, "First")
    with pytest.raises(CutlineError, match="no team “First” any more"):
        names(pick, with_rules(project, ORDER + "team = [{ name = 'Reserve', size = 3 }]"))


def test_groups_outlast_their_columns_name_but_not_their_members(load):
    project = load(ORDER)
    [tag] = pick_choices.group_tags(standing_of(project))
    offered = pick_choices.tickable(Pick("groups", column=tag), standing_of(project))
    assert offered.texts.to_list() == ["7A (3)", "7B (3)"]
    pick = ticked(Pick("groups", column=tag), project, "7A")
    assert names(pick, rename_column(project, "class", "Form")) == ["Ada", "Cai", "Eli"]
    with pytest.raises(CutlineError, match="Nobody is in “7A” any more"):
        names(pick, load(ORDER, ROSTER.replace(",7", ",8")))


@pytest.mark.parametrize(
    ("style", "last", "count"), [("1224", 2, 3), ("1334", 2, 3), ("1224", 3, 3), ("1223", 3, 4)]
)
def test_ranks_keep_a_tie_whole(load, style, last, count):
    project = load(f"{ORDER}rank_style = '{style}'")
    assert len(names(Pick("ranks", last_rank=last), project)) == count


def test_chosen_people_stay_the_same_people_and_nobody_is_a_fault(load):
    project = load(ORDER)
    pick = pick_choices.people_at(standing_of(project), pl.Series([1, 3]))
    assert names(pick, edits.correct(project, 3, "s", "99", "Appeal")) == ["Ben", "Dee"]
    with pytest.raises(CutlineError, match="Nobody is picked"):
        names(Pick("people"), project)


def test_the_rest_follow_the_result_and_are_not_those_who_left(load):
    project = load(MEDALS + "team = [{ name = 'First', size = 1 }]")
    assert names(Pick("no-team"), project) == ["Ben", "Cai", "Dee", "Eli", "Fay"]
    project = edits.set_withdrawn(edits.correct(project, 4, "s", "95", "Appeal"), [5], True)
    assert names(Pick("no-band"), project) == ["Dee"]
    project = declines.decline(project, standing_of(project), 4, "Ill")
    assert names(Pick("no-team"), project) == ["Ben", "Cai", "Dee"]
    with pytest.raises(CutlineError, match="no teams any more"):
        names(Pick("no-team"), with_rules(project, MEDALS))


def test_nobody_has_no_team_while_they_may_yet_get_a_seat(load):
    rules = f"{ORDER}group_by = ['class']\nteam = [{{ name = 'First', size = 1 }}]"
    project = load(rules, "name,class,s\nAda,A,9\nBen,A,9\nCai,B,9\nDee,B,8\n")
    assert names(Pick("no-team"), project) == ["Dee"]


@pytest.mark.parametrize(
    ("style", "wanted"), [("1224", "ABDE"), ("1334", "ABDE"), ("2.5", "ABDE"), ("1223", "ABCDE")]
)
def test_the_first_places_of_each_group_keep_a_tie_whole(load, style, wanted):
    rules = f"""{ORDER}blanks = {{ empty = 'unranked' }}
score = [
    {{ name = 'ages', formula = "if(age < 20, 'Junior', 'Senior')" }},
    {{ name = 'place', rank_by = 'order', within = ['ages'], rank_style = '{style}' }},
]"""
    project = load(rules, "name,age,s\nA,9,9\nB,9,9\nC,9,8\nD,30,2\nE,30,1\nF,30,\n")
    [place] = pick_choices.rank_tags(standing_of(project))
    assert names(Pick("ranks", column=place, last_rank=2), project) == list(wanted)
    assert names(Pick("ranks", column=place, last_rank=1), project) == list("ABD")

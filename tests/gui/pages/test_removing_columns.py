"""Removing a column that the rules use."""

import pytest

MARKS = "name,Class,Maths,English,Art\nAda,A,90,40,10\nBen,B,50,50,90\n"
RANKS = "{name='{it} rank', for_each=['Maths', 'Art'], rank_by=['it desc']}"
AVERAGE = "{name='m', weights=[{of='Maths'}, {of='English'}, {of='Art'}]}"


@pytest.mark.parametrize("tab", ["candidates", "ranking"])
def test_a_subject_goes_with_its_part_and_its_rank_in_one_undo_step(user, tab):
    user.open(MARKS, f"order=['m desc']\nscore=[{AVERAGE}, {RANKS}]")
    before = user.session.project
    user.column_menu(tab, "Art", "Remove column")
    assert user.cells("ranking", "name", "m", "Maths rank") == ["Ada 65 1", "Ben 50 2"]
    assert "“Art” is removed, and the rules no longer use it." in user.told()
    user.do("undo")
    assert user.session.project is before and "is removed" not in user.told()


def test_a_range_ends_at_the_next_column(user):
    user.open(MARKS, "order=['sum(Maths:Art) desc']")
    user.column_menu("candidates", "Art", "Remove column")
    assert user.session.project.rules.top.order[0].source == "sum(Maths:English) desc"
    user.column_menu("candidates", "Maths", "Remove column")
    assert user.cells("ranking", "name") == ["Ben", "Ada"]


@pytest.mark.parametrize("friends", ["'Friend'", "['Friend']", "['Friend', 'Pal']", "'Friend:Pal'"])
def test_a_split_does_without_a_column_of_friends(user, friends):
    pupils = "name,Friend,Pal\nAda,Ben,\nBen,Ada,\nCai,Dee,\nDee,,Cai\n"
    user.open(pupils, f"[split]\ninto=2\nfriends={friends}")
    user.column_menu("candidates", "Friend", "Remove column")
    assert not user.session.result.error and "the rules no longer use it" in user.told()
    assert ("Pal" in user.session.project.rules.source) == ("Pal" in friends)


def test_rules_that_need_it_stay_and_suggest_only_real_names(user):
    user.open(MARKS, f"order=['m desc']\ngroup_by=['Class']\nscore=[{AVERAGE}, {RANKS}]")
    rules = user.session.project.rules
    user.column_menu("candidates", "Class", "Remove column")
    assert user.session.project.rules is rules and "is removed" not in user.told()
    fault = user.session.result.error.problems[0].local()
    assert fault.endswith("Choose from: name, Maths, English, Art, m.")


def test_a_score_of_the_columns_name_is_left_alone(user):
    user.open(MARKS, "order=['Maths desc', 'Art desc']\nscore=[{name='Art', formula='English'}]")
    rules = user.session.project.rules
    user.column_menu("candidates", "Art", "Remove column")
    assert user.session.project.rules is rules


def test_starting_rules_stay_a_guess(user):
    user.open(MARKS)
    user.column_menu("candidates", "Art", "Remove column")
    assert user.session.project.are_rules_guessed and not user.session.result.error

"""The window while nobody is listed, or nobody is ranked."""

import pytest

from gui.pages.listed.filter_dialog import FilterDialog
from gui.publish.dialog import PublishDialog

RULES = {
    "order": "order = ['s desc']",
    "bands": "order = ['s desc']\nband = [{ name = 'Gold', when = 's >= 2' }]",
    "groups": "order = ['s desc']\ngroup_by = ['class']\nteam = [{ name = 'A', size = 1 }]",
    "choices": "team = [{ name = 'Art', size = 2 }]\nchoices = { columns = 'wish', by = 'wishes' }",
    "split": "split = { into = 2, balance = ['s'] }",
}


def look_at_each_publication(user):
    dialog = user.dialog(PublishDialog)
    entries = dialog.publications.entries
    for row in range(entries.count()):
        entries.setCurrentRow(row)
        user.wait()
    assert entries.count() > 1 and not user.crashes


def test_a_column_with_no_rows_has_no_values_to_filter_by(user):
    user.do("new")
    title = user.tab("candidates").model.columns[-1].title.local()
    user.column_menu("candidates", title, "Filter…")
    assert user.dialog(FilterDialog).list.count() == 0


@pytest.mark.parametrize("kind", RULES)
def test_every_publication_can_be_looked_at_when_all_have_withdrawn(user, kind):
    user.open("name,class,s,wish\nAda,7A,1,Art\nBen,7B,2,Art\n", RULES[kind])
    user.select("candidates", 0, "name", last_row=1)
    user.do("withdraw")
    user.do("publish")
    look_at_each_publication(user)


@pytest.mark.parametrize("kind", RULES)
def test_every_tab_can_be_looked_at_when_there_are_no_groups_yet(user, kind):
    rules = RULES[kind] if "group_by" in RULES[kind] else f"group_by = ['class']\n{RULES[kind]}"
    user.open("name,class,s,wish\nAda,7A,1,Art\n", rules)
    user.select("candidates", 0, "name")
    user.do("remove")
    if user.dialog():
        user.dialog().defaultButton().click()
        user.wait()
    assert len(user.session.standing.groups) == 0
    for name in user.space.pages:
        user.tab(name)
    for number in range(user.tab("charts").names.count()):
        user.space.charts.names.setCurrentIndex(number)
        user.wait()
    user.do("publish")
    look_at_each_publication(user)

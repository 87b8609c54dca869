"""The protocol and the notice board of a placement by choice."""

import polars as pl
import pytest

from core.project.publish_options import Layout
from tests.core.allocation.test_declining import declined, opened
from tests.gui.publish.test_hiding import untick
from tests.gui.publish.test_protocol import printed, texts
from tests.gui.publish.test_publishing import pages, publish

ROSTER = """name,class,local,exam,folio,first,second
Zoe,7A,no,90,1,Art,Band
Yan,7B,no,80,2,Art,Band
Ann,7A,no,70,9,Art,Band
Bob,7B,no,60,8,Art,Band
Cat,7A,no,60,7,Art,Band
Dan,7B,yes,50,3,Art,
"""
RULES = """order = ['exam desc']
choices = { columns = ['first', 'second'] }
team = [{ name = 'Art', size = 2%s }, { name = 'Band', size = 1, order = ['folio desc'] }]"""
PLAIN = RULES % ""
RESERVED = ", reserved = [{ count = 1, where = \"local = 'yes'\" }]"
RESERVING = RULES.replace("'exam desc'", "'exam desc', 'folio desc'") % RESERVED


def made(user, title, before=lambda dialog: None):
    publish(user, title, "out.pdf", before)
    return " ".join(pages("out.pdf"))


def test_the_outcome_has_each_cut_off_and_counts_the_unplaced(user):
    user.open(ROSTER, PLAIN)
    text = made(user, "Protocol")
    assert "Entered: 6 · Ranked: 6 · Placed: 3 · Not placed: 3" in text
    assert "Art 2 2 4 exam: 80 Band 1 1 2 folio: 9" in text


def test_a_waiting_list_is_in_its_team_s_order_and_those_who_tie_share_a_place(qapp):
    text = " ".join(texts(printed(opened(PLAIN, *ROSTER.split()))))
    lists = text.split("Waiting lists")[1].split("Ranking")[0].split()
    told = [word for word in lists if word in "1 2 4 Ann Bob Cat Dan Zoe Yan".split()]
    assert " ".join(told) == "1 Ann 2 Bob 2 Cat 4 Dan 1 Bob 2 Cat"


def test_a_reserved_seat_does_not_lower_the_cut_off_of_the_others(user):
    user.open(ROSTER, RESERVING)
    assert "Art 2 2 4 exam: 90 exam: 50" in made(user, "Protocol")
    assert "exam: " not in made(user, "Protocol", untick("local"))


@pytest.mark.parametrize(("column", "gone"), [("folio", "folio: 9"), ("second", "Waiting lists")])
def test_they_tell_of_no_column_that_is_unticked(user, column, gone):
    user.open(ROSTER, PLAIN)
    assert gone in made(user, "Protocol")
    assert gone not in made(user, "Protocol", untick(column))


def test_one_who_declined_is_not_counted_as_unplaced(qapp):
    project = declined(opened(PLAIN, *ROSTER.split()), 0)
    text = " ".join(texts(printed(project, Layout(sections=frozenset({"outcome"})))))
    assert "Placed: 3 · Not placed: 2 · Declined: 1" in text


def test_a_lottery_has_a_waiting_list_and_no_cut_off(user):
    user.open(ROSTER, PLAIN.replace("exam desc", "lot() asc"))
    text = made(user, "Protocol")
    assert "Art 2 2 4 Band 1 1" in text and "Waiting lists Art" in text


def test_teams_with_only_their_own_orders_have_waiting_lists_but_not_on_the_board(user):
    user.open(ROSTER, (RULES % ", order = ['exam desc']").removeprefix("order = ['exam desc']"))
    assert "Waiting lists Art" in made(user, "Protocol")
    assert "Waiting" not in made(user, "Notice board")


def test_an_extract_has_no_counts_no_cut_offs_and_no_waiting_lists(qapp):
    only = pl.Series([0, 3], dtype=pl.UInt32)
    text = " ".join(texts(printed(opened(PLAIN, *ROSTER.split()), only=only)))
    assert "Zoe" in text and "Bob" in text
    assert [word for word in ("Seats in all", "Cut-off", "Waiting", "Ann") if word in text] == []


def test_the_board_goes_by_name_and_has_no_ranks_and_no_marks(user):
    user.open(ROSTER, PLAIN)
    text = made(user, "Notice board")
    assert text.index("Yan") < text.index("Zoe") < text.index("Band")
    assert "Bob 7B Not placed" in text
    assert [word for word in ("Rank ", "exam", "90", "Waiting") if word in text] == []

"""Whether an entrant has a seat, as a letter says it to them."""

import polars as pl

from core.base.messages import tr
from core.explain.outcome import SeatWording, worded_seats
from core.explain.reserves import waiting_lists
from core.export.lists.headings import team_heading
from core.standings.standing import Standing


def _seated(standing: Standing, team: str) -> str:
    way = standing.rules.way
    if team in waiting_lists(standing):
        return tr("You are on the waiting list. We will let you know if a place opens up for you.")
    if way.is_selection:
        return tr("We are pleased to tell you that you have been selected for “{team}”.", team=team)
    if way.makes_classes:
        return tr("You have been placed in “{team}”.", team=team_heading(standing, team))
    return tr("We are pleased to offer you a place in “{team}”.", team=team)


def _unseated(standing: Standing) -> str:
    way = standing.rules.way
    if way.is_selection:
        return tr("We are sorry to tell you that you have not been selected this time.")
    if way.makes_classes:
        return tr("You have not been placed yet.")
    return tr("We are sorry that we cannot offer you a place at present.")


def seat_sentences(standing: Standing, rows: pl.Series) -> pl.Series:
    undecided = tr("It is not decided yet whether you have a place.")
    wording = SeatWording(
        seated=[_seated(standing, team) for team in standing.team_names],
        unseated=_unseated(standing),
        unsettled=undecided,
        tied=undecided,
        declined=[
            tr("We confirm that you have declined your place in “{team}”.", team=name)
            for name in (team_heading(standing, team) for team in standing.team_names)
        ],
        declined_several=lambda teams: tr(
            "We confirm that you have declined your places in {teams}.", teams=teams
        ),
        declined_any=tr("We confirm that you do not wish to take up a place."),
        moved_up=tr("You have moved up to another team, and so need no place here."),
        withdrawn=tr("We confirm that your entry has been withdrawn."),
        in_timetable=lambda teams: tr("You have been placed in {teams}.", teams=teams),
    )
    return worded_seats(standing, rows, wording)

"""Whether entrants have a seat, in a few words that quote no formula."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.standings.scope import names_at
from core.standings.standing import Standing


@dataclass(frozen=True)
class SeatWording:
    """What to say in each case. The lists have a text for each team."""

    seated: list[str]
    unseated: str
    unsettled: str
    tied: str
    declined: list[str]
    declined_several: Callable[[object], str]
    """It is given the names of the teams."""
    declined_any: str
    moved_up: str
    withdrawn: str
    in_timetable: Callable[[str], str]
    """In a timetable, in place of `seated`. It is given all of an entrant's teams, in words."""


def _replaced(texts: pl.Series, where: pl.Series, text: str) -> pl.Series:
    return arrays.repeat(text, len(texts), pl.String).zip_with(where, texts)


def _is_tied(standing: Standing, rows: pl.Series) -> pl.Series:
    if not standing.undecided:
        return arrays.flags(False, len(rows))
    return rows.is_in(arrays.join(tie.contenders for tie in standing.undecided).implode())


def is_unsettled(standing: Standing, rows: pl.Series) -> pl.Series:
    """True for those who are ranked in a group whose teams are not final."""
    assert standing.allocation
    open_groups = {group for team in standing.allocation.teams for group in team.open_groups}
    is_open = standing.groups.every(rows).is_in(list(open_groups)) & standing.ranked.gather(rows)
    return is_open | _is_tied(standing, rows)


def _declined_words(standing: Standing, rows: pl.Series, wording: SeatWording) -> pl.Series:
    assert standing.allocation
    from core.explain.declines import teams_left

    words = {}
    for index, decliner in standing.allocation.declines_in_force.items():
        if decliner.further_teams:
            words[index] = wording.declined_several(teams_left(standing, decliner))
        elif decliner.team is not None:
            words[index] = wording.declined[decliner.team]
    return rows.replace_strict(words, default=wording.declined_any, return_dtype=pl.String)


def _seated_words(standing: Standing, rows: pl.Series, wording: SeatWording) -> pl.Series:
    assert standing.allocation
    if not standing.is_timetable:
        return names_at(wording.seated, standing.allocation.seat, rows)
    from core.explain.timetable import in_a_sentence

    return in_a_sentence(standing, rows, wording.in_timetable)


def worded_seats(standing: Standing, rows: pl.Series, wording: SeatWording) -> pl.Series:
    allocation = standing.allocation
    assert allocation
    text = _seated_words(standing, rows, wording)
    is_out = text.is_null()
    text = _replaced(text, is_out, wording.unseated)
    text = _replaced(text, is_out & is_unsettled(standing, rows), wording.unsettled)
    text = _replaced(text, is_out & _is_tied(standing, rows), wording.tied)
    if allocation.decliners:
        text = _declined_words(standing, rows, wording).zip_with(standing.have_declined(rows), text)
        text = _replaced(text, standing.have_moved_up(rows), wording.moved_up)
    return _replaced(text, ~standing.present.gather(rows), wording.withdrawn)


def seat_words(standing: Standing, rows: pl.Series, names: Sequence[str] = ()) -> pl.Series:
    """`names` are what to call the teams, if not as the rules do.

    A decline names the seat, as beside a medal a bare "Declined" would read as declining that.
    """
    names = names or standing.team_names
    if standing.rules.way.is_selection:
        seated = [tr("Selected for “{team}”", team=name) for name in names]
        unseated = tr("Not selected")
    else:
        seated = [tr("Placed in “{team}”", team=name) for name in names]
        unseated = tr("Not placed")
    wording = SeatWording(
        seated,
        unseated,
        unsettled=tr("Not settled yet"),
        tied=tr("Undecided: tied for a seat"),
        declined=[tr("Declined a seat in “{team}”", team=name) for name in names],
        declined_several=lambda teams: tr("Declined seats in {teams}", teams=teams),
        declined_any=tr("Declined any seat"),
        moved_up=tr("Moved up"),
        withdrawn=tr("Withdrawn"),
        in_timetable=lambda teams: tr("Placed in {teams}", teams=teams),
    )
    return worded_seats(standing, rows, wording)

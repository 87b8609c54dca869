"""Whether entrants have a seat, in a few words that quote no formula."""

from collections.abc import Sequence

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.standings.scope import names_at
from core.standings.standing import Standing


def _replaced(texts: pl.Series, where: pl.Series, text: str) -> pl.Series:
    return arrays.repeat(text, len(texts), pl.String).zip_with(where, texts)


def _declined_words(standing: Standing, rows: pl.Series, names: Sequence[str]) -> pl.Series:
    """They name the seat, as beside a medal a bare "Declined" would read as declining that."""
    assert standing.allocation
    words = {
        index: tr("Declined a seat in “{team}”", team=names[decliner.team])
        for index, decliner in standing.allocation.declines_in_force.items()
        if decliner.team is not None
    }
    return rows.replace_strict(words, default=tr("Declined any seat"), return_dtype=pl.String)


def seat_words(standing: Standing, rows: pl.Series, names: Sequence[str] = ()) -> pl.Series:
    """`names` are what to call the teams, if not as the rules do."""
    names = names or standing.team_names
    allocation = standing.allocation
    assert allocation
    if standing.rules.way.is_selection:
        seated = [tr("Selected for “{team}”", team=name) for name in names]
        unseated = tr("Not selected")
    else:
        seated = [tr("Placed in “{team}”", team=name) for name in names]
        unseated = tr("Not placed")
    text = names_at(seated, allocation.seat, rows)
    is_out = text.is_null()
    text = _replaced(text, is_out, unseated)
    open_groups = {group for team in allocation.teams for group in team.open_groups}
    is_open = standing.groups.every(rows).is_in(list(open_groups)) & standing.ranked.gather(rows)
    text = _replaced(text, is_out & is_open, tr("Not settled yet"))
    if standing.undecided:
        tied = arrays.join(tie.contenders for tie in standing.undecided)
        is_tied = rows.is_in(tied.implode())
        text = _replaced(text, is_out & is_tied, tr("Undecided: tied for a seat"))
    if allocation.decliners:
        text = _declined_words(standing, rows, names).zip_with(standing.have_declined(rows), text)
        text = _replaced(text, standing.have_moved_up(rows), tr("Moved up"))
    return _replaced(text, ~standing.present.gather(rows), tr("Withdrawn"))

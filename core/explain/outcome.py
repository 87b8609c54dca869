"""Whether entrants have a seat, in a few words that quote no formula."""

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.standings.scope import names_at
from core.standings.standing import Standing


def seat_words(standing: Standing, rows: pl.Series) -> pl.Series:
    allocation, is_selection = standing.allocation, standing.rules.way.is_selection
    assert allocation

    def where(mask: pl.Series, text: str, others: pl.Series) -> pl.Series:
        return arrays.repeat(text, len(rows), pl.String).zip_with(mask, others)

    seated = [
        tr("Selected for “{team}”", team=name)
        if is_selection
        else tr("Placed in “{team}”", team=name)
        for name in standing.team_names
    ]
    text = names_at(seated, allocation.seat, rows)
    is_out = text.is_null()
    text = where(is_out, tr("Not selected") if is_selection else tr("Not placed"), text)
    open_groups = {group for team in allocation.teams for group in team.open_groups}
    is_open = standing.groups.every(rows).is_in(list(open_groups)) & standing.ranked.gather(rows)
    text = where(is_out & is_open, tr("Not settled yet"), text)
    if standing.undecided:
        tied = arrays.join(tie.contenders for tie in standing.undecided)
        text = where(rows.is_in(tied.implode()), tr("Undecided: tied for a seat"), text)
    return text

"""The line by which a list says that it is not of everyone."""

from core.base.messages import excerpt, tr
from core.base.roles import BAND
from core.export.choosing.picking import picked_names, tagged_column
from core.export.disclosure import Disclosure

_MOST_LETTERS = 120
"""Of the names of what is picked. More would crowd the title."""


def _listed(names: list[str]) -> str:
    return excerpt(", ".join(name or tr("not given") for name in names), _MOST_LETTERS)


def _picked_by_column(disclosure: Disclosure) -> str:
    pick = disclosure.options.pick
    column = tagged_column(disclosure.standing, pick.column)
    if column is None or column.key not in disclosure.allowed.columns:
        return ""
    if pick.kind == "ranks":
        return tr("“{column}” up to {rank}", column=column.title.local(), rank=pick.last_rank)
    return tr("{who}: {what}", who=column.title.local(), what=_listed(pick.names))


def _picked_by(disclosure: Disclosure) -> str:
    """Such as "School: Oak". It is '' where that would tell of a column that is not published."""
    pick = disclosure.options.pick
    standing = disclosure.standing
    allowed = disclosure.allowed.columns
    if pick.column:
        return _picked_by_column(disclosure)
    if pick.kind in ("medallists", "bands") and BAND in allowed:
        return _listed(picked_names(pick, standing))
    if pick.kind == "teams" and disclosure.has_teams:
        return _listed(picked_names(pick, standing))
    if pick.kind == "no-band" and BAND in allowed:
        return tr("No band")
    if pick.kind == "no-team" and disclosure.has_teams:
        return tr("No team")
    if pick.kind == "ranks" and disclosure.has_ranks:
        return tr("Ranks up to {rank}", rank=pick.last_rank)
    return ""


def extract_line(disclosure: Disclosure) -> str:
    """Such as "Extract: 7 of 42 · School: Oak"."""
    only = disclosure.options.only
    assert only is not None
    size = tr("Extract: {count} of {total}", count=len(only), total=len(disclosure.standing.frame))
    return " · ".join(filter(None, [size, _picked_by(disclosure)]))

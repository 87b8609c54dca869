"""The ranks that a diploma or a letter tells of, beside the standing's own."""

from core.base.roles import RANK, ColumnKey
from core.explain.quoting import columns_read
from core.export.cards.ranks import is_rank, ranked_within
from core.export.choosing.picking import tagged_column
from core.project.pick import Pick
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn


def _is_group_place(column: ListedColumn, standing: Standing) -> bool:
    """Whether it ranks by what the standing does, within other groups. A subject's rank is none."""
    if not (is_rank(column, standing) and standing.rules.order):
        return False
    own = standing.score_named(column.name).rank_by[0]
    first = standing.rules.order[0]
    own_read, first_read = (columns_read(standing.plan.nodes[key.formula]) for key in (own, first))
    if own_read != first_read or own.descending != first.descending:
        return False
    return bool(set(ranked_within(column, standing)) - set(standing.groups.keys))


def places(standing: Standing, pick: Pick) -> dict[ColumnKey, list[ColumnKey]]:
    """Each rank, with the columns that it is taken within. The one to celebrate comes first.

    That is the one by which the entrants are picked, or else a place in a group.
    """
    ranks = [column for column in listing.listed_columns(standing) if is_rank(column, standing)]
    within = {column.key: ranked_within(column, standing) for column in ranks}
    within[RANK] = list(standing.groups.keys)
    keys = [*(column.key for column in ranks if _is_group_place(column, standing)), RANK]
    if pick.kind == "ranks":
        picked = tagged_column(standing, pick.column)
        keys.insert(0, picked.key if picked and picked.key in within else RANK)
    return {key: within[key] for key in keys}

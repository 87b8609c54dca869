"""Keeps a roll-up's withdrawn entrant out when the file gains rows for them, if the user agrees."""

from collections.abc import Iterator, Sequence

import polars as pl

from core.base.messages import excerpt, msg, msgn
from core.frames.roster import Roster
from core.project import edits
from core.project.joined import by_candidate
from core.project.model import Project
from core.project.reloading.questions import Asker, Option, Question
from core.values.text import folded_few, joined_texts

_WITHDRAW = "withdraw"
_COUNT = "count"


def _roll_ups(project: Project, roster: Roster) -> set[tuple[str, ...]]:
    """The roster's columns that each standing has an entrant for."""
    columns = set()
    for standing in project.rules.standings:
        per = standing.derivation.per if standing.derivation else ()
        names = tuple(filter(None, (roster.find(formula.source) for formula in per)))
        if names and len(names) == len(per):
            columns.add(names)
    return columns


def _returning(
    roster: Roster, per: Sequence[str], withdrawn: frozenset[int], first_new_id: int
) -> Iterator[tuple[str, list[int]]]:
    """Each entrant whose earlier rows are all withdrawn, with the ids of their new ones."""
    names = joined_texts([roster.text(name) for name in per])
    rows = pl.DataFrame({"name": names, "entrant": folded_few(names), "id": roster.ids})
    is_new = pl.col("id") >= first_new_id
    is_withdrawn = pl.col("id").is_in(list(withdrawn))
    entrants = rows.drop_nulls().group_by("entrant", maintain_order=True)
    returning = entrants.agg(
        pl.first("name"),
        new_ids=pl.col("id").filter(is_new & ~is_withdrawn),
        was_out=(is_new | is_withdrawn).all() & (~is_new).any(),
    ).filter(pl.col("was_out") & (pl.col("new_ids").list.len() > 0))
    yield from returning.select("name", "new_ids").iter_rows()


def keeping_entrants_out(before: Project, after: Project, asker: Asker) -> Project:
    if not after.withdrawn or after.next_id == before.next_id:
        return after
    roster = edits.roster_of(after)
    withdrawn = by_candidate(after, roster).withdrawn
    options = [Option(_WITHDRAW, msg("Withdraw these too")), Option(_COUNT, msg("Count them"))]
    for per in sorted(_roll_ups(after, roster)):
        for name, new_ids in _returning(roster, per, withdrawn, before.next_id):
            text = msgn(
                "You withdrew all of {who}, and the file has {n} new row for them.",
                "You withdrew all of {who}, and the file has {n} new rows for them.",
                len(new_ids),
                who=excerpt(name),
            )
            if asker.ask(Question(f"entrant {per} {name}", text, options, _WITHDRAW)) != _COUNT:
                after = edits.set_withdrawn(after, new_ids, True)
    return after

"""Columns that only the sheet can work out, and what their formulas there read."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.base.names import fold
from core.formulas.syntax import columns_in
from core.standings.standing import Standing


@dataclass(frozen=True)
class WorkedColumn:
    """A column with `worked_from`. All names are as the standing spells them."""

    name: str
    cells: tuple[str, ...]
    scores: tuple[str, ...]
    """The columns and the scores that its formula names."""
    behind: frozenset[str]
    """Those, and all that the scores read."""
    reads_everyone: bool
    """Its formula reads other candidates' rows too."""


def worked_columns(standing: Standing) -> Iterator[WorkedColumn]:
    """For the roster's own standing."""
    frame = standing.frame
    plan = standing.plan
    score_names = {fold(score.name): score.name for score in standing.rules.scores}
    for name, column in frame.declarations(standing.all_rules.columns).items():
        if not column.worked_from:
            continue
        read = [fold(named) for named in column.worked_from]
        scores = [score_names[named] for named in read if named in score_names]
        found = (frame.find(named) for named in read if named not in score_names)
        cells = [cell for cell in found if cell]
        behind = set(cells)
        for score in plan.scores_behind(scores):
            behind.add(score.name)
            behind.update(cell for node in plan.nodes_of(score) for cell in columns_in(node))
        reads_everyone = column.is_worked_from_everyone
        yield WorkedColumn(name, (*cells,), (*scores,), frozenset(behind - {name}), reads_everyone)


def _columns_that_count(standing: Standing) -> set[str]:
    nodes = [*standing.plan.nodes.values(), *standing.plan.dividers]
    named = (standing.frame.find(name) for name, _ in standing.rules.columns())
    return {name for node in nodes for name in columns_in(node)}.union(filter(None, named))


def of_unknown_effect(standing: Standing) -> dict[str, str]:
    """The columns and scores that feed a worked column which the rules read, each with that one."""
    waiting = list(worked_columns(standing))
    counting = _columns_that_count(standing) if waiting else set()
    fed: dict[str, str] = {}
    while reached := [one for one in waiting if one.name in counting or one.name in fed]:
        for worked in reached:
            fed = dict.fromkeys(sorted(worked.behind), worked.name) | fed
            waiting.remove(worked)
    return fed

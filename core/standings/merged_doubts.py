"""Asks about numbers that a sheet merges down across candidates, where the rules rank by them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.base.answers import Accept, AddToRule, Answer, Show, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion
from core.base.messages import excerpt, msg, some
from core.base.names import fold, unused_name
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.rules.model import Rules
from core.standings.plan import Plan
from core.values.kinds import Kind
from core.values.text import folded_few


@dataclass(frozen=True)
class _Block:
    """One merged cell, and the indices of the candidates whose rows it covers."""

    column: str
    candidates: list[int]


def merged_suspicions(roster: Roster, rules: Rules, plan: Plan) -> Iterator[Suspicion]:
    all_blocks = list(_blocks(roster))
    blocks = []
    for name in _ranking_columns(roster, plan):
        of_column = [block for block in all_blocks if block.column == name]
        of_column = _with_one_value(roster, name, of_column)
        if not _is_explained(roster, rules, of_column):
            blocks += of_column
    subjects = [
        f"down:{roster.column_ids(block.column)[0]}:{sorted(roster.ids.gather(block.candidates))}"
        for block in blocks
    ]
    if subjects:
        yield Suspicion(DoubtKind.MERGED, subjects, partial(_doubt, roster, rules, plan, blocks))


def _blocks(roster: Roster) -> Iterator[_Block]:
    for position, table in enumerate(roster.tables):
        notes = [note for note in table.unsettled if note.kind is DoubtKind.MERGED]
        if not notes:
            continue
        rows = table.lines.arg_sort()
        lines = table.lines.gather(rows).fill_null(0).to_list()
        candidates = rows + roster.offsets[position]
        if roster.owner is not None:
            candidates = roster.owner.gather(candidates)
        for note in sorted(notes, key=lambda note: note.line):
            column_id, last_line = note.words
            inside = candidates[bisect_left(lines, note.line) : bisect_right(lines, int(last_line))]
            inside = inside.drop_nulls().unique(maintain_order=True)
            inside = inside.filter(roster.present.gather(inside))
            name = roster.names_by_column_id.get(f"{position}:{column_id}")
            if name and len(inside) > 1:
                yield _Block(name, inside.to_list())


def _ranking_columns(roster: Roster, plan: Plan) -> list[str]:
    """The number columns behind the orders of a standing, through its scores and its sources'."""
    keys = [key for key in plan.rules.sort_keys() if key not in plan.rules.list_ties_by]
    names = _roster_columns_behind(plan, [plan.nodes[key.formula] for key in keys])
    return [name for name in roster.typed if name in names and roster.kind(name) is Kind.NUMBER]


def _roster_columns_behind(plan: Plan, formulas: list[fx.Node]) -> set[str]:
    names: set[str] = set()
    scores_of_source: list[fx.Node] = []
    for formula in formulas:
        for root in plan.nodes_behind(formula):
            names.update(fx.roster_columns_in(root))
            for node in fx.walk(root):
                if isinstance(node, fx.Ref) and plan.is_score_of_source(node):
                    scores_of_source.append(fx.ScoreRef(0, 0, node.name))
    if plan.source:
        names |= _roster_columns_behind(plan.source, scores_of_source)
    return names


def _with_one_value(roster: Roster, name: str, blocks: Sequence[_Block]) -> list[_Block]:
    """The blocks whose candidates all have the same cell in a column."""
    if not blocks:
        return []
    cells = folded_few(roster.text(name)).to_list()
    return [block for block in blocks if len({cells[index] for index in block.candidates}) == 1]


def _keeps_together(roster: Roster, names: Sequence[str], blocks: list[_Block]) -> bool:
    return all(_with_one_value(roster, name, blocks) == blocks for name in names)


def _is_explained(roster: Roster, rules: Rules, blocks: list[_Block]) -> bool:
    """Whether some standing makes one entrant of those who share each cell."""
    for standing in rules.standings:
        if standing.derivation is None:
            continue
        columns = (roster.find(formula.source) for formula in standing.derivation.per)
        names = list(filter(None, columns))
        if names and _keeps_together(roster, names, blocks):
            return True
    return False


def _doubt(
    roster: Roster, rules: Rules, plan: Plan, blocks: list[_Block], open_ones: Sequence[int]
) -> Doubt:
    block = blocks[open_ones[0]]
    first = block.candidates[0]
    question = msg(
        "“{column}” has cells merged across candidates, such as {value} for {who}. "
        "Does each of them have that number?",
        column=excerpt(block.column),
        value=excerpt(roster.cell(first, block.column)),
        who=some(list(map(roster.label, block.candidates[:NAMED])), len(block.candidates)),
    )
    return Doubt(
        question,
        roster.place(first, block.column),
        roster.ref(first),
        advice=msg("To rank them as one, add a [[standing]] with per."),
        answers=(
            answer(msg("Each has it"), Accept()),
            *_as_one(roster, rules, plan, blocks),
            answer(msg("Show the cell"), Show(roster.ref(first), block.column)),
        ),
    )


def _as_one(roster: Roster, rules: Rules, plan: Plan, blocks: list[_Block]) -> list[Answer]:
    """The answer that adds a standing of the pairs or crews, if a column names them."""
    groups = [ref.name for ref in plan.dividers]
    keys = _keys_to_keep(plan)
    if plan.source or not keys or set(groups) - roster.columns.keys():
        return []
    deciding = sorted({name for key in keys for name in plan.columns_behind(key)})
    name = _column_of_crews(roster, groups, deciding, blocks)
    if name is None:
        return []
    taken = {fold(standing.name) for standing in rules.standings}
    standing: dict[str, object] = {
        "name": unused_name(name, taken),
        "per": [*groups, name],
        "keep": list(dict.fromkeys(key.name for key in keys)),
    }
    if groups:
        standing["group_by"] = groups
    standing["order"] = [key.source for key in plan.rules.order]
    title = msg("Also rank each “{column}”", column=excerpt(name, 20))
    return [answer(title, AddToRule(("standing",), standing))]


def _keys_to_keep(plan: Plan) -> list[fx.Ref]:
    """What the order names. Nothing if any key is a calculation, which `keep` cannot carry."""
    nodes = [plan.nodes[key.formula] for key in plan.rules.order]
    refs = [node for node in nodes if isinstance(node, fx.Ref)]
    return refs if len(refs) == len(nodes) else []


def _column_of_crews(
    roster: Roster, groups: list[str], deciding: list[str], blocks: list[_Block]
) -> str | None:
    """The first column that makes one entrant of those who share each merged cell."""
    for name in roster.columns:
        if name in deciding or name in groups:
            continue
        per = [*groups, name]
        if _tells_entrants_apart(roster, per, deciding) and _keeps_together(roster, per, blocks):
            return name
    return None


def _tells_entrants_apart(roster: Roster, per: list[str], deciding: list[str]) -> bool:
    """Everyone has these cells, and those who share them share all that they are ranked by."""
    if any(roster.columns[name].has_nulls() for name in per):
        return False
    cells = pl.DataFrame({name: folded_few(roster.text(name)) for name in {*per, *deciding}})
    return cells.n_unique() == cells.select(per).n_unique()

"""Who the members of a rolled-up entrant are, which of them counted, and its head-to-heads."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg, msgn, some
from core.exact.ratio import Ratio
from core.explain.values import Person, Sentence, shown, title_of
from core.formulas import syntax as fx
from core.formulas.calculating import CallArguments
from core.formulas.function import function_of, own_nodes, spread_parts
from core.formulas.value import EVERYONE
from core.standings.standing import Standing

_NAMED = 12


@dataclass(frozen=True, eq=False)
class Counting:
    """How one function took an entrant's members."""

    title: str
    rows: pl.Series
    """In the source. They are in the order of their values if only some count."""
    values: Ratio
    counts: pl.Series


@dataclass(frozen=True)
class LevelTable:
    """The small table behind a head-to-head."""

    titles: list[str]
    rows: list[tuple[int, list[object]]]
    """Each entrant who was level, with their scores in the matches among them."""


def is_roll_up(standing: Standing) -> bool:
    return bool(standing.rules.derivation and standing.rules.derivation.is_roll_up)


def member_rows(standing: Standing, index: int) -> pl.Series:
    """Their indices in the source, ascending."""
    members = standing.derived_from
    return members.rows.filter(members.owners == index) if members else arrays.indices(0)


def _counting(person: Person, title: str, call: fx.Call, each: fx.Node) -> Counting:
    entrants, function = person.standing.entrants_at(person.rows), function_of(call)
    value, condition = spread_parts(each)
    taken, rows = entrants.members_taken(value, condition, EVERYONE, as_key=False)
    places = (~taken.values.is_blank()).arg_true()
    counts = arrays.flags(True, len(places))
    is_alone = function and len(call.args) == len(function.takes)
    if function and function.kept and is_alone:
        part, descending = function.kept(CallArguments(entrants, call, EVERYONE))
        keys = taken.values.gather(places).sortable().rank("ordinal", descending=descending)
        places = places.gather(keys.arg_sort())
        counts = arrays.flags(False, len(places)).scatter(arrays.indices(len(places))[part], True)
    return Counting(title, rows.gather(places), taken.values.gather(places), counts)


def countings(person: Person) -> Iterator[Counting]:
    """For each `each` in the scores and the order. Those behind the first sort key come first."""
    plan, rules = person.standing.plan, person.standing.rules
    titles = {plan.nodes[key.formula]: key.formula.source for key in rules.order}
    titles |= {plan.nodes[f]: score.name for score in rules.scores for f in score.formulas()}
    first = plan.nodes_behind(plan.nodes[rules.order[0].formula]) if rules.order else []
    for root in dict.fromkeys([*first, *titles]):
        for call in (node for node in own_nodes(root) if isinstance(node, fx.Call)):
            for arg in call.args:
                if (function := function_of(arg)) and function.spreads:
                    yield _counting(person, titles[root], call, arg)


def counted_rows(standing: Standing, index: int) -> pl.Series:
    """The members who count towards the entrant's main figure."""
    main = next(countings(Person(standing, index)), None)
    return main.rows.filter(main.counts) if main else member_rows(standing, index)


def _member_name(standing: Standing, row: int) -> Message:
    """A result is not called by its entrant's own name, and a match is called by its sides."""
    assert standing.derived_from and standing.rules.derivation
    source = standing.derived_from.source.frame
    sides = [source.find(side.source) for side in standing.rules.derivation.sides]
    if sides and all(sides):
        return msg("{text}", text=" – ".join(source.cell(row, name or "") for name in sides))
    if source.label_columns and set(source.label_columns) <= set(standing.frame.columns):
        return msg("No. {row}", row=row + 1)
    return source.label(row)


def _named(standing: Standing, counting: Counting, mask: pl.Series) -> list[object]:
    names = [
        msg(
            "{who} ({value})",
            who=_member_name(standing, counting.rows[at]),
            value=shown(counting.values, at, 6),
        )
        for at in mask.arg_true().head(_NAMED)
    ]
    return some(names, int(mask.sum()))


def member_sentences(person: Person) -> list[Sentence]:
    standing = person.standing
    if not is_roll_up(standing):
        return []
    rows = member_rows(standing, person.index)
    names = some([_member_name(standing, row) for row in rows.head(_NAMED)], len(rows))
    found = [msgn("{n} member: {who}.", "{n} members: {who}.", len(rows), who=names or msg("none"))]
    for at, counting in enumerate(countings(person)):
        counted = _named(standing, counting, counting.counts)
        if at and counting.counts.all() and len(counting.rows) == len(rows):
            continue
        found.append(
            msg("Counted for {name}: {who}.", name=counting.title, who=counted or msg("none"))
        )
        if dropped := _named(standing, counting, ~counting.counts):
            found.append(msg("Not counted: {who}.", who=dropped))
    return [Sentence(text) for text in found]


def level_tables(person: Person) -> Iterator[LevelTable]:
    """One for each head-to-head that applied to this entrant."""
    standing = person.standing
    for key, compared in zip(standing.rules.order, standing.compared, strict=True):
        if compared.levels is None or all(v[person.index] is None for v in compared.values):
            continue
        level = (compared.levels == compared.levels[person.index]).arg_true()
        level = standing.ranking.order.gather(standing.ranking.position.gather(level).sort())
        titles = [title_of(arg, key.formula) for arg in standing.plan.nodes[key.formula].children]
        rows = [(at, [shown(value, at) for value in compared.values]) for at in level.head(50)]
        yield LevelTable(titles, rows)

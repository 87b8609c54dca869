"""Who the members of a rolled-up entrant are, which of them counted, and its head-to-heads."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg, msgn, some
from core.base.roles import ColumnKey
from core.exact.ratio import Ratio
from core.explain.quoting import columns_read
from core.explain.values import Person, Sentence, shown, title_of
from core.formulas import syntax as fx
from core.formulas.calculating import CallArguments
from core.formulas.function import function_of, is_spread, own_nodes, spread_parts
from core.formulas.value import EVERYONE
from core.standings.standing import Standing

_NAMED = 12
_MOST_LEVEL = 50
_MOST_KEPT = 2**31 - 1
"""More than any entrant has members, and yet a number that Polars can hold."""


@dataclass(frozen=True, eq=False)
class Counting:
    """How one function took an entrant's members."""

    title: str
    rows: pl.Series
    """The members' indices in the source, in the order of their values if only some count."""
    values: Ratio
    counts: pl.Series
    """For each of the rows, whether it counts."""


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
    entrants = person.standing.entrants_at(person.rows)
    function = function_of(call)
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


def _uses_of_each(standing: Standing) -> Iterator[tuple[str, fx.Call, fx.Node]]:
    """In the scores and the order: its title, the call that takes it, and the `each` itself.

    Those that the first sort key depends on come first.
    """
    plan = standing.plan
    rules = standing.rules
    titles = {plan.nodes[key.formula]: key.formula.source for key in rules.order}
    for score in rules.scores:
        titles.update((plan.nodes[formula], score.name) for formula in score.formulas())
    deciding = plan.nodes_behind(plan.nodes[rules.order[0].formula]) if rules.order else []
    for root in dict.fromkeys([*deciding, *titles]):
        for node in own_nodes(root):
            if isinstance(node, fx.Call):
                for each in filter(is_spread, node.args):
                    yield titles[root], node, each


def countings(person: Person) -> Iterator[Counting]:
    """One for every use of `each`, those behind the first sort key first."""
    for title, call, each in _uses_of_each(person.standing):
        yield _counting(person, title, call, each)


def _is_within(part: slice) -> pl.Expr:
    """Whether a member is in this part of its owner's members, who are in their order."""
    place = pl.int_range(pl.len()).over("owner")
    size = pl.len().over("owner").cast(pl.Int64)
    if part.stop is None:
        end = size
    elif part.stop < 0:
        end = size + max(part.stop, -_MOST_KEPT)
    else:
        end = pl.min_horizontal(size, min(part.stop, _MOST_KEPT))
    return (place >= min(part.start or 0, _MOST_KEPT)) & (place < end)


def counted_members(standing: Standing, known: frozenset[ColumnKey]) -> pl.DataFrame | None:
    """`counted_rows` for all the entrants at once: each `owner` and `row`, the best first.

    None unless the main figure keeps a fixed number of members, by what the `known` columns say.
    """
    use = next(_uses_of_each(standing), None)
    if use is None or not len(standing.frame):
        return None
    _, call, each = use
    function = function_of(call)
    if not (function and function.kept and len(call.args) == len(function.takes)):
        return None
    is_fixed = all(fx.constant(arg) is not None for arg in call.args if arg is not each)
    if not (is_fixed and columns_read(each) <= known):
        return None
    entrants = standing.entrants_at(arrays.indices(len(standing.frame)))
    taken, rows = entrants.members_taken(*spread_parts(each), EVERYONE, as_key=False)
    part, descending = function.kept(CallArguments(entrants, call, EVERYONE))
    members = pl.DataFrame({"owner": taken.owners, "row": rows, "value": taken.values.sortable()})
    members = members.filter(~taken.values.is_blank())
    members = members.sort("value", "row", descending=[descending, False])
    return members.filter(_is_within(part)).select("owner", "row")


def counted_rows(standing: Standing, index: int) -> pl.Series:
    """The members who count towards the entrant's main figure."""
    main = next(countings(Person(standing, index)), None)
    return main.rows.filter(main.counts) if main else member_rows(standing, index)


def _member_name(standing: Standing, row: int) -> Message:
    """A match is called by its sides. A row whose label is only the entrant's has its number."""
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
            who=_member_name(standing, counting.rows[place]),
            value=shown(counting.values, place, 6),
        )
        for place in mask.arg_true().head(_NAMED)
    ]
    return some(names, int(mask.sum()))


def member_sentences(person: Person) -> list[Sentence]:
    standing = person.standing
    if not is_roll_up(standing):
        return []
    rows = member_rows(standing, person.index)
    names = some([_member_name(standing, row) for row in rows.head(_NAMED)], len(rows))
    everyone = names or msg("none")
    texts = [msgn("{n} member: {who}.", "{n} members: {who}.", len(rows), who=everyone)]
    for number, counting in enumerate(countings(person)):
        counts_everyone = counting.counts.all() and len(counting.rows) == len(rows)
        if number > 0 and counts_everyone:
            continue
        counted = _named(standing, counting, counting.counts) or msg("none")
        texts.append(msg("Counted for {name}: {who}.", name=counting.title, who=counted))
        if dropped := _named(standing, counting, ~counting.counts):
            texts.append(msg("Not counted: {who}.", who=dropped))
    return [Sentence(text) for text in texts]


def level_tables(person: Person) -> Iterator[LevelTable]:
    """One for each head-to-head that applied to this entrant."""
    standing = person.standing
    for key, compared in zip(standing.rules.order, standing.compared, strict=True):
        if compared.levels is None or all(value[person.index] is None for value in compared.values):
            continue
        level = (compared.levels == compared.levels[person.index]).arg_true()
        in_order = standing.ranking.order.gather(standing.ranking.position.gather(level).sort())
        titles = [title_of(arg, key.formula) for arg in standing.plan.nodes[key.formula].children]
        rows = [
            (index, [shown(value, index) for value in compared.values])
            for index in in_order.head(_MOST_LEVEL)
        ]
        yield LevelTable(titles, rows)

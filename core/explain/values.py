"""One candidate's figures, as they appear in sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import polars as pl

from core.base.messages import Message, Quote, excerpt, msg, some_things
from core.exact.digits import decimals_to_part, fraction_text, short_text
from core.exact.ratio import Ratio
from core.exact.several import Grouped, Rest
from core.explain.quoting import columns_read
from core.formulas import syntax as fx
from core.formulas.calculating import CallArguments, calculate, member_values
from core.formulas.function import function_of, is_spread
from core.formulas.syntax import ColumnRef, ScoreRef
from core.formulas.value import EVERYONE, Value, as_number, as_truth
from core.rules.model import DEFAULT_DECIMALS, Formula, Score
from core.standings.standing import Standing
from core.values.kinds import Kind
from core.values.percentages import percent_text

BLANK = msg("blank")
_MOST_VALUES = 12
_ALL_DECIMALS = 45
"""A cell is shown with as many decimals as it has."""


@dataclass(frozen=True)
class Sentence:
    """One sentence of an explanation."""

    text: Message
    brief: Message | None = None
    """What a publication says instead, if it may not show all that the text quotes."""


def quote_from(node: fx.Node, value: object) -> Quote:
    """Text or a figure that tells of all that this part of a formula reads."""
    return Quote(value, columns_read(node))


def shown(value: Value | Grouped, index: int = 0, decimals: int = 12) -> object:
    """One entrant's value, as a sentence gives it."""
    if isinstance(value, Grouped):  # one entrant's members
        count = len(value.owners)
        first = [
            shown(value.values, member, decimals) for member in range(min(count, _MOST_VALUES))
        ]
        return some_things(first, count) or msg("none")
    if isinstance(value, Rest):
        return "…"
    item = value[index if len(value) > 1 else 0]
    if isinstance(item, bool):
        return msg("yes") if item else msg("no")
    if item is None:
        return BLANK
    if isinstance(value, Ratio):
        return fraction_text(item, decimals)
    return excerpt(item) or BLANK


class Person:
    """One entrant of a standing."""

    def __init__(self, standing: Standing, index: int) -> None:
        self.standing = standing
        self.index = index
        self.rows = pl.Series([index], dtype=pl.UInt32)

    @property
    def name(self) -> Message:
        return self.standing.frame.label(self.index)

    @property
    def group(self) -> int:
        return self.standing.groups.of(self.index)

    @cached_property
    def rank(self) -> str | None:
        return self.standing.rank_of(self.index)

    @cached_property
    def place(self) -> int:
        return int(self.standing.ranking.position[self.index])

    @property
    def run(self) -> int:
        """A number that those who are tied share, and that grows down the listing."""
        return int(self.standing.ranking.runs[self.place])

    def value(self, node: fx.Node) -> Value:
        return calculate(node, self.standing.entrants_at(self.rows))

    def number(self, node: fx.Node) -> Fraction | None:
        return as_number(self.value(node))[0]

    def meets(self, condition: fx.Node) -> bool:
        return bool(as_truth(self.value(condition))[0])

    def arguments_used(self, node: fx.Node) -> Sequence[fx.Node]:
        """Those that counted for this candidate: no branch not taken, and no result dropped."""
        function = function_of(node)
        if isinstance(node, fx.Call) and function and function.used:
            return function.used(
                CallArguments(self.standing.entrants_at(self.rows), node, EVERYONE)
            )
        return node.children

    def figure(self, node: fx.Node) -> Quote:
        """What a part of a formula is for this candidate."""
        return quote_from(node, self._figure(node))

    def _figure(self, node: fx.Node) -> object:
        standing = self.standing
        if isinstance(node, ScoreRef):
            score = standing.score_named(node.name).as_shown
            return standing.score_text(score, self.rows)[0] or BLANK
        if is_spread(node):
            return shown(member_values(node, standing.entrants_at(self.rows)), 0, DEFAULT_DECIMALS)
        if not isinstance(node, ColumnRef):
            return shown(self.value(node), 0, DEFAULT_DECIMALS)
        typed = standing.frame.typed.get(node.name)
        if typed and typed.type.kind is Kind.NUMBER and not (node.as_typed or typed.type.spell):
            value = standing.columns[node.name][self.index]
            if typed.is_percent and value is not None:
                return percent_text(value, _ALL_DECIMALS)
            return BLANK if value is None else short_text(value)
        return excerpt(standing.frame.cell(self.index, node.name)) or BLANK

    def compared(self, entry: int, rival: "Person | None" = None) -> object:
        """What an entry of `order` compared, in enough decimals to tell it from the rival's."""
        node = self.standing.plan.nodes[self.standing.rules.order[entry].formula]
        if isinstance(node, ScoreRef):
            return self.score_beside(node, rival)
        if isinstance(node, ColumnRef):
            return self.figure(node)
        values = [shown(value, self.index) for value in self.standing.compared[entry].values]
        while len(values) > 1 and values[-1] in (BLANK, "…") and BLANK in values:
            values.pop()
        return quote_from(node, values)

    def score_beside(self, node: ScoreRef, rival: "Person | None") -> Quote:
        """With every decimal that counts, shown or not."""
        score = self._to_compare(self.standing.score_named(node.name), rival)
        return quote_from(node, self.standing.score_text(score, self.rows)[0] or BLANK)

    def _to_compare(self, score: Score, rival: "Person | None") -> Score:
        """An exact score has no last decimal, so it gets those that part the two."""
        if not score.is_exact or score.name not in self.standing.scores:
            return score
        as_shown = score.as_shown
        values = self.standing.scores[score.name]
        mine = values[self.index]
        theirs = values[rival.index] if rival else None
        if mine is None or theirs is None or mine == theirs:
            return as_shown
        decimals = decimals_to_part(mine, theirs, as_shown.places)
        return as_shown if decimals == as_shown.places else replace(as_shown, decimals=decimals)

    def fill_in(self, formula: Formula, root: fx.Node) -> Quote:
        """A part of a formula, with this candidate's figures in place of its names."""
        # The columns of a range all stand at one span of the source.
        nodes = {(node.start, title_of(node, formula)): node for node in inputs(root)}
        spans: dict[tuple[int, int], list[object]] = {}
        for node in nodes.values():
            spans.setdefault((node.start, node.end), []).append(self.figure(node))
        template = ""
        args = {}
        done = root.start
        for number, ((start, end), figures) in enumerate(spans.items()):
            before = formula.source[done:start]
            has_two_signs = before.rstrip().endswith(("+", "-")) and str(figures[0]).startswith("-")
            field = f"{{v{number}}}"
            template += _literal(before) + (f"({field})" if has_two_signs else field)
            args[f"v{number}"] = figures
            done = end
        template += _literal(formula.source[done : root.end])
        return quote_from(root, Message(template, args))


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def inputs(root: fx.Node) -> list[fx.Node]:
    """The columns, scores and figures of the group that a formula reads, left to right."""
    nodes = []
    stack = [root]
    while stack:
        node = stack.pop()
        function = function_of(node)
        if (function and function.is_figure) or isinstance(node, ColumnRef | ScoreRef):
            nodes.append(node)
        else:
            stack.extend(reversed(node.children))
    return nodes


def title_of(node: fx.Node, formula: Formula) -> str:
    function = function_of(node)
    if function and function.maps_ranges:
        node = node.children[0]
    return node.name if isinstance(node, fx.Ref) else formula.source[node.start : node.end]


def facts(person: Person, formula: Formula, root: fx.Node) -> list[Message]:
    """Such as “grade is 11”, for each thing that a condition reads."""
    nodes = {title_of(node, formula): node for node in inputs(root)}
    phrases = [
        msg("{name} is {value}", name=quote_from(node, title), value=person.figure(node))
        for title, node in nodes.items()
    ]
    return phrases or [msg("it holds for nobody")]


def failing(person: Person, formula: Formula) -> Message:
    """The part of a condition that the candidate does not meet, with their figures."""
    root = person.standing.plan.nodes[formula]
    text = formula.source
    if isinstance(root, fx.Chain) and root.operators[0] == "and":
        root = next((part for part in root.args if not person.meets(part)), root)
        text = text[root.start : root.end]
    return msg(
        "the rules require {condition}, but {facts}",
        condition=quote_from(root, text),
        facts=facts(person, formula, root),
    )

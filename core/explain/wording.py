"""Formulas in words, for readers who never saw the rules. Arithmetic keeps its signs."""

from dataclasses import replace

from core.base.messages import Message, Quote, msg
from core.base.roles import ColumnKey
from core.explain.draws import draw_phrase
from core.explain.quoting import RosterQuoting
from core.formulas import syntax as fx
from core.formulas.functions.facts import seed_of_lot
from core.rules.conditions import COMPARISONS
from core.rules.model import Formula
from core.standings.standing import Standing

_SIGNS = {"*": "×", "/": "÷", "-": "−"}
_LEVELS = ({"or", "and"}, fx.COMPARISONS, {"+", "-"}, {"*", "/"})
"""The operators, from the loosest to the tightest."""
_PHRASES = {
    "abs": msg("the size of {first}"),
    "band": msg("the band"),
    "candidates": msg("the number who take part"),
    "ceil": msg("{first}, rounded up"),
    "conceded": msg("points conceded"),
    "count": msg("how many are given of {all}"),
    "countback": msg("a countback of {all}"),
    "entrants": msg("the number who are ranked"),
    "floor": msg("{first}, rounded down"),
    "group_count": msg("how many of the group have {first}"),
    "group_max": msg("the group's highest {first}"),
    "group_mean": msg("the group's mean {first}"),
    "group_median": msg("the group's median {first}"),
    "group_min": msg("the group's lowest {first}"),
    "group_stdev": msg("the group's deviation of {first}"),
    "group_sum": msg("the group's total {first}"),
    "head_to_head": msg("{all} in the matches among those who are level"),
    "if": msg("{second} if {first}, or else {last}"),
    "isblank": msg("{first} is blank"),
    "last_first": msg("{all}, from the last to the first"),
    "lot": msg("a draw with seed {first}"),
    "max": msg("the highest of {all}"),
    "mean": msg("the mean of {all}"),
    "median": msg("the median of {all}"),
    "min": msg("the lowest of {all}"),
    "mod": msg("the remainder of {first} ÷ {second}"),
    "not": msg("it is not so that {first}"),
    "opponent": msg("the opponent's {first}"),
    "percent": msg("{first} in per cent"),
    "points_for": msg("{rest} points for the first places in {first}"),
    "rank": msg("the rank"),
    "row": msg("the number in the list"),
    "scored": msg("points scored"),
    "sum": msg("the sum of {all}"),
    "sum_highest": msg("the sum of the highest {first} of {rest}"),
    "sum_lowest": msg("the sum of the lowest {first} of {rest}"),
    "team": msg("the team"),
    "tied": msg("the number who share the rank"),
    "trimmed_mean": msg("the mean of {rest} without the {first} highest and lowest"),
    "years": msg("the full years from {first} to {second}"),
}
"""A function with no phrase is written as in the rules."""


def _narrowed(phrase: Message, conditions: list[object]) -> Message:
    if not conditions:
        return phrase
    return msg("{quota} where {condition}", quota=phrase, condition=conditions)


def _call(name: str, parts: list[object]) -> object:
    if name in ("+", "-"):
        return msg("{text}", text=_joined([_SIGNS.get(name, name), parts[0]], ""))
    if name == "step":
        pairs = zip(parts[1:-1:2], parts[2::2], strict=True)
        steps = [msg("{grade} from {line}", grade=grade, line=line) for line, grade in pairs]
        return msg("by {what}: {steps}, or else {last}", what=parts[0], steps=steps, last=parts[-1])
    if name == "each":
        return _narrowed(msg("the members' {what}", what=parts[0]), parts[1:])
    if name == "members":
        return _narrowed(msg("the member count"), parts)
    if name == "round":
        return msg("{what} to {places} decimals", what=parts[0], places=parts[1:] or 0)
    places = {"first": parts[:1], "second": parts[1:2], "last": parts[-1:]}
    if name in _PHRASES:
        return replace(_PHRASES[name], args={**places, "all": parts, "rest": parts[1:]})
    return _joined([name, "(", parts, ")"], "")


def _joined(parts: list[object], gap: str) -> Message:
    names = [f"p{number}" for number in range(len(parts))]
    return Message(gap.join(f"{{{name}}}" for name in names), dict(zip(names, parts, strict=True)))


def _tightness(chain: fx.Chain) -> int:
    for number, operators in enumerate(_LEVELS):
        if chain.operators[0] in operators:
            return number
    return len(_LEVELS)


def _is_open_ended(node: fx.Node, parent: fx.Node) -> bool:
    """Whether it needs brackets, to show where it ends."""
    if isinstance(node, fx.Call):
        is_nested = isinstance(parent, fx.Call) and node is not parent.args[-1]
        return len(node.args) > 1 and (is_nested or isinstance(parent, fx.Chain))
    if not isinstance(node, fx.Chain):
        return False
    if not isinstance(parent, fx.Chain):
        return isinstance(parent, fx.Call) and parent.function != "if"
    return _tightness(node) <= _tightness(parent)


def _worded_inside(parent: fx.Node, child: fx.Node, source: str, of_readings: bool) -> object:
    words = worded(child, source, of_readings)
    return _joined(["(", words, ")"], "") if _is_open_ended(child, parent) else words


def _chain(node: fx.Chain, parts: list[object]) -> Message:
    if fx.is_comparison(node) and len(parts) == 2:
        return replace(COMPARISONS[node.operators[0]], args={"left": parts[0], "right": parts[1]})
    signs = {"and": msg("and"), "or": msg("or"), **_SIGNS}
    pieces = [parts[0]]
    for operator, part in zip(node.operators, parts[1:], strict=True):
        pieces += [signs.get(operator, operator), part]
    return _joined(pieces, " ")


def _of_readings(call: fx.Call, source: str) -> Message | None:
    """For `each` of one thing, and for a count of that."""
    if len(call.args) != 1:
        return None
    [argument] = call.args
    if call.function == "each":
        return msg("the readings' {what}", what=_worded_inside(call, argument, source, False))
    if call.function == "count" and fx.is_call_of(argument, "each") and len(argument.args) == 1:
        what = _worded_inside(argument, argument.args[0], source, False)
        return msg("the number of readings in which {what} is given", what=what)
    return None


def worded(node: fx.Node, source: str, of_readings: bool = False) -> object:
    """A part of a formula in words. `source` is the formula as it was written.

    With `of_readings`, the members are called a panel's readings.
    """
    if isinstance(node, fx.Ref | fx.Name):
        return node.name
    if isinstance(node, fx.Text):
        return msg("“{text}”", text=node.value)
    if of_readings and isinstance(node, fx.Call) and (phrase := _of_readings(node, source)):
        return phrase
    parts = [_worded_inside(node, child, source, of_readings) for child in node.children]
    if isinstance(node, fx.Call):
        return _call(node.function, parts)
    if isinstance(node, fx.Chain):
        return _chain(node, parts)
    return source[node.start : node.end].strip("() ")


class WordedQuoting(RosterQuoting):
    """Quotes each formula in words."""

    def __init__(self, standing: Standing) -> None:
        super().__init__(standing)
        self._nodes = standing.plan.nodes

    def about_formula(self, formula: Formula) -> frozenset[ColumnKey]:
        """Evened marks are private for their figures. That the ranking goes by them is not."""
        about = super().about_formula(formula)
        if self._standing.derived_from is None:
            return about
        from core.explain.readings import harshness_scores

        return about - harshness_scores(self._standing.with_sources()[-1])

    def formula(self, formula: Formula) -> Quote:
        node = self._nodes[formula]
        words = worded(node, formula.source, of_readings=bool(self._standing.rules.reader))
        if seed_of_lot(node) == "":
            words = draw_phrase(self._standing.frame, self._standing.frame.default_seed)
        return replace(super().formula(formula), value=words)

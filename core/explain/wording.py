"""Formulas in words, for readers who never saw the rules. Arithmetic keeps its signs."""

from dataclasses import replace

from core.base.messages import Message, Quote, msg
from core.base.roles import ColumnKey
from core.explain.draws import draw_phrase, seed_of_teams
from core.explain.quoting import RosterQuoting
from core.formulas import syntax as fx
from core.formulas.functions.facts import seed_of_lot
from core.formulas.functions.tallies import split_test
from core.rules.conditions import COMPARISONS
from core.rules.model import Formula
from core.standings.standing import Standing

_SIGNS = {"*": "×", "/": "÷", "-": "−"}
_LEVELS = ({"or", "and"}, fx.COMPARISONS, {"+", "-"}, {"*", "/"})
"""The operators, from the loosest to the tightest."""
_ARITHMETIC = _LEVELS.index({"+", "-"})
_PHRASES = {
    "abs": msg("the size of {first}"),
    "band": msg("the band"),
    "best_first": msg("a countback of the best {first} of {rest}"),
    "blank": msg("blank"),
    "bracketed": msg("how many are in brackets of {all}"),
    "candidates": msg("the number who take part"),
    "ceil": msg("{first}, rounded up"),
    "conceded": msg("points conceded"),
    "contains": msg("{first} contains {second}"),
    "count": msg("how many are given of {all}"),
    "countback": msg("a countback of {all}"),
    "entrants": msg("the number who are ranked"),
    "floor": msg("{first}, rounded down"),
    "group_count": msg("how many of the group have {first}"),
    "group_max": msg("the group's highest value of {first}"),
    "group_mean": msg("the group's mean of {first}"),
    "group_median": msg("the group's median of {first}"),
    "group_min": msg("the group's lowest value of {first}"),
    "group_stdev": msg("the group's deviation of {first}"),
    "group_sum": msg("the group's total of {first}"),
    "head_to_head": msg("{all} in the matches among those who are level"),
    "if": msg("{second} if {first}, or else {last}"),
    "isblank": msg("{first} is blank"),
    "large": msg("number {last} from the highest of {leading}"),
    "last_first": msg("{all}, from the last to the first"),
    "lot": msg("a draw with seed {first}"),
    "max": msg("the highest of {all}"),
    "mean": msg("the mean of {all}"),
    "median": msg("the median of {all}"),
    "min": msg("the lowest of {all}"),
    "mod": msg("the remainder of {first} ÷ {second}"),
    "not": msg("it is not so that {first}"),
    "opponent": msg("{first} of the opponent"),
    "percent": msg("{first} in per cent"),
    "points_for": msg("{rest} points for the first places in {first}"),
    "power": msg("{first} to the power of {second}"),
    "rank": msg("the rank"),
    "row": msg("the number in the list"),
    "scored": msg("points scored"),
    "small": msg("number {last} from the lowest of {leading}"),
    "sqrt": msg("the square root of {first}"),
    "sum": msg("the sum of {all}"),
    "sum_highest": msg("the sum of the highest {first} of {rest}"),
    "sum_lowest": msg("the sum of the lowest {first} of {rest}"),
    "team": msg("the team"),
    "tied": msg("the number who share the rank"),
    "trimmed_mean": msg("the mean of {rest} without the {first} highest and lowest"),
    "years": msg("the full years from {first} to {second}"),
}
"""A function with no phrase is written as in the rules."""
_ROUNDINGS = {
    "round": msg("{what} to {places} decimals"),
    "rounddown": msg("{what}, rounded down to {places} decimals"),
    "roundup": msg("{what}, rounded up to {places} decimals"),
}
_TO_ONE_DECIMAL = {
    "round": msg("{what} to 1 decimal"),
    "rounddown": msg("{what}, rounded down to 1 decimal"),
    "roundup": msg("{what}, rounded up to 1 decimal"),
}
_COUNTS = {
    "=": msg("how many of {values} are {line}"),
    "<>": msg("how many of {values} are not {line}"),
    ">=": msg("how many of {values} are at least {line}"),
    ">": msg("how many of {values} are above {line}"),
    "<=": msg("how many of {values} are at most {line}"),
    "<": msg("how many of {values} are below {line}"),
}
_DENIALS = {
    "<": msg("{left} is not below {right}"),
    ">": msg("{left} is not above {right}"),
    "=": COMPARISONS["<>"],
}


def _narrowed(phrase: Message, conditions: list[object]) -> Message:
    if not conditions:
        return phrase
    return msg("{quota} where {condition}", quota=phrase, condition=conditions)


def _filled(phrase: Message, parts: list[object]) -> Message:
    """With only the arguments that it shows: spare ones would multiply at each level of nesting."""
    places = {
        "first": parts[:1],
        "second": parts[1:2],
        "last": parts[-1:],
        "leading": parts[:-1],
        "all": parts,
        "rest": parts[1:],
    }
    shown = {name: value for name, value in places.items() if f"{{{name}}}" in phrase.template}
    return replace(phrase, args=shown)


def _of_members(node: fx.Node, words: object) -> Message:
    """Only a name can follow “the members'”, as a phrase has an article of its own."""
    if fx.is_call_of(node, "rank"):
        return msg("the members' ranks")
    if isinstance(node, fx.Call) and node.function not in ("scored", "conceded"):
        return msg("{what} for each member", what=words)
    return msg("the members' {what}", what=words)


def _is_nothing(node: fx.Node) -> bool:
    return fx.is_call_of(node, "blank") or (isinstance(node, fx.Text) and not node.value)


def _scale(call: fx.Call, parts: list[object]) -> Message:
    pairs = zip(parts[1:-1:2], parts[2::2], strict=True)
    steps = [msg("{grade} from {line}", grade=grade, line=line) for line, grade in pairs]
    if _is_nothing(call.args[-1]):
        return msg("by {what}: {steps}", what=parts[0], steps=steps)
    return msg("by {what}: {steps}, or else {last}", what=parts[0], steps=steps, last=parts[-1])


def _cases(call: fx.Call, source: str, of_readings: bool) -> Message:
    parts = [worded(argument, source, of_readings) for argument in call.args]
    pairs = zip(parts[::2], parts[1::2], strict=False)
    cases: list[object] = [msg("{value} if {test}", value=then, test=test) for test, then in pairs]
    if len(parts) % 2:
        cases.append(msg("or else {last}", last=parts[-1]))
    return _joined(cases, "; ")


def _plainer(node: fx.Node, source: str, of_readings: bool) -> Message | None:
    """For a list of cases, a test for an empty cell, and a comparison that is denied."""
    match node:
        case fx.Call(function="ifs"):
            return _cases(node, source, of_readings)
        case fx.Chain(operators=("=",), args=(left, fx.Text(value=""))):
            return _filled(_PHRASES["isblank"], [_worded_inside(node, left, source, of_readings)])
        case fx.Call(function="not", args=(fx.Chain(operators=(sign,)) as test,)) if (
            sign in _DENIALS
        ):
            sides = [_worded_inside(test, side, source, of_readings) for side in test.args]
            return replace(_DENIALS[sign], args={"left": sides[0], "right": sides[1]})
        case _:
            return None


def _call(call: fx.Call, parts: list[object]) -> object:
    name = call.function
    if name in ("+", "-"):
        return msg("{text}", text=_joined([_SIGNS.get(name, name), parts[0]], ""))
    if name == "step":
        return _scale(call, parts)
    if (
        name == "sum" and len(parts) > 1 and parts[-1] == "0"
    ):  # it only keeps a sum from being blank
        return _filled(_PHRASES[name], parts[:-1])
    if name == "members":
        return _narrowed(msg("the member count"), parts)
    if name in _TO_ONE_DECIMAL and parts[1:] == ["1"]:
        return replace(_TO_ONE_DECIMAL[name], args={"what": parts[0]})
    if name in _ROUNDINGS:
        return replace(_ROUNDINGS[name], args={"what": parts[0], "places": parts[1:] or 0})
    if name in _PHRASES:
        return _filled(_PHRASES[name], parts)
    return _joined([name, "(", parts, ")"], "")


def _joined(parts: list[object], gap: str) -> Message:
    names = [f"p{number}" for number in range(len(parts))]
    return Message(gap.join(f"{{{name}}}" for name in names), dict(zip(names, parts, strict=True)))


def _tightness(chain: fx.Chain) -> int:
    for number, operators in enumerate(_LEVELS):
        if chain.operators[0] in operators:
            return number
    return len(_LEVELS)


def _is_open_ended_call(call: fx.Call, parent: fx.Node) -> bool:
    """Without brackets, “the size of a − b” could mean the size of the difference."""
    if not call.args or call.function in ("+", "-"):
        return False
    if isinstance(parent, fx.Chain):
        is_arithmetic = _tightness(parent) >= _ARITHMETIC
        return len(call.args) > 1 or is_arithmetic or call.function == "not"
    is_before_another = isinstance(parent, fx.Call) and call is not parent.args[-1]
    return len(call.args) > 1 and is_before_another


def _is_open_ended(node: fx.Node, parent: fx.Node) -> bool:
    """Whether it needs brackets, to show where it ends."""
    if isinstance(node, fx.Call):
        return _is_open_ended_call(node, parent)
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
        what = _worded_inside(call, argument, source, False)
        if isinstance(argument, fx.Call):
            return msg("{what} in each reading", what=what)
        return msg("the readings' {what}", what=what)
    if call.function == "count" and fx.is_call_of(argument, "each") and len(argument.args) == 1:
        what = _worded_inside(argument, argument.args[0], source, False)
        return msg("the number of readings in which {what} is given", what=what)
    return None


def _count_if(call: fx.Call, source: str, of_readings: bool) -> Message:
    """The call is as it was written or, once its names are bound, a `Test` for each value."""
    *values, last = call.args
    if isinstance(last, fx.Test):
        values = [test.children[0] for test in call.args]
        [sign] = last.operators
        line = last.args[1]
    else:
        sign, line = split_test(last)
    words = _worded_inside(call, line, source, of_readings)
    if isinstance(line, fx.Number):  # it may be written inside quotes, after its sign
        words = str(words).strip("'\"<>= ")
    parts = [_worded_inside(call, value, source, of_readings) for value in values]
    return replace(_COUNTS[sign], args={"values": parts, "line": words})


def worded(node: fx.Node, source: str, of_readings: bool = False) -> object:
    """A part of a formula in words. `source` is the formula as it was written.

    With `of_readings`, the members are called a panel's readings.
    """
    if isinstance(node, fx.Ref | fx.Name):
        return node.name
    if isinstance(node, fx.Range):
        return msg("{first} to {last}", first=node.first, last=node.last)
    if isinstance(node, fx.Text):
        return msg("“{text}”", text=node.value)
    if of_readings and isinstance(node, fx.Call) and (phrase := _of_readings(node, source)):
        return phrase
    if phrase := _plainer(node, source, of_readings):
        return phrase
    if fx.is_call_of(node, "countif"):
        return _count_if(node, source, of_readings)
    parts = [_worded_inside(node, child, source, of_readings) for child in node.children]
    if isinstance(node, fx.Call):
        if node.function == "each":
            return _narrowed(_of_members(node.args[0], parts[0]), parts[1:])
        return _call(node, parts)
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

    def seed_of_teams(self, given: str) -> str:
        return seed_of_teams(self._standing) or given

    def formula(self, formula: Formula) -> Quote:
        node = formula.uncorrected(self._nodes[formula])
        words = worded(node, formula.source, of_readings=bool(self._standing.rules.reader))
        if seed_of_lot(node) == "":
            words = draw_phrase(self._standing.frame, self._standing.frame.default_seed)
        return replace(super().formula(formula), value=words)

"""Asks where the rules contradict the sheet's row of maxima."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from core.base.answers import Accept, SetColumn, SetRule, Show, Step, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion
from core.base.messages import Message, excerpt, msg, some_things
from core.base.problems import RulePath
from core.exact.digits import as_decimal, fraction_text
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.rules.model import Rules
from core.standings.maxima import sheet_maxima
from core.standings.plan import Plan
from core.values.percentages import percent_text


@dataclass(frozen=True)
class _Contradiction:
    """What the rules and the sheets say that a column is out of."""

    column: str
    in_rules: Fraction
    in_sheets: list[Fraction]
    path: RulePath
    mend: Step | None
    """What makes the rules follow the sheet, if one step does."""


def maxima_suspicions(roster: Roster, rules: Rules, plan: Plan) -> Iterator[Suspicion]:
    contradictions = list(_in_parts(roster, plan))
    if plan.source is None:
        contradictions += _in_columns(roster, plan)
    subjects = [_subject(roster, contradiction) for contradiction in contradictions]
    if subjects:
        yield Suspicion(DoubtKind.SCALE, subjects, partial(_doubt, roster, rules, contradictions))


def _subject(roster: Roster, contradiction: _Contradiction) -> str:
    column_id = roster.column_ids(contradiction.column)[0]
    in_sheets = " ".join(map(str, contradiction.in_sheets))
    return f"maximum:{column_id}:{contradiction.in_rules}:{in_sheets}"


def _other_maxima(roster: Roster, name: str, in_rules: Fraction) -> list[Fraction]:
    """The sheets' maxima, if any differs. A percentage of 20 marks is still out of 100%."""
    is_percent = roster.typed[name].is_percent
    maxima = sheet_maxima(roster, name, is_percent)
    if is_percent and in_rules == 1:
        maxima = [most for most in maxima if most <= 1]
    return maxima if any(most != in_rules for most in maxima) else []


def _in_parts(roster: Roster, plan: Plan) -> Iterator[_Contradiction]:
    for part in plan.parts():
        node = plan.nodes[part.of]
        if not isinstance(node, fx.ColumnRef) or node.kind or node.name not in roster.typed:
            continue
        if maxima := _other_maxima(roster, node.name, part.out_of):
            path = part.of.path[:-1]
            mend = SetRule((*path, "out_of"), None) if len(maxima) == 1 else None
            yield _Contradiction(node.name, part.out_of, maxima, path, mend)


def _scaled_by_hand(plan: Plan) -> set[str]:
    """The columns that a formula multiplies or divides, which a new `max` would not mend."""
    names: set[str] = set()
    for root in plan.nodes.values():
        for node in fx.walk(root):
            if isinstance(node, fx.Chain) and node.operators[0] in ("*", "/"):
                names.update(arg.name for arg in node.args if isinstance(arg, fx.ColumnRef))
    return names


def _in_columns(roster: Roster, plan: Plan) -> Iterator[_Contradiction]:
    scaled = _scaled_by_hand(plan)
    for name, typed in roster.typed.items():
        most = typed.spec.max
        if not most or (typed.is_percent and most > 1):
            continue
        if maxima := _other_maxima(roster, name, most):
            mend = None
            if len(maxima) == 1 and name not in scaled and not typed.spec.series:
                mend = SetColumn(name, "max", as_decimal(maxima[0]))
            yield _Contradiction(name, most, maxima, (*typed.spec.path, "max"), mend)


def _phrase(roster: Roster, contradiction: _Contradiction) -> Message:
    def text(most: Fraction) -> str:
        is_share = roster.typed[contradiction.column].is_percent and most <= 1
        return percent_text(most) if is_share else fraction_text(most)

    return msg(
        "“{column}” is out of {sheet} in the sheet, but {rules} in the rules",
        column=excerpt(contradiction.column),
        sheet=" / ".join(map(text, contradiction.in_sheets)),
        rules=text(contradiction.in_rules),
    )


def _doubt(
    roster: Roster, rules: Rules, contradictions: list[_Contradiction], open_ones: Sequence[int]
) -> Doubt:
    contradictions = [contradictions[position] for position in open_ones]
    different = list({(item.column, item.in_rules): item for item in contradictions}.values())
    phrases = [_phrase(roster, item) for item in different[:NAMED]]
    question = msg(
        "{differences}. Which is right?", differences=some_things(phrases, len(different))
    )
    mends = [item.mend for item in contradictions if item.mend]
    first_answer = answer(msg("Show the rule"), Show())
    if len(mends) == len(contradictions):
        first_answer = answer(msg("The sheet"), *mends)
    path = contradictions[0].path
    return Doubt(
        question,
        rules.problem(path, question).place,
        rule=path,
        advice=msg("Correct out_of or max in the rules, or the sheet's row of maxima."),
        answers=(first_answer, answer(msg("The rules"), Accept())),
    )

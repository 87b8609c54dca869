"""Says in words that a ranking's readers are evened out. It names nobody, so it is published."""

from collections.abc import Iterator

from core.base.messages import Message, msg
from core.base.names import fold
from core.formulas import syntax as fx
from core.formulas.function import leniency_calls
from core.rules.model import Formula, Rules, StandingRules


def _names(formula: Formula) -> set[str]:
    return {fold(node.name) for node in fx.walk(formula.root) if isinstance(node, fx.Name)}


def _formulas_behind_order(all_rules: Rules, rules: StandingRules) -> Iterator[Formula]:
    """The sort keys, and the scores that they rest on, in this standing and in its sources."""
    wanted: set[str] = set()
    for key in rules.order:
        wanted |= _names(key.formula)
        yield key.formula
    standing: StandingRules | None = rules
    while standing:
        for score in reversed(standing.scores):
            if fold(score.name) in wanted:
                wanted = wanted.union(*map(_names, score.formulas()))
                yield from score.formulas()
        standing = all_rules.source_of(standing)


def method_sentences(is_within_sub_panels: bool) -> list[Message]:
    sentences = [msg("Each reader is compared with the others who read the same applicants.")]
    if is_within_sub_panels:
        apart = msg("Sub-panels that share no applicant are not compared with each other.")
        sentences.append(apart)
    return sentences


def evening_sentences(all_rules: Rules, rules: StandingRules) -> list[Message]:
    """There are none if the leniency is only shown, and decides no rank."""
    functions = {
        call.function
        for formula in _formulas_behind_order(all_rules, rules)
        for call in leniency_calls(formula.root)
    }
    if not functions:
        return []
    is_within_sub_panels = "sub_panel_leniency" in functions
    return [msg("The readers are evened out."), *method_sentences(is_within_sub_panels)]

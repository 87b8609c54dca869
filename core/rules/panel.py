"""Recognises a panel in the rules, by their shape: a row for each reading, and a mean of them."""

from dataclasses import dataclass

from core.base.names import fold
from core.formulas import syntax as fx
from core.formulas.function import leniency_calls
from core.rules.model import Formula, Rules, Score, StandingRules


@dataclass(frozen=True)
class Evening:
    """The two scores of a reading that even the readers out."""

    leniency: Score
    evened: Score
    """The mark less the leniency."""
    is_within_sub_panels: bool


@dataclass(frozen=True)
class Panel:
    """Names are spelt as the rules have them."""

    applicants: StandingRules
    applicant: str
    reader: str
    mark: str
    """The column or the score that is a reading's mark, before any evening out."""
    mean: Score
    """The applicants' score that ranks them."""
    evening: Evening | None


def _root(score: Score | None) -> fx.Node | None:
    return score.formula.root if score and score.formula else None


def _score_named(standing: StandingRules, node: fx.Node) -> Score | None:
    if not isinstance(node, fx.Name):
        return None
    return next((score for score in standing.scores if fold(score.name) == fold(node.name)), None)


def _only_argument(node: fx.Node | None, function: str) -> fx.Node | None:
    if node and fx.is_call_of(node, function) and len(node.args) == 1:
        return node.args[0]
    return None


def _names(nodes: tuple[fx.Node, ...]) -> list[str]:
    return [node.name for node in nodes if isinstance(node, fx.Name)]


def _evened_panel(rules: Rules, standing: StandingRules, mean: Score, of: fx.Name) -> Panel | None:
    """If the mean is `of` a score such as `mark - leniency`."""
    evened = _score_named(rules.top, of)
    difference = _root(evened)
    if not (evened and isinstance(difference, fx.Chain) and difference.operators == ("-",)):
        return None
    leniency = _score_named(rules.top, difference.args[1])
    call = _root(leniency)
    if not (leniency and isinstance(call, fx.Call) and call in leniency_calls(call)):
        return None
    names = _names((difference.args[0], *call.args))
    if len(names) != 4 or fold(names[0]) != fold(names[1]):
        return None
    _, mark, reader, applicant = names
    evening = Evening(leniency, evened, call.function != "leniency")
    return Panel(standing, applicant, reader, mark, mean, evening)


def _plain_panel(
    rules: Rules, standing: StandingRules, per: Formula, mean: Score, of: fx.Name
) -> Panel | None:
    """Rules that even the readers out in another shape are not taken for ones that do not."""
    others = [name for name in rules.unique if fold(name) != fold(per.source)]
    if len(rules.unique) != 2 or len(others) != 1:
        return None
    if any(leniency_calls(formula.root) for formula in rules.formulas()):
        return None
    return Panel(standing, per.source, others[0], of.name, mean, None)


def _panel(rules: Rules, standing: StandingRules) -> Panel | None:
    derivation = standing.derivation
    if not (derivation and derivation.source == rules.top.name and standing.order):
        return None
    mean = _score_named(standing, standing.order[0].formula.root)
    of = _only_argument(_only_argument(_root(mean), "mean"), "each")
    if len(derivation.per) != 1 or derivation.sides or not (mean and isinstance(of, fx.Name)):
        return None
    [per] = derivation.per
    panel = _evened_panel(rules, standing, mean, of)
    if panel and fold(panel.applicant) == fold(per.source):
        return panel
    return _plain_panel(rules, standing, per, mean, of)


def panel_of(rules: Rules) -> Panel | None:
    """The first, if there are several."""
    return next(filter(None, (_panel(rules, standing) for standing in rules.standings)), None)

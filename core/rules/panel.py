"""Reads a panel from the rules: a standing that names its `reader`, and goes by a mean."""

from dataclasses import dataclass, replace

from core.base.names import fold
from core.formulas import syntax as fx
from core.formulas.function import leniency_calls
from core.rules.model import Rules, Score, StandingRules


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

    @property
    def is_descending(self) -> bool:
        """If not, the marks are such as penalties, and a reader who marks high is a harsh one."""
        return self.applicants.order[0].descending


def _root(score: Score | None) -> fx.Node | None:
    return score.formula.root if score and score.formula else None


def _score_named(standing: StandingRules, name: str) -> Score | None:
    return next((score for score in standing.scores if fold(score.name) == fold(name)), None)


def _only_argument(node: fx.Node | None, function: str) -> fx.Node | None:
    if node and fx.is_call_of(node, function) and len(node.args) == 1:
        return node.args[0]
    return None


def _names(nodes: tuple[fx.Node, ...]) -> list[str]:
    return [node.name for node in nodes if isinstance(node, fx.Name)]


def _with_evening(rules: Rules, panel: Panel) -> Panel | None:
    """If what the mean is of is a score such as `mark - leniency`, for this panel's columns."""
    evened = _score_named(rules.top, panel.mark)
    difference = _root(evened)
    if not (evened and isinstance(difference, fx.Chain) and difference.operators == ("-",)):
        return None
    subtracted = difference.args[1]
    leniency = _score_named(rules.top, subtracted.name) if isinstance(subtracted, fx.Name) else None
    call = _root(leniency)
    if not (leniency and isinstance(call, fx.Call) and call in leniency_calls(call)):
        return None
    names = _names((difference.args[0], *call.args))
    if len(names) != 4:
        return None
    mark, *arguments = names
    if list(map(fold, arguments)) != list(map(fold, [mark, panel.reader, panel.applicant])):
        return None
    evening = Evening(leniency, evened, call.function != "leniency")
    return replace(panel, mark=mark, evening=evening)


def _panel(rules: Rules, standing: StandingRules) -> Panel | None:
    """Rules that even the readers out in another shape are not taken for ones that do not."""
    derivation = standing.derivation
    if not (derivation and derivation.reader and derivation.source == rules.top.name):
        return None
    reader = derivation.reader.source
    first_key = standing.order[0].formula.root if standing.order else None
    if not isinstance(first_key, fx.Name) or _score_named(rules.top, reader):
        return None
    mean = _score_named(standing, first_key.name)
    of = _only_argument(_only_argument(_root(mean), "mean"), "each")
    if not (mean and isinstance(of, fx.Name)):
        return None
    panel = Panel(standing, derivation.per[0].source, reader, of.name, mean, None)
    if any(leniency_calls(formula.root) for formula in rules.formulas()):
        return _with_evening(rules, panel)
    return panel


def panel_of(rules: Rules) -> Panel | None:
    """The first, if there are several."""
    return next(filter(None, (_panel(rules, standing) for standing in rules.standings)), None)

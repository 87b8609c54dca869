"""Where the rules use a column, and which scores they make of it alone."""

from collections.abc import Collection, Iterator

from core.base.names import fold
from core.formulas import syntax as fx
from core.rules.model import Formula, Part, Rules, Score, StandingRules
from core.rules.needs import names_in


def all_scores(rules: Rules) -> Iterator[Score]:
    for standing in rules.standings:
        yield from standing.scores


def folded_names(formula: Formula) -> set[str]:
    return {fold(name) for _, names, _ in names_in(formula) for name in names}


def lone_name(node: fx.Node) -> str:
    """The folded name that is all of this node, or ''."""
    return fold(node.name) if isinstance(node, fx.Name) else ""


def ranking_total(standing: StandingRules) -> Score | None:
    """The score that is the first sort key, if it is a `sum`."""
    ranked_by = lone_name(standing.order[0].formula.root) if standing.order else ""
    for score in standing.scores:
        root = score.formula.root if score.formula else None
        if fold(score.name) == ranked_by and isinstance(root, fx.Call) and root.function == "sum":
            return score
    return None


def parts_of(rules: Rules, column: str) -> list[Part]:
    """The column's parts in weighted averages."""
    parts = (part for score in rules.top.scores for part in score.weights)
    return [part for part in parts if lone_name(part.of.root) == fold(column)]


def is_made_of(score: Score, names: Collection[str]) -> bool:
    """Whether it reads only these folded names, as a subject's rank or grade does."""
    formulas = [f for f in score.formulas() if f not in (score.among, *(score.within or ()))]
    read = {name for formula in formulas for name in folded_names(formula)}
    return bool(read) and not score.for_each and read.issubset(names)

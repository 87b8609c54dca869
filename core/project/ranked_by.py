"""What a roster is ranked by, apart from all else that its rules say."""

from core.base.names import fold
from core.formulas import syntax as fx
from core.rules.model import Formula, Score, StandingRules


def scores_behind_order(rules: StandingRules) -> list[Score]:
    """The scores that the order names, and then those that they name: a breadth-first search."""
    unseen = {fold(score.name): score for score in rules.scores}
    waiting = [key.formula for key in rules.order]
    behind = []
    while waiting:
        for node in fx.walk(waiting.pop(0).root):
            if isinstance(node, fx.Name) and fold(node.name) in unseen:
                score = unseen.pop(fold(node.name))
                behind.append(score)
                waiting += score.formulas()
    return behind


def _meaning(node: fx.Node, score_names: list[str]) -> object:
    """A score goes by its position, so that its name does not matter."""
    match node:
        case fx.Name() if fold(node.name) in score_names:
            return "score", score_names.index(fold(node.name))
        case fx.Name():
            return "column", fold(node.name)
        case fx.Range():
            return "range", fold(node.first), fold(node.last)
        case fx.Call():
            return "call", node.function, len(node.args)
        case fx.Chain():
            return "chain", node.operators
        case fx.Number() | fx.Text():
            return node.value
        case _:
            return None


def ranked_by(rules: StandingRules) -> object:
    """A value that is equal for rules which differ only in what leaves the order alone."""
    if rules.way.is_drawn:
        return rules.way.key
    scores = scores_behind_order(rules)
    score_names = [fold(score.name) for score in scores]

    def meaning(formula: Formula) -> list[object]:
        return [_meaning(node, score_names) for node in fx.walk(formula.root)]

    meanings: list[object] = [(meaning(key.formula), key.descending) for key in rules.order]
    for score in scores:
        meanings.append([meaning(formula) for formula in score.formulas()])
        meanings.append([(part.out_of, part.weight) for part in score.weights])
        meanings.append([key.descending for key in score.rank_by])
    return meanings

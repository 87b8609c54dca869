"""A standing's rules as they apply to one roster: names bound, kinds known, formulas checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from core.formulas import syntax as fx
from core.formulas.syntax import columns_in, scores_in
from core.rules.model import Formula, Part, Score, StandingRules
from core.values.kinds import Kind


@dataclass(frozen=True, eq=False)
class Plan:
    """One standing's formulas, ready to be worked out."""

    rules: StandingRules
    """With a score for each column of a `for_each`, after any that it has from its source."""
    nodes: Mapping[Formula, fx.Node]
    kinds: Mapping[str, Kind]
    """What each column is. One that is not here is text."""
    text_scores: frozenset[str]
    late_scores: frozenset[str]
    """The scores that need to know who is ranked."""
    last_scores: frozenset[str]
    """The ranks that follow the order, and the scores that use them. They need all the others."""
    dividers: tuple[fx.Ref, ...]
    """What `group_by` names."""
    carried: Mapping[str, fx.Ref]
    """In a standing that is drawn from another: what each column is there."""
    spared: frozenset[str] = frozenset()
    """The columns in which a blank is no fault."""
    results: frozenset[str] = frozenset()
    """The columns in which a blank means that a match is not yet played."""
    source: "Plan | None" = None
    """That of the standing which this one is drawn from."""

    def scores_behind(self, names: Iterable[str]) -> list[Score]:
        """These scores and all that they depend on, in their order."""
        wanted = set(names)
        for score in reversed(self.rules.scores):
            for formula in score.formulas() if score.name in wanted else ():
                wanted.update(scores_in(self.nodes[formula]))
        return [score for score in self.rules.scores if score.name in wanted]

    def nodes_behind(self, node: fx.Node) -> list[fx.Node]:
        """A formula, and those of the scores that it depends on."""
        scores = self.scores_behind(scores_in(node))
        return [node, *(self.nodes[f] for score in reversed(scores) for f in score.formulas())]

    def parts(self) -> list[Part]:
        """Those of all its weighted scores."""
        return [part for score in self.rules.scores for part in score.weights]

    def columns_behind(self, node: fx.Node) -> set[str]:
        return {name for found in self.nodes_behind(node) for name in columns_in(found)}

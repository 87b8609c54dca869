"""A standing's rules as they apply to one roster: names bound, kinds known, formulas checked."""

from collections.abc import Iterable, Mapping

from core.base.frozen import Frozen
from core.formulas import syntax as fx
from core.formulas.syntax import columns_in, scores_in
from core.rules.model import Formula, Part, Score, StandingRules
from core.values.kinds import Kind


class Plan(Frozen):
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
    """In a standing that is derived from another: what each column is there."""
    spared: frozenset[str] = frozenset()
    """The columns in which a blank is no fault."""
    results: frozenset[str] = frozenset()
    """The columns in which a blank means that a match is not yet played."""
    source: "Plan | None" = None
    """That of the standing which this one is derived from."""

    def nodes_of(self, score: Score) -> list[fx.Node]:
        return [self.nodes[formula] for formula in score.formulas()]

    def is_score_of_source(self, node: fx.Node) -> bool:
        """Whether it names a score of the standing that this one is derived from."""
        if isinstance(node, fx.ScoreRef):
            carried = (score.name for score in self.rules.scores if score.is_carried)
            return node.of_members or node.name in carried
        if isinstance(node, fx.ColumnRef) and not node.of_members:
            return isinstance(self.carried.get(node.name), fx.ScoreRef)
        return False

    def scores_behind(self, names: Iterable[str]) -> list[Score]:
        """These scores and all that they depend on, in their order."""
        wanted = set(names)
        for score in reversed(self.rules.scores):
            if score.name in wanted:
                for node in self.nodes_of(score):
                    wanted.update(scores_in(node))
        return [score for score in self.rules.scores if score.name in wanted]

    def nodes_behind(self, node: fx.Node) -> list[fx.Node]:
        """A formula, and those of the scores that it depends on."""
        nodes = [node]
        for score in reversed(self.scores_behind(scores_in(node))):
            nodes += self.nodes_of(score)
        return nodes

    def parts(self) -> list[Part]:
        """Those of all its weighted scores."""
        return [part for score in self.rules.scores for part in score.weights]

    def columns_behind(self, node: fx.Node) -> set[str]:
        """This standing's columns that a formula reads, itself or through scores."""
        return {name for root in self.nodes_behind(node) for name in columns_in(root)}

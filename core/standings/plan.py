"""A standing's rules as they apply to one frame: names bound, kinds known, formulas checked."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from core.base.messages import msg
from core.base.problems import ProblemLog
from core.formulas import syntax as fx
from core.formulas.binding import Binder
from core.formulas.checking import Checker
from core.formulas.function import stage_of
from core.formulas.inference import infer_kinds
from core.formulas.syntax import Stage, columns_in, scores_in
from core.frames.frame import Frame
from core.rules.model import Formula, Rules, StandingRules
from core.values.kinds import Kind


@dataclass(frozen=True, eq=False)
class Plan:
    """One standing's formulas, ready to be worked out."""

    rules: StandingRules
    nodes: Mapping[Formula, fx.Node]
    kinds: Mapping[str, Kind]
    """What each column is. One that is not here is text."""
    spared: frozenset[str]
    """The columns in which a blank is no fault."""
    late_scores: frozenset[str]
    """The scores that need to know who is ranked."""

    def columns_behind(self, node: fx.Node) -> set[str]:
        """The columns that a node depends on, through scores too."""
        columns, scores = set(columns_in(node)), set(scores_in(node))
        for score in reversed(self.rules.scores):
            for formula in score.formulas() if score.name in scores else ():
                columns.update(columns_in(self.nodes[formula]))
                scores.update(scores_in(self.nodes[formula]))
        return columns


def make_plan(
    frame: Frame,
    all_rules: Rules,
    rules: StandingRules,
    log: ProblemLog,
    known: Mapping[str, Kind] | None = None,
    guess: Callable[[str], Kind] = lambda name: Kind.TEXT,
) -> Plan | None:
    """None if the formulas have faults. For a frame that is not typed yet, pass what is `known`."""
    faults = []

    @contextmanager
    def about(formula: Formula) -> Iterator[None]:
        try:
            yield
        except fx.FormulaError as error:
            faults.append(all_rules.problem(formula.path, error.message))

    binder = Binder(frame, [column.name for column in all_rules.columns])
    nodes: dict[Formula, fx.Node] = {}
    for score in rules.scores:
        for formula in score.formulas():
            with about(formula):
                nodes[formula] = binder.bind(formula.root)
        binder.add_score(score.name)
    for formula in [*(value for _, value in all_rules.words), *rules.later_formulas()]:
        with about(formula):
            nodes[formula] = binder.bind(formula.root)
    kinds = {name: frame.kind(name) for name in frame.columns} if known is None else dict(known)
    if not faults:
        infer_kinds(kinds, ((node, formula.gives) for formula, node in nodes.items()), guess)
        for formula, node in nodes.items():
            with about(formula):
                checker = Checker(formula.source, kinds)
                nodes[formula], kind = checker.check(node)
                checker.expect(node, kind, formula.gives)
    late = frozenset() if faults else _late_scores(rules, nodes)
    if late and rules.ranked and (circular := late.intersection(scores_in(nodes[rules.ranked]))):
        text = msg(
            "who is ranked cannot depend on “{name}”, which uses a group function.",
            name=min(circular),
        )
        faults.append(all_rules.problem(rules.ranked.path, text))
    log.faults += faults
    return None if faults else Plan(rules, nodes, kinds, _spared(rules, nodes), late)


def _late_scores(rules: StandingRules, nodes: Mapping[Formula, fx.Node]) -> frozenset[str]:
    late: set[str] = set()
    for score in rules.scores:
        for node in map(nodes.__getitem__, score.formulas()):
            if stage_of(node) >= Stage.RANKED or late.intersection(scores_in(node)):
                late.add(score.name)
    return frozenset(late)


def _spared(rules: StandingRules, nodes: Mapping[Formula, fx.Node]) -> frozenset[str]:
    listing: set[str] = set()
    deciding: set[str] = set()
    tested = set()
    only_listing = {key.formula for key in rules.list_ties_by}
    for formula, root in nodes.items():
        (listing if formula in only_listing else deciding).update(columns_in(root))
        for node in fx.walk(root):
            if isinstance(node, fx.Call) and node.function == "isblank":
                tested |= {arg.name for arg in node.args if isinstance(arg, fx.ColumnRef)}
    return frozenset(tested | (listing - deciding))

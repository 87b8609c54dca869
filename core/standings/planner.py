"""Makes one standing's plan. `planning` takes all standings through its steps together."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, RulePath
from core.formulas import syntax as fx
from core.formulas.binding import Binder
from core.formulas.checking import Checker
from core.formulas.function import functions_in, stage_of
from core.formulas.functions.members import is_head_to_head
from core.formulas.inference import known_kind, outcomes
from core.formulas.syntax import Stage, scores_in
from core.frames.frame import Frame
from core.rules.model import IT, SIDE, Formula, Rules, Score, StandingRules
from core.rules.needs import names_in
from core.rules.parse_formulas import name_formula
from core.rules.rewriting import rewritten, with_text
from core.standings.outline import Outline
from core.standings.plan import Plan
from core.values.kinds import Kind


class Planner:
    """Its steps are `begin_at_roster` or `begin_at`, then `bind`, and then `finish`.

    Between the last two, the caller fills `kinds` in from the `uses` of all standings.
    """

    def __init__(self, all_rules: Rules, rules: StandingRules, kinds: Mapping[str, Kind]) -> None:
        self._all_rules = all_rules
        self.rules = rules
        self._kinds = kinds
        self.faults: list[Problem] = []
        self.nodes: dict[Formula, fx.Node] = {}
        self._scores: list[Score] = []
        self._carried: dict[str, fx.Ref] = {}
        self._dividers: list[fx.Ref] = []

    def _fault(self, path: RulePath, message: Message) -> None:
        problem = self._all_rules.problem(path, message)
        if problem not in self.faults:
            self.faults.append(problem)

    @contextmanager
    def _about(self, formula: Formula) -> Iterator[None]:
        """Logs a `FormulaError` in the block as a fault of this formula, and leaves the block."""
        try:
            yield
        except fx.FormulaError as error:
            self._fault(formula.path, error.message)

    def _bind(self, binder: Binder, formulas: Iterable[Formula]) -> None:
        for formula in formulas:
            with self._about(formula):
                _refuse_own_scores_of_members(binder, formula)
                self.nodes[formula] = binder.bind(formula.root)

    def begin_at_roster(self, frame: Frame) -> None:
        members_of_series: dict[str, list[str]] = {}
        for column in self._all_rules.columns:
            if column.series and (name := frame.find(column.name)):
                members_of_series.setdefault(column.series, []).append(name)
        series = {fold(name): members for name, members in members_of_series.items()}
        self.binder = Binder(frame, frame.declared_order(self._all_rules.columns), series)
        self._bind(self.binder, [value for _, value in self._all_rules.words])

    def begin_at(self, source: "Planner") -> None:
        """Binds what draws the entrants from the source, and settles which columns they have."""
        derivation = self.rules.derivation
        assert derivation
        known = source.binder
        self.binder = Binder(known.columns, source=known, has_matches=bool(derivation.scored))
        self._bind(self.binder.for_members(), derivation.formulas())
        if self.faults:
            return
        refs: list[fx.Node] = []
        if derivation.is_roll_up:
            refs += [self.nodes[formula] for formula in derivation.per]
            if derivation.sides:
                refs.append(fx.ColumnRef(0, 0, SIDE, Kind.TEXT))
            refs += [self.nodes[formula] for formula in derivation.keep]
        else:
            for name in known.columns.columns:
                refs.append(fx.ColumnRef(0, 0, name, known.kinds.get(name), of_members=True))
            refs += self._carry_scores(source)
            self.binder.declared = known.declared
            self.binder.series = known.series
        self._carried = {ref.name: ref for ref in refs if isinstance(ref, fx.Ref)}
        self.binder.columns = Outline(self._carried, known.columns)
        self.binder.kinds = {name: ref.kind for name, ref in self._carried.items() if ref.kind}

    def _carry_scores(self, source: "Planner") -> list[fx.ScoreRef]:
        """The members keep their scores. Those whose names are taken here come back as columns."""
        taken = {fold(score.name) for score in self.rules.scores}
        columns = []
        for score in source._scores:
            _, kind = source.binder.scores[fold(score.name)]
            if fold(score.name) in taken:
                columns.append(fx.ScoreRef(0, 0, score.name, kind, of_members=True))
            else:
                carried = Score(
                    score.name,
                    None,
                    score.decimals,
                    score.path,
                    is_time=score.is_time,
                    is_percent=score.is_percent,
                )
                carried = replace(
                    carried, shown_decimals=score.shown_decimals, rounding=score.rounding
                )
                self._scores.append(carried)
                self.binder.add_score(score.name, kind)
        return columns

    def _expanded(self, score: Score) -> list[Score]:
        """A score for each column of its `for_each`, or else the score itself."""
        if not score.for_each:
            return [score]
        binder = self.binder
        if binder.source and any(map(_reads_it_of_members, score.formulas())):
            binder = binder.for_members()
        names: list[str] = []
        for formula in score.for_each:
            with self._about(formula):
                refs = binder.expand(formula.root) or [binder.bind(formula.root)]
                names += [ref.name for ref in refs if isinstance(ref, fx.Ref)]
        return [_for_column(score, name) for name in names]

    def _listed(self, formulas: Sequence[Formula]) -> tuple[Formula, ...]:
        """The formulas, with a name for each column in place of a range."""
        listed = []
        for formula in formulas:
            with self._about(formula):
                refs = self.binder.expand(formula.root) or []
                names = [ref.name for ref in refs if isinstance(ref, fx.Ref)]
                if not names:
                    listed.append(formula)
                for name in names:
                    listed.append(replace(name_formula(name, formula.path), gives=formula.gives))
        return tuple(listed)

    def _gives_text(self, formula: Formula) -> bool:
        if formula not in self.nodes:  # it has a fault
            return False
        leaves = outcomes(self.nodes[formula])
        return any(known_kind(leaf, self._kinds) is Kind.TEXT for leaf in leaves)

    def _add_score(self, score: Score) -> None:
        if fold(score.name) in self.binder.scores:
            twice = msg("the name “{name}” is used twice. Rename one.", name=excerpt(score.name))
            self._fault((*score.path, "name"), twice)
        if key := score.answer_key:
            score = replace(score, answer_key=replace(key, answers=self._listed(key.answers)))
        self._bind(self.binder, score.formulas())
        kind = Kind.NUMBER
        if score.formula and self._gives_text(score.formula):
            kind = Kind.TEXT
            formula = replace(score.formula, gives=Kind.TEXT)
            self.nodes[formula] = self.nodes.pop(score.formula)
            score = replace(score, formula=formula)
        self._scores.append(score)
        self.binder.add_score(score.name, kind)

    def bind(self) -> None:
        """Ties every name to a column or a score. A score can name only those before it."""
        for written in self.rules.scores:
            for score in self._expanded(written):
                self._add_score(score)
        self.rules = replace(self.rules, way=self.rules.way.with_ranges_listed(self._listed))
        self._bind(self.binder, self.rules.later_formulas())
        self._bind_column_names()
        if self.rules.text:
            for name, path in self.rules.text.fields():
                self._bind_name(self.binder, name, path)

    def _bind_column_names(self) -> None:
        """Of the keys that name a column, only `group_by` may name a score instead."""
        only_columns = replace(self.binder, scores={})
        for name, path in self.rules.columns():
            if "group_by" not in path:
                self._bind_name(only_columns, name, path)
            elif ref := self._bind_name(self.binder, name, path):
                self._dividers.append(ref)

    def _bind_name(self, binder: Binder, name: str, path: RulePath) -> fx.Ref | None:
        """None if there is no such name, which is logged."""
        formula = name_formula(name, path)
        ref = None
        with self._about(formula):
            ref = binder.bind(formula.root)
        return ref if isinstance(ref, fx.Ref) else None

    def uses(self) -> list[tuple[fx.Node, Kind | None]]:
        """Each formula that says something of its columns, with the kind that it must give."""
        return [(node, formula.gives) for formula, node in self.nodes.items() if _has_kind(formula)]

    def finish(self) -> Plan | None:
        """Checks the formulas, now that the columns' kinds are known. None if there is a fault."""
        for formula, node in self.nodes.items():
            if _has_kind(formula):
                with self._about(formula):
                    checker = Checker(formula.source, self._kinds)
                    checked, kind = checker.check(node)
                    self.nodes[formula] = checked
                    checker.expect(node, kind, formula.gives)
        texts = (name for name, kind in self.binder.scores.values() if kind is Kind.TEXT)
        plan = Plan(
            rules=replace(self.rules, scores=tuple(map(self._with_order, self._scores))),
            nodes=self.nodes,
            kinds={**self._kinds, **self.binder.kinds},
            text_scores=frozenset(texts),
            late_scores=self._depending(_needs_the_ranked),
            last_scores=self._depending(_follows_order),
            dividers=tuple(self._dividers),
            carried=self._carried,
        )
        self._check_circles(plan)
        self._check_head_to_head(plan)
        return None if self.faults else plan

    def _with_order(self, score: Score) -> Score:
        return replace(score, rank_by=self.rules.order) if score.follows_order else score

    def _depending(self, test: Callable[[Score, list[fx.Node]], bool]) -> frozenset[str]:
        """The scores that pass a test, and those that use them."""
        names: set[str] = set()
        for score in self._scores:
            nodes = [self.nodes[formula] for formula in score.formulas()]
            if test(score, nodes) or any(names.intersection(scores_in(node)) for node in nodes):
                names.add(score.name)
        return frozenset(names)

    def _check_circles(self, plan: Plan) -> None:
        """Who is ranked, the order and the groups cannot use a score that needs them first."""
        ranked = self.rules.ranked
        if ranked and (circular := plan.late_scores.intersection(scores_in(self.nodes[ranked]))):
            text = msg(
                "who is ranked cannot depend on “{name}”, which uses a group function.",
                name=min(circular),
            )
            self._fault(ranked.path, text)
        for key in self.rules.order:
            if circular := plan.last_scores.intersection(scores_in(self.nodes[key.formula])):
                text = msg("the order cannot use “{name}”, which follows it.", name=min(circular))
                self._fault(key.formula.path, text)
        for index, ref in enumerate(self._dividers):
            if isinstance(ref, fx.ScoreRef) and ref.name in self._depending(_needs_the_groups):
                text = msg("the groups cannot depend on “{name}”, which needs them.", name=ref.name)
                self._fault((*self.rules.path, "group_by", index), text)

    def _check_head_to_head(self, plan: Plan) -> None:
        derivation = self.rules.derivation
        has_sides = derivation is not None and bool(derivation.sides)
        for key in plan.rules.sort_keys():
            is_in_place = has_sides and key in self.rules.order
            if is_head_to_head(self.nodes[key.formula]) and not is_in_place:
                text = msg("head_to_head() belongs in the order of a standing with “sides”.")
                self._fault(key.formula.path, text)


def _has_kind(formula: Formula) -> bool:
    """A bare name under a key such as `keep` takes any kind, and says nothing of its column."""
    return formula.gives is not None or not formula.is_name


def _for_column(score: Score, column: str) -> Score:
    """The score with this column in place of `it`, in its name and in its formulas."""

    def rewrite(formula: Formula) -> Formula:
        return with_text(formula, rewritten(formula, {IT}, column, depth=None))

    named = replace(score, name=score.name_for(column), for_each=())
    return named.with_formulas(rewrite)


def _refuse_own_scores_of_members(binder: Binder, formula: Formula) -> None:
    """Binding would only say that the members have no such column, which misleads."""
    source = binder.source
    if source is None:
        return
    names: list[str] = []
    for _, ends, depth in names_in(formula):
        if depth == 1:
            names += ends
    for name in names:
        is_members = fold(name) in (*source.scores, *source.series) or source.columns.find(name)
        if fold(name) in binder.scores and not is_members:
            text = msg(
                "“{name}” is a score of this standing, but inside each() and members() a name is "
                "the members'. Use it outside them.",
                name=excerpt(name),
            )
            raise fx.FormulaError(text)


def _reads_it_of_members(formula: Formula) -> bool:
    return any(depth > 0 and IT in map(fold, ends) for _, ends, depth in names_in(formula))


def _follows_order(score: Score, nodes: list[fx.Node]) -> bool:
    return score.follows_order


def _needs_the_ranked(score: Score, nodes: list[fx.Node]) -> bool:
    has_peers = score.rank_by or score.follows_order or score.among or score.within is not None
    return bool(has_peers) or any(stage_of(node) >= Stage.RANKED for node in nodes)


def _needs_the_groups(score: Score, nodes: list[fx.Node]) -> bool:
    if score.follows_order:
        return True
    if any(function.name == "candidates" for node in nodes for function in functions_in(node)):
        return True
    is_of_group = score.rank_by or any(stage_of(node) >= Stage.RANKED for node in nodes)
    return bool(is_of_group) and score.within is None

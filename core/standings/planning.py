"""Makes the plans of all standings together, as a use in any of them says what a column holds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, ProblemLog, RulePath
from core.formulas import syntax as fx
from core.formulas.binding import Binder
from core.formulas.checking import Checker
from core.formulas.function import functions_in, stage_of
from core.formulas.functions.members import HEAD_TO_HEAD
from core.formulas.inference import infer_kinds, known_kind, outcomes
from core.formulas.syntax import Stage, roster_columns_in, scores_in
from core.frames.frame import Frame
from core.rules.model import IT, SIDE, Formula, Rules, Score, StandingRules
from core.rules.needs import names_in
from core.rules.parse_formulas import name_formula
from core.rules.rewriting import rewritten, with_text
from core.standings.outline import Outline
from core.standings.plan import Plan
from core.values.kinds import Kind


class _Planner:
    """One standing. It binds its formulas first, and checks them once the kinds are known."""

    def __init__(self, all_rules: Rules, rules: StandingRules, kinds: Mapping[str, Kind]) -> None:
        self._all_rules, self.rules, self._kinds = all_rules, rules, kinds
        self.faults: list[Problem] = []
        self.nodes: dict[Formula, fx.Node] = {}
        self._scores: list[Score] = []
        self._carried: dict[str, fx.Ref] = {}
        self._dividers: list[fx.Ref] = []

    def _fault(self, path: RulePath, message: Message) -> None:
        if (problem := self._all_rules.problem(path, message)) not in self.faults:
            self.faults.append(problem)

    @contextmanager
    def _about(self, formula: Formula) -> Iterator[None]:
        try:
            yield
        except fx.FormulaError as error:
            self._fault(formula.path, error.message)

    def _bind(self, binder: Binder, formulas: Iterator[Formula] | Sequence[Formula]) -> None:
        for formula in formulas:
            with self._about(formula):
                _refuse_own_scores_of_members(binder, formula)
                self.nodes[formula] = binder.bind(formula.root)

    def begin_at_roster(self, frame: Frame) -> None:
        columns = [
            (c.series, name) for c in self._all_rules.columns if (name := frame.find(c.name))
        ]
        series = {fold(s): [name for other, name in columns if other == s] for s, _ in columns if s}
        self.binder = Binder(frame, [name for _, name in columns], series)
        self._bind(self.binder, [value for _, value in self._all_rules.words])

    def begin_at(self, source: "_Planner") -> None:
        derivation, known = self.rules.derivation, source.binder
        assert derivation
        self.binder = Binder(known.columns, source=known, has_matches=bool(derivation.scored))
        inner = self.binder.for_members()
        self._bind(inner, derivation.formulas())
        if self.faults:
            return
        refs = [self.nodes[one] for one in derivation.per]
        refs += [fx.ColumnRef(0, 0, SIDE, Kind.TEXT)] if derivation.sides else []
        refs += [self.nodes[one] for one in derivation.keep]
        if not derivation.is_roll_up:
            refs = [fx.ColumnRef(0, 0, n, known.kinds.get(n), True) for n in known.columns.columns]
            refs += self._carry_scores(source)
            self.binder.declared, self.binder.series = known.declared, known.series
        self._carried = {ref.name: ref for ref in refs if isinstance(ref, fx.Ref)}
        self.binder.columns = Outline(self._carried, known.columns)
        self.binder.kinds = {name: ref.kind for name, ref in self._carried.items() if ref.kind}

    def _carry_scores(self, source: "_Planner") -> Iterator[fx.Node]:
        """The members keep their scores. One whose name is taken here becomes a column."""
        for score in source._scores:
            _, kind = source.binder.scores[fold(score.name)]
            if any(fold(own.name) == fold(score.name) for own in self.rules.scores):
                yield fx.ScoreRef(0, 0, score.name, kind, True)
            else:
                self._scores.append(
                    Score(score.name, None, score.decimals, score.path, is_time=score.is_time)
                )
                self.binder.add_score(score.name, kind)

    def _expanded(self, score: Score) -> Iterator[Score]:
        """A score for each column of its `for_each`."""

        def about(name: str, formula: Formula) -> Formula:
            return with_text(formula, rewritten(formula, {IT}, name, depth=None))

        names: list[str] = []
        for formula in score.for_each:
            with self._about(formula):
                is_members = self.binder.source and any(map(_reads_it_of_members, score.formulas()))
                binder = self.binder.for_members() if is_members else self.binder
                refs = binder.expand(formula.root) or [binder.bind(formula.root)]
                names += [ref.name for ref in refs if isinstance(ref, fx.Ref)]
        for name in names:
            own = replace(score, name=score.name.replace("{it}", name), for_each=())
            yield own.with_formulas(partial(about, name))
        if not score.for_each:
            yield score

    def _listed(self, formulas: Sequence[Formula]) -> tuple[Formula, ...]:
        """With a name for each column of a range."""
        found = []
        for formula in formulas:
            with self._about(formula):
                refs = self.binder.expand(formula.root) or []
                names = [ref.name for ref in refs if isinstance(ref, fx.Ref)]
                listed = [
                    replace(name_formula(n, formula.path), gives=formula.gives) for n in names
                ]
                found += listed or [formula]
        return tuple(found)

    def _add_score(self, score: Score) -> None:
        if fold(score.name) in self.binder.scores:
            twice = msg("the name “{name}” is used twice. Rename one.", name=excerpt(score.name))
            self._fault((*score.path, "name"), twice)
        self._bind(self.binder, score.formulas())
        leaves = outcomes(self.nodes[score.formula]) if score.formula in self.nodes else []
        kind = Kind.NUMBER
        if score.formula and any(known_kind(leaf, self._kinds) is Kind.TEXT for leaf in leaves):
            kind, formula = Kind.TEXT, replace(score.formula, gives=Kind.TEXT)
            self.nodes[formula] = self.nodes.pop(score.formula)
            score = replace(score, formula=formula)
        self._scores.append(score)
        self.binder.add_score(score.name, kind)

    def bind(self) -> None:
        binder, rules = self.binder, self.rules
        only_columns = replace(binder, scores={})
        for written in rules.scores:
            for score in list(self._expanded(written)):
                self._add_score(score)
        self.rules = rules = replace(rules, way=rules.way.with_ranges_listed(self._listed))
        self._bind(binder, rules.later_formulas())
        for name, path in rules.columns():
            with self._about(formula := name_formula(name, path)):
                ref = (binder if "group_by" in path else only_columns).bind(formula.root)
                self._dividers += [ref] if "group_by" in path and isinstance(ref, fx.Ref) else []
        for name, path in rules.text.fields() if rules.text else ():
            with self._about(formula := name_formula(name, path)):
                binder.bind(formula.root)

    def uses(self) -> Iterator[tuple[fx.Node, Kind | None]]:
        return ((node, f.gives) for f, node in self.nodes.items() if f.gives or not f.is_name)

    def finish(self) -> Plan | None:
        for formula, node in self.nodes.items():
            if formula.gives or not formula.is_name:
                with self._about(formula):
                    checker = Checker(formula.source, self._kinds)
                    self.nodes[formula], kind = checker.check(node)
                    checker.expect(node, kind, formula.gives)
        texts = (name for name, kind in self.binder.scores.values() if kind is Kind.TEXT)
        plan = Plan(
            replace(self.rules, scores=tuple(map(self._with_order, self._scores))),
            self.nodes,
            {**self._kinds, **self.binder.kinds},
            frozenset(texts),
            self._depending(_needs_the_ranked),
            self._depending(_follows_order),
            tuple(self._dividers),
            self._carried,
        )
        self._check_circles(plan)
        self._check_head_to_head(plan)
        return None if self.faults else plan

    def _with_order(self, score: Score) -> Score:
        return replace(score, rank_by=self.rules.order) if score.follows_order else score

    def _depending(self, test: Callable[[Score, list[fx.Node]], bool]) -> frozenset[str]:
        """The scores that pass a test, and those that use them."""
        found: set[str] = set()
        for score in self._scores:
            nodes = [self.nodes[formula] for formula in score.formulas()]
            if test(score, nodes) or any(found.intersection(scores_in(node)) for node in nodes):
                found.add(score.name)
        return frozenset(found)

    def _check_circles(self, plan: Plan) -> None:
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
        for at, ref in enumerate(self._dividers):
            if isinstance(ref, fx.ScoreRef) and ref.name in self._depending(_needs_the_groups):
                text = msg("the groups cannot depend on “{name}”, which needs them.", name=ref.name)
                self._fault((*self.rules.path, "group_by", at), text)

    def _check_head_to_head(self, plan: Plan) -> None:
        derivation = self.rules.derivation
        for key in plan.rules.sort_keys():
            node, is_in_place = self.nodes[key.formula], key in self.rules.order
            if is_head_to_head(node) and not (is_in_place and derivation and derivation.sides):
                text = msg("head_to_head() belongs in the order of a standing with “sides”.")
                self._fault(key.formula.path, text)


def is_head_to_head(node: fx.Node) -> bool:
    return isinstance(node, fx.Call) and node.function == HEAD_TO_HEAD


def _refuse_own_scores_of_members(binder: Binder, formula: Formula) -> None:
    source = binder.source
    if source is None:
        return
    names = [name for _, ends, depth in names_in(formula) if depth == 1 for name in ends]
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
    if any(one.name == "candidates" for node in nodes for one in functions_in(node)):
        return True
    is_of_group = score.rank_by or any(stage_of(node) >= Stage.RANKED for node in nodes)
    return bool(is_of_group) and score.within is None


def _with_spared(top: Plan, plans: Sequence[Plan]) -> Plan:
    """The roster's plan, knowing in which of its columns any standing provides for a blank."""
    listing: set[str] = set()
    deciding: set[str] = set()
    tested: set[str] = set()
    results: set[str] = set()
    for plan in plans:
        only_listing = {key.formula for key in plan.rules.list_ties_by}
        only_listing.update(plan.rules.way.may_be_blank())
        for formula, root in plan.nodes.items():
            (listing if formula in only_listing else deciding).update(roster_columns_in(root))
            for node in fx.walk(root):
                if isinstance(node, fx.Call) and node.function == "isblank":
                    tested |= {arg.name for arg in node.args if isinstance(arg, fx.ColumnRef)}
        for formula in plan.rules.derivation.scored if plan.rules.derivation else ():
            results.update(roster_columns_in(plan.nodes[formula]))
    return replace(top, spared=frozenset(tested | (listing - deciding)), results=frozenset(results))


def _with_maxima(plan: Plan, frame: Frame, rules: Rules) -> Plan:
    if not plan.parts():
        return plan
    from core.standings.maxima import with_settled_parts

    return with_settled_parts(plan, frame, rules)


def make_plans(
    frame: Frame,
    rules: Rules,
    log: ProblemLog,
    known: Mapping[str, Kind] | None = None,
    guess: Callable[[str], Kind] = lambda name: Kind.TEXT,
) -> list[Plan]:
    """Those with no fault in them or their sources. For an untyped frame, pass what is `known`."""
    kinds = {name: frame.kind(name) for name in frame.columns} if known is None else dict(known)
    faulty = {problem.rule[:2] for problem in log.faults if problem.rule}
    planners: dict[str, _Planner] = {}
    for standing in (one for one in rules.standings if one.path not in faulty):
        planner = _Planner(rules, standing, kinds)
        if standing.derivation is None:
            planner.begin_at_roster(frame)
        elif standing.derivation.source in planners:
            planner.begin_at(planners[standing.derivation.source])
        else:
            continue
        if not planner.faults:
            planner.bind()
        log.faults += planner.faults
        planners |= {} if planner.faults else {standing.name: planner}
    infer_kinds(kinds, (use for one in planners.values() for use in one.uses()), guess)
    plans: dict[str, Plan] = {}
    for name, planner in planners.items():
        derivation = planner.rules.derivation
        if (plan := planner.finish()) and (derivation is None or derivation.source in plans):
            plan = replace(plan, source=plans[derivation.source] if derivation else None)
            plans[name] = _with_maxima(plan, frame, rules)
        log.faults += planner.faults
    found = list(plans.values())
    return [_with_spared(found[0], found), *found[1:]] if found else []

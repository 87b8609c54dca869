"""What a job works on: one standing's rules, and the columns and scores that it can offer."""

from dataclasses import dataclass
from functools import cached_property

from core.base.names import fold
from core.explain.distribution import measures
from core.formulas import syntax as fx
from core.formulas.binding import between
from core.frames.frame import Frame
from core.jobs import job_columns
from core.jobs.plain_sort import plain_sort_in
from core.project.model import Project
from core.project.ranked_by import scores_behind_order
from core.readers.purposes.headers import Hint
from core.rules.model import Formula, Score, StandingRules
from core.standings.result import Result
from core.standings.standing import Standing


@dataclass(frozen=True)
class JobContext:
    """A project, seen from one of its standings."""

    project: Project
    frame: Frame
    standing: Standing | None
    """None while a fault keeps it from being ranked. A job may be what mends that."""

    @property
    def rules(self) -> StandingRules:
        return self.project.rules.standing(self.frame.name) or self.project.rules.top

    @cached_property
    def marks(self) -> list[str]:
        """Every column of marks. `subjects` is some of them, and `measures` adds the scores."""
        return job_columns.mark_columns(self.frame)

    @cached_property
    def subjects(self) -> list[str]:
        """The parts of the average that is ranked by, or else the marks that are no totals."""
        for score in scores_behind_order(self.rules):
            parts = {self.name_in(part.of) for part in score.weights}
            if counted := [name for name in self.marks if name in parts]:
                return counted
        totals = job_columns.headed(self.frame, Hint.TOTAL)
        own = job_columns.own_marks(self.frame)
        shown = [name for name in own if not job_columns.is_hidden(self.frame, name)]
        return [name for name in shown if name not in totals] or shown

    @cached_property
    def measures(self) -> list[str]:
        """The scores and columns that hold numbers, with the one that is ranked by first."""
        if self.standing:
            scores = [measure.name for measure in measures(self.standing)]
        else:
            scores = [score.name for score in self.rules.scores if score.weights]
        return list(dict.fromkeys([*scores, *self.marks]))

    @cached_property
    def groups(self) -> list[str]:
        """The columns that one can group by, with the pupils' class first."""
        names = [job_columns.class_column(self.frame), *job_columns.group_columns(self.frame)]
        choices = job_columns.headed(self.frame, Hint.CHOICE)
        return [name for name in dict.fromkeys(names) if name and name not in choices]

    @cached_property
    def score_names(self) -> list[str]:
        """With a name for each column of a `for_each`."""
        names = []
        for score in self.rules.scores:
            if score.for_each:
                columns = self._listed(score.for_each)
                names += [score.name_for(column) for column in columns]
            else:
                names.append(score.name)
        return names

    @cached_property
    def _score_spellings(self) -> dict[str, str]:
        """From a folded name. A derived standing may also have its source's scores."""
        planned = self.standing.rules.scores if self.standing else ()
        names = [*(score.name for score in planned if score.is_carried), *self.score_names]
        return {fold(name): name for name in names}

    def is_score(self, name: str) -> bool:
        return fold(name) in self._score_spellings

    def spelling(self, name: str) -> str:
        """How the window writes a column or a score, however the rules do."""
        return self._score_spellings.get(fold(name)) or self.frame.find(name) or name

    def name_in(self, formula: Formula) -> str | None:
        """The column or score, if a formula is nothing but its name."""
        return self.spelling(formula.root.name) if isinstance(formula.root, fx.Name) else None

    def names_in(self, formulas: tuple[Formula, ...]) -> list[str]:
        """A list of names and ranges, with a name for each column of a range."""
        return [self.spelling(name) for name in self._listed(formulas)]

    def _listed(self, formulas: tuple[Formula, ...]) -> list[str]:
        names = []
        for formula in formulas:
            if isinstance(formula.root, fx.Range):
                names += self._columns_of_range(formula.root)
            else:
                names.append(self.frame.find(formula.source) or formula.source)
        return names

    def _columns_of_range(self, ends: fx.Range) -> list[str]:
        """As in formulas, a range between declared columns holds only declared ones."""
        first = self.frame.find(ends.first)
        last = self.frame.find(ends.last)
        if not (first and last):
            return [ends.first, ends.last]
        declared = self.frame.declared_order(self.project.rules.columns).between(first, last)
        return declared or between(list(self.frame.columns), first, last)

    def score(self, name: str) -> Score | None:
        """As it is written in the rules."""
        return next((score for score in self.rules.scores if fold(score.name) == fold(name)), None)

    def is_highest_first(self, name: str) -> bool:
        """As the user's order has it; else times go lowest first, and marks highest."""
        if self.standing and not plain_sort_in(self.project.rules):
            for measure in measures(self.standing):
                if measure.name == name:
                    return measure.descending
        return not self.is_time(name)

    def is_time(self, name: str) -> bool:
        score = self.score(name)
        return score.is_time if score else job_columns.has_times(self.frame, name)


def context_of(project: Project, result: Result, standing_name: str) -> JobContext:
    """For the roster's own standing, if the named one has no result."""
    if standing := result.standings.get(standing_name):
        return JobContext(project, standing.frame, standing)
    return JobContext(project, result.roster, result.standings.get(result.roster.name))

"""What the engine gives for a project."""

from collections.abc import Mapping
from dataclasses import replace

from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, tokens
from core.base.frozen import Frozen
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import CutlineError, Problem, fault, suggestion
from core.frames.findings import FaultyCells
from core.frames.roster import Roster
from core.project.model import Project
from core.rules.model import Rules
from core.standings.standing import Standing


class Result(Frozen):
    """As much as could be worked out: always the roster, and the standings that no fault hides."""

    project: Project
    roster: Roster
    standings: Mapping[str, Standing]
    error: CutlineError | None
    warnings: tuple[Problem, ...]
    faulty_cells: tuple[FaultyCells, ...]
    withdrawn: frozenset[int]
    """By the candidates' ids."""
    doubts: tuple[Doubt, ...] = ()
    """The open ones. While there is any, the standings are provisional."""
    accepted_whole: tuple[Suspicion, ...] = ()
    """What the project accepts only by its kind."""

    @property
    def obstacle(self) -> CutlineError | None:
        """The faults and the open doubts, any of which keeps the result from going out."""
        if not self.doubts:
            return self.error
        faults = self.error.problems if self.error else ()
        total = self.error.total if self.error else 0
        return CutlineError([*self.doubts, *faults], total + len(self.doubts))

    @property
    def rules(self) -> Rules:
        return self.project.rules

    @property
    def default(self) -> Standing | None:
        """The standing that is shown and written unless another is named."""
        return self.standings.get(self.rules.default.name)

    def with_placement(self) -> Project:
        """The project, holding what a search found for it."""
        top = self.standings.get(self.rules.top.name)
        if top and top.allocation and top.allocation.placement:
            return replace(self.project, placement=top.allocation.placement)
        return self.project

    def to_store(self) -> Project:
        """The project as it is to be saved, with its placement.

        A kind of doubt that was accepted whole is narrowed to the subjects that it covers now, so
        that later ones are asked about.
        """
        project = self.with_placement()
        if project.accepted.isdisjoint(DoubtKind):
            return project
        covered = (token for suspicion in self.accepted_whole for token in tokens(suspicion))
        return replace(project, accepted=project.accepted.difference(DoubtKind).union(covered))

    def standing(self, name: str | None = None) -> Standing:
        """The standing of that name, or the default one. Raises if there is none."""
        name = self.rules.default.name if name is None else name
        for standing in self.standings.values():
            if fold(standing.name) == fold(name):
                return standing
        hint = suggestion(name, self.standings)
        text = msg("there is no standing “{name}”. {hint}", name=excerpt(name), hint=hint)
        raise self.error or fault(text)

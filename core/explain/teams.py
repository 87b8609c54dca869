"""What is said of a candidate and the teams, whichever way they were filled."""

from collections.abc import Iterable
from pkgutil import resolve_name

from core.allocation.model import Tie
from core.base.messages import Message, msg, quote
from core.base.roles import TEAM
from core.explain.draws import draw_sentences
from core.explain.values import Person, Sentence
from core.project.model import Decision
from core.standings.standing import Standing

TeamSection = tuple[Message, list[Sentence]]
"""A title and its sentences."""


class TeamExplainer:
    """Says which team someone is on. A way that has more to say names a subclass.

    It is never asked about someone who has declined. Without `with_names`, the sentences must not
    identify anyone else.
    """

    def sections(self, person: Person, with_names: bool) -> Iterable[TeamSection]:
        """For the Why panel, report cards and `cutline explain`."""
        return [(msg("Team"), self.sentences(person, with_names))]

    def sentences(self, person: Person, with_names: bool) -> list[Sentence]:
        """Those of the one section that there is by default."""
        standing = person.standing
        if not standing.ranked[person.index]:
            return [Sentence(msg("Only those who are ranked can be selected."))]
        assert standing.allocation
        team = standing.allocation.seat[person.index]
        if team is None:
            return [Sentence(msg("Not placed"))]
        text = msg("On the team “{team}”.", team=quote(standing.team_names[team], TEAM))
        return [Sentence(text), *map(Sentence, draw_sentences(standing))]

    def about_team(self, person: Person, team: int) -> list[Sentence]:
        """For the candidate's row under one team in the Teams tab."""
        return self.sentences(person, with_names=True)

    def about_tie(self, standing: Standing, tie: Tie) -> Iterable[Message]:
        """What someone who decides this tie should know."""
        return ()


def explainer_of(standing: Standing) -> TeamExplainer:
    explainer: TeamExplainer = resolve_name(standing.rules.way.explainer)()
    return explainer


def team_sections(person: Person, with_names: bool = True) -> Iterable[TeamSection]:
    allocation = person.standing.allocation
    if allocation is None:
        return ()
    explainer = explainer_of(person.standing)
    if not allocation.decliners:
        return explainer.sections(person, with_names)
    from core.explain.declines import why_declined, why_moved_up

    if decliner := allocation.decliner(person.index):
        return [(msg("Team"), why_declined(person, decliner, with_names))]
    moved_up = (msg("After a decline"), why_moved_up(person, with_names))
    return [*explainer.sections(person, with_names), moved_up]


def row_sentences(person: Person, team: int) -> list[Sentence]:
    """For someone's row under one team in the Teams tab."""
    allocation = person.standing.allocation
    assert allocation
    explainer = explainer_of(person.standing)
    if not allocation.decliners:
        return explainer.about_team(person, team)
    from core.explain.declines import why_declined, why_moved_to

    if decliner := allocation.decliner(person.index):
        return why_declined(person, decliner, with_names=True)[:1]
    sentences = explainer.about_team(person, team)
    if team in allocation.teams_of(person.index):
        return [*why_moved_to(person, team, with_names=True), *sentences]
    return sentences


def decision_sentence(decision: Decision, with_reason: bool = True) -> Message:
    text = msg("A tie was decided by the jury.")
    if decision.seed is not None:
        text = msg("A tie was decided by a draw with seed {seed}.", seed=quote(decision.seed, TEAM))
    if not with_reason:
        return text
    return msg("{decision} Reason: {reason}", decision=text, reason=decision.reason)

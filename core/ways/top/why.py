"""Why a candidate is on a team, or is not."""

from collections.abc import Iterable, Iterator

import polars as pl

from core.allocation.model import Outcome, Tie
from core.base import arrays
from core.base.messages import Message, excerpt, msg, msgn, quote, some
from core.base.roles import RANK, TEAM, Role
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.explain import nouns
from core.explain.draws import draw_sentences
from core.explain.placing import decider, difference
from core.explain.quoting import RosterQuoting
from core.explain.teams import TeamExplainer, TeamSection, decision_sentence
from core.explain.values import Person, Sentence, failing, quote_from
from core.explain.wording import WordedQuoting
from core.formulas.syntax import ColumnRef, Node
from core.rules.describe import quota_phrase
from core.rules.model import Quota
from core.standings.standing import Standing
from core.values.kinds import Kind
from core.ways.top.record import MeritAllocation, TeamRecord

_NAMED = 6


class Explainer(TeamExplainer):
    """Has a section for each team."""

    def sections(self, person: Person, with_names: bool) -> Iterator[TeamSection]:
        for number, team in enumerate(person.standing.rules.teams):
            yield msg("{text}", text=team.name), Seat(person, number, with_names).sentences()

    def about_team(self, person: Person, team: int) -> list[Sentence]:
        return Seat(person, team).sentences()

    def about_tie(self, standing: Standing, tie: Tie) -> Iterator[Message]:
        return held_seats(standing, tie)


def held_seats(standing: Standing, tie: Tie) -> Iterator[Message]:
    """The free seats that a minimum keeps for some candidates, given who is already in."""
    if not isinstance(allocation := standing.allocation, MeritAllocation):
        return
    record, quoting = allocation.records[tie.team], WordedQuoting(standing)
    members = standing.members(tie.team, tie.group)
    is_here = standing.groups.every(arrays.indices(len(standing.frame))) == tie.group
    for quota, counted in zip(record.team.quotas, record.counted, strict=True):
        column = standing.frame.find(quota.per) if quota.per else None
        pool = (record.eligible & is_here & counted.is_not_null()).arg_true()
        firsts = pool.filter(counted.gather(pool).is_first_distinct())
        needs = []
        for index in firsts if quota.is_minimum else ():
            lacking = quota.count - int(counted.gather(members).eq_missing(counted[index]).sum())
            conditions: list[object] = [quoting.formula(quota.where)] if quota.where else []
            if column:
                value = excerpt(standing.frame.cell(index, column))
                conditions.append(msg("{name} is {value}", name=column, value=value))
            needs += [(lacking, conditions)] if lacking > 0 and conditions else []
        for lacking, conditions in needs[:_NAMED]:
            yield msgn(
                "{n} seat is held for someone where {condition}.",
                "{n} seats are held for those where {condition}.",
                lacking,
                condition=conditions,
            )


class Seat:
    """One candidate and one team."""

    def __init__(self, person: Person, number: int, with_names: bool = True) -> None:
        allocation = person.standing.allocation
        assert isinstance(allocation, MeritAllocation)
        self._outcome = allocation.outcome(person.index, number)
        self.person, self._number, self._with_names = person, number, with_names
        self._standing: Standing = person.standing
        self._seated: int | None = allocation.seat[person.index]
        self._record: TeamRecord = allocation.records[number]
        self._ties = self._record.ties_in(person.group)

    @property
    def _members(self) -> pl.Series:
        return self._standing.members(self._number, self.person.group)

    def _own_tie(self) -> Tie | None:
        return next((tie for tie in self._ties if self.person.index in tie.contenders), None)

    def _reasons(self) -> Iterable[Sentence]:
        match self._outcome:
            case Outcome.SELECTED:
                return self._why_selected()
            case Outcome.UNRANKED:
                return [Sentence(msg("Only those who are ranked can be selected."))]
            case Outcome.ON_EARLIER_TEAM:
                team = quote(self._standing.team_names[self._seated or 0], TEAM)
                return [Sentence(msg("Already selected for “{team}”.", team=team))]
            case Outcome.INELIGIBLE:
                return self._why_ineligible()
            case Outcome.UNDECIDED:
                return self._why_undecided()
            case Outcome.OPEN:
                return [Sentence(msg("Not settled yet: it depends on a seat that is still open."))]
            case Outcome.QUOTA:
                return self._why_quota()
            case Outcome.BELOW_CUT | Outcome.NOT_CHOSEN | Outcome.GOT_BETTER:
                return self._why_below_cut()

    def sentences(self) -> list[Sentence]:
        found = list(self._reasons())
        if (tie := self._own_tie()) and tie.decision:
            found.insert(0, Sentence(decision_sentence(tie.decision, self._with_names)))
        if self._outcome in (Outcome.SELECTED, Outcome.BELOW_CUT):
            found += map(Sentence, draw_sentences(self._standing))
        return found

    def _people(self, indices: pl.Series) -> object:
        if not self._with_names:
            if self._standing.is_of_candidates:
                return msgn("{n} other candidate", "{n} other candidates", len(indices))
            return nouns.counted(self._standing.noun, len(indices))
        people = [Person(self._standing, index) for index in indices.head(_NAMED)]
        return some(
            [msg("{who} (rank {rank})", who=p.name, rank=p.rank) for p in people], len(indices)
        )

    def _why_selected(self) -> Iterator[Sentence]:
        members, team = self._members, self._record.team
        seat = (members.index_of(self.person.index) or 0) + 1
        if (tie := self._own_tie()) and not tie.decision:
            yield Sentence(msg("Selected: tied for the last seat, and the rules take all who are."))
        else:
            text = msg("Selected: seat {seat} of {size}.", seat=quote(seat, RANK), size=team.size)
            yield Sentence(text, msg("Selected."))

    def _why_ineligible(self) -> Iterator[Sentence]:
        assert self._record.team.eligible
        why = failing(self.person, self._record.team.eligible)
        yield Sentence(msg("Not eligible: {why}.", why=why), msg("Not eligible."))

    def _why_undecided(self) -> Iterator[Sentence]:
        tie = self._own_tie()
        assert tie
        others = self._people(tie.contenders.filter(tie.contenders != self.person.index))
        yield Sentence(msg("Undecided: tied with {who}, and they cannot all join.", who=others))

    def _why_below_cut(self) -> Iterator[Sentence]:
        tie, members = self._own_tie(), self._members
        if tie and tie.decision:
            yield Sentence(msg("Not selected: tied for the last seat, which went to another."))
            return
        if tie:
            yield Sentence(
                msg("Not selected: tied for the last seat, and the rules take none who are.")
            )
            return
        unseated = [t for t in self._ties if not t.decision and self._record.team.ties != "all"]
        last = Person(self._standing, unseated[0].contenders[0] if unseated else members[-1])
        gap = difference(self.person, last, self._with_names)
        unnamed = msg("another candidate") if self._standing.is_of_candidates else msg("another")
        who = last.name if self._with_names else unnamed
        yield Sentence(
            msg(
                "Below the cut, which is at rank {rank} ({who}).",
                rank=quote(last.rank, RANK),
                who=who,
            ),
            msg("Below the cut."),
        )
        yield Sentence(msg("Compared with the cut: {why}.", why=gap))
        entry = decider(self.person, last) or 0
        values = self._standing.compared[entry].values
        node = self._standing.plan.nodes[self._standing.rules.order[entry].formula]
        is_date = self._is_date(node)
        if (
            len(values) == 1
            and isinstance(values[0], Ratio)
            and not is_date
            and (self._with_names or not entry)
        ):
            mine, theirs = values[0][self.person.index], values[0][last.index]
            if mine is not None and theirs is not None:
                distance = fraction_text(abs(mine - theirs))
                yield Sentence(
                    msg("The distance to the cut is {gap}.", gap=quote_from(node, distance))
                )

    def _is_date(self, node: Node) -> bool:
        return isinstance(node, ColumnRef) and self._standing.plan.kinds.get(node.name) is Kind.DATE

    def _phrase(self, quota: Quota) -> Message:
        return quota_phrase(quota, RosterQuoting(self._standing))

    def _why_quota(self) -> Iterator[Sentence]:
        person, ranking, members = self.person, self._standing.ranking, self._members
        ahead = members.filter(ranking.runs.gather(ranking.position.gather(members)) <= person.run)
        quotas = list(zip(self._record.team.quotas, self._record.counted, strict=True))
        for quota, counted in quotas:
            if quota.is_minimum or (mine := counted[person.index]) is None:
                continue
            holders = ahead.filter(counted.gather(ahead).eq_missing(mine))
            if len(holders) >= quota.count:
                yield Sentence(self._capped(quota, holders), msg("Passed over under a quota."))
                return
        if len(ahead) >= self._record.team.size:
            yield Sentence(msg("Not selected: tied for the last seat, which went to another."))
            return
        yield Sentence(
            msg("Passed over: with them, the team could not be filled within its quotas.")
        )
        later = members.slice(len(ahead))
        for quota, counted in quotas:
            values = counted.gather(later)
            lacking = [
                v
                for v in values.unique().drop_nulls()
                if counted.gather(ahead).eq_missing(v).sum() < quota.count
            ]
            if quota.is_minimum and lacking:
                who = self._people(later.filter(values.is_in(lacking)))
                text = msg(
                    "It must have {quota}, which is met by {who}.",
                    quota=self._phrase(quota),
                    who=who,
                )
                yield Sentence(text)
            elif not quota.is_minimum and counted[person.index] is not None:
                yield Sentence(msg("It takes {quota}.", quota=self._phrase(quota)))

    def _capped(self, quota: Quota, holders: pl.Series) -> Message:
        text = msg("Passed over: the team takes {quota}.", quota=self._phrase(quota))
        if not len(holders):
            return text
        who = self._people(holders)
        if name := quota.per and self._standing.frame.find(quota.per):
            value = quote(
                excerpt(self._standing.frame.cell(self.person.index, name)), (Role.CELL, name)
            )
            return msg(
                "{rule} For “{value}”, that is filled by {who}.", rule=text, value=value, who=who
            )
        return msg("{rule} That is filled by {who}.", rule=text, who=who)

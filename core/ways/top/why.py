"""Why a candidate is on a team, or is not."""

from collections.abc import Iterable, Iterator
from itertools import islice

import polars as pl

from core.allocation.model import Outcome, Tie
from core.base import arrays
from core.base.messages import Message, Quote, excerpt, msg, msgn, quote
from core.base.roles import RANK, TEAM, Role
from core.exact.digits import short_text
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
from core.ways.top.record import merit_record

_NAMED = 6
"""How many people or conditions are named before the rest are counted or left out."""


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
    record = merit_record(standing.allocation).records[tie.team]
    members = standing.members(tie.team, tie.group)
    is_in_group = standing.groups.every(arrays.indices(len(standing.frame))) == tie.group
    for quota, counted in zip(record.team.quotas, record.counted, strict=True):
        if quota.is_minimum:
            pool = (record.eligible & is_in_group & counted.is_not_null()).arg_true()
            yield from islice(_held_by_minimum(standing, quota, counted, pool, members), _NAMED)


def _held_by_minimum(
    standing: Standing, quota: Quota, counted: pl.Series, pool: pl.Series, members: pl.Series
) -> Iterator[Message]:
    """A sentence for each value in the pool of which the members have too few."""
    column = standing.frame.find(quota.per) if quota.per else None
    for index in pool.filter(counted.gather(pool).is_first_distinct()):
        lacking = quota.count - int(counted.gather(members).eq_missing(counted[index]).sum())
        conditions: list[object] = []
        if quota.where:
            conditions.append(WordedQuoting(standing).formula(quota.where))
        if column:
            value = excerpt(standing.frame.cell(index, column))
            conditions.append(msg("{name} is {value}", name=column, value=value))
        if lacking > 0 and conditions:
            yield msgn(
                "{n} seat is held for someone where {condition}.",
                "{n} seats are held for those where {condition}.",
                lacking,
                condition=conditions,
            )


class Seat:
    """One candidate and one team."""

    def __init__(self, person: Person, number: int, with_names: bool = True) -> None:
        allocation = merit_record(person.standing.allocation)
        self.person = person
        self._number = number
        self._with_names = with_names
        self._standing = person.standing
        self._outcome = allocation.outcome(person.index, number)
        self._seated: int | None = allocation.seat[person.index]
        self._record = allocation.records[number]
        self._has_declines = bool(allocation.decliners)
        self._size: int = self._record.sizes[person.group]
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
            case _:
                return self._why_below_cut()

    def sentences(self) -> list[Sentence]:
        sentences = []
        tie = self._own_tie()
        if tie and tie.decision:
            sentences.append(Sentence(decision_sentence(tie.decision, self._with_names)))
        sentences += self._reasons()
        if self._outcome in (Outcome.SELECTED, Outcome.BELOW_CUT):
            sentences += map(Sentence, draw_sentences(self._standing))
        return sentences

    def _people(self, indices: pl.Series) -> object:
        if not self._with_names:
            if self._standing.is_of_candidates:
                return msgn("{n} other candidate", "{n} other candidates", len(indices))
            return nouns.counted(self._standing.noun, len(indices))
        people = [Person(self._standing, index) for index in indices.head(_NAMED)]
        named = [msg("{who} (rank {rank})", who=person.name, rank=person.rank) for person in people]
        return nouns.some_of(self._standing.noun, named, len(indices))

    def _why_selected(self) -> Iterator[Sentence]:
        ranking = self._standing.ranking
        runs = ranking.runs.gather(ranking.position.gather(self._members))
        first = runs.search_sorted(self.person.run, "left") + 1
        last = runs.search_sorted(self.person.run, "right")
        tie = self._own_tie()
        if tie and not tie.decision:
            yield Sentence(msg("Selected: tied for the last seat, and the rules take all who are."))
        elif first < last:
            text = msg(
                "Selected: tied with others on seats {first} to {last} of {size}.",
                first=quote(first, RANK),
                last=quote(last, RANK),
                size=self._size,
            )
            yield Sentence(text, msg("Selected."))
        else:
            text = msg("Selected: seat {seat} of {size}.", seat=quote(first, RANK), size=self._size)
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

    def _why_below_cut(self) -> Iterable[Sentence]:
        if not self._size:
            return [Sentence(msg("Not selected: the team has no seats in this group."))]
        tie = self._own_tie()
        if tie is None:
            return self._compared_with(self._person_at_cut())
        if tie.decision:
            return [Sentence(msg("Not selected: tied for the last seat, which went to another."))]
        text = msg("Not selected: tied for the last seat, and the rules take none who are.")
        return [Sentence(text)]

    def _person_at_cut(self) -> Person:
        """The last member, or else one of those who tie for the last seat and do not have it."""
        if self._record.team.ties != "all":
            for tie in self._ties:
                if not tie.decision:
                    return Person(self._standing, tie.contenders[0])
        return Person(self._standing, self._members[-1])

    def _compared_with(self, last: Person) -> Iterator[Sentence]:
        unnamed = msg("another candidate") if self._standing.is_of_candidates else msg("another")
        text = msg(
            "Below the cut, which is at rank {rank} ({who}).",
            rank=quote(last.rank, RANK),
            who=last.name if self._with_names else unnamed,
        )
        yield Sentence(text, msg("Below the cut."))
        why = difference(self.person, last, self._with_names)
        yield Sentence(msg("Compared with the cut: {why}.", why=why))
        if distance := self._distance_to(last):
            yield Sentence(msg("The distance to the cut is {gap}.", gap=distance))

    def _distance_to(self, last: Person) -> Quote | None:
        """In the sort key that decided, if that is a plain number.

        Without names it is told only for the first key, as a tie-break's value is another's secret.
        """
        entry = decider(self.person, last) or 0
        if entry and not self._with_names:
            return None
        values = self._standing.compared[entry].values
        node = self._standing.plan.nodes[self._standing.rules.order[entry].formula]
        if len(values) != 1 or not isinstance(values[0], Ratio) or self._is_date(node):
            return None
        mine = values[0][self.person.index]
        theirs = values[0][last.index]
        if mine is None or theirs is None:
            return None
        return quote_from(node, short_text(abs(mine - theirs)))

    def _is_date(self, node: Node) -> bool:
        return isinstance(node, ColumnRef) and self._standing.plan.kinds.get(node.name) is Kind.DATE

    def _phrase(self, quota: Quota) -> Message:
        return quota_phrase(quota, RosterQuoting(self._standing))

    def _why_quota(self) -> Iterator[Sentence]:
        ranking = self._standing.ranking
        members = self._members
        members_runs = ranking.runs.gather(ranking.position.gather(members))
        ahead = members.filter(members_runs <= self.person.run)
        quotas = list(zip(self._record.team.quotas, self._record.counted, strict=True))
        for quota, counted in quotas:
            value = counted[self.person.index]
            if quota.is_minimum or value is None:
                continue
            holders = ahead.filter(counted.gather(ahead).eq_missing(value))
            if len(holders) >= quota.count:
                yield Sentence(self._capped(quota, holders), msg("Passed over under a quota."))
                return
        if len(ahead) >= self._size:
            yield Sentence(msg("Not selected: tied for the last seat, which went to another."))
            return
        yield Sentence(
            msg("Passed over: with them, the team could not be filled within its quotas.")
        )
        if self._has_declines:
            yield Sentence(msg("Those who had a seat before a decline keep it."))
        for quota, counted in quotas:
            if quota.is_minimum:
                yield from self._met_by_later_members(quota, counted, ahead)
            elif counted[self.person.index] is not None:
                yield Sentence(msg("It takes {quota}.", quota=self._phrase(quota)))

    def _met_by_later_members(
        self, minimum: Quota, counted: pl.Series, ahead: pl.Series
    ) -> Iterator[Sentence]:
        """Names the members below the candidate who meet what those ahead left lacking."""
        later = self._members.slice(len(ahead))
        values = counted.gather(later)
        lacking = []
        for value in values.unique().drop_nulls():
            if counted.gather(ahead).eq_missing(value).sum() < minimum.count:
                lacking.append(value)
        if lacking:
            who = self._people(later.filter(values.is_in(lacking)))
            phrase = self._phrase(minimum)
            yield Sentence(
                msg("It must have {quota}, which is met by {who}.", quota=phrase, who=who)
            )

    def _capped(self, quota: Quota, holders: pl.Series) -> Message:
        text = msg("Passed over: the team takes {quota}.", quota=self._phrase(quota))
        if not len(holders):
            return text
        who = self._people(holders)
        frame = self._standing.frame
        name = frame.find(quota.per) if quota.per else None
        if not name:
            return msg("{rule} That is filled by {who}.", rule=text, who=who)
        value = quote(excerpt(frame.cell(self.person.index, name)), (Role.CELL, name))
        return msg(
            "{rule} For “{value}”, that is filled by {who}.", rule=text, value=value, who=who
        )

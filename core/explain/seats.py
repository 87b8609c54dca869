"""Why a candidate is on a team, or is not."""

from collections.abc import Iterator

import polars as pl

from core.allocation.model import TeamRecord, Tie
from core.base.messages import Message, excerpt, msg, msgn, quote, some
from core.base.roles import RANK, TEAM, Role
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.explain.placing import decider, difference
from core.explain.quoting import RosterQuoting
from core.explain.values import Person, Sentence, failing, quote_from
from core.formulas.binding import ColumnRef
from core.formulas.syntax import Node
from core.project.model import Decision
from core.rules.describe import quota_phrase
from core.rules.model import Quota
from core.standings.result import Result

_NAMED = 6


def decision_sentence(decision: Decision, with_reason: bool = True) -> Message:
    text = msg("A tie was decided by the jury.")
    if decision.seed is not None:
        text = msg("A tie was decided by a draw with seed {seed}.", seed=quote(decision.seed, TEAM))
    return (
        msg("{decision} Reason: {reason}", decision=text, reason=decision.reason)
        if with_reason
        else text
    )


class Seat:
    """One candidate and one team."""

    def __init__(self, person: Person, number: int, with_names: bool = True) -> None:
        assert person.result.selection
        self.person, self._number, self._with_names = person, number, with_names
        self._result: Result = person.result
        self._seated: int | None = person.result.selection.seat[person.index]
        self._record: TeamRecord = person.result.selection.records[number]
        self._ties = [tie for tie in self._record.ties if tie.group == person.group]

    @property
    def _members(self) -> pl.Series:
        return self._result.members(self._number, self.person.group)

    def _own_tie(self) -> Tie | None:
        return next((tie for tie in self._ties if self.person.index in tie.contenders), None)

    def outcome(self) -> str:
        record, person = self._record, self.person
        if self._seated == self._number:
            return "selected"
        if not self._result.ranking.ranked[person.index]:
            return "unranked"
        if self._seated is not None and self._seated < self._number:
            return "on_earlier_team"
        if not record.eligible[person.index]:
            return "ineligible"
        if person.group in record.waiting:
            return "open"
        if person.group in record.unsettled:
            return self._while_unsettled()
        if not record.team.quotas:
            return "below_cut"
        members = self._members
        is_passed = (
            len(members) < record.team.size or Person(self._result, members[-1]).run >= person.run
        )
        return "quota" if is_passed else "below_cut"

    def _while_unsettled(self) -> str:
        tie = next((tie for tie in self._ties if not tie.decision), None)
        if tie is None:
            return "open"
        if self._own_tie() is tie:
            return "undecided"
        if self.person.run <= Person(self._result, tie.contenders[0]).run:
            return "quota"
        # With no quotas, or one seat, the contenders take every seat that is left.
        return "open" if self._record.team.quotas and tie.seats > 1 else "below_cut"

    def sentences(self) -> list[Sentence]:
        outcome = self.outcome()
        found = list(getattr(self, f"_why_{outcome}")())
        if (tie := self._own_tie()) and tie.decision:
            found.insert(0, Sentence(decision_sentence(tie.decision, self._with_names)))
        return found

    def _people(self, indices: pl.Series) -> object:
        if not self._with_names:
            return msgn("{n} other candidate", "{n} other candidates", len(indices))
        people = [Person(self._result, index) for index in indices.head(_NAMED)]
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

    def _why_unranked(self) -> Iterator[Sentence]:
        yield Sentence(msg("Only ranked candidates can be selected."))

    def _why_on_earlier_team(self) -> Iterator[Sentence]:
        team = self._result.rules.teams[self._seated or 0]
        yield Sentence(msg("Already selected for “{team}”.", team=quote(team.name, TEAM)))

    def _why_ineligible(self) -> Iterator[Sentence]:
        assert self._record.team.eligible
        why = failing(self.person, self._record.team.eligible)
        yield Sentence(msg("Not eligible: {why}.", why=why), msg("Not eligible."))

    def _why_open(self) -> Iterator[Sentence]:
        yield Sentence(msg("Not settled yet: it depends on a seat that is still open."))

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
        last = Person(self._result, unseated[0].contenders[0] if unseated else members[-1])
        gap = difference(self.person, last, self._with_names)
        who = last.name if self._with_names else msg("another candidate")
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
        values = self._result.compared[entry]
        node = self._result.scope.plan.nodes[self._result.rules.order[entry].formula]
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
        return (
            isinstance(node, ColumnRef) and self._result.scope.plan.kinds.get(node.name) == "date"
        )

    def _phrase(self, quota: Quota) -> Message:
        return quota_phrase(quota, RosterQuoting(self._result))

    def _why_quota(self) -> Iterator[Sentence]:
        person, ranking, members = self.person, self._result.ranking, self._members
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
            msg("Passed over: with this candidate, the team could not be filled within its quotas.")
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
        if name := quota.per and self._result.roster.find(quota.per):
            value = quote(
                excerpt(self._result.roster.cell(self.person.index, name)), (Role.CELL, name)
            )
            return msg(
                "{rule} For “{value}”, that is filled by {who}.", rule=text, value=value, who=who
            )
        return msg("{rule} That is filled by {who}.", rule=text, who=who)

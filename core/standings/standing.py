"""One frame, ranked: everything that tables, explanations and exports present."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import polars as pl

from core.allocation.model import Allocation, Tie
from core.base import arrays
from core.base.cache import Cache
from core.base.messages import excerpt, msg, msgn, some
from core.base.problems import Problem
from core.base.roles import ColumnKey, Role
from core.exact.ratio import Ratio
from core.formulas.syntax import Node
from core.frames.roster import Roster
from core.ordering.ranking import Ranking
from core.rules.model import Noun
from core.rules.way import WayColumn
from core.standings.group_names import group_in_a_sentence
from core.standings.rows import Failure, Rows
from core.standings.scope import Scope, names_at
from core.standings.scoring import Comparison


def joined_seats(by_seat: Sequence[pl.Series], separator: str = "; ") -> pl.Series:
    """One text for each entrant, from one for each of their seats. Null if they have none."""
    if len(by_seat) == 1:
        return by_seat[0]
    joined = pl.concat_str(by_seat, separator=separator, ignore_nulls=True)
    return pl.select(joined.replace("", None)).to_series()


class Standing(Scope, kw_only=True):
    """A frame with its scores, ranking, bands and teams."""

    ranked: pl.Series
    ranking: Ranking
    bands: pl.Series
    """By index: the number of the entrant's band, or null."""
    compared: tuple[Comparison, ...]
    """One for each entry of `order`."""
    group_figures: Mapping[Node, tuple[Ratio, tuple[Failure, ...]]]
    allocation: Allocation | None
    """None if a fault in the bands hides the teams."""

    @property
    def name(self) -> str:
        return self.rules.name

    @cached_property
    def noun(self) -> Noun:
        """What the entrants are called. Ranking never asks, so the guesser loads only now."""
        from core.frames.nouns import noun_of

        return noun_of(self.frame, self.all_rules)

    @property
    def is_of_candidates(self) -> bool:
        """If not, a sentence that speaks of candidates gives way to one with no noun."""
        return self.noun == "candidates"

    @property
    def undecided(self) -> tuple[Tie, ...]:
        return self.allocation.undecided if self.allocation else ()

    @property
    def team_names(self) -> list[str]:
        return [team.name for team in self.allocation.teams] if self.allocation else []

    def entrants_at(self, rows: pl.Series) -> Rows:
        """For working a part of a formula out again."""
        return Rows(self, rows, dict(self.group_figures), Cache())

    def with_sources(self) -> list["Standing"]:
        """This standing, and then those that it is derived from."""
        source = self.derived_from.source if self.derived_from else None
        return [self, *source.with_sources()] if isinstance(source, Standing) else [self]

    @property
    def has_several_seats(self) -> bool:
        """Whether the rules give each entrant more teams than one."""
        return bool(self.allocation and self.allocation.further_seats)

    @property
    def is_timetable(self) -> bool:
        return self.allocation is not None and self.rules.way.is_timetable(self.rules.teams)

    def teams_by_seat(self, rows: pl.Series) -> list[pl.Series]:
        seats = self.allocation.all_seats if self.allocation else [None]
        return [names_at(self.team_names, seat, rows) for seat in seats]

    def team_lists(self, rows: pl.Series) -> pl.Series:
        """For each of these entrants, a list of their teams' names, which may be empty."""
        return pl.select(pl.concat_list(self.teams_by_seat(rows)).list.drop_nulls()).to_series()

    def team_text(self, rows: pl.Series) -> pl.Series:
        """All of an entrant's teams as one text, or null. It is for showing, and not comparing."""
        return joined_seats(self.teams_by_seat(rows))

    def before_declines(self) -> "Standing":
        allocation = self.allocation
        if allocation is None or not allocation.seats_before_declines:
            return self
        seat, *further = allocation.seats_before_declines
        earlier = replace(allocation, seat=seat, further_seats=tuple(further))
        return replace(self, allocation=earlier)

    def way_text(self, column: WayColumn, rows: pl.Series) -> pl.Series:
        """These entrants' texts in a column that the way of filling teams adds."""
        if self.allocation is None:
            return arrays.repeat(None, len(rows), pl.String)
        texts = self.allocation.column_values(column, rows).cast(pl.String)
        return arrays.null_unless(texts, ~self.have_declined(rows))

    def have_declined(self, rows: pl.Series) -> pl.Series:
        if not (self.allocation and self.allocation.decliners):
            return arrays.flags(False, len(rows))
        return rows.is_in(list(self.allocation.declines_in_force))

    def have_moved_up(self, rows: pl.Series) -> pl.Series:
        """Of those who `have_declined`, the ones who only left for an earlier standing's seat."""
        in_force = self.allocation.declines_in_force if self.allocation else {}
        return rows.is_in([index for index, each in in_force.items() if each.has_moved_up])

    @cached_property
    def of_unknown_effect(self) -> Mapping[str, str]:
        """The columns and scores that count through a column which only the sheet can work out."""
        if not any(column.worked_from for column in self.all_rules.columns):
            return {}
        from core.standings.worked_columns import of_unknown_effect

        return of_unknown_effect(self)

    def private_columns(self) -> frozenset[ColumnKey]:
        """Those that say who is kept apart or together, and who named whom."""
        top = self.with_sources()[-1]
        nodes = [top.plan.nodes[formula] for formula in top.rules.way.private()]
        return frozenset(
            (Role.CELL, name) for node in nodes for name in top.plan.columns_behind(node)
        )

    def unlisted_columns(self) -> frozenset[ColumnKey]:
        """What even the user's own data leaves out: those, corrections, and hidden unread ones."""
        roster = self.with_sources()[-1].frame
        if not isinstance(roster, Roster):
            return self.private_columns()
        hidden = [name for name in roster.columns if roster.is_hidden(name)]
        unread = ((Role.CELL, name) for name in hidden if name not in roster.used)
        corrections = ((Role.CELL, name) for name in self.corrections)
        return self.private_columns().union(unread, corrections)

    def rank_text(self, rows: pl.Series) -> pl.Series:
        return self.ranking.shown_rank(self.ranking.position[rows])

    def rank_of(self, index: int) -> str | None:
        rank: str | None = self.ranking.shown_rank(self.ranking.position.slice(index, 1))[0]
        return rank

    def members(self, team: int, group: int) -> pl.Series:
        """The indices of a team's members in one group, in listing order."""
        return self.allocation.members(team, group) if self.allocation else arrays.indices(0)

    def tie_problem(self, tie: Tie) -> Problem:
        count = len(tie.contenders)
        team = excerpt(self.team_names[tie.team])
        who = some([*map(self.frame.label_with_row, tie.contenders.head(8))], count)
        if self.is_of_candidates:
            text = msgn(
                "“{team}” is undecided: {n} candidate is tied, but they cannot all join: {who}.",
                "“{team}” is undecided: {n} candidates are tied, but they cannot all join: {who}.",
                count,
                team=team,
                who=who,
            )
        else:
            text = msg(
                "“{team}” is undecided: these are tied, but they cannot all join: {who}.",
                team=team,
                who=who,
            )
        if group := group_in_a_sentence(self, tie.group):
            text = msg("In {group}, {what}", group=excerpt(group), what=text)
        return self.frame.problem(tie.contenders[0], "", text)

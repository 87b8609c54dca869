"""The published lists of the teams' members, and the columns that they show."""

from collections.abc import Iterator, Sequence
from functools import partial

from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.purposes import Purpose
from core.base.roles import RANK, ColumnKey, Role
from core.explain.nouns import counted
from core.explain.quoting import RosterQuoting
from core.export.disclosure import Disclosure
from core.export.lists.demand import team_demand
from core.export.lists.headings import published_noun, team_heading
from core.export.lists.parts import TeamList
from core.standings.standing import Standing


def team_column_keys(disclosure: Disclosure, measured: Sequence[ColumnKey]) -> set[ColumnKey]:
    """A team's list says who its members are, and what the team was filled by."""
    standing = disclosure.standing
    rules = standing.rules
    keys = {RANK, (Role.CELL, standing.frame.key or ""), disclosure.shown.name.key, *measured}
    if rules.reader:  # an applicant's id tells namesakes apart
        keys.update((Role.CELL, name) for name in standing.frame.key_columns)
    if standing.allocation:
        keys.update(disclosure.shown.told_apart.needed_columns())
    keys.update(column.key for column in rules.way.added_columns)
    keys.update(_columns_that_fill(standing))
    return keys


def placement_keys(standing: Standing) -> set[ColumnKey]:
    """A page's lists by choice also say where each is from, and what a team's own order took."""
    if not standing.rules.way.goes_by_choice:
        return set()
    keys = {(Role.CELL, name) for name in standing.frame.columns_for(Purpose.GROUP)}
    quoting = RosterQuoting(standing)
    for team in standing.rules.teams:
        if team.order:
            keys |= quoting.about_formula(team.order[0].formula)
    return keys


def _columns_that_fill(standing: Standing) -> Iterator[ColumnKey]:
    quoting = RosterQuoting(standing)
    for team in standing.rules.teams:
        for quota in team.quotas:
            if quota.per:
                yield quoting.column_key(quota.per)
            if quota.where:
                yield from quoting.about_formula(quota.where)
    for formula in standing.rules.way.categories():
        yield from quoting.about_formula(formula)


def teams_of_group(disclosure: Disclosure, group: int) -> Iterator[TeamList]:
    """Under a filter, a team of which nobody is written is left out."""
    allocation = disclosure.standing.allocation
    if allocation is None or not disclosure.has_teams:
        return
    group_title = disclosure.group_title(group)
    noun = published_noun(disclosure.standing)
    has_demand = disclosure.standing.rules.way.goes_by_choice and disclosure.is_of_everyone
    timetable = disclosure.timetable
    for number, team in enumerate(allocation.teams):
        if timetable and not timetable.is_listed(number):
            continue
        members = disclosure.in_page_order(disclosure.written(allocation.members(number, group)))
        if not (disclosure.is_of_everyone or len(members)):
            continue
        note = ""
        if group in team.open_groups:
            note = tr("Not final: seats are still open.")
        elif not len(members):
            note = tr("No members.")
        count = counted(noun, len(members)).local() if disclosure.is_of_everyone else ""
        name = team_heading(disclosure.standing, team.name)
        listed = TeamList(
            title=" · ".join(filter(None, [group_title, name])),
            data_title=" · ".join(filter(None, [group_title, team.name])),
            group_title=group_title,
            name=name,
            members=members,
            count=count,
            note=note,
            demand=partial(team_demand, disclosure, number, group) if has_demand else None,
        )
        yield timetable.option_list(listed, number) if timetable else listed


def team_lists(disclosure: Disclosure) -> Iterator[TeamList]:
    if not (disclosure.has("teams") and disclosure.has_teams):
        return
    for group in range(len(disclosure.standing.groups)):
        checkpoint()
        yield from teams_of_group(disclosure, group)

"""The first part of a protocol: each group's entrants, lines and winners, and who is absent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from core.base import arrays
from core.base.messages import tr
from core.base.roles import TEAM
from core.export.lists.parts import GroupOutcome, TeamList
from core.export.publication import Publication, PublishedColumn
from gui.publish.paper.blocks import (
    Block,
    Heading,
    PageBreak,
    Sentences,
    Signatures,
    Together,
    titled_list,
)
from gui.publish.paper.rolls import Roll, Rolls
from gui.publish.protocol.tables import Entrants, EntrantTable, plain_table


def _counts(outcome: GroupOutcome) -> str:
    texts = [tr("{who}: {what}", who=label, what=f"{count}") for label, count in outcome.counts]
    return " · ".join(texts)


def _band_table(outcome: GroupOutcome) -> Iterator[Block]:
    titles = [tr("Band"), tr("Cut-off"), tr("Last score"), tr("Count"), tr("Share")]
    rows = [
        [band.name, band.line, band.last_score, band.count, band.share]
        for band in outcome.bands
        if band.count
    ]
    if rows:
        yield plain_table(titles, Roll("", "", rows), figures=(2, 3, 4))
    if outcome.notes:
        yield Sentences(outcome.notes, has_bullets=False)


def _demand_table(publication: Publication, teams: Sequence[TeamList]) -> Block:
    """For teams that were filled by choice."""
    rows = []
    for team in teams:
        assert team.demand
        demand = team.demand()
        counts = map(str, (demand.seats, len(team.members), demand.waiting_count))
        cut_offs = (demand.cut_off, demand.reserved_cut_off)
        rows.append([team.name, team.slot, *counts, *cut_offs, team.note])
    titles = [
        publication.headings.teams,
        tr("Slot"),
        tr("Seats in all"),
        tr("Placed"),
        tr("Waiting"),
        tr("Cut-off"),
        tr("Cut-off of reserved seats"),
        tr("Remark"),
    ]
    return plain_table(titles, Roll("", "", rows), figures=(2, 3, 4))


def _team_table(publication: Publication, teams: Sequence[TeamList]) -> Iterator[Block]:
    """How many each team has, where they are not listed here. An extract has only the remarks."""
    rows = [
        [team.name, team.note, str(len(team.members)) if team.count else ""]
        for team in teams
        if team.count or team.note
    ]
    if rows:
        titles = [publication.headings.teams, tr("Remark"), tr("Count")]
        yield plain_table(titles, Roll("", "", rows), figures=(2,))


def _are_all_winners(outcome: GroupOutcome) -> bool:
    """Whether the bands' lists have everyone who is on a team, so that a column can say which."""
    members = arrays.join(team.members for team in outcome.teams)
    winners = [band.winners for band in outcome.bands if len(band.winners)]
    return bool(winners) and members.is_in(arrays.join(winners).implode()).all()


def _winner_columns(publication: Publication, with_team: bool = False) -> list[PublishedColumn]:
    """Those of a team's list, and where each winner is from. Namesakes are told apart."""
    keys = {column.key for column in publication.team_columns}
    keys |= publication.grouping | publication.identifying
    if with_team:
        keys.add(TEAM)
    columns = [column for column in publication.page_columns if column.key in keys]
    name = publication.name_column
    telling = publication.identifying | publication.grouping
    beside = [column for column in columns if column.key in telling and column is not name]
    told_apart = replace(name, text=publication.names_beside(beside))
    return [told_apart if column is name else column for column in columns]


def _winner_lists(outcome: GroupOutcome, lists_teams: bool) -> list[Entrants]:
    lists = []
    for band in outcome.bands:
        if len(band.winners):
            title = " · ".join(filter(None, [outcome.title, band.name]))
            lists.append(Entrants(title, "", band.winners))
    if len(outcome.leaders):
        lists.append(Entrants("", "", outcome.leaders))
    if lists_teams:
        lists += [
            Entrants(team.title, team.count, team.members, team.note) for team in outcome.teams
        ]
    return lists


def _winners(publication: Publication, outcomes: Sequence[GroupOutcome]) -> Iterator[list[Block]]:
    """Group by group. All the lists have the same columns and widths, so that they look alike."""
    selecting = [outcome for outcome in outcomes if outcome.teams and publication.is_selection]
    has_team_column = bool(selecting) and all(map(_are_all_winners, selecting))
    lists_teams = publication.is_selection and not has_team_column
    lists = [_winner_lists(outcome, lists_teams) for outcome in outcomes]
    columns = _winner_columns(publication, with_team=has_team_column)
    everyone = list(chain.from_iterable(lists))
    table = EntrantTable(publication, columns, everyone).whole() if everyone else Rolls([], [])
    rolls = iter(table.rolls)
    for outcome, of_group in zip(outcomes, lists, strict=True):
        blocks: list[Block] = []
        if any(team.demand for team in outcome.teams):
            blocks.append(_demand_table(publication, outcome.teams))
        elif not lists_teams:
            blocks += _team_table(publication, outcome.teams)
        if of_group:
            blocks.append(replace(table, rolls=list(islice(rolls, len(of_group)))))
        yield blocks


def _of_group(outcome: GroupOutcome, winners: Sequence[Block]) -> Iterator[Block]:
    if outcome.title:
        yield Heading(outcome.title, "group")
    blocks = [*_band_table(outcome), *winners]
    if not blocks:
        yield Sentences([_counts(outcome)], has_bullets=False)
    elif outcome.counts:
        yield Heading(_counts(outcome), "detail")
    yield from blocks


def _as_one_list(publication: Publication, outcome: GroupOutcome) -> Entrants | None:
    """The outcome, if it has only the leaders or one team to tell of."""
    if outcome.bands or not outcome.title:
        return None
    if not outcome.teams:
        return Entrants(outcome.title, _counts(outcome), outcome.leaders)
    if len(outcome.teams) > 1 or not publication.is_selection:
        return None
    [team] = outcome.teams
    return Entrants(team.title, _counts(outcome), team.members, team.note)


def outcome_blocks(publication: Publication) -> Iterator[Block]:
    """With a page for each group, each but the last has its lines to sign here."""
    outcomes = list(publication.outcomes())
    if not outcomes:
        return
    yield Heading(publication.named(tr("Outcome")))
    has_page_each = publication.options.layout.has_page_each
    lists = [entrants for each in outcomes if (entrants := _as_one_list(publication, each))]
    if len(lists) == len(outcomes) and not has_page_each:
        yield EntrantTable(publication, _winner_columns(publication), lists).whole()
        return
    winners = list(_winners(publication, outcomes))
    for number, outcome in enumerate(outcomes):
        if number > 0 and has_page_each:
            yield Signatures(publication.signers)
            yield PageBreak()
        yield Together(list(_of_group(outcome, winners[number])))


def absent_blocks(publication: Publication) -> Iterator[Block]:
    absent = publication.absent()
    yield from titled_list(publication.named(publication.headings.withdrawn), absent.withdrawn)
    yield from titled_list(publication.named(tr("Declined")), absent.declines)

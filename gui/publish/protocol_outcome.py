"""The first part of a protocol: each group's entrants, lines and winners, and who is absent."""

from collections.abc import Iterator, Sequence

from core.base import arrays
from core.base.messages import tr
from core.base.roles import TEAM
from core.export.parts import GroupOutcome, TeamList
from core.export.publication import Publication, PublishedColumn
from gui.publish.blocks import (
    Block,
    Heading,
    PageBreak,
    Sentences,
    Signatures,
    Together,
    titled_list,
)
from gui.publish.protocol_tables import Entrants, EntrantTable, plain_table
from gui.publish.rolls import Roll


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


def _team_table(publication: Publication, teams: Sequence[TeamList]) -> Block:
    """How many each team has, where they are not listed here."""
    rows = [[team.name, team.note, str(len(team.members))] for team in teams]
    titles = [publication.headings.teams, tr("Remark"), tr("Count")]
    return plain_table(titles, Roll("", "", rows), figures=(2,))


def _are_all_winners(outcome: GroupOutcome) -> bool:
    """Whether the bands' lists have everyone who is on a team, so that a column can say which."""
    members = arrays.join(team.members for team in outcome.teams)
    winners = [band.winners for band in outcome.bands if len(band.winners)]
    return bool(winners) and members.is_in(arrays.join(winners).implode()).all()


def _winner_columns(publication: Publication, with_team: bool = False) -> list[PublishedColumn]:
    """Those of a team's list, and where each winner is from."""
    keys = {column.key for column in publication.team_columns} | publication.grouping
    if with_team:
        keys.add(TEAM)
    return [column for column in publication.page_columns if column.key in keys]


def _winners(publication: Publication, outcome: GroupOutcome) -> Iterator[Block]:
    columns = _winner_columns(publication)
    lists = []
    for band in outcome.bands:
        if len(band.winners):
            title = " · ".join(filter(None, [outcome.title, band.name]))
            lists.append(Entrants(title, "", band.winners))
    if len(outcome.leaders):
        lists.append(Entrants("", "", outcome.leaders))
    if outcome.teams and not publication.is_selection:
        yield _team_table(publication, outcome.teams)
    elif outcome.teams and not publication.extract and _are_all_winners(outcome):
        yield _team_table(publication, outcome.teams)
        columns = _winner_columns(publication, with_team=True)
    else:
        lists += [
            Entrants(team.title, team.count, team.members, team.note) for team in outcome.teams
        ]
    if lists:
        yield EntrantTable(publication, columns, lists).whole()


def _of_group(publication: Publication, outcome: GroupOutcome) -> Iterator[Block]:
    if outcome.title:
        yield Heading(outcome.title, "group")
    blocks = [*_band_table(outcome), *_winners(publication, outcome)]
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
    for number, outcome in enumerate(outcomes):
        if number > 0 and has_page_each:
            yield Signatures(publication.signers)
            yield PageBreak()
        yield Together(list(_of_group(publication, outcome)))


def absent_blocks(publication: Publication) -> Iterator[Block]:
    absent = publication.absent()
    yield from titled_list(publication.named(publication.headings.withdrawn), absent.withdrawn)
    yield from titled_list(publication.named(tr("Declined")), absent.declines)

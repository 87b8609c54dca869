"""Lays out the protocol, and the notice board's list, which is a protocol with fewer sections."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from core.base.messages import msg, tr
from core.base.roles import TEAM, Role
from core.export.publication import Publication
from gui.publish.paper import letterhead
from gui.publish.paper.blocks import (
    Block,
    Charts,
    Heading,
    PageBreak,
    Signatures,
    put_blocks,
    titled_list,
)
from gui.publish.paper.flow import Flow
from gui.publish.paper.fonts import follow_language
from gui.publish.paper.paged import PagedDocument, add_footers, check_size, empty_pages
from gui.publish.paper.rolls import Rolls
from gui.publish.paper.table_sizing import SMALLEST, tight_width
from gui.publish.protocol.outcome import absent_blocks, outcome_blocks
from gui.publish.protocol.tables import Entrants, EntrantTable, numbered, ranking_columns

_DESK_SIZE = 9.0
_WALL_SIZES = (11.0, 12.0, 14.0, 16.0, 18.0)
"""The first can still be read on a wall. A larger one is taken if it costs no further page."""
_MOST_ROWS_ENLARGED = 1_000
"""Each size is tried by laying the list out, which a longer one is not worth."""


def _is_for_wall(publication: Publication) -> bool:
    """Whether it has none of what is read at a desk: lines to sign, rules and charts."""
    if publication.signers:
        return False
    return not any(each.rules or next(each.charts(), None) for each in publication.standings)


def _listing_title(publication: Publication) -> str:
    return publication.named(publication.headings.listing)


def _repeats_class_lists(publication: Publication) -> bool:
    """Whether the list of everyone would say nothing that the classes' lists do not."""
    told = {TEAM, *(column.key for column in publication.team_columns)}
    if not (publication.is_numbered and all(each.key in told for each in publication.page_columns)):
        return False
    in_classes = sum(len(team.members) for team in publication.teams())
    return in_classes == sum(len(rows) for _, rows in publication.groups())


def _ranking_table(publication: Publication, is_for_wall: bool) -> EntrantTable | None:
    if is_for_wall and _repeats_class_lists(publication):
        return None
    section = _listing_title(publication)
    lists = [Entrants(title, "", rows, section=section) for title, rows in publication.groups()]
    return EntrantTable(publication, ranking_columns(publication), lists) if lists else None


def _teams(publication: Publication) -> Iterator[Block]:
    """A selection's teams are in the outcome, if there is one."""
    layout = publication.options.layout
    if publication.is_selection and "outcome" in layout.sections:
        return
    lists = [
        Entrants(team.title, team.count, team.members, team.note, team=team)
        for team in publication.teams()
    ]
    if lists:
        yield Heading(publication.named(publication.headings.teams))
        has_page_each = layout.has_page_each and not publication.is_selection
        if has_page_each:  # the empty ones get no page, but follow the last list
            lists.sort(key=lambda entrants: entrants.rows.is_empty())
        table = EntrantTable(publication, publication.team_columns, lists)
        yield table.whole(has_page_each, publication.is_numbered)


def _waiting_lists(publication: Publication) -> Iterator[Block]:
    """Each in its team's own order, with the seat that they hold meanwhile."""
    lists = []
    places = []
    for team in publication.teams():
        demand = team.demand() if team.demand else None
        if demand and len(demand.waiting):
            lists.append(Entrants(team.title, "", demand.waiting))
            places.append(demand.places)
    if lists:
        yield Heading(publication.named(tr("Waiting lists")))
        about_seats = (Role.RANK, Role.WAY)
        columns = [column for column in publication.team_columns if column.role not in about_seats]
        seat = next(column for column in publication.page_columns if column.key == TEAM)
        columns.append(replace(seat, title=msg("Placed in")))
        yield numbered(EntrantTable(publication, columns, lists).whole(), tr("No."), places)


def _ranking(publication: Publication, table: EntrantTable | None, room: float) -> Iterator[Block]:
    if table is None:
        return
    title = _listing_title(publication)
    has_page_each = publication.options.layout.has_page_each
    for number, part in enumerate(table.parts(room, has_page_each)):
        if number == 0:
            yield Heading(title)
            yield Heading(publication.count, "detail")
        else:
            if has_page_each:
                yield PageBreak()
            yield Heading(tr("{title} (further columns)", title=title))
        yield part


def _explanations(publication: Publication) -> Iterator[Block]:
    if charts := list(publication.charts()):
        yield Heading(publication.named(tr("Distribution")))
        yield Charts(charts)
    yield from titled_list(publication.named(tr("Rules")), publication.rules)
    yield from titled_list(publication.named(tr("Decisions")), publication.decisions)


def _joined(parts: Iterable[Iterable[Block]], between: Sequence[Block]) -> list[Block]:
    """The parts that are not empty, with these blocks between them."""
    blocks: list[Block] = []
    for part in filter(None, map(list, parts)):
        if blocks:
            blocks += between
        blocks += part
    return blocks


def _blocks(
    publication: Publication, rankings: Sequence[EntrantTable | None], room: float
) -> list[Block]:
    """The lines to sign follow the outcome or, if that is left out, everything."""
    standings = publication.standings
    signatures = Signatures(publication.signers)
    page_break = [PageBreak()] if publication.options.layout.has_page_each else []
    after_outcome: list[Block] = [signatures, *page_break] if page_break else []
    outcome = _joined(map(outcome_blocks, standings), after_outcome)
    absent = _joined(map(absent_blocks, standings), [])
    lists = []
    for standing, ranking in zip(standings, rankings, strict=True):
        lists += [_teams(standing), _waiting_lists(standing), _ranking(standing, ranking, room)]
    rest = _joined(map(_explanations, standings), [])
    rest += titled_list(tr("Appeals and corrections"), list(publication.appeals()))
    listed = _joined(lists, page_break)
    if not outcome:
        return [*listed, *absent, *rest, signatures]
    return [*_joined([[*outcome, *absent, signatures], listed], page_break), *rest]


def _flowed(publication: Publication, blocks: Sequence[Block], is_wide: bool, size: float) -> Flow:
    _, flow = empty_pages(publication.options.layout.paper, is_wide)
    letterhead.head(flow, publication, max(19, size + 7), publication.extract)
    put_blocks(flow, blocks, size)
    return flow


def _for_a_wall(publication: Publication, blocks: Sequence[Block], is_wide: bool) -> Flow:
    """In the largest type that needs no more pages than the smallest does."""
    smallest, *larger = _WALL_SIZES
    shortest = _flowed(publication, blocks, is_wide, smallest)
    tables = [block for block in blocks if isinstance(block, Rolls)]
    if sum(len(roll.rows) for table in tables for roll in table.rolls) > _MOST_ROWS_ENLARGED:
        return shortest
    for size in reversed(larger):
        if all(tight_width(table.fields, size) <= shortest.size.width() for table in tables):
            flow = _flowed(publication, blocks, is_wide, size)
            if len(flow.pages) <= len(shortest.pages):
                return flow
    return shortest


def _is_wide(
    publication: Publication, rankings: Sequence[EntrantTable | None], size: float
) -> bool:
    """The paper goes on its side if a ranking cannot fit upright in this type, even squeezed."""
    _, upright = empty_pages(publication.options.layout.paper, is_wide=False)
    widths = (tight_width(table.fields, size, is_squeezed=True) for table in rankings if table)
    return any(width > upright.size.width() for width in widths)


def _footer(publication: Publication) -> list[str]:
    about = [publication.title, publication.date]
    if publication.extract:
        about.append(tr("Extract"))
    if publication.is_provisional:
        about.append(tr("Provisional"))
    return about


def lay_out_protocol(publication: Publication) -> PagedDocument:
    follow_language()
    for standing in publication.standings:
        check_size(standing)
    paper = publication.options.layout.paper
    is_for_wall = _is_for_wall(publication)
    rankings = [_ranking_table(standing, is_for_wall) for standing in publication.standings]
    is_wide = _is_wide(publication, rankings, _DESK_SIZE if is_for_wall else SMALLEST)
    page_layout, empty = empty_pages(paper, is_wide)
    blocks = _blocks(publication, rankings, empty.size.width())
    if is_for_wall:
        flow = _for_a_wall(publication, blocks, is_wide)
    else:
        flow = _flowed(publication, blocks, is_wide, _DESK_SIZE)
    add_footers(flow, _footer(publication))
    return PagedDocument(publication.title, flow.pages, page_layout)

"""Lays out the protocol: teams, rankings, rules, appeals, and lines to sign."""

from collections.abc import Sequence

from core.base.messages import tr
from core.base.roles import Role
from core.export.publication import Publication, text_rows
from core.tables.listing import ListedColumn
from gui.publish import letterhead
from gui.publish.flow import ACCENT, SOFT, Columns, Flow, Style, fit_widths, natural_widths
from gui.publish.paged import MOST_ROWS, PagedDocument, add_footers, check_size, empty_pages

_HEADING = Style(12.5, True, ACCENT)
_SUBHEADING = Style(10, True)
_WIDEST = 170
"""A longer text wraps."""
_UPRIGHT_ROOM = 510
"""A wider table turns the paper on its side."""


def _samples(publication: Publication, columns: Sequence[ListedColumn]) -> list[list[str]]:
    """A title may wrap between its words."""
    rows = publication.all_rows.head(MOST_ROWS)
    return [[*column.title.local().split(), *column.longest(rows, 20), ""] for column in columns]


def _widths(publication: Publication, columns: Sequence[ListedColumn], size: float) -> list[float]:
    return [min(_WIDEST, width) for width in natural_widths(_samples(publication, columns), size)]


def _is_leading(publication: Publication, column: ListedColumn) -> bool:
    return column.role is Role.RANK or column is publication.name_column


def _is_result(publication: Publication, column: ListedColumn) -> bool:
    return column is publication.main_column or column.role in (Role.BAND, Role.TEAM)


def _layout(flow: Flow, publication: Publication, columns: Sequence[ListedColumn]) -> Columns:
    room = flow.size.width()
    size = 9 if sum(_widths(publication, columns, 9)) <= room else 8
    natural = _widths(publication, columns, size)
    is_number = [column.is_number for column in columns]
    return Columns(
        [column.title.local() for column in columns],
        fit_widths(natural, min(room, sum(natural) * 2.5), is_number),
        is_number,
        [_is_leading(publication, column) for column in columns],
        size,
    )


def _side_by_side(flow: Flow, publication: Publication) -> list[list[ListedColumn]]:
    """Columns that do not fit go on in a further table, again under the rank and the name."""
    columns: Sequence[ListedColumn] = publication.page_columns
    width = dict(zip(columns, _widths(publication, columns, 8), strict=True))
    if sum(width.values()) <= flow.size.width():
        return [list(columns)]
    leading = [column for column in columns if _is_leading(publication, column)]
    rest = [column for column in columns if column not in leading]
    rest.sort(key=lambda column: not _is_result(publication, column))
    tables: list[list[ListedColumn]] = [list(leading)]
    for column in rest:
        if sum(width[placed] for placed in (*tables[-1], column)) > flow.size.width():
            tables.append(list(leading))
        tables[-1].append(column)
    return tables


def _teams(flow: Flow, publication: Publication) -> None:
    columns = publication.team_columns
    layout = _layout(flow, publication, columns)
    for number, team in enumerate(publication.teams()):
        if number == 0:
            flow.paragraph(publication.named(tr("Teams")), _HEADING, 16, keep=60)
        elif publication.options.layout.has_page_each and not publication.is_selection:
            flow.new_page()
        flow.paragraph(team.title, _SUBHEADING, 8, keep=40)
        if len(team.members):
            flow.table(layout, text_rows(columns, team.members))
        if team.note:
            flow.paragraph(team.note, Style(9, colour=SOFT))


def _ranking(flow: Flow, publication: Publication) -> None:
    flow.paragraph(publication.name or tr("Ranking"), _HEADING, 16, keep=70)
    tables = _side_by_side(flow, publication)
    layouts = [_layout(flow, publication, columns) for columns in tables]
    for group, (title, rows) in enumerate(publication.groups()):
        if group > 0 and publication.options.layout.has_page_each:
            flow.new_page()
        for number, (columns, layout) in enumerate(zip(tables, layouts, strict=True)):
            heading = title
            if number > 0:
                heading = tr("{title} (further columns)", title=title).strip()
            if heading:
                flow.paragraph(heading, _SUBHEADING, 10, keep=50)
            flow.table(layout, text_rows(columns, rows))


def _charts(flow: Flow, publication: Publication) -> None:
    for number, draw in enumerate(publication.charts()):
        if number == 0:
            flow.paragraph(tr("Distribution"), _HEADING, 16, keep=196)
        flow.picture(draw(640, 270), 450, 190)


def _standing(flow: Flow, publication: Publication) -> None:
    before_teams = (len(flow.pages), flow.y)
    _teams(flow, publication)
    has_teams = before_teams != (len(flow.pages), flow.y)
    if has_teams and publication.options.layout.has_page_each:
        flow.new_page()
    _ranking(flow, publication)
    _charts(flow, publication)
    flow.bullets(tr("Rules"), publication.rules, _HEADING)
    flow.bullets(tr("Decisions"), publication.decisions, _HEADING)


def _footers(flow: Flow, publication: Publication) -> None:
    about = [publication.title[:70], publication.date]
    if publication.is_provisional:
        about.append(tr("Provisional"))
    add_footers(flow, about)


def _is_wide(publication: Publication) -> bool:
    return sum(_widths(publication, publication.page_columns, 8)) > _UPRIGHT_ROOM


def lay_out_protocol(publication: Publication) -> PagedDocument:
    options = publication.options
    for standing in publication.standings:
        check_size(standing)
    layout, flow = empty_pages(options.layout.paper, any(map(_is_wide, publication.standings)))
    letterhead.head(flow, publication, 19)
    for number, standing in enumerate(publication.standings):
        if number > 0 and options.layout.has_page_each:
            flow.new_page()
        _standing(flow, standing)
    flow.bullets(tr("Appeals and corrections"), list(publication.appeals()), _HEADING)
    is_preview = options.most_rows is not None
    if not is_preview:  # which has only the top of the ranking, and so cannot number its pages
        signers = options.layout.letterhead.signers or [tr("Signature"), tr("Date")]
        letterhead.signatures(flow, signers)
        _footers(flow, publication)
    return PagedDocument(publication.title, flow.pages, layout)

"""Lays out the protocol: teams, rankings, rules, appeals, and lines to sign."""

from collections.abc import Sequence

from core.base.messages import tr
from core.base.roles import Role
from core.export.publication import Publication, text_rows
from core.tables.listing import ListedColumn
from gui.publish import letterhead
from gui.publish.flow import ACCENT, RULE, SOFT, Columns, Flow, Style, fit_widths, natural_widths
from gui.publish.paged import FOOTER, MOST_ROWS, PagedDocument, check_size, empty_pages

_HEADING = Style(12.5, True, ACCENT)
_SUBHEADING = Style(10, True)
_WIDEST = 170
"""A longer text wraps."""


def _samples(publication: Publication, columns: Sequence[ListedColumn]) -> list[list[str]]:
    """A title may wrap between its words."""
    rows = publication.all_rows.head(MOST_ROWS)
    return [[*column.title.local().split(), *column.longest(rows, 20), ""] for column in columns]


def _widths(publication: Publication, columns: Sequence[ListedColumn], size: float) -> list[float]:
    return [min(_WIDEST, width) for width in natural_widths(_samples(publication, columns), size)]


def _layout(flow: Flow, publication: Publication, columns: Sequence[ListedColumn]) -> Columns:
    room = flow.size.width()
    size = 9 if sum(_widths(publication, columns, 9)) <= room else 8
    natural = _widths(publication, columns, size)
    return Columns(
        [column.title.local() for column in columns],
        fit_widths(natural, min(room, sum(natural) * 2.5), [c.is_number for c in columns]),
        [column.is_number for column in columns],
        [column.role is Role.RANK or column is publication.name_column for column in columns],
        size,
    )


def _side_by_side(flow: Flow, publication: Publication) -> list[list[ListedColumn]]:
    """Columns that do not fit go on in a further table, again under the rank and the name."""
    columns = publication.page_columns
    width = dict(zip(columns, _widths(publication, columns, 8), strict=True))
    if sum(width.values()) <= flow.size.width():
        return [list(columns)]
    lead = [c for c in columns if c.role is Role.RANK or c is publication.name_column]
    results = [
        c for c in columns if c is publication.main_column or c.role in (Role.BAND, Role.TEAM)
    ]
    parts = [list(lead)]
    for column in (c for c in dict.fromkeys([*results, *columns]) if c not in lead):
        if sum(width[one] for one in (*parts[-1], column)) > flow.size.width():
            parts.append(list(lead))
        parts[-1].append(column)
    return [list(part) for part in parts]


def _teams(flow: Flow, publication: Publication) -> None:
    columns = publication.team_columns
    layout = _layout(flow, publication, columns)
    for at, team in enumerate(publication.teams()):
        if not at:
            title = " · ".join(filter(None, [publication.name, tr("Teams")]))
            flow.paragraph(title, _HEADING, 16, keep=60)
        elif publication.options.layout.has_page_each and not publication.is_selection:
            flow.new_page()
        flow.paragraph(team.title, _SUBHEADING, 8, keep=40)
        if len(team.members):
            flow.table(layout, text_rows(columns, team.members))
        if team.note:
            flow.paragraph(team.note, Style(9, colour=SOFT))


def _standing(flow: Flow, publication: Publication) -> None:
    top = (len(flow.pages), flow.y)
    _teams(flow, publication)
    has_page_each = publication.options.layout.has_page_each
    if has_page_each and top != (len(flow.pages), flow.y):
        flow.new_page()
    flow.paragraph(publication.name or tr("Ranking"), _HEADING, 16, keep=70)
    parts = [(one, _layout(flow, publication, one)) for one in _side_by_side(flow, publication)]
    for at, (title, rows) in enumerate(publication.groups()):
        if at and has_page_each:
            flow.new_page()
        for number, (columns, layout) in enumerate(parts):
            if title or number:
                text = tr("{title} (further columns)", title=title).strip() if number else title
                flow.paragraph(text, _SUBHEADING, 10, keep=50)
            flow.table(layout, text_rows(columns, rows))
    for at, draw in enumerate(publication.charts()):
        if not at:
            flow.paragraph(tr("Distribution"), _HEADING, 16, keep=196)
        flow.picture(draw(640, 270), 450, 190)
    flow.bullets(tr("Rules"), publication.rules, _HEADING)
    flow.bullets(tr("Decisions"), publication.decisions, _HEADING)


def _footers(flow: Flow, publication: Publication) -> None:
    pages, width, y = flow.pages, flow.size.width(), flow.size.height() + FOOTER / 2
    marks = [tr("Provisional")] * publication.is_provisional
    left = " · ".join([publication.title[:70], publication.date, *marks])
    for number, page in enumerate(pages, 1):
        footer, style = Flow(flow.size, [page]), Style(8, colour=SOFT)
        footer.fill(0, y - 3, width, 0.4, RULE)
        footer.put(left, style, 0, y, width - 90)
        text = tr("Page {page} of {pages}", page=number, pages=len(pages))
        footer.put(text, style, 0, y, width, True)


def lay_out_protocol(publication: Publication) -> PagedDocument:
    """A preview has only the top of the ranking, so it cannot number its pages."""
    options, standings = publication.options, publication.standings
    for one in standings:
        check_size(one)
    is_wide = any(sum(_widths(s, s.page_columns, 8)) > 510 for s in standings)
    layout, flow = empty_pages(options.layout.paper, is_wide)
    letterhead.head(flow, publication, 19)
    for at, one in enumerate(standings):
        if at and options.layout.has_page_each:
            flow.new_page()
        _standing(flow, one)
    flow.bullets(tr("Appeals and corrections"), list(publication.appeals()), _HEADING)
    if options.most_rows is None:
        letterhead.signatures(
            flow, options.layout.letterhead.signers or [tr("Signature"), tr("Date")]
        )
        _footers(flow, publication)
    return PagedDocument(publication.title, flow.pages, layout)

"""Lays out the list of close calls, for the jury's table."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import groupby

from core.base.messages import Message, msg, tr
from core.base.problems import fault
from core.export.notation.dates import written_date
from core.margins.listing import (
    MARK_FIGURES,
    MARK_TITLES,
    WEIGHT_FIGURES,
    WEIGHT_TITLES,
    Listing,
    summary,
)
from core.margins.model import Margins
from core.margins.naming import Showing
from core.project.publish_options import Paper
from gui.publish.paper.blocks import Block, Heading, put_blocks
from gui.publish.paper.fonts import ACCENT, SOFT, Style, follow_language
from gui.publish.paper.paged import MOST_ROWS, PagedDocument, add_footers, empty_pages
from gui.publish.paper.rolls import Roll
from gui.publish.protocol.tables import plain_table

_SIZE = 8.5


def _roll(rows: Iterable[Sequence[str]], leading: int) -> Roll:
    """Rows that begin with the same `leading` cells are a run. Only its first has those cells."""
    shown: list[Sequence[str]] = []
    run_on = set()
    for _, (first, *others) in groupby(rows, lambda cells: cells[:leading]):
        shown.append(first)
        for cells in others:
            run_on.add(len(shown))
            shown.append([""] * leading + list(cells[leading:]))
    return Roll("", "", shown, run_on=run_on)


def _table(titles: Sequence[Message], roll: Roll, figures: Collection[int]) -> Block:
    return plain_table([title.local() for title in titles], roll, figures)


def lay_out_close_calls(margins: Margins, showing: Showing, paper: Paper) -> PagedDocument:
    listing = Listing(margins, Message.local, showing)
    if len(listing) > MOST_ROWS:
        text = msg(
            "At most {rows} close calls can be printed. Choose fewer steps, or copy the list.",
            rows=f"{MOST_ROWS:,}",
        )
        raise fault(text)
    title = " · ".join(filter(None, [tr("Close calls"), margins.standing.all_rules.title]))
    follow_language()
    layout, flow = empty_pages(paper, is_wide=True)
    flow.paragraph(title, Style(16, True, ACCENT))
    flow.paragraph(tr("For the jury only. It is not a result."), Style(9, colour=SOFT))
    flow.paragraph(summary(margins).local(), Style(), 8)
    blocks: list[Block] = []
    if len(listing):
        blocks.append(_table(MARK_TITLES, _roll(listing.all_mark_rows(), leading=2), MARK_FIGURES))
    if margins.weights:
        blocks.append(Heading(tr("How far each weight can move")))
        blocks.append(
            _table(WEIGHT_TITLES, _roll(listing.weight_rows(), leading=3), WEIGHT_FIGURES)
        )
    put_blocks(flow, blocks, _SIZE)
    add_footers(flow, [title[:70], written_date(date.today())])
    return PagedDocument(title, flow.pages, layout)

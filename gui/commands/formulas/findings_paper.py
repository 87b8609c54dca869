"""Lays out what a sheet gets wrong, for whoever is to mend it."""

from collections.abc import Mapping
from datetime import date
from pathlib import PurePath

from core.auditing.model import Audit
from core.base.messages import excerpt, msg, tr
from core.base.problems import fault
from core.export.notation.dates import written_date
from core.project.publish_options import Paper
from core.readers.sheet_formulas.tree import Address
from gui.commands.formulas.findings_card import Reply
from gui.commands.formulas.findings_wording import Wording
from gui.publish.paper.blocks import Block, Heading, put_blocks
from gui.publish.paper.fonts import ACCENT, SOFT, Style, follow_language
from gui.publish.paper.paged import MOST_ROWS, PagedDocument, add_footers, empty_pages
from gui.publish.paper.rolls import Roll
from gui.publish.protocol.tables import plain_table

_SIZE = 8.5


def _answer(reply: Reply | None) -> str:
    if reply is None or not reply.is_complete:
        return ""
    if reply.leaves:
        return tr("The earlier correction stays.")
    if reply.keeps:
        return tr("Kept as a correction: {reason}", reason=reply.reason.strip())
    return tr("The formula's value is used.")


def _findings(audit: Audit, wording: Wording, replies: Mapping[Address, Reply]) -> Block:
    titles = [tr("Cell"), tr("Name"), tr("What is wrong"), tr("Ranks"), tr("Answer")]
    rows = [
        [
            wording.cell(finding),
            excerpt(finding.name),
            wording.message(finding),
            wording.moves(finding.moves),
            _answer(replies.get(finding.cell)),
        ]
        for finding in audit.findings
    ]
    return plain_table(titles, Roll("", "", rows), ())


def _moves(audit: Audit, wording: Wording) -> Block:
    titles = [tr("Name"), tr("In the sheet"), tr("By the formulas")]
    rows = [[wording.who(move), move.was, move.rank] for move in audit.moved]
    return plain_table(titles, Roll("", "", rows), (1, 2))


def lay_out_findings(audit: Audit, replies: Mapping[Address, Reply], paper: Paper) -> PagedDocument:
    if max(len(audit.findings), len(audit.moved)) > MOST_ROWS:
        raise fault(msg("At most {rows} findings can be printed.", rows=f"{MOST_ROWS:,}"))
    wording = Wording(audit)
    title = tr("Check of {file}", file=excerpt(PurePath(audit.file).name))
    follow_language()
    layout, flow = empty_pages(paper, is_wide=True)
    flow.paragraph(title, Style(16, True, ACCENT))
    flow.paragraph(tr("For whoever keeps the sheet. It is not a result."), Style(9, colour=SOFT))
    flow.paragraph(wording.summary(), Style(), 8)
    if audit.not_adopted:
        flow.paragraph(wording.not_checked(), Style())
    blocks: list[Block] = []
    if audit.findings:
        blocks.append(_findings(audit, wording, replies))
    if audit.moved:
        blocks += [Heading(tr("Ranks that change")), _moves(audit, wording)]
    put_blocks(flow, blocks, _SIZE)
    add_footers(flow, [title, written_date(date.today())])
    return PagedDocument(title, flow.pages, layout)

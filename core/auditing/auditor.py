"""The one way from a workbook and its adopted rules to what it gets wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.adopting.model import Adoption
from core.adopting.survey import Survey
from core.auditing.blame import Blame, blame_moves
from core.auditing.blanks import blank_findings
from core.auditing.cells import Cells
from core.auditing.differences import difference_findings
from core.auditing.left_out import left_out_findings
from core.auditing.model import Audit, Finding
from core.auditing.moves import Order, find_moves
from core.auditing.overwritten import overwritten_findings
from core.auditing.ranges import range_findings
from core.auditing.text_numbers import find_text_numbers, text_number_findings
from core.auditing.tracing import Trace
from core.auditing.working import Working
from core.base.messages import msg
from core.base.progress import checkpoint
from core.readers.sheet_formulas.tree import Address


def _all_findings(trace: Trace, adoption: Adoption, ranks: Sequence[str]) -> Iterator[Finding]:
    """In the order of their kinds."""
    yield from overwritten_findings(trace)
    yield from range_findings(trace.cells, adoption.widened)
    yield from left_out_findings(trace.cells)
    yield from text_number_findings(trace.cells, trace.texts)
    yield from blank_findings(trace)
    yield from difference_findings(trace, ranks)


def _listed(findings: Iterator[Finding], survey: Survey) -> list[Finding]:
    """Each cell's first, by sheet, row and column."""
    by_cell: dict[Address, Finding] = {}
    for finding in findings:
        by_cell.setdefault(finding.cell, finding)
    positions = {sheet.name: position for position, sheet in enumerate(survey.sheets)}
    cells = sorted(by_cell, key=lambda cell: (positions[cell.sheet], cell.row, cell.column))
    return [by_cell[cell] for cell in cells]


def _with_moves(finding: Finding, blame: Blame) -> Finding:
    if finding.cell not in blame:
        return finding
    moves = blame[finding.cell]
    if moves is None:
        text = msg("It may have changed ranks.")
        return replace(finding, message=msg("{fact} {outcome}", fact=finding.message, outcome=text))
    return replace(finding, moves=moves)


def audit(survey: Survey, adoption: Adoption) -> Audit:
    """A formula that fails for someone, as by dividing by zero, is a finding and no fault."""
    checkpoint(msg("Checking the sheet"))
    working = Working(adoption.project)
    cells = Cells(survey, working.roster)
    trace = Trace(cells, working, adoption, find_text_numbers(cells, working))
    ranks = [column.name for column in adoption.columns if column.is_rank]
    findings = _listed(_all_findings(trace, adoption, ranks), survey)
    order = Order(working, adoption)
    moved = find_moves(trace, order)
    blame = blame_moves(trace, order, moved)
    return Audit(
        file=survey.file,
        findings=[_with_moves(finding, blame) for finding in findings],
        moved=moved,
        not_adopted=[column.name for column in adoption.kept],
        agreeing={name: int(column.is_exact.sum()) for name, column in trace.columns.items()},
        candidates=len(cells),
        ranks=ranks,
        texts=[name for name in trace.columns if name in working.scope.text_scores],
        has_several_sheets=len(survey.sheets) > 1,
    )

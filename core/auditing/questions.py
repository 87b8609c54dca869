"""Which findings may be deliberate, and what keeping one means."""

from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from core.auditing.model import Audit, Finding
from core.exact.digits import SHEET_ERROR
from core.readers.sheet_formulas.tree import Address


@dataclass(frozen=True)
class Correction:
    """A value that the sheet has in place of its formula's, and that the user keeps."""

    cell: Address
    row: int
    """The candidate's row of the roster, from 1."""
    column: str
    value: str
    reason: str


def number_in(text: str) -> Decimal | None:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


def is_overwritten(finding: Finding) -> bool:
    """Whether someone put another value there than the column's formula gives."""
    if finding.kind not in ("typed", "other_formula") or finding.row is None:
        return False
    is_error = finding.stored.startswith("#")
    if not finding.stored.strip() or is_error:
        return False
    stored = number_in(finding.stored)
    exact = number_in(finding.exact)
    if stored is None or exact is None:
        return finding.stored.strip() != finding.exact.strip()
    return abs(stored - exact) > SHEET_ERROR


def can_be_kept(finding: Finding, audit: Audit) -> bool:
    """A rank cannot, as the ranking would then say two things. Nor can a word among numbers."""
    fits = finding.column in audit.texts or number_in(finding.stored) is not None
    return is_overwritten(finding) and fits and finding.column not in audit.ranks


def kept(finding: Finding, reason: str) -> Correction:
    assert finding.row is not None
    return Correction(finding.cell, finding.row, finding.column, finding.stored, reason.strip())

"""The words for an audit's findings, which the window and the paper share."""

from collections.abc import Sequence

from core.auditing.model import Audit, Finding, Move
from core.base.messages import excerpt, some, tr, trn

_MOST_MOVES = 8


class Wording:
    """Puts one audit into the user's language."""

    def __init__(self, audit: Audit) -> None:
        self._audit = audit
        sheets = {finding.cell.sheet for finding in audit.findings}
        self._names_sheets = audit.has_several_sheets or len(sheets) > 1

    def summary(self) -> str:
        audit = self._audit
        if not audit.findings:
            return tr("Nothing wrong was found in the formulas that were checked.")
        found = trn("{n} cell needs a look.", "{n} cells need a look.", len(audit.findings))
        if not audit.moved:
            return found + " " + tr("No rank changes.")
        moved = trn(
            "With the formulas put right, {n} rank changes.",
            "With the formulas put right, {n} ranks change.",
            len(audit.moved),
        )
        return f"{found} {moved}"

    def not_checked(self) -> str:
        names = [tr("“{text}”", text=excerpt(name)) for name in self._audit.not_adopted]
        if not names:
            return ""
        return tr("Not checked, as the formula cannot be taken over: {columns}.", columns=names)

    def cell(self, finding: Finding) -> str:
        if self._names_sheets:
            return f"{excerpt(finding.cell.sheet, 31)}!{finding.cell.name}"
        return finding.cell.name

    def subject(self, finding: Finding) -> str:
        """Whose cell it is, and in which column."""
        return " · ".join(excerpt(part, 40) for part in (finding.name, finding.column) if part)

    def message(self, finding: Finding) -> str:
        text = finding.message.local()
        return text[:1].upper() + text[1:]

    def who(self, move: Move) -> str:
        return excerpt(move.name, 40) or tr("No. {row}", row=move.row)

    def moves(self, moves: Sequence[Move]) -> str:
        """Each with the sheet's rank, and then the right one."""
        named = [
            f"{self.who(move)} {move.was or '–'} → {move.rank or '–'}"
            for move in moves[:_MOST_MOVES]
        ]
        return tr("{text}", text=some(named, len(moves)))

"""What `cutline audit` writes: the text, and the data of its JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from core.adopting.model import KeptColumn
from core.auditing.model import Audit, Finding, FindingKind, Move
from core.base.messages import excerpt

_FORMAT = 1
_MOVES_NAMED = 6
"""Under one finding. The list at the end has them all."""
_HEADINGS: dict[FindingKind, str] = {
    "typed": "Typed over a formula",
    "other_formula": "Another formula than its column",
    "range": "Ranges that miss something",
    "left_out": "Left out of a sum",
    "text_number": "Marks stored as text",
    "blank": "Empty marks taken for zero",
    "differs": "Values that are not their formula's",
}


def _rank_data(rank: str) -> int | float | None:
    """A cell of ranks may be empty, or hold an error or a word."""
    whole, _, decimals = rank.removeprefix("-").partition(".")
    if not (whole + decimals).isascii() or not (whole + decimals).isdecimal():
        return None
    return float(rank) if "." in rank else int(rank)


def audit_data(audit: Audit) -> dict[str, Any]:
    findings = [
        {
            "sheet": finding.cell.sheet,
            "cell": finding.cell.name,
            "kind": finding.kind,
            "message": str(finding.message),
        }
        for finding in audit.findings
    ]
    moved = [
        {"row": move.row, "was": _rank_data(move.was), "rank": _rank_data(move.rank)}
        for move in audit.moved
    ]
    return {
        "format": _FORMAT,
        "findings": findings,
        "moved": moved,
        "not_adopted": list(audit.not_adopted),
    }


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def _who(move: Move) -> str:
    return excerpt(move.name) or f"No. {move.row}"


def _change(move: Move) -> str:
    return f"{excerpt(move.was) or 'none'} → {move.rank or 'none'}"


def _finding_lines(finding: Finding, has_several_sheets: bool) -> Iterator[str]:
    sheet = f"{excerpt(finding.cell.sheet)}!" if has_several_sheets else ""
    yield f"  {sheet}{finding.cell.name}: {finding.message}"
    if finding.moves:
        named = [f"{_who(move)} {_change(move)}" for move in finding.moves[:_MOVES_NAMED]]
        if rest := len(finding.moves) - len(named):
            named.append(f"and {rest} more")
        yield f"    It changed ranks: {', '.join(named)}."


def _lines(audit: Audit, kept: Sequence[KeptColumn]) -> Iterator[str]:
    yield (
        f"{excerpt(audit.file, 200)}: {_counted(len(audit.findings), 'finding')} in "
        f"{_counted(len(audit.agreeing), 'adopted column')} for "
        f"{_counted(audit.candidates, 'candidate')}, and "
        f"{_counted(len(audit.moved), 'wrong rank')}."
    )
    for kind, heading in _HEADINGS.items():
        if findings := [finding for finding in audit.findings if finding.kind == kind]:
            yield f"\n{heading}"
        for finding in findings:
            yield from _finding_lines(finding, audit.has_several_sheets)
    if audit.moved:
        yield "\nRanks, in the sheet → by the rule"
    for move in audit.moved:
        yield f"  {_who(move)}: {_change(move)}"
    if kept:
        yield "\nNot adopted, so their values were not checked"
    for column in kept:
        yield f"  {excerpt(column.name)}: {column.cause}"


def audit_text(audit: Audit, kept: Sequence[KeptColumn]) -> str:
    return "".join(f"{line}\n" for line in _lines(audit, kept))

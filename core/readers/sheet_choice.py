"""Chooses which of a workbook's sheets to read."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from core.base.names import fold
from core.readers.shape.header import HeaderGuess
from core.readers.table import ReadOptions
from core.rules.model import Rules


@dataclass(frozen=True)
class SheetChoice:
    """The sheets to read. A sheet with blocks side by side has a header for each."""

    chosen: list[HeaderGuess]
    rivals: list[HeaderGuess] = field(default_factory=list)
    """Sheets that fit as well as the one chosen, so that the user must choose."""
    passed_over: list[HeaderGuess] = field(default_factory=list)
    """The visible sheets that fit less well, unless the user named the sheets."""


def column_names(header: HeaderGuess) -> set[str]:
    """Folded. Over blocks side by side, the headings differ from sheet to sheet."""
    row = header.rows[-1] if header.repeats_names else header.row
    return set(map(fold, row.filled))


def is_alike(one: HeaderGuess, other: HeaderGuess) -> bool:
    names, others = column_names(one), column_names(other)
    return 2 * len(names & others) >= max(len(names), len(others)) > 1


def _merit(header: HeaderGuess) -> tuple[int, bool, bool]:
    return header.matched, not header.grid.is_hidden, len(header.row.filled) > 1  # notes last


def choose_sheets(
    headers: Sequence[HeaderGuess], rules: Rules | None, options: ReadOptions
) -> SheetChoice:
    if options.sheets:
        return SheetChoice(list(headers))
    best = max(headers, key=_merit)
    visible = [header for header in headers if not header.grid.is_hidden]
    fitting = [header for header in headers if _merit(header) == _merit(best)]
    if options.all_sheets and not best.needs:
        fitting = [header for header in fitting if header is best or is_alike(header, best)]
    elif options.all_sheets and rules and rules.key:  # each round has its own columns
        key = [need for need in best.needs if fold(rules.key) in need.spellings]
        fitting = [h for h in visible if all(map(h.finder.find, key)) and h.matched > 1] or fitting
    chosen = fitting if options.all_sheets else [best]
    rivals = [header for header in fitting if header not in chosen]
    return SheetChoice(chosen, rivals, [header for header in visible if header not in fitting])

"""Chooses which of a workbook's sheets to read."""

from collections.abc import Sequence
from dataclasses import field

from core.base.frozen import FrozenValue
from core.base.names import fold
from core.readers.shape.header import HeaderGuess
from core.readers.table import ReadOptions
from core.rules.model import Rules


class SheetChoice(FrozenValue):
    """The sheets to read. A sheet with blocks side by side has a header for each."""

    chosen: list[HeaderGuess]
    rivals: list[HeaderGuess] = field(default_factory=list)
    """Sheets that fit as well as the one chosen, so that the user must choose."""
    passed_over: list[HeaderGuess] = field(default_factory=list)
    """The visible sheets that fit less well, unless the user named the sheets."""


def column_names(header: HeaderGuess) -> set[str]:
    """The folded names, without any headings over blocks, which differ from sheet to sheet."""
    row = header.rows[-1] if header.repeats_names else header.row
    return set(map(fold, row.filled))


def is_alike(first: HeaderGuess, second: HeaderGuess) -> bool:
    """Whether two headers share at least half of the longer one's names."""
    first_names = column_names(first)
    second_names = column_names(second)
    longer = max(len(first_names), len(second_names))
    return longer > 1 and 2 * len(first_names & second_names) >= longer


def _merit(header: HeaderGuess) -> tuple[int, bool, bool]:
    """Needed columns count first, then being visible, then being a table and not a note."""
    return header.matched, not header.grid.is_hidden, len(header.row.filled) > 1


def _with_the_key(headers: Sequence[HeaderGuess], key: str) -> list[HeaderGuess]:
    """The sheets that have the key and some other needed column, as each round has its own."""
    rounds = []
    for header in headers:
        key_needs = [need for need in header.needs if fold(key) in need.spellings]
        if header.matched > 1 and all(map(header.finder.find, key_needs)):
            rounds.append(header)
    return rounds


def _all_that_fit(
    fitting: list[HeaderGuess], visible: list[HeaderGuess], rules: Rules | None
) -> list[HeaderGuess]:
    """What “all the sheets” means. The `fitting` ones have the highest merit."""
    best = fitting[0]
    if not best.needs:
        return [header for header in fitting if header is best or is_alike(header, best)]
    if rules and rules.key:
        return _with_the_key(visible, rules.key) or fitting
    return fitting


def choose_sheets(
    headers: Sequence[HeaderGuess], rules: Rules | None, options: ReadOptions
) -> SheetChoice:
    if options.sheets:
        return SheetChoice(list(headers))
    highest_merit = max(map(_merit, headers))
    fitting = [header for header in headers if _merit(header) == highest_merit]
    visible = [header for header in headers if not header.grid.is_hidden]
    if options.all_sheets:
        fitting = _all_that_fit(fitting, visible, rules)
    passed_over = [header for header in visible if header not in fitting]
    if options.all_sheets:
        return SheetChoice(fitting, passed_over=passed_over)
    return SheetChoice(fitting[:1], rivals=fitting[1:], passed_over=passed_over)

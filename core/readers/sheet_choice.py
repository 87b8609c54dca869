"""Chooses which of a workbook's sheets to read."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.readers.shape.header import HeaderGuess
from core.readers.table import ReadOptions
from core.rules.model import Rules


@dataclass(frozen=True)
class SheetChoice:
    """The sheets to read."""

    chosen: list[HeaderGuess]
    rivals: list[HeaderGuess]
    """Sheets that fit as well as the one chosen, so that the user must choose."""
    warnings: list[Message]


def is_alike(one: HeaderGuess, other: HeaderGuess) -> bool:
    names, others = ({*map(fold, header.row.filled)} for header in (one, other))
    return 2 * len(names & others) >= max(len(names), len(others)) > 1


def choose_sheets(
    headers: Sequence[HeaderGuess], rules: Rules | None, options: ReadOptions
) -> SheetChoice:
    if options.sheets:
        return SheetChoice(list(headers), [], [])

    def merit(header: HeaderGuess) -> tuple[int, bool, bool]:
        return header.matched, not header.grid.is_hidden, len(header.row.filled) > 1  # notes last

    best = max(headers, key=merit)
    visible = [header for header in headers if not header.grid.is_hidden]
    fitting = [header for header in headers if merit(header) == merit(best)]
    if options.all_sheets and not best.needs:
        fitting = [header for header in fitting if header is best or is_alike(header, best)]
    elif options.all_sheets and rules and rules.key:  # each round has its own columns
        key = [need for need in best.needs if fold(rules.key) in need.spellings]
        fitting = [h for h in visible if all(map(h.finder.find, key)) and h.matched > 1] or fitting
    chosen = fitting if options.all_sheets else [best]
    warnings = []
    if best.grid.is_hidden:
        text = msg(
            "the sheet “{sheet}” is read, though it is hidden.", sheet=excerpt(best.grid.sheet)
        )
        warnings.append(text)
    for other in visible if best.matched else ():
        is_near = other.matched >= max(1, best.matched - 1) or is_alike(other, best)
        missing = [n.name for n in best.needs if best.finder.find(n) and not other.finder.find(n)]
        if other not in fitting and is_near and missing:
            text = msg(
                "the sheet “{sheet}” nearly fits, but is not read, as it lacks: {names}.",
                sheet=excerpt(other.grid.sheet),
                names=missing[:5],
            )
            warnings.append(text)
    return SheetChoice(chosen, [header for header in fitting if header not in chosen], warnings)

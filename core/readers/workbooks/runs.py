"""A cell whose text is set in several ways, as a reader sees it.

Joined plainly, 72 with a raised footnote mark would be 721, and 60 corrected to 65 would be 6065.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Effect(Enum):
    """A way of setting text that changes what it says."""

    PLAIN = auto()
    RAISED = auto()
    LOWERED = auto()
    STRUCK = auto()
    HIDDEN = auto()


class Run(NamedTuple):
    """A stretch of a cell's text."""

    text: str
    effect: Effect


_SMALL_DIGITS = {
    Effect.RAISED: str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    Effect.LOWERED: str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}


def font_effect(is_struck: bool, script: int) -> Effect:
    """Of a font in XLS or XLSB, where `script` is 1 for raised text and 2 for lowered."""
    if is_struck:
        return Effect.STRUCK
    return {1: Effect.RAISED, 2: Effect.LOWERED}.get(script, Effect.PLAIN)


def cut_into_runs(text: str, starts: Sequence[tuple[int, Effect]], first: Effect) -> list[Run]:
    """`starts` has each place where the effect changes, counted in UTF-16 units."""
    units = text.encode("utf-16-le", "surrogatepass")
    changes = [(0, first), *starts]
    ends = [start for start, _ in starts] + [len(units)]
    return [
        Run(units[2 * start : 2 * end].decode("utf-16-le", "replace"), effect)
        for (start, effect), end in zip(changes, ends, strict=True)
    ]


def shown_text(runs: Sequence[Run]) -> str:
    """Without what is hidden or struck out, and with raised or lowered digits as such.

    An effect on all of the text is the cell's format, which does not count.
    """
    visible = [run for run in runs if run.effect is not Effect.HIDDEN]
    effects = {run.effect for run in visible if run.text.strip()}
    if len(effects) <= 1:
        return "".join(run.text for run in visible)
    return "".join(
        run.text.translate(_SMALL_DIGITS.get(run.effect, {}))
        for run in visible
        if run.effect is not Effect.STRUCK
    )

"""The parts of a weighted score, once a roster has settled what they are out of."""

from dataclasses import dataclass

from core.exact.digits import fraction_text
from core.rules.model import Part


@dataclass(frozen=True)
class PercentPart(Part):
    """A part whose values are percentages. Like them, its `out_of` is a fraction of 1."""


def out_of_text(part: Part) -> str:
    if isinstance(part, PercentPart):
        return f"{fraction_text(100 * part.out_of)}%"
    return fraction_text(part.out_of)

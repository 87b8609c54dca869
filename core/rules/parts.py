"""The parts of a weighted score, once a roster has settled what they are out of."""

from core.exact.digits import fraction_text
from core.rules.model import Part


def out_of_text(part: Part) -> str:
    if part.is_percent:
        return f"{fraction_text(100 * part.out_of)}%"
    return fraction_text(part.out_of)

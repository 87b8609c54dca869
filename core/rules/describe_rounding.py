"""A score's way of rounding, in words."""

from core.base.messages import Message, msg, msgn
from core.rules.model import Rounding, Score

WAY_TITLES: dict[Rounding, Message] = {
    "half_up": msg("to the nearest, a half up"),
    "half_even": msg("to the nearest, a half to even"),
    "down": msg("down, toward zero"),
    "up": msg("up, away from zero"),
    "none": msg("only where it is shown"),
}
"""For a list to choose from. Each goes on from the word “Rounded”."""


def with_rounding(text: object, score: Score) -> Message:
    """A phrase that ends in a score's value or its meaning, followed by how that is rounded."""
    places = score.places
    match score.rounding:
        case "half_even":
            return msgn(
                "{working}, rounded to {n} decimal with a half going to the even digit",
                "{working}, rounded to {n} decimals with a half going to the even digit",
                places,
                working=text,
            )
        case "down":
            return msgn(
                "{working}, rounded down to {n} decimal",
                "{working}, rounded down to {n} decimals",
                places,
                working=text,
            )
        case "up":
            return msgn(
                "{working}, rounded up to {n} decimal",
                "{working}, rounded up to {n} decimals",
                places,
                working=text,
            )
        case "none":
            return msg("{working}, with all its further decimals counting", working=text)
        case "half_up":
            return msgn(
                "{working}, rounded to {n} decimal",
                "{working}, rounded to {n} decimals",
                places,
                working=text,
            )

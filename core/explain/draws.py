"""Says what a draw was made from, so that anyone can repeat it."""

from core.base.messages import Message, msg, quote
from core.frames.frame import Frame


def draw_phrase(frame: Frame, seed: str) -> Message:
    """For a draw whose tickets are `Frame.tickets_or_names`."""
    if frame.key_columns:
        return msg("a draw by key with seed {seed}", seed=quote(seed))
    if frame.names_as_tickets is not None:
        return msg("a draw by name with seed {seed}", seed=quote(seed))
    return msg("a draw by row with seed {seed}", seed=quote(seed))

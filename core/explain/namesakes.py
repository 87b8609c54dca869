"""What to call an entrant in the window, so that namesakes can be told apart."""

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.frames.frame import Frame


def _has_namesake(frame: Frame, index: int) -> bool:
    is_alike = arrays.flags(True, len(frame))
    for name in frame.label_columns:
        cells = frame.columns[name]
        is_alike = is_alike & cells.eq_missing(cells[index])
    return is_alike.sum() > 1


def distinct_label(frame: Frame, index: int) -> Message:
    """A label that another has too gets the id, or else the row."""
    label = frame.label(index)
    if not (frame.label_cell(index) and _has_namesake(frame, index)):
        return label
    ids = frame.tickets() if frame.key_columns else frame.ids_as_tickets
    is_called_by_key = not set(frame.key_columns).isdisjoint(frame.label_columns)
    if ids is None or not ids[index] or is_called_by_key:
        return frame.label_with_row(index)
    return msg("{who} ({value})", who=label, value=excerpt(ids[index]))

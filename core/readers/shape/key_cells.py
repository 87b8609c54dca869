"""Keeps a row of correct answers with its table's columns, once it is no candidate."""

from collections.abc import Sequence
from dataclasses import replace

from core.readers.purposes.headers import says_name, says_question
from core.readers.purposes.questions import may_say_version
from core.readers.shape.key_labels import is_label, is_plain_label, version_in
from core.values.cells import Cells


def _label_position(columns: Sequence[Cells], texts: Sequence[str]) -> int | None:
    """Of several cells that read like a label, the others are answers."""

    def likeness(position: int) -> tuple[bool, ...]:
        header = columns[position].header
        return is_plain_label(texts[position]), not says_question(header), says_name(header)

    positions = [position for position, text in enumerate(texts) if is_label(text)]
    return max(positions, key=likeness, default=None)


def with_key_row(columns: Sequence[Cells], row: Sequence[str]) -> list[Cells]:
    """The row's label is dropped. “KEY B” fills an empty cell under Version with its B."""
    texts = list(row)
    label_position = _label_position(columns, texts)
    version = ""
    if label_position is not None:
        version = version_in(texts[label_position])
        texts[label_position] = ""
    earlier_count = max(len(cells.answers) for cells in columns)
    changed = []
    for cells, text in zip(columns, texts, strict=True):
        earlier = cells.answers or ("",) * earlier_count
        answer = text or (version if may_say_version(cells.header) else "")
        changed.append(replace(cells, answers=(*earlier, answer)))
    return changed

"""The tables of the view of close calls."""

from gui.widgets.look import Look
from gui.widgets.text_model import TextModel

_LEADING = 2
"""The first columns, which say whose the row is. A run of rows has the same texts there."""


class CallsModel(TextModel):
    """The first row of each run stands out."""

    def look(self, row: int, section: int) -> Look:
        if section >= _LEADING:
            return Look()
        is_repeat = row > 0 and self.texts(row)[:_LEADING] == self.texts(row - 1)[:_LEADING]
        return Look(tone="soft") if is_repeat else Look(is_bold=True)

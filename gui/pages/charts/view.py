"""What the views of the Charts tab share."""

from PySide6.QtCore import Signal

from gui.pages.page import Tab


class ChartsView(Tab):
    """Like any tab, it follows the session only while it is seen."""

    picked = Signal()
    """It has selected some entrants, whom the Ranking tab is to show."""
    cell_wanted = Signal(object, str)
    """The window is to go to this `EntrantRef`'s cell in this column."""

    def copy(self) -> None:
        """What Edit > Copy does. A view that has something to select says how."""

"""What the views of the Charts tab share."""

from PySide6.QtCore import Signal

from gui.commands.commands import Commands
from gui.pages.page import Tab
from gui.state.session import Session


class ChartsView(Tab):
    """Like any tab, it follows the session only while it is seen."""

    picked = Signal()
    """It has selected some entrants, whom the Ranking tab is to show."""
    cell_wanted = Signal(object, str)
    """The window is to go to this `EntrantRef`'s cell in this column."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session)
        self.commands = commands

    def copy(self) -> None:
        """What Edit > Copy does. A view that has something to select says how."""

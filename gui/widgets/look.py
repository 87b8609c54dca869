"""How a table's cell is drawn, beyond its text."""

from dataclasses import dataclass

from gui.widgets.paged_model import DataRole

CAPTION = DataRole.UserRole + 2
"""A header's role for a word to stand under the column's title."""
LOOK = DataRole.UserRole
"""A cell's role for its `Look`."""


@dataclass
class Look:
    """How a cell is drawn. Each mark has a shape as well as a colour."""

    tone: str = "text"
    is_bold: bool = False
    is_struck: bool = False
    is_faulty: bool = False
    broke_tie: bool = False
    moved: int = 0
    """How many ranks the last edit moved the candidate up."""
    is_cut: bool = False
    """The row has a team's last seat, so a line is drawn under it."""
    is_in_columns: bool = False
    """The text is laid out for a terminal, where a Korean letter takes two places."""
    note: str = ""

"""The commands that a tab may offer as buttons."""

from dataclasses import dataclass

from gui.commands.opening import Opening
from gui.commands.reloading import Reloading
from gui.commands.saving import Saving


@dataclass(frozen=True)
class Commands:
    """One window's commands."""

    opening: Opening
    saving: Saving
    reloading: Reloading

"""The About box."""

from PySide6.QtWidgets import QWidget

from core import __version__
from core.base.messages import tr
from gui.widgets.basic import heading, label
from gui.widgets.dialog import Dialog


class AboutDialog(Dialog):
    """The version and the licences."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Cutline"))
        self.lay_out(
            460,
            220,
            heading(f"Cutline {__version__}", 1.5),
            label(tr("Ranks candidates and selects teams, exactly."), wraps=True),
            label(
                tr("Free software under the MIT licence. It uses Qt under the LGPL, version 3."),
                "soft",
                wraps=True,
            ),
            label(tr("The Korean and Russian translations are model-made."), "soft", wraps=True),
            None,
        )

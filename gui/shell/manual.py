"""The manual, offline, and the About box."""

from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from core import __version__
from core.base import resources
from core.base.messages import tr
from gui.widgets.basic import heading, label, row
from gui.widgets.dialog import Dialog

PAGES = (
    "walkthrough",
    "term",
    "choices",
    "split",
    "standings",
    "doubts",
    "reloading",
    "publishing",
    "columns",
    "window",
    "rosters",
    "gallery",
    "rules",
    "command-line",
    "project-file",
)


class ManualDialog(Dialog):
    """The pages of `docs`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"))
        self._paths = [resources.MANUAL / f"{page}.md" for page in PAGES]
        self.pages = QListWidget()
        self.pages.setSpacing(3)
        self.pages.setAccessibleName(tr("Contents"))
        self.pages.addItems(
            [p.read_text("utf-8").partition("\n")[0].lstrip("# ") for p in self._paths]
        )
        self.pages.setFixedWidth(self.pages.sizeHintForColumn(0) + 36)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Manual"))
        self.text.setSearchPaths([str(resources.MANUAL)])
        self.text.document().setDocumentMargin(16)
        self.text.anchorClicked.connect(self._follow)
        self.pages.currentRowChanged.connect(self._open)
        self.pages.setCurrentRow(0)
        self.lay_out(1000, 660, row(self.pages, self.text))

    def _open(self, at: int) -> None:
        self.text.setMarkdown(self._paths[at].read_text("utf-8"))

    def _follow(self, link: QUrl) -> None:
        if (page := link.fileName().removesuffix(".md")) in PAGES:
            self.pages.setCurrentRow(PAGES.index(page))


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

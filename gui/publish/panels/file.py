"""What kind of file a publication is."""

from dataclasses import replace

from core.base.messages import tr
from core.export.choosing.presets import PRESETS
from core.export.formats import Format
from gui.publish.draft import Draft
from gui.publish.formats import publication_formats
from gui.publish.panels.panel import Panel, form_rows, show_choice
from gui.widgets.basic import choice, offer


def _title(form: Format) -> str:
    """A PDF is called a protocol, which a list that has other formats too is not."""
    assert form.title
    return tr("Pages (PDF)") if form.name == "pdf" else form.title.local()


class FilePanel(Panel):
    """The format where the preset has several, the size of the paper, and a table's separator."""

    def __init__(self) -> None:
        super().__init__()
        self.form = choice(tr("Format"))
        self.paper = choice(tr("Paper"), [("A4", "A4"), ("Letter", "Letter")])
        separators = [(tr("Comma"), ","), (tr("Semicolon"), ";"), (tr("Tab"), "\t")]
        self.separator = choice(tr("Separator"), separators)
        self.form.currentIndexChanged.connect(self._choose_format)
        self.paper.currentIndexChanged.connect(
            lambda: self.change_layout(paper=self.paper.currentData())
        )
        self.separator.currentIndexChanged.connect(
            lambda: self.change_layout(separator=self.separator.currentData())
        )
        self._rows = form_rows(self.form, self.paper, self.separator)
        self.setLayout(self._rows)

    def suits(self, draft: Draft) -> bool:
        has_formats = len(PRESETS[draft.publication.preset].forms) > 1
        return has_formats or draft.form.is_on_paper or draft.form.has_separator

    def fill(self, draft: Draft) -> None:
        forms = [publication_formats()[name] for name in PRESETS[draft.publication.preset].forms]
        titles = [(_title(form), form.name) for form in forms]
        offer(self.form, titles, draft.form.name)
        show_choice(self.paper, draft.publication.layout.paper)
        show_choice(self.separator, draft.publication.layout.separator)
        self._rows.setRowVisible(self.form, len(forms) > 1)
        self._rows.setRowVisible(self.paper, draft.form.is_on_paper)
        self._rows.setRowVisible(self.separator, draft.form.has_separator)

    def _choose_format(self) -> None:
        self.change(replace(self.draft.publication, form=self.form.currentData()))

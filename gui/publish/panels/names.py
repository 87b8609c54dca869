"""How a publication shows the names."""

from core.base.messages import tr
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel, Tab, form_rows, show_choice
from gui.widgets.basic import choice


class NamesPanel(Panel):
    """The names themselves, or what stands in for them."""

    tab = Tab.CONTENTS

    def __init__(self) -> None:
        super().__init__()
        ways = [
            (tr("Show names"), "names"),
            (tr("Ids in place of names"), "ids"),
            (tr("Mask names (K**)"), "masked"),
        ]
        self.names = choice(tr("Names"), ways)
        self.names.currentIndexChanged.connect(self._choose)
        self.setLayout(form_rows(self.names))

    def suits(self, draft: Draft) -> bool:
        return True

    def fill(self, draft: Draft) -> None:
        show_choice(self.names, draft.publication.names)

    def _choose(self) -> None:
        self.change(self.draft.ticks.with_names(self.names.currentData()))

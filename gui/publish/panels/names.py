"""How a publication shows the names."""

from core.base.messages import tr
from core.export.formats import Preview
from core.export.naming.name_order import is_family_first, is_order_a_guess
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
            (tr("Initials (Chen D.)"), "initials"),
            (tr("Ids in place of names"), "ids"),
            (tr("Mask names (K**)"), "masked"),
        ]
        self.names = choice(tr("Names"), ways)
        self.names.currentIndexChanged.connect(self._choose)
        ends = [(tr("Comes last"), "last"), (tr("Comes first"), "first")]
        self.family_name = choice(tr("Family name"), ends)
        self.family_name.currentIndexChanged.connect(
            lambda: self.change_layout(family_name=self.family_name.currentData())
        )
        orders = [
            (tr("As the names are written"), "guessed"),
            (tr("By the last word of each name"), "last"),
        ]
        self.order = choice(tr("Alphabetical order"), orders)
        self.order.currentIndexChanged.connect(
            lambda: self.change_layout(family_name=self.order.currentData())
        )
        self._rows = form_rows(self.names, self.family_name, self.order)
        self.setLayout(self._rows)

    def suits(self, draft: Draft) -> bool:
        return True

    def fill(self, draft: Draft) -> None:
        show_choice(self.names, draft.publication.names)
        people = draft.standing.frame
        if not people.name_columns:
            people = draft.result.roster
        is_asked = draft.publication.names == "initials" and is_order_a_guess(people)
        self._rows.setRowVisible(self.family_name, is_asked)
        if is_asked:
            is_first = is_family_first(people, draft.publication.layout.family_name)
            show_choice(self.family_name, "first" if is_first else "last")
        has_lists = draft.standing.rules.way.makes_classes and draft.form.preview is Preview.REPORT
        is_sorted = has_lists and draft.publication.names == "names" and is_order_a_guess(people)
        self._rows.setRowVisible(self.order, is_sorted)
        is_last = draft.publication.layout.family_name == "last"
        show_choice(self.order, "last" if is_last else "guessed")

    def _choose(self) -> None:
        self.change(self.draft.ticks.with_names(self.names.currentData()))

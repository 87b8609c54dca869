"""Which columns a publication shows."""

from core.base.messages import tr
from core.export.choosing.ticks import Item
from core.export.formats import Preview
from gui.publish.draft import Draft
from gui.publish.panels.panel import CardAwarePanel, Tab
from gui.publish.panels.tick_list import TickList
from gui.widgets.basic import button, column, label, row, tip

_LEAST_HEIGHT = 110


def _used_by_starter(draft: Draft) -> list[Item]:
    from core.export.word.starter_columns import starter_columns

    used = starter_columns(draft.standing, draft.publication.layout.template, draft.pick)
    return [item for item in draft.table_columns if item.columns & used]


class ColumnsPanel(CardAwarePanel):
    """A tick for each, with All and None."""

    tab = Tab.CONTENTS
    stretch = 1

    def __init__(self) -> None:
        super().__init__()
        self.columns = TickList(tr("Columns"))
        self.columns.setMinimumHeight(_LEAST_HEIGHT)
        self.columns.ticked.connect(self._tick)
        every = button(tr("All"), self._tick_all)
        every.setToolTip(tip(tr("All but those that are private, or hidden in the window")))
        none = button(tr("None"), lambda: self.change(self.draft.ticks.with_no_column()))
        top = row(label(tr("Columns")), None, every, none, spacing=4)
        only_the_card = tr("These ticks choose what the template's report card shows.")
        self._card_hint = label(only_the_card, "soft", wraps=True)
        self.setLayout(column(top, self._card_hint, self.columns, spacing=4))

    def suits(self, draft: Draft) -> bool:
        return not draft.template_file or self.has_cards(draft)

    def fill(self, draft: Draft) -> None:
        self._card_hint.setVisible(bool(draft.template_file))
        if draft.form.preview is Preview.TEMPLATE and not self.has_cards(draft):
            self.columns.show_items(_used_by_starter(draft), draft.ticks)
        else:
            self.columns.show_items(draft.table_columns, draft.ticks, draft.mentioned_columns)

    def _tick(self, item: Item, is_ticked: bool) -> None:
        self.change(self.draft.ticks.with_ticks([item], is_ticked, self.draft.before))

    def _tick_all(self) -> None:
        self.change(self.draft.ticks.with_every_column(self.columns.listed, self.draft.before))

"""Which standings a publication holds."""

from dataclasses import replace

from core.base.messages import tr
from core.export.choosing.ticks import Item
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel, Tab, form_rows
from gui.publish.panels.tick_list import TickList
from gui.widgets.basic import choice, column, label, offer

_MOST_IN_SIGHT = 4


class StandingPanel(Panel):
    """For a format that holds one."""

    tab = Tab.CONTENTS

    def __init__(self) -> None:
        super().__init__()
        self.standing = choice(tr("Standing"))
        self.standing.currentIndexChanged.connect(self._choose)
        self.setLayout(form_rows(self.standing))

    def suits(self, draft: Draft) -> bool:
        is_one_written = not (draft.form.holds_all_standings and draft.is_for_everyone)
        return is_one_written and not draft.shown and len(draft.result.standings) > 1

    def fill(self, draft: Draft) -> None:
        offer(self.standing, [(name, name) for name in draft.result.standings], draft.standing.name)

    def _choose(self) -> None:
        self.change(replace(self.draft.publication, standing=self.standing.currentData()))


class StandingsPanel(Panel):
    """For a format that holds several."""

    tab = Tab.CONTENTS

    def __init__(self) -> None:
        super().__init__()
        self.standings = TickList(tr("Standings"))
        self.standings.ticked.connect(self._tick)
        self.setLayout(column(label(tr("Standings")), self.standings, spacing=4))

    def suits(self, draft: Draft) -> bool:
        return bool(draft.ticks.standings)

    def fill(self, draft: Draft) -> None:
        self.standings.show_items(draft.ticks.standings, draft.ticks)
        lines = min(self.standings.count(), _MOST_IN_SIGHT)
        self.standings.setFixedHeight(lines * self.standings.sizeHintForRow(0) + 8)

    def _tick(self, item: Item, is_ticked: bool) -> None:
        self.change(self.draft.ticks.with_ticks([item], is_ticked, self.draft.before))

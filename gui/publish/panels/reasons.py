"""Whether a publication gives the reasons, which are free text and may tell of anything."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox

from core.base.messages import tr
from core.project.model import Project
from gui.publish.draft import Draft
from gui.publish.panels.panel import Panel, Tab
from gui.widgets.basic import column


def _has_reasons(project: Project) -> bool:
    return bool(project.decisions) or any(entry.reason for entry in project.log)


class ReasonsPanel(Panel):
    """One tick for appeals and decisions, and another for declines."""

    tab = Tab.CONTENTS

    def __init__(self) -> None:
        super().__init__()
        self.reasons = QCheckBox(tr("Give the reasons for appeals and decisions"))
        self.decline_reasons = QCheckBox(tr("Give the reasons for declines"))
        self.reasons.toggled.connect(self._choose_reasons)
        self.decline_reasons.toggled.connect(self._choose_decline_reasons)
        self.setLayout(column(self.reasons, self.decline_reasons, spacing=4))

    def suits(self, draft: Draft) -> bool:
        project = draft.result.project
        return draft.form.holds_all_standings and (_has_reasons(project) or bool(project.declines))

    def fill(self, draft: Draft) -> None:
        project = draft.result.project
        self.reasons.setVisible(_has_reasons(project))
        self.reasons.setChecked(draft.ticks.has_reasons)
        self.decline_reasons.setVisible(bool(project.declines))
        self.decline_reasons.setChecked(draft.ticks.has_decline_reasons)
        self.setEnabled(draft.publication.names == "names")

    def _choose_reasons(self, is_ticked: bool) -> None:
        self.change(replace(self.draft.publication, has_reasons=is_ticked))

    def _choose_decline_reasons(self, is_ticked: bool) -> None:
        self.change(replace(self.draft.publication, has_decline_reasons=is_ticked))

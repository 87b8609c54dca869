"""Splitting everyone into teams that are alike."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from core.base.messages import tr
from core.jobs import job_columns, split_columns, team_jobs
from core.project import edits
from core.ways.split.way import PAIR_KEYS, Split
from gui.state.session import Session
from gui.widgets.basic import choice, label
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import NamesButton, team_names, text_edit


class SplitDialog(Dialog):
    """It starts with the split that there is, or else with columns that it guesses."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Split into balanced teams"), tr("Split"))
        project = session.to_store()
        self._session = session
        self._roster = edits.roster_of(project)
        self._rules = project.rules
        names, none = list(self._roster.columns), tr("(none)")
        scores = [score.name for score in self._rules.top.scores if not score.for_each]
        columns = split_columns.starting_columns(self._roster, self._rules)
        self._in_rules = columns if Split.of(self._rules.top) else {}
        self.into = text_edit(
            tr("Teams"), split_columns.starting_teams(self._roster, self._rules, columns["pin"])
        )
        self.into.setPlaceholderText("7A, 7B, 7C")
        titles = {
            "balance": tr("Equal means of"),
            "spread": tr("Shared out evenly"),
            "friends": tr("Friends are named in"),
            "apart_from": tr("Apart from those named in"),
            "together_with": tr("Together with those named in"),
        }
        self.lists = {
            key: NamesButton(
                title, [*names, *scores] if key == "balance" else names, columns[key], none
            )
            for key, title in titles.items()
        }
        options = [(none, ""), *((name, name) for name in names)]
        titles = {
            "apart": tr("Tags to keep apart"),
            "together": tr("Tags to keep together"),
            "pin": tr("Pinned to a team by"),
        }
        self.boxes = {
            key: choice(title, options, next(iter(columns[key]), ""))
            for key, title in titles.items()
        }
        self.seed = text_edit(tr("Seed"), team_jobs.seed_of_search(project))
        form = QFormLayout()
        form.addRow(tr("How many teams, or their names"), self.into)
        for widget in (*self.lists.values(), *self.boxes.values(), self.seed):
            form.addRow(widget.accessibleName(), widget)
        hint = label(
            tr(
                "You can also pin pupils, and keep them apart or together, on the board afterwards."
            ),
            "soft",
            wraps=True,
        )
        self.into.textChanged.connect(self._check)
        self.seed.textChanged.connect(self._check)
        self.lay_out(560, 300, form, hint, None)

    def _check(self) -> None:
        self.ok.setEnabled(bool(team_names(self.into.text()) and self.seed.text().strip()))

    def accept(self) -> None:
        lists = {key: list(button.names) for key, button in self.lists.items()}
        singles: dict[str, str] = {key: box.currentData() for key, box in self.boxes.items()}
        for key, pair_key in PAIR_KEYS.items():
            if split_columns.is_for_pairs(self._roster, self._rules, key, singles[key]):
                lists[pair_key] = list(dict.fromkeys([*lists[pair_key], singles[key]]))
                singles[key] = ""
        into, seed = team_names(self.into.text()), self.seed.text().strip()
        marks = [name for name in lists["balance"] if name in self._roster.columns]
        known = [*self._rules.blank_marks, *(word for word, _ in self._rules.words)]
        # What is unchanged stays as it is written, such as a range, so that nobody moves.
        changed = {key: names for key, names in lists.items() if names != self._in_rules.get(key)}
        edit = partial(
            team_jobs.split_into_teams,
            values={"into": into, **changed, **singles, "seed": seed},
            key=job_columns.key_column(self._roster),
            blank_marks=job_columns.excuses(self._roster, marks, known),
        )
        if self._session.apply(tr("Split into balanced teams"), edit):
            super().accept()

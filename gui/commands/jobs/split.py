"""Splitting everyone into teams that are alike."""

from functools import partial

from PySide6.QtWidgets import QFormLayout, QWidget

from core.base.messages import tr
from core.intake import job_columns, team_jobs
from core.project import edits
from core.readers.purposes.headers import Hint
from gui.state.session import Session
from gui.widgets.basic import choice, label
from gui.widgets.dialog import Dialog
from gui.widgets.inputs import NamesButton, team_names, text_edit

_USUAL_SIZE = 28
_MOST_VALUES = 12
_HINTS = {"apart": Hint.APART, "together": Hint.TOGETHER, "pin": Hint.PIN, "friends": Hint.FRIENDS}


class SplitDialog(Dialog):
    """It starts with the columns guessed from their headers and cells."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Split into balanced teams"), tr("Split"))
        assert session.project
        self._session, self._roster, self._rules = (
            session,
            edits.roster_of(session.project),
            session.project.rules,
        )
        roster, none = self._roster, tr("(none)")
        names = list(roster.columns)
        guesses = {key: job_columns.headed(roster, hint) for key, hint in _HINTS.items()}
        taken = {name for found in guesses.values() for name in found}
        marks = [name for name in job_columns.mark_columns(roster) if name not in taken]
        groups = [
            n
            for n in job_columns.group_columns(roster)
            if n not in taken and roster.columns[n].n_unique() <= _MOST_VALUES
        ]
        scores = [score.name for score in self._rules.top.scores if not score.for_each]
        pinned = list(job_columns.chosen_names(roster, guesses["pin"][:1], self._rules.blank_marks))
        count = max(2, round(len(roster) / _USUAL_SIZE))
        self.into = text_edit(
            tr("Teams"), ", ".join(job_columns.names_like(pinned, count)) or str(count)
        )
        self.into.setPlaceholderText("7A, 7B, 7C")
        self.lists = {
            "balance": NamesButton(tr("Equal means of"), [*names, *scores], marks[:6], none),
            "spread": NamesButton(tr("Shared out evenly"), names, groups[:3], none),
            "friends": NamesButton(tr("Friends are named in"), names, guesses["friends"], none),
        }
        options = [(none, ""), *((name, name) for name in names)]
        titles = {
            "apart": tr("Tags to keep apart"),
            "together": tr("Tags to keep together"),
            "pin": tr("Pinned to a team by"),
        }
        self.boxes = {
            key: choice(title, options, next(iter(guesses[key]), ""))
            for key, title in titles.items()
        }
        form = QFormLayout()
        form.addRow(tr("How many teams, or their names"), self.into)
        for widget in (*self.lists.values(), *self.boxes.values()):
            form.addRow(widget.accessibleName(), widget)
        hint = label(
            tr(
                "You can also pin pupils, and keep them apart or together, on the board afterwards."
            ),
            "soft",
            wraps=True,
        )
        self.into.textChanged.connect(lambda text: self.ok.setEnabled(bool(team_names(text))))
        self.lay_out(560, 300, form, hint, None)

    def accept(self) -> None:
        values: dict[str, object] = {"into": team_names(self.into.text())}
        values |= {key: button.names for key, button in self.lists.items()}
        values |= {key: box.currentData() for key, box in self.boxes.items()}
        marks = [name for name in self.lists["balance"].names if name in self._roster.columns]
        known = [*self._rules.blank_marks, *(word for word, _ in self._rules.words)]
        edit = partial(
            team_jobs.split_into_teams,
            values=values,
            key=job_columns.key_column(self._roster),
            blank_marks=job_columns.excuses(self._roster, marks, known),
        )
        if self._session.apply(tr("Split into balanced teams"), edit):
            super().accept()

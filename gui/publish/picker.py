"""The Publish dialog's choice of whom a publication is for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import polars as pl
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from core.base import limits
from core.base.messages import excerpt, tr
from core.explain.nouns import counted
from core.export import pick_choices
from core.export.picking import picked_names
from core.project.pick import Pick
from core.standings.standing import Standing
from core.tables.views import ShownRows
from gui.publish.draft import Draft
from gui.publish.pick_dialog import PickDialog
from gui.widgets.basic import button, choice, column, holding, label, literal, offer, row
from gui.widgets.inputs import CountBox

_SHOWN = "shown"
_USUAL_LAST_RANK = 3
_TICKED_KINDS = ("bands", "teams", "groups", "people")


def _key(pick: Pick) -> str:
    """What stands for a pick in the box. Each column of groups has its own entry there."""
    return f"{pick.kind} {pick.column}".strip()


def _offered(standing: Standing) -> Iterator[Pick]:
    """Each pick that suits the standing, as it starts."""
    yield Pick()
    if medallists := pick_choices.medallists(standing):
        yield medallists
    if standing.rules.bands:
        yield Pick("bands")
    if standing.team_names:
        yield Pick("teams")
    for tag in pick_choices.group_tags(standing):
        yield Pick("groups", column=tag)
    if standing.rules.order:
        yield Pick("ranks", last_rank=_USUAL_LAST_RANK)
    yield Pick("people")


def _title(pick: Pick, standing: Standing) -> str:
    if pick.kind == "groups":
        name = pick_choices.group_tags(standing).get(pick.column)
        return tr("Some by “{column}”", column=excerpt(name, 24)) if name else tr("Some groups")
    titles = {
        "everyone": tr("Everyone"),
        "medallists": tr("Medallists"),
        "bands": tr("Some bands"),
        "teams": tr("Some teams"),
        "ranks": tr("Ranks up to"),
        "people": tr("Chosen one by one"),
    }
    return titles[pick.kind]


def _count(draft: Draft) -> int:
    if draft.pick_fault:
        return 0
    only = draft.options.only
    return len(draft.standing.frame if only is None else only)


def _summary(draft: Draft) -> str:
    """Such as "12 pupils: Gold, Silver"."""
    if draft.pick_fault:
        return ""
    pick = draft.publication.pick
    count = counted(draft.standing.noun, _count(draft)).local()
    if draft.shown:
        return tr("{count}, this time only", count=count)
    names = [name or tr("blank") for name in pick.names]
    if pick.kind in ("medallists", "bands", "teams"):
        names = picked_names(pick, draft.standing)
    return f"{count}: {excerpt(', '.join(names), 90)}" if names else count


class Picker(QWidget):
    """Shows a draft's pick. If a table is filtered, it first asks whether that is what is meant."""

    changed = Signal(object)
    """The `NamedPublication` as the user now wants it. `shown` may have changed too."""

    def __init__(self, filtered: ShownRows | None) -> None:
        """`filtered` is what a filter or a search in the window leaves, if there is one."""
        super().__init__()
        self._filtered = filtered
        self.is_asking = filtered is not None
        self.shown: ShownRows | None = None
        """`filtered`, while the user wants only those. It is no part of the saved publication."""
        self._only_shown = button("", self._choose_shown)
        self._unfiltered = button("", lambda: self._choose(self._draft.publication.pick))
        question = label(tr("The table is filtered. Whom is this for?"), wraps=True)
        self._question = holding(column(question, self._only_shown, self._unfiltered, spacing=4))

        self.kind = choice(tr("For"))
        self.kind.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.kind.currentIndexChanged.connect(self._choose_kind)
        self.last_rank = CountBox(minimum=1, maximum=limits.CANDIDATES)
        self.last_rank.setAccessibleName(tr("Ranks up to"))
        self.last_rank.valueChanged.connect(self._choose_last_rank)
        self._change = button(tr("Change…"), lambda: self._ask(self._draft.publication.pick))
        self._remember = button(tr("Remember"), self._remember_shown)
        self.summary = label(tone="soft", wraps=True)
        inputs = row(label(tr("For")), self.kind, self.last_rank)
        inputs.setStretch(1, 1)
        details = row(self.summary, self._change, self._remember)
        details.setStretch(0, 1)
        self._answer = holding(column(inputs, details, spacing=4))
        self.setLayout(column(self._question, self._answer, spacing=0))

    def show_draft(self, draft: Draft) -> None:
        self._draft = draft
        pick = draft.publication.pick
        self._question.setVisible(self.is_asking)
        self._answer.setVisible(not self.is_asking)
        self._picks = {_key(offered): offered for offered in _offered(draft.standing)}
        can_change = pick.kind in _TICKED_KINDS and _key(pick) in self._picks
        titles = {key: _title(offered, draft.standing) for key, offered in self._picks.items()}
        titles.setdefault(_key(pick), _title(pick, draft.standing))
        if self._filtered:
            count = len(self._filtered.rows)
            self._only_shown.setText(tr("Only those shown: {count}", count=count))
            self._only_shown.setEnabled(count > 0)
            self._unfiltered.setText(literal(f"{titles[_key(pick)]}: {_count(draft)}"))
            if count:
                titles[_SHOWN] = tr("Only those shown")
        entries = [(title, key) for key, title in titles.items()]
        offer(self.kind, entries, _SHOWN if self.shown else _key(pick))
        with QSignalBlocker(self.last_rank):
            if self.last_rank.value() != pick.last_rank:
                self.last_rank.setValue(pick.last_rank)
        self.last_rank.setVisible(pick.kind == "ranks" and not self.shown)
        self._change.setVisible(can_change and not self.shown)
        self._remember.setVisible(self.shown is not None)
        self.summary.setText(_summary(draft))

    def _choose(self, pick: Pick) -> None:
        """A pick belongs to the standing that it was made in."""
        self.is_asking = False
        self.shown = None
        publication = self._draft.publication
        standing = publication.standing if pick == publication.pick else self._draft.standing.name
        self.changed.emit(replace(publication, pick=pick, standing=standing))

    def _choose_shown(self) -> None:
        self.is_asking = False
        self.shown = self._filtered
        self.changed.emit(self._draft.publication)

    def _remember_shown(self) -> None:
        assert self.shown
        self._choose(pick_choices.people_at(self._draft.standing, self.shown.rows))

    def _choose_last_rank(self, last_rank: int) -> None:
        self._choose(Pick("ranks", last_rank=last_rank))

    def _choose_kind(self) -> None:
        key = self.kind.currentData()
        present = self._draft.publication.pick
        pick = self._picks.get(key)
        if key == _SHOWN:
            self._choose_shown()
        elif pick is None:
            self._choose(present)
        elif pick.kind in _TICKED_KINDS:
            self.show_draft(self._draft)  # the box changes only once something is ticked
            self._ask(self._start_of(pick))
        else:
            self._choose(present if pick.kind == present.kind == "ranks" else pick)

    def _start_of(self, pick: Pick) -> Pick:
        """What starts ticked: those shown, the medallists' bands, or what was ticked before."""
        draft = self._draft
        present = draft.publication.pick
        if pick.kind == "people" and draft.shown:
            return pick_choices.people_at(draft.standing, draft.shown.rows)
        if pick.kind == "bands" and present.kind == "medallists":
            return replace(present, kind="bands")
        return present if _key(present) == _key(pick) else pick

    def _ask(self, pick: Pick) -> None:
        standing = self._draft.standing
        tickable = pick_choices.tickable(pick, standing)
        PickDialog(self, _title(pick, standing), tickable, partial(self._take, pick)).open()

    def _take(self, pick: Pick, keys: pl.Series) -> None:
        self._choose(pick_choices.with_ticked(pick, self._draft.standing, keys))

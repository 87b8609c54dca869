"""The Publish dialog's choice of whom a publication is for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import polars as pl
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from core.base import arrays, limits
from core.base.messages import excerpt, tr
from core.explain.nouns import counted
from core.export.choosing import pick_choices
from core.export.choosing.picking import count_leavers, picked_names, picked_rows, skips_withdrawn
from core.project.pick import EVERYONE, Pick
from core.standings.standing import Standing
from core.tables.views import ShownRows
from gui.publish.draft import Draft
from gui.publish.pick_dialog import PickDialog
from gui.widgets.basic import button, choice, column, holding, label, literal, offer, row
from gui.widgets.inputs import CountBox

_USUAL_LAST_RANK = 3
_MOST_LETTERS = 200
"""Of the names of what is picked. More would push the other choices out of sight."""
_TICKED_KINDS = ("bands", "teams", "groups", "people")


def _key(pick: Pick) -> str:
    """What stands for a pick in the box. Each column of groups or ranks has its own entry there."""
    return f"{pick.kind} {pick.column}".strip()


def _offered(standing: Standing) -> Iterator[Pick]:
    """Each pick that suits the standing, as it starts."""
    yield Pick()
    if medallists := pick_choices.medallists(standing):
        yield medallists
    if standing.rules.bands:
        yield Pick("bands")
        yield Pick("no-band")
    if standing.team_names:
        yield Pick("teams")
        if not standing.rules.way.makes_classes:
            yield Pick("no-team")
    for tag in pick_choices.group_tags(standing):
        yield Pick("groups", column=tag)
    if standing.rules.order:
        yield Pick("ranks", last_rank=_USUAL_LAST_RANK)
    for tag in pick_choices.rank_tags(standing):
        yield Pick("ranks", column=tag, last_rank=_USUAL_LAST_RANK)
    yield Pick("people")


def _title(pick: Pick, standing: Standing) -> str:
    if pick.kind == "groups":
        name = pick_choices.group_tags(standing).get(pick.column)
        return tr("Some by “{column}”", column=excerpt(name, 24)) if name else tr("Some groups")
    if pick.kind == "ranks" and pick.column:
        name = pick_choices.rank_tags(standing).get(pick.column)
        return tr("“{column}” up to", column=excerpt(name, 24)) if name else tr("Not chosen yet")
    titles = {
        "everyone": tr("Everyone"),
        "medallists": tr("Medallists"),
        "bands": tr("Some bands"),
        "teams": tr("Some teams"),
        "no-band": tr("No band"),
        "no-team": tr("No team"),
        "ranks": tr("Ranks up to"),
        "people": tr("Chosen one by one"),
        "lapsed": tr("Not chosen yet"),
    }
    return titles[pick.kind]


def _count(draft: Draft) -> int:
    if draft.pick_fault:
        return 0
    only = draft.options.only
    return len(draft.standing.frame if only is None else only)


def _count_withdrawn(draft: Draft) -> int:
    """How many of those who are picked are left out as they are withdrawn."""
    if not skips_withdrawn(draft.pick, draft.form):
        return 0
    rows = arrays.among(
        (~draft.standing.present).arg_true(), picked_rows(draft.pick, draft.standing)
    )
    return len(arrays.among(rows, draft.shown_rows))


def _summary(draft: Draft) -> str:
    """Such as "12 pupils: Gold, Silver"."""
    if draft.pick_fault:
        return ""
    pick = draft.pick
    count = counted(draft.standing.noun, _count(draft)).local()
    names = [name or tr("not given") for name in pick.names]
    if pick.kind in ("medallists", "bands", "teams"):
        names = picked_names(pick, draft.standing)
    lines = [f"{count}: {excerpt(', '.join(names), _MOST_LETTERS)}" if names else count]
    if withdrawn := _count_withdrawn(draft):
        lines.append(tr("Withdrawn, and so left out: {count}", count=withdrawn))
    if leavers := count_leavers(pick, draft.standing, draft.shown_rows):
        lines.append(tr("Withdrew or declined, and so left out: {count}", count=leavers))
    return "\n".join(lines)


def _answer_text(draft: Draft) -> str:
    """For a button that says whom it is for, such as "Medallists, only those shown: 3"."""
    pick = draft.publication.pick
    count = _count(draft)
    standing = draft.result.standing(draft.publication.standing)
    whom = _title(pick, standing)
    if pick.kind == "ranks" and (name := pick_choices.rank_tags(standing).get(pick.column)):
        whom = tr("“{column}” up to {rank}", column=excerpt(name, 24), rank=pick.last_rank)
    elif pick.kind == "ranks":
        whom = tr("Ranks up to {rank}", rank=pick.last_rank)
    if not draft.shown:
        return f"{whom}: {count}"
    if pick == EVERYONE:
        return tr("Only those shown: {count}", count=count)
    return tr("{whom}, only those shown: {count}", whom=whom, count=count)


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
        """`filtered`, while it narrows the pick. It is no part of the saved publication."""
        self._only_shown = button("", lambda: self._narrow(True))
        self._unfiltered = button("", lambda: self._narrow(False))
        question = label(tr("The table is filtered. Whom is this for?"), wraps=True)
        self._question = holding(column(question, self._only_shown, self._unfiltered, spacing=4))

        self.kind = choice(tr("For"))
        self.kind.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.kind.currentIndexChanged.connect(self._choose_kind)
        self.among_shown = QCheckBox(tr("Only those shown"))
        self.among_shown.clicked.connect(self._narrow)
        self.last_rank = CountBox(minimum=1, maximum=limits.CANDIDATES)
        self.last_rank.setAccessibleName(tr("Ranks up to"))
        self.last_rank.valueChanged.connect(self._choose_last_rank)
        self._change = button(tr("Change…"), lambda: self._ask(self._draft.pick))
        self._remember = button(tr("Remember"), self._remember_shown)
        self.summary = label(tone="soft", wraps=True)
        inputs = row(label(tr("For")), self.kind, self.last_rank)
        inputs.setStretch(1, 1)
        narrowing = row(self.among_shown, None, self._remember)
        details = row(self.summary, self._change)
        details.setStretch(0, 1)
        self._answer = holding(column(inputs, narrowing, details, spacing=4))
        self.setLayout(column(self._question, self._answer, spacing=0))

    def show_draft(self, draft: Draft) -> None:
        self._draft = draft
        pick = draft.pick
        self._question.setVisible(self.is_asking)
        self._answer.setVisible(not self.is_asking)
        if self.is_asking:
            self._show_question(draft)
        self._picks = {_key(offered): offered for offered in _offered(draft.standing)}
        titles = {key: _title(offered, draft.standing) for key, offered in self._picks.items()}
        titles.setdefault(_key(pick), _title(pick, draft.standing))
        offer(self.kind, [(title, key) for key, title in titles.items()], _key(pick))
        with QSignalBlocker(self.last_rank):
            if self.last_rank.value() != pick.last_rank:
                self.last_rank.setValue(pick.last_rank)
        self.last_rank.setVisible(pick.kind == "ranks")
        self._change.setVisible(pick.kind in _TICKED_KINDS and _key(pick) in self._picks)
        self.among_shown.setVisible(self._filtered is not None)
        self.among_shown.setChecked(self.shown is not None)
        self._remember.setVisible(self.shown is not None and not draft.pick_fault)
        self.summary.setText(_summary(draft))

    def _show_question(self, draft: Draft) -> None:
        narrowed = replace(draft, shown=self._filtered)
        self._only_shown.setText(literal(_answer_text(narrowed)))
        self._only_shown.setEnabled(not narrowed.pick_fault)
        self._unfiltered.setText(literal(_answer_text(draft)))

    def _narrow(self, is_narrowed: bool) -> None:
        self.is_asking = False
        self.shown = self._filtered if is_narrowed else None
        self.changed.emit(self._draft.publication)

    def _choose(self, pick: Pick) -> None:
        """A pick belongs to the standing that it was made in. People are not narrowed further."""
        if pick.kind == "people":
            self.shown = None
        publication = self._draft.publication
        self.changed.emit(replace(publication, pick=pick, standing=self._draft.standing.name))

    def _present_people(self) -> Pick:
        only = self._draft.options.only
        assert only is not None
        return pick_choices.people_at(self._draft.standing, only)

    def _remember_shown(self) -> None:
        self._choose(self._present_people())

    def _choose_last_rank(self, last_rank: int) -> None:
        self._choose(replace(self._draft.pick, last_rank=last_rank))

    def _choose_kind(self) -> None:
        pick = self._picks[self.kind.currentData()]
        if pick.kind in _TICKED_KINDS:
            self.show_draft(self._draft)  # the box changes only once something is ticked
            self._ask(self._start_of(pick))
        else:
            self._choose(pick)

    def _start_of(self, pick: Pick) -> Pick:
        """What starts ticked: those shown, the medallists' bands, or nothing."""
        draft = self._draft
        if pick.kind == "people" and draft.shown and not draft.pick_fault:
            return self._present_people()
        if pick.kind == "bands" and draft.pick.kind == "medallists":
            return replace(draft.pick, kind="bands")
        return pick

    def _ask(self, pick: Pick) -> None:
        standing = self._draft.standing
        tickable = pick_choices.tickable(pick, standing)
        PickDialog(self, _title(pick, standing), tickable, partial(self._take, pick)).open()

    def _take(self, pick: Pick, keys: pl.Series) -> None:
        self._choose(pick_choices.with_ticked(pick, self._draft.standing, keys))

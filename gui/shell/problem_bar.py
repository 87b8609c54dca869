"""The bar that lists a result's faults and warnings, each a link to its place."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from core.base.answers import OrderWords
from core.base.messages import tr, trn
from core.base.problems import Problem
from core.jobs.mending import causes, with_words_in_order
from core.standings.result import Result
from gui.shell.questions import Questions
from gui.state.session import Session
from gui.widgets.basic import clear, column, heading, holding, label, row, tip, tool
from gui.widgets.notices import Banner, Offer
from gui.widgets.theme import icon

_MOST_ROWS = 3
_SHORT_WINDOW = 740
"""In a window no higher, a list of mere warnings starts folded."""


def _shown(result: Result, problem: Problem) -> str:
    if problem.rule is not None:
        return tr("{who}: {what}", who=tr("Rules"), what=problem.message)
    text = replace(
        problem, place=replace(problem.place, file=PurePath(problem.place.file).name)
    ).local()
    who = problem.entrant
    index = result.roster.index_of(who.id) if who and who.standing == result.roster.name else None
    name = "" if index is None else result.roster.label(index).local()
    return text if problem.message.local().startswith(name) else f"{name} — {text}"


def _alike(warnings: Sequence[Problem]) -> list[list[Problem]]:
    """The same words about the same column, from several sheets or files, are listed once."""
    found: dict[object, list[Problem]] = {}
    for one in warnings:
        found.setdefault((one.message.local(), one.place.column, one.entrant), []).append(one)
    return list(found.values())


class ProblemBar(QWidget):
    """Hidden while there is no doubt, fault or warning."""

    followed = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._fixes = session, column(spacing=0)
        self._wants_list: bool | None = None
        """None until the user folds or unfolds it."""
        self.problems: list[Problem] = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._summary = heading("", 1)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setIconSize(QSize(16, 16))
        self.list.setAccessibleName(tr("Problems"))
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._follow)
        self.list.itemActivated.connect(self._follow)
        self._hint = label(tone="soft")
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._fold = tool("down", tr("Show or hide the list"), self._toggle)
        top = row(self._summary, self._hint, self._fold, margin=4)
        top.setStretch(1, 1)
        self._top = holding(top)
        self.questions = Questions(session, self.followed.emit)
        self.setLayout(column(self.questions, self._fixes, self._top, self.list, spacing=0))
        self.hide()

    def show_result(self, result: Result, rule_offers: Sequence[Offer]) -> None:
        """`rule_offers` are more buttons for the question about guessed rules."""
        error, alike = result.error, _alike(result.warnings)
        warnings = [same[0] for same in alike]
        faults = error.listed() if error else []
        self.problems = [*faults, *warnings]
        self.list.clear()
        for at, problem in enumerate(self.problems):
            tone = "fault" if at < len(faults) else "warning"
            item = QListWidgetItem(icon(tone, tone), _shown(result, problem))
            same = [problem] if at < len(faults) else alike[at - len(faults)]
            if same[1:]:
                item.setText(f"{item.text()} ({tr('and {count} more', count=len(same) - 1)})")
            item.setToolTip(tip("\n".join(one.local() for one in same[:20])))
            self.list.addItem(item)
        counts = [trn("{n} fault", "{n} faults", error.total)] if error else []
        counts += [trn("{n} warning", "{n} warnings", len(warnings))] if warnings else []
        self._summary.setText(", ".join(counts))
        metrics = self.fontMetrics()
        widths = [
            metrics.horizontalAdvance(self.list.item(at).text()) for at in range(self.list.count())
        ]
        lines = min(_MOST_ROWS, sum(1 + width // (self.window().width() - 60) for width in widths))
        self.list.setFixedHeight(lines * (metrics.height() + 3) + 6)
        self.questions.show_result(result, rule_offers)
        self._top.setVisible(bool(self.problems))
        self.setVisible(bool(self.problems or result.doubts))
        has_room = self.window().height() > _SHORT_WINDOW and not result.doubts
        mended = self._offer_fixes(result)
        is_needed = mended < error.total if error else has_room
        self._show_list(is_needed if self._wants_list is None else self._wants_list)

    def _offer_fixes(self, result: Result) -> int:
        """Returns how many faults they mend."""
        clear(self._fixes)
        found = causes(result)
        for cause in found:
            offers: list[Offer] = [
                (title.local(), partial(self._session.apply, title.local(), edit))
                for title, edit in cause.fixes
            ]
            if cause.ordering:
                offers.insert(0, (tr("Put them in order…"), partial(self._order, cause.ordering)))
            self._fixes.addWidget(Banner(cause.text.local(), "fault", offers))
        return sum(cause.count for cause in found)

    def _order(self, ordering: OrderWords) -> None:
        from gui.commands.word_order import WordOrderDialog

        def apply(words: Sequence[str]) -> None:
            edit = partial(with_words_in_order, words, ordering.is_descending)
            self._session.apply(tr("Put the grades in order"), edit)

        WordOrderDialog(self.window(), ordering.words, apply).open()

    def _show_list(self, is_shown: bool) -> None:
        """Folded, the bar still shows the first problem."""
        self.list.setVisible(is_shown and bool(self.problems))
        self._fold.setIcon(icon("down" if is_shown else "up"))
        is_hinted = is_shown or not self.list.count()
        text = tr("Choose one to go to its place.") if is_hinted else self.list.item(0).text()
        self._hint.setText(text)
        self._hint.setToolTip(tip(text))

    def _toggle(self) -> None:
        self._wants_list = self.list.isHidden()
        self._show_list(self._wants_list)

    def _follow(self, item: QListWidgetItem) -> None:
        self.followed.emit(self.problems[self.list.row(item)])

    def follow_next(self) -> None:
        if self.problems:
            self.list.setCurrentRow((self.list.currentRow() + 1) % len(self.problems))
            self._follow(self.list.currentItem())

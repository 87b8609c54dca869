"""The bar that lists a result's faults and warnings, each a link to its place."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePath

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from core.base.answers import OrderWords
from core.base.messages import tr, trn
from core.base.problems import CutlineError, Problem, RulePath
from core.jobs.mending import causes, with_words_in_order
from core.jobs.uses import all_scores
from core.standings.result import Result
from gui.commands.jobs.registry import JOBS
from gui.shell.questions import Questions
from gui.state.session import Session
from gui.widgets.basic import clear, column, heading, holding, label, row, tip, tool
from gui.widgets.notices import Banner, Offer
from gui.widgets.theme import icon

_MOST_LINES = 3
"""The list scrolls if it needs more."""
_MOST_IN_TOOLTIP = 20
_SHORT_WINDOW = 740
"""In a window no higher than this, a list that has only warnings starts folded."""


def _candidate_name(result: Result, problem: Problem) -> str:
    """The name of the candidate whom a problem is about, or '' if it is about none."""
    entrant = problem.entrant
    if not entrant or entrant.standing != result.roster.name:
        return ""
    index = result.roster.index_of(entrant.id)
    if index is None:
        return ""
    return result.roster.label(index).local()


def _line(result: Result, problem: Problem) -> str:
    """A problem as it is listed: after its candidate's name, and without its file's folder."""
    if problem.rule is not None:
        return tr("{who}: {what}", who=tr("Rules"), what=problem.message)
    place = replace(problem.place, file=PurePath(problem.place.file).name)
    text = replace(problem, place=place).local()
    name = _candidate_name(result, problem)
    if problem.message.local().startswith(name):
        return text
    return f"{name} — {text}"


def _grouped(warnings: Sequence[Problem]) -> list[list[Problem]]:
    """Group the warnings that say the same of one column, in several sheets or files."""
    groups: dict[object, list[Problem]] = {}
    for warning in warnings:
        key = (warning.message.local(), warning.place.column, warning.entrant)
        groups.setdefault(key, []).append(warning)
    return list(groups.values())


def _summary(error: CutlineError | None, warning_count: int) -> str:
    counts = []
    if error:
        counts.append(trn("{n} fault", "{n} faults", error.total))
    if warning_count:
        counts.append(trn("{n} warning", "{n} warnings", warning_count))
    return ", ".join(counts)


class ProblemBar(QWidget):
    """Hidden while there is no doubt, fault or warning."""

    followed = Signal(object)
    files_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fixes = column(spacing=0)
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
        faults = result.error.listed() if result.error else []
        warning_groups = _grouped(result.warnings)
        self.problems = []
        self.list.clear()
        for fault in faults:
            self._add_line(result, "fault", [fault])
        for warnings in warning_groups:
            self._add_line(result, "warning", warnings)
        self._summary.setText(_summary(result.error, len(warning_groups)))
        self._fit_list()
        self.questions.show_result(result, rule_offers)
        self._top.setVisible(bool(self.problems))
        self.setVisible(bool(self.problems or result.doubts))
        mendable_count = self._offer_fixes(result)
        self._show_list(self._is_list_wanted(result, mendable_count))

    def _add_line(self, result: Result, tone: str, alike: Sequence[Problem]) -> None:
        """List the first of these problems, and say how many more there are."""
        text = _line(result, alike[0])
        if len(alike) > 1:
            more = tr("and {count} more", count=len(alike) - 1)
            text = f"{text} ({more})"
        item = QListWidgetItem(icon(tone, tone), text)
        item.setToolTip(tip("\n".join(problem.local() for problem in alike[:_MOST_IN_TOOLTIP])))
        self.list.addItem(item)
        self.problems.append(alike[0])

    def _fit_list(self) -> None:
        metrics = self.fontMetrics()
        room = self.window().width() - 60
        lines = 0
        for number in range(self.list.count()):
            lines += 1 + metrics.horizontalAdvance(self.list.item(number).text()) // room
        self.list.setFixedHeight(min(lines, _MOST_LINES) * (metrics.height() + 3) + 6)

    def _is_list_wanted(self, result: Result, mendable_count: int) -> bool:
        """Until the user says, it is for faults that have no button, and warnings if they fit."""
        if self._wants_list is not None:
            return self._wants_list
        if result.error:
            return mendable_count < result.error.total
        return self.window().height() > _SHORT_WINDOW and not result.doubts

    def _offer_fixes(self, result: Result) -> int:
        """Show a banner for each cause that a button can mend, and count the faults covered."""
        clear(self._fixes)
        if result.error and result.rules.lookups:
            from gui.commands.lookups.banners import lookup_banners

            for banner in lookup_banners(self, self._session, result, self.files_wanted.emit):
                self._fixes.addWidget(banner)
        mendable = causes(result)
        for cause in mendable:
            offers: list[Offer] = [
                (title.local(), partial(self._session.apply, title.local(), edit))
                for title, edit in cause.fixes
            ]
            if cause.needs_average:
                ask_average = partial(self._excuse_in_average, cause.word)
                offers.insert(0, (tr("Excuse, and rank by an average…"), ask_average))
            if cause.ordering:
                offers.insert(0, (tr("Put them in order…"), partial(self._order, cause.ordering)))
            tone = "fault" if cause.is_fault else "warning"
            self._fixes.addWidget(Banner(cause.text.local(), tone, offers))
        if result.project.declines:
            from gui.pages.listed.declining import banners_for_standings_gone

            for banner in banners_for_standings_gone(self._session, result.project):
                self._fixes.addWidget(banner)
        return sum(cause.count for cause in mendable) + self._offer_key_dialog(result)

    def _offer_key_dialog(self, result: Result) -> int:
        """Show a banner for each fault in an answer key, and count them."""
        scores = (score for score in all_scores(result.rules) if score.answer_key)
        problems = result.error.problems if result.error else ()
        count = 0
        for path in (score.path for score in scores):
            faults = [each for each in problems if (each.rule or ())[: len(path)] == path]
            if faults:
                offer = (tr("Edit the key…"), partial(self._edit_key, path))
                text = faults[0].message.local()
                self._fixes.addWidget(Banner(text[:1].upper() + text[1:], "fault", [offer]))
                count += 1
        return count

    def _edit_key(self, score: RulePath) -> None:
        from gui.commands.jobs.answer_key import edit_key

        edit_key(self, self._session, score)

    def _excuse_in_average(self, word: str) -> None:
        from gui.commands.jobs.average import AverageDialog

        dialog = JOBS["average"].ask(self, self._session)
        assert isinstance(dialog, AverageDialog)
        dialog.missing.excuse(word)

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
        text = tr("Choose one to go to its place.")
        if self.problems and not is_shown:
            text = self.list.item(0).text()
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

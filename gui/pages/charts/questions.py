"""How each question of a quiz was answered, with the means to mend a doubtful one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QSplitter, QTableWidget, QTableWidgetItem

from core.base.messages import some, tr, trn
from core.exact.digits import fraction_text
from core.explain.questions import Analysis, analyse
from core.jobs.amending import Change, amend
from core.project.model import Project
from core.rules.answer_key import Question, Version
from core.rules.model import Score
from core.standings.result import Result
from core.standings.standing import Standing
from gui.commands.commands import Commands
from gui.commands.jobs.answer_key import edit_key
from gui.pages.charts.question_panel import QuestionPanel, percent
from gui.pages.charts.view import ChartsView
from gui.pages.page import why_not_ranked
from gui.state.session import Session
from gui.widgets.basic import button, choice, column, label, offer, row, scrolled, tip

_QUESTION, _RIGHT, _SEPARATION, _NOTE = range(4)
_MOST_MOVERS = 8
_PADDING = 16


def _papers(standing: Standing) -> list[tuple[Score, Version]]:
    """Each score by a key, once for each version of its test."""
    papers: list[tuple[Score, Version]] = []
    for score in standing.rules.scores:
        if score.answer_key:
            papers += [(score, version) for version in score.answer_key.versions]
    return papers


def _note(analysis: Analysis) -> str:
    question = analysis.question
    if question.counts == "out":
        return tr("Taken out")
    if question.counts == "everyone":
        return tr("For everyone")
    if analysis.is_suspect:
        return tr("Check the key")
    return tr("Key widened") if question.also else ""


def _items(analysis: Analysis) -> list[QTableWidgetItem]:
    separation = analysis.separation
    texts = [
        analysis.question.column,
        percent(analysis.share_right),
        "" if separation is None else fraction_text(separation, 2, 2).replace("-", "−"),
        _note(analysis),
    ]
    items = [QTableWidgetItem(text) for text in texts]
    items[_QUESTION].setToolTip(tip(analysis.question.column))
    items[_NOTE].setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    for figure in (items[_RIGHT], items[_SEPARATION]):
        figure.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    if analysis.is_suspect:
        font = items[_NOTE].font()
        font.setBold(True)
        items[_NOTE].setFont(font)
    return items


class QuestionsView(ChartsView):
    """The questions in a table, beside the answers to the chosen one."""

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands)
        self._shown: tuple[Standing, Score, Version] | None = None
        self._analyses: list[Analysis] = []
        self._amended: Project | None = None
        """The project as the last change that was made here left it."""
        self.paper = choice(tr("Score"))
        self.paper.setSizeAdjustPolicy(self.paper.SizeAdjustPolicy.AdjustToContents)
        self.paper.currentIndexChanged.connect(self.invalidate)
        self.summary = label(wraps=True)
        self._edit = button(tr("Edit the key…"), self._edit_key)
        self.panel = QuestionPanel(self._amend)
        self.movers = label(wraps=True)
        self._make_table()
        self._lay_out()

    def _make_table(self) -> None:
        self.table = QTableWidget(0, 4)
        self.table.setAccessibleName(tr("Questions"))
        self.table.setHorizontalHeaderLabels([tr("Question"), tr("Got it"), tr("Separates"), ""])
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(_QUESTION, QHeaderView.ResizeMode.Stretch)
        header.setHighlightSections(False)
        self.table.verticalHeader().hide()
        self.table.setWordWrap(False)
        self.table.setShowGrid(False)
        self.table.setAlternatingRowColors(True)
        self.table.setTabKeyNavigation(False)
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.table.currentCellChanged.connect(self._show_question)

    def _lay_out(self) -> None:
        self._split = QSplitter(childrenCollapsible=False)
        self._split.addWidget(self.table)
        self._split.addWidget(scrolled(self.panel))
        self._split.setSizes([500, 500])
        bar = row(self.paper, self.summary, self._edit, margin=8)
        bar.setStretchFactor(self.summary, 1)
        hint = tr(
            "“Separates” is the share of the best 27% who got it right, less that of the worst 27%."
        )
        foot = column(self.movers, label(hint, "soft", wraps=True), margin=8, spacing=4)
        layout = column(bar, self._split, foot, spacing=0)
        layout.setStretchFactor(self._split, 1)
        self.setLayout(layout)

    def refresh(self, result: Result) -> None:
        standing = self.session.standing
        papers = _papers(standing) if standing else []
        self._split.setEnabled(bool(papers))
        if standing is None or not papers:
            self.session.worker.drop(self, "view")
            self.summary.setText(why_not_ranked())
            return
        titles = [
            " · ".join(filter(None, [score.name, version.title])) for score, version in papers
        ]
        offer(self.paper, [(title, title) for title in titles])
        self.paper.setVisible(len(papers) > 1)
        score, version = papers[self.paper.currentIndex()]
        work = partial(analyse, standing, score, version)
        self.session.worker.submit(
            self, "view", work, partial(self._show, standing, score, version)
        )

    def _show(
        self, standing: Standing, score: Score, version: Version, analyses: list[Analysis]
    ) -> None:
        """The chosen question stays. At first it is the first whose key may be wrong."""
        chosen = self._chosen()
        self._shown = standing, score, version
        self._analyses = analyses
        suspects = [position for position, each in enumerate(analyses) if each.is_suspect]
        columns = [analysis.question.column for analysis in analyses]
        position = suspects[0] if suspects else 0
        if chosen and chosen.question.column in columns:
            position = columns.index(chosen.question.column)
        self.table.blockSignals(True)
        self.table.setRowCount(0)
        self.table.setRowCount(len(analyses))
        for line, analysis in enumerate(analyses):
            for place, item in enumerate(_items(analysis)):
                self.table.setItem(line, place, item)
        for place in (_RIGHT, _SEPARATION, _NOTE):
            self.table.resizeColumnToContents(place)
            self.table.setColumnWidth(place, self.table.columnWidth(place) + _PADDING)
        self.table.setCurrentCell(position, _QUESTION)
        self.table.blockSignals(False)
        self._show_question()
        self._tell_of_suspects(len(suspects))
        self._tell_of_movers(standing)

    def _tell_of_suspects(self, count: int) -> None:
        if count:
            text = trn(
                "The best do worse on {n} question. Check its key.",
                "The best do worse on {n} questions. Check their keys.",
                count,
            )
        else:
            text = tr("The best do no worse than the worst on any question that counts.")
        self.summary.setText(text)

    def _tell_of_movers(self, standing: Standing) -> None:
        """Those who moved furthest by a change made here. The Ranking tab marks them all."""
        changes = self.session.changes.get(standing.name)
        if changes is None or self.session.project is not self._amended:
            self.movers.hide()
            return
        distances = changes.moved.abs().fill_null(0)
        count = int((distances > 0).sum())
        names = []
        for index in distances.arg_sort(descending=True).head(min(count, _MOST_MOVERS)):
            arrow = "▲" if changes.moved[index] > 0 else "▼"
            names.append(f"{standing.frame.label(index).local()} {arrow}{distances[index]}")
        self.movers.setText(tr("Moved by the last change: {who}.", who=some(names, count)))
        self.movers.setVisible(bool(names))

    def _chosen(self) -> Analysis | None:
        position = self.table.currentRow()
        return self._analyses[position] if 0 <= position < len(self._analyses) else None

    def _show_question(self) -> None:
        if chosen := self._chosen():
            self.panel.show_question(chosen)

    def _amend(self, title: str, question: Question) -> None:
        """The panel is out of date from the first click until its result is in."""
        assert self._shown
        standing, score, version = self._shown
        if not self.session.is_fresh or standing is not self.session.standing:
            return
        spellings = standing.frame.spellings.items()
        names = frozenset(name for name, column in spellings if column == question.column)
        change = Change(
            score.path, names, question.column, version.title, question.also, question.counts
        )
        self.table.setFocus()  # the button that has it is about to go
        self.session.apply(title, partial(amend, change))
        self._amended = self.session.project

    def _edit_key(self) -> None:
        if self._shown:
            _, score, _ = self._shown
            edit_key(self, self.session, score.path)

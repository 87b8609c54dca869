"""How each question of a quiz was answered, with the means to mend a doubtful one."""

from functools import partial

from PySide6.QtWidgets import QHeaderView, QSplitter

from core.base.messages import tr, trn
from core.explain.nouns import some_of
from core.explain.questions import Analysis, analyse
from core.jobs.amending import Change, amend
from core.project.model import Project
from core.rules.answer_key import Question, Version
from core.rules.model import Score
from core.standings.marking import Marker
from core.standings.result import Result
from core.standings.standing import Standing
from gui.commands.jobs.answer_key import edit_key
from gui.pages.charts.question_panel import QuestionPanel
from gui.pages.charts.questions_model import (
    GOT_IT,
    NOTE,
    NUMBER,
    QUESTION,
    SEPARATION,
    QuestionsModel,
)
from gui.pages.charts.view import ChartsView
from gui.pages.page import why_not_ranked
from gui.state.session import Session
from gui.widgets.basic import button, choice, column, label, offer, row, scrolled
from gui.widgets.table import TableView

_MOST_MOVERS = 8


def _papers(standing: Standing) -> list[tuple[Score, Version]]:
    """Each score by a key, once for each version of its test."""
    papers: list[tuple[Score, Version]] = []
    for score in standing.rules.scores:
        if score.answer_key:
            papers += [(score, version) for version in score.answer_key.versions]
    return papers


class QuestionsView(ChartsView):
    """The questions in a table, beside the answers to the chosen one."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: tuple[Standing, Score, Version] | None = None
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
        self.model = QuestionsModel(self)
        self.table = TableView(self.model, tr("Questions"))
        self.table.setSelectionBehavior(TableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(TableView.SelectionMode.SingleSelection)
        self.table.selectionModel().currentRowChanged.connect(self._show_question)

    def _fit_columns(self) -> None:
        for section in (NUMBER, GOT_IT, SEPARATION, NOTE):
            self.table.setColumnWidth(section, self.table.needed_width(section, has_arrows=False))
        self.table.header.setSectionResizeMode(QUESTION, QHeaderView.ResizeMode.Stretch)

    def _lay_out(self) -> None:
        self._split = QSplitter(childrenCollapsible=False)
        self._split.addWidget(self.table)
        self._split.addWidget(scrolled(self.panel))
        self._split.setSizes([560, 440])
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
        suspects = [position for position, each in enumerate(analyses) if each.is_suspect]
        columns = [analysis.question.column for analysis in analyses]
        position = suspects[0] if suspects else 0
        if chosen and chosen.question.column in columns:
            position = columns.index(chosen.question.column)
        self.model.show_analyses(analyses)
        self._fit_columns()
        self.table.selectRow(position)
        self._tell_of_suspects(len(suspects))
        self._tell_of_movers(standing)

    def _tell_of_suspects(self, count: int) -> None:
        if count:
            text = trn(
                "The answers of the best speak against {n} key. Check it.",
                "The answers of the best speak against {n} keys. Check them.",
                count,
            )
        else:
            text = tr("No key looks wrong, going by the answers of the best.")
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
        if names:
            who = some_of(standing.noun, names, count)
            self.movers.setText(tr("Moved by the last change: {who}.", who=who))
        else:
            self.movers.setText(tr("The last change moved nobody."))
        self.movers.show()

    def _chosen(self) -> Analysis | None:
        index = self.table.currentIndex()
        return self.model.analyses[index.row()] if index.isValid() else None

    def _show_question(self) -> None:
        chosen = self._chosen()
        if chosen and self._shown:
            standing, _, _ = self._shown
            entry = Marker(chosen.question, standing.all_rules).entry
            self.panel.show_question(chosen, entry.is_a_list)

    def _amend(self, title: str, question: Question) -> None:
        """The panel is out of date from the first click until its result is in."""
        assert self._shown
        standing, score, version = self._shown
        if not self.session.is_fresh or standing is not self.session.standing:
            return
        spellings = standing.frame.spellings.items()
        names = frozenset(name for name, column in spellings if column == question.column)
        change = Change(score.path, names, version.title, question)
        self.table.setFocus()  # the button that has it is about to go
        self.session.apply(title, partial(amend, change))
        self._amended = self.session.project

    def _edit_key(self) -> None:
        if self._shown:
            _, score, _ = self._shown
            edit_key(self, self.session, score.path)

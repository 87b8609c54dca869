"""One question of a quiz: the answers that were given, and the ways to change how it counts."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QSizePolicy, QWidget

from core.base.messages import excerpt, tr, trn
from core.exact.digits import fraction_text
from core.explain.questions import Analysis, Answer
from core.rules.answer_key import Counts, Question
from core.standings.marking import Verdict
from core.values.answers import plain_answer
from gui.widgets.basic import button, clear, column, heading, holding, label, tip
from gui.widgets.cell_text import RIGHT
from gui.widgets.flow import Flow

Amend = Callable[[str, Question], None]
"""Given the undo step's title, and the question as it is to be."""
_MOST_ANSWERS = 12


def percent(share: Fraction | None) -> str:
    return "" if share is None else f"{fraction_text(100 * share, 0)}%"


def _suspicion(analysis: Analysis) -> str:
    if analysis.rival and not analysis.is_reversed:
        return tr(
            "Most of the best answered “{answer}”, so the key may be wrong.",
            answer=excerpt(analysis.rival.text, 30),
        )
    text = tr("The best do worse on this question than the worst, so its key may be wrong.")
    answers = [excerpt(answer.text, 30) for answer in analysis.answers_of_the_best[:3]]
    if not answers:
        return text
    quoted = [tr("“{text}”", text=answer) for answer in answers]
    return text + " " + tr("Their commonest other answer: {answers}.", answers=quoted)


def _status(analysis: Analysis) -> QLabel:
    if analysis.question.counts == "out":
        return label(tr("This question is taken out, and counts for nobody."), wraps=True)
    if analysis.question.counts == "everyone":
        return label(tr("Everyone gets the marks for this question."), wraps=True)
    if analysis.is_suspect:
        return label(_suspicion(analysis), "warning", wraps=True)
    return label(tr("Correct answer: {key}", key=excerpt(analysis.question.key)), wraps=True)


def _shown_answers(analysis: Analysis) -> list[Answer]:
    """The commonest, and any other that is right or that the best gave."""
    of_the_best = analysis.answers_of_the_best[:3]
    rare = [
        answer
        for answer in analysis.answers[_MOST_ANSWERS:]
        if answer.verdict is Verdict.RIGHT or answer in of_the_best
    ]
    return [*analysis.answers[:_MOST_ANSWERS], *rare[:_MOST_ANSWERS]]


class QuestionPanel(QWidget):
    """It is built anew for each question."""

    def __init__(self, amend: Amend) -> None:
        super().__init__()
        self._amend = amend
        self._lines = column(margin=10, spacing=10)
        self.setLayout(self._lines)

    def show_question(self, analysis: Analysis, is_a_list: bool) -> None:
        """`is_a_list` says that its key has several items, whose order could matter."""
        clear(self._lines)
        title = heading(excerpt(analysis.question.column, 200), 1)
        title.setWordWrap(True)
        self.status = _status(analysis)
        for widget in (title, self.status, self._buttons(analysis.question)):
            self._lines.addWidget(widget)
        if is_a_list and analysis.question.counts == "usual":
            self._lines.addWidget(self._order_tick(analysis.question))
        self._lines.addWidget(self._answers(analysis))
        self._lines.addStretch(1)

    def _buttons(self, question: Question) -> QWidget:
        flow = Flow()
        holder = holding(flow)
        offers: list[tuple[str, Counts]] = [
            (tr("Take the question out"), "out"),
            (tr("Give everyone the marks"), "everyone"),
        ]
        if question.has_key:
            offers.insert(0, (tr("Mark it by its key again"), "usual"))
        for title, counts in offers:
            if counts != question.counts:
                change = partial(self._amend, title, replace(question, counts=counts))
                flow.addWidget(button(title, change))
        return holder

    def _order_tick(self, question: Question) -> QCheckBox:
        tick = QCheckBox(tr("The order matters"))
        tick.setChecked(question.meaning.order == "matters")
        title = tr("Any order is right") if tick.isChecked() else tr("The order matters")
        meaning = replace(question.meaning, order="any" if tick.isChecked() else "matters")
        tick.clicked.connect(lambda: self._amend(title, replace(question, meaning=meaning)))
        return tick

    def _answers(self, analysis: Analysis) -> QWidget:
        grid = QGridLayout()
        holder = holding(grid)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(10)
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(tr("Answer"), "soft"), 0, 0)
        for position, title in enumerate((tr("Gave it"), tr("Best"), tr("Worst")), 1):
            grid.addWidget(label(title, "soft"), 0, position, RIGHT)
        shown = _shown_answers(analysis)
        for line, answer in enumerate(shown, 1):
            self._add_answer(grid, line, analysis.question, answer)
        if rest := len(analysis.answers) - len(shown):
            more = trn("and {n} rarer answer", "and {n} rarer answers", rest)
            grid.addWidget(label(more, "soft"), len(shown) + 1, 0, 1, 5)
        return holder

    def _add_answer(self, grid: QGridLayout, line: int, question: Question, answer: Answer) -> None:
        if answer.verdict is Verdict.BLANK:
            text = label(tr("no answer"), "soft")
        elif answer.verdict is Verdict.RIGHT:
            text = label(f"✓ {excerpt(answer.text)}", wraps=True)
        else:
            text = label(excerpt(answer.text), wraps=True)
        text.setToolTip(tip(answer.text))
        text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        text.setMinimumWidth(70)
        grid.addWidget(text, line, 0)
        tally = answer.tally
        figures = (str(tally.count), percent(tally.of_best), percent(tally.of_worst))
        for position, figure in enumerate(figures, 1):
            grid.addWidget(label(figure), line, position, RIGHT)
        if offer := self._offer_for(question, answer):
            grid.addWidget(offer, line, 4)

    def _offer_for(self, question: Question, answer: Answer) -> QWidget | None:
        if question.counts != "usual":
            return None
        others = [text for text in question.also if plain_answer(text) != plain_answer(answer.text)]
        if answer.verdict is Verdict.WRONG:
            text = tr("Accept")
            title = tr("Accept “{answer}” too", answer=excerpt(answer.text, 30))
            others.append(answer.text)
        elif len(others) < len(question.also):
            text = tr("Take back")
            title = tr("No longer accept “{answer}”", answer=excerpt(answer.text, 30))
        else:
            return None
        offer = button(text, partial(self._amend, title, replace(question, also=tuple(others))))
        offer.setAccessibleName(title)
        offer.setToolTip(tip(title))
        return offer

"""The Why panel: one candidate explained, or two side by side."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QTextBrowser

from core.base.messages import Message, tr
from core.explain.explanation import needed_sentence
from core.explain.needed import number_columns
from core.standings.result import Result
from core.standings.standing import Standing
from gui.pages.page import Tab, why_not_ranked
from gui.pages.why.text import compare_two, explain_one, hint_only
from gui.state.session import Session
from gui.widgets.basic import button, choice, column, heading, holding, label, offer, row
from gui.widgets.theme import colours


def _placeholder(standing: Standing) -> str:
    if standing.is_of_candidates:
        return tr(
            "Select a candidate to see why they are placed as they are, or two to compare them."
        )
    return tr("Select a row to see why it is placed as it is, or two to compare them.")


class WhyPanel(Tab):
    """Follows the selection, and works out what it would take."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._index: int | None = None
        self.text = QTextBrowser(openLinks=False)
        self.text.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.text.setAccessibleName(tr("Why"))
        self.text.document().setDocumentMargin(12)
        self.team = choice(tr("Team"))
        self.column = choice(tr("Column"))
        for box in (self.team, self.column):
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(5)
        self.answer = label(wraps=True)
        self.ask = button(tr("Work it out"), self._work_out)
        title = heading(tr("What would it take?"), 1)
        self._needed = holding(
            column(title, row(self.team, self.column), self.ask, self.answer, margin=10, spacing=6)
        )
        self.setLayout(column(self.text, self._needed, spacing=0))
        self.setMinimumWidth(260)
        session.selected.connect(self.invalidate)

    def changeEvent(self, event: QEvent) -> None:
        """The text has the theme's colours written into it, so it is made again for a new theme."""
        is_built = hasattr(self, "answer")  # Qt may send this while the panel is being made
        if event.type() == QEvent.Type.PaletteChange and is_built:
            self.invalidate()

    def refresh(self, result: Result) -> None:
        self.session.worker.drop(self, "needed")
        self.session.worker.drop(self, "view")
        self.answer.hide()
        self._needed.hide()
        standing = self.session.standing
        if standing is None:
            self._show(hint_only("", why_not_ranked()))
            return
        indices = self._selected_indices(standing)
        self._index = indices[0] if len(indices) == 1 else None
        if self._index is not None:
            self._offer_needed(standing)
        if not indices:
            self._show(hint_only(tr("Why"), _placeholder(standing)))
        elif len(indices) == 2:
            self.compute(result, partial(compare_two, standing, indices), self._show)
        else:
            self.compute(result, partial(explain_one, standing, indices[0]), self._show)

    def _selected_indices(self, standing: Standing) -> list[int]:
        """Of one or two entrants. There is nothing to say about more."""
        if len(self.session.selection) > 2:
            return []
        indices = map(standing.frame.index_of, self.session.selected_in(standing.name))
        return [index for index in indices if index is not None]

    def _offer_needed(self, standing: Standing) -> None:
        """Offer to work out the mark that the selected candidate needs, if there is a team."""
        if not standing.team_names:
            return
        if columns := number_columns(standing):
            self._needed.show()
            offer(self.team, [(name, team) for team, name in enumerate(standing.team_names)])
            offer(self.column, [(name, name) for name in columns])

    def _show(self, html: str) -> None:
        self.text.document().setDefaultStyleSheet(
            f"h4 {{ color: {colours().accent}; margin: 12px 0 2px; }} h3 {{ margin: 0 0 4px; }}"
            f"p {{ margin: 4px 0; }} .soft {{ color: {colours().soft}; }}"
        )
        self.text.setHtml(html)

    def _work_out(self) -> None:
        if self.session.result and self._index is not None:
            question = (self._index, self.team.currentData(), self.column.currentData())
            work = partial(needed_sentence, self.session.result, *question)
            self.session.worker.submit(self, "needed", work, self._answer)

    def _answer(self, sentence: Message) -> None:
        self.answer.setText(sentence.local())
        self.answer.show()

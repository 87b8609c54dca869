"""The Why panel: one candidate explained, or two side by side."""

from functools import partial
from html import escape

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QTextBrowser

from core.base.messages import Message, tr
from core.explain.explanation import needed_sentence, sections
from core.explain.needed import number_columns
from core.explain.placing import versus
from core.explain.seats import Seat
from core.explain.values import Person
from core.standings.result import Result
from core.tables import listing
from gui.pages.page import Tab, why_not_ranked
from gui.state.session import Session
from gui.widgets.basic import button, choice, column, heading, holding, label, offer, row
from gui.widgets.theme import colours


def _html(text: Message | str) -> str:
    return escape(text if isinstance(text, str) else text.local())


def _one(result: Result, index: int) -> str:
    parts = [f"<h3>{_html(result.roster.label(index))}</h3>"]
    for section in sections(result, index):
        parts.append(f"<h4>{_html(section.title)}</h4>")
        parts += [f"<p>{_html(sentence.text)}</p>" for sentence in section.sentences]
    return "".join(parts)


def _two(result: Result, indices: list[int]) -> str:
    one, other = sorted((Person(result, index) for index in indices), key=lambda p: p.place)
    parts = [f"<h3>{_html(one.name)} · {_html(other.name)}</h3>"]
    if one.rank and other.rank and one.group == other.group:
        sentence = tr("{who}: {what}", who=one.name, what=versus(one, other).text)
        parts.append(f"<p>{_html(sentence)}</p>")
    rows = [
        [listed.title.local(), *(listed.text(person.rows)[0] or "" for person in (one, other))]
        for listed in listing.listed_columns(result, with_row=True)
    ]
    parts.append('<table width="100%" cellpadding="4" cellspacing="0">')
    for title, left, right in rows:
        tag = "span" if left == right else "b"
        cells = "".join(f"<td><{tag}>{_html(text)}</{tag}></td>" for text in (left, right))
        parts.append(f'<tr><td class="soft">{_html(title)}</td>{cells}</tr>')
    parts.append("</table>")
    for number, team in enumerate(result.rules.teams if result.selection else ()):
        parts.append(f"<h4>{_html(team.name)}</h4>")
        for person in (one, other):
            why = " ".join(s.text.local() for s in Seat(person, number).sentences())
            parts.append(f"<p><b>{_html(person.name)}</b>: {_html(why)}</p>")
    return "".join(parts)


class WhyPanel(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._index: int | None = None
        self.text = QTextBrowser(openLinks=False)
        self.text.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.text.setAccessibleName(tr("Why"))
        self.text.document().setDocumentMargin(12)
        self.team, self.column = choice(tr("Team")), choice(tr("Column"))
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
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "answer"):
            self.invalidate()

    def refresh(self, result: Result) -> None:
        self.session.worker.drop(self, "needed")
        self.session.worker.drop(self, "view")
        self.answer.hide()
        ids = self.session.selection if len(self.session.selection) <= 2 else []
        indices = [index for one in ids if (index := result.roster.index_of(one)) is not None]
        self._index = indices[0] if len(indices) == 1 else None
        can_ask = self._index is not None and bool(result.selection and result.rules.teams)
        self._needed.setVisible(can_ask and bool(number_columns(result)))
        if can_ask:
            offer(self.team, [(team.name, at) for at, team in enumerate(result.rules.teams)])
            offer(self.column, [(name, name) for name in number_columns(result)])
        if not result.is_ranked:
            self._show(f'<p class="soft">{_html(why_not_ranked())}</p>')
        elif not indices:
            hint = tr(
                "Select a candidate to see why they are placed as they are, or two to compare them."
            )
            self._show(f'<h3>{_html(tr("Why"))}</h3><p class="soft">{_html(hint)}</p>')
        else:
            work = (
                partial(_two, result, indices) if indices[1:] else partial(_one, result, indices[0])
            )
            self.compute(result, work, self._show)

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

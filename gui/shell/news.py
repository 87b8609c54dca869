"""The notices under the tabs, which tell what became of the last edit."""

from functools import partial

from PySide6.QtCore import Signal

from core.base.messages import tr, trn
from core.standings.result import Result
from gui.state.session import Session
from gui.widgets.notices import Notices

_MOST_MOVES = 9
"""Sentences about one standing."""


class News(Notices):
    """Who moved or withdrew, which ties are open, and when the result lags behind the work."""

    tie_wanted = Signal(str)
    """The user asks to see the open tie in the standing of this name."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        session.edited.connect(self._forget_edit)
        session.worker.cancelled.connect(self._offer_recalculation)

    def show_result(self, result: Result) -> None:
        self.dismiss("moved", "tie", "stale")
        self._tell_of_moves(result)
        self._tell_of_ties(result)

    def _tell_of_moves(self, result: Result) -> None:
        has_several_standings = len(result.rules.standings) > 1
        texts = []
        for name, changes in self._session.changes.items():
            text = " ".join(sentence.local() for sentence in changes.sentences[:_MOST_MOVES])
            if not text:
                continue
            if has_several_standings:
                text = tr("{who}: {what}", who=name, what=text)
            texts.append(text)
        if texts:
            self.tell("moved", "  ".join(texts))

    def _tell_of_ties(self, result: Result) -> None:
        tied = [standing for standing in result.standings.values() if standing.undecided]
        if not tied:
            return
        text = trn(
            "{n} tie for a seat needs a decision.",
            "{n} ties for a seat need a decision.",
            sum(len(standing.undecided) for standing in tied),
        )
        show = partial(self.tie_wanted.emit, tied[0].name)
        self.tell("tie", text, "warning", [(tr("Show in Teams"), show)])

    def warn_of_draft(self, is_needed: bool) -> None:
        self.dismiss("draft")
        if is_needed:
            text = tr(
                "The rules being edited have a fault, so results and exports follow the last "
                "valid ones."
            )
            self.tell("draft", text, "warning")

    def tell_of_edit(self, text: str) -> None:
        """It stands until the next edit."""
        self.tell("edit", text)

    def _forget_edit(self) -> None:
        self.dismiss("edit")

    def _offer_recalculation(self) -> None:
        if not self._session.is_fresh:
            text = tr("What is shown is from before your last change.")
            self.tell("stale", text, "warning", [(tr("Rank again"), self._session.recalculate)])

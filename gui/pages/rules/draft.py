"""The text in the Rules tab, and how far it has got on its way into the project. It uses no Qt.

    APPLIED or FAULTY --- type_text, type_in_input, restructure ---> PENDING
    PENDING ------------- hand_over -------------------------------> APPLIED or FAULTY
    any state ----------- take_over, of rules from elsewhere ------> APPLIED or FAULTY

The tab decides when to hand over: after a pause in typing, or as soon as something needs the rules.
"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from core.base.problems import CutlineError, Problem, RulePath
from core.project import edits
from core.project.model import Project
from core.rules.editing import with_source
from core.rules.model import Rules

WHOLE_TEXT: RulePath = ()
"""Stands for the editor of the TOML, where an input of the form has its key's path."""


class State(Enum):
    """Where the text stands."""

    APPLIED = auto()
    """It is the project's rules."""
    FAULTY = auto()
    """It cannot be read as rules. The project keeps it, and ranks by the last valid ones."""
    PENDING = auto()
    """It was changed, and the project does not have it yet."""


def _with_rules(project: Project, rules: Rules, faulty_text: str | None) -> Project:
    return edits.set_draft(edits.set_rules(project, rules), faulty_text)


class Draft:
    """The rules' text as it is being edited."""

    def __init__(self) -> None:
        self.state = State.APPLIED
        self.text = ""
        self.faults: Sequence[Problem] = ()
        """Why the text could not be read as rules, when that was last tried."""
        self.typing_in: RulePath | None = None
        """The input that made the last change. Changes in a row from one are one undo step."""
        self._before_typing = ""
        self._in_project: str | None = None
        """The text that was last handed over or taken over."""
        self._in_form: str | None = None

    @property
    def is_in_form(self) -> bool:
        """Whether the form shows this text. If not, its inputs may point at the wrong rules."""
        return self._in_form == self.text

    def note_form_built(self) -> None:
        self._in_form = self.text

    def forget_project(self) -> None:
        """Have the next `take_over` start afresh, even if it meets the same text."""
        self._in_project = None

    def take_over(self, project: Project) -> bool:
        """Follow rules that came from elsewhere: undo, a file or the gallery. True if any did.

        An edit that leaves the rules alone, as of a cell, does not disturb what is being typed.
        """
        text = project.rules.source if project.draft is None else project.draft
        if text == self._in_project:
            return False
        self.text = text
        self.typing_in = None
        self._in_project = text
        self._read(project.rules)
        return True

    def type_text(self, text: str) -> None:
        """The TOML itself was typed into, which leaves the form behind."""
        self._change(text, WHOLE_TEXT)

    def text_before_typing(self, path: RulePath) -> str:
        """The text that an input is to write its value into.

        Every keystroke starts from the text as it was before the first. Emptying an input
        removes its key, so typing on from there would lose the key's position and its comment.
        """
        return self._before_typing if self.typing_in == path else self.text

    def type_in_input(self, path: RulePath, text: str) -> None:
        """An input of the form was typed into, so the form already shows the new text."""
        self._before_typing = self.text_before_typing(path)
        self._change(text, path)
        self._in_form = text

    def restructure(self, text: str) -> None:
        """A row of the form was added, removed or moved, which is an undo step of its own."""
        self._change(text, None)

    def _change(self, text: str, typing_in: RulePath | None) -> None:
        self.state = State.PENDING
        self.text = text
        self.typing_in = typing_in

    def hand_over(self, project: Project) -> Callable[[Project], Project] | None:
        """The edit that gives the project this text, or None if it has it already."""
        rules = self._read(project.rules)
        if self.text == self._in_project:
            return None
        self._in_project = self.text
        faulty_text = self.text if self.state is State.FAULTY else None
        return partial(_with_rules, rules=rules, faulty_text=faulty_text)

    def _read(self, last_valid: Rules) -> Rules:
        """Settle the state, and return the text as rules or else the last valid ones."""
        try:
            rules = with_source(last_valid, self.text)
        except CutlineError as error:
            self.state = State.FAULTY
            self.faults = error.problems
            return last_valid
        self.state = State.APPLIED
        self.faults = ()
        return rules

"""What a reload cannot settle by itself, and the user's answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.base.messages import Message


@dataclass(frozen=True)
class Option:
    """One possible answer."""

    value: str
    text: Message
    is_exclusive: bool = False
    """It can answer only one question, as a row can be only one candidate."""


@dataclass(frozen=True)
class Question:
    """It keeps its id for as long as the project and the file stay the same."""

    id: str
    text: Message
    options: Sequence[Option]
    suggested: str | None = None
    answer: str | None = None


class Asker:
    """Collects one reload's questions, and knows the answers given so far."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self.questions: dict[str, Question] = {}

    def ask(self, question: Question, taken: frozenset[str] | set[str] = frozenset()) -> str | None:
        """None while it is open. An answer that is `taken` by another question does not count."""
        answer = self._answers.get(question.id)
        if answer is not None:
            is_offered = any(option.value == answer for option in question.options)
            if not is_offered or answer in taken:
                answer = None
        self.questions.setdefault(question.id, replace(question, answer=answer))
        return answer

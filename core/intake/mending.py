"""Faulty cells that share a cause, and the changes to the rules that provide for them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from core.base.messages import Message, excerpt, msg, msgn
from core.base.names import fold
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.standings.result import Result

_MOST_WORDS = 3


@dataclass(frozen=True)
class Cause:
    """What is wrong with some cells, and the ways to mend all of them."""

    text: Message
    count: int
    fixes: list[tuple[Message, Callable[[Project], Project]]]


def _set(path: tuple[str, ...], value: object, project: Project) -> Project:
    return edits.change_rules(project, editing.with_value(project.rules.source, path, value))


def _word_cause(word: str, count: int, marks: tuple[str, ...]) -> Cause:
    text = msgn("“{word}” is in {n} cell.", "“{word}” is in {n} cells.", count, word=excerpt(word))
    absent = partial(_set, ("blanks", "marks"), [*marks, word])
    zero = partial(_set, ("words", word), 0)
    return Cause(text, count, [(msg("Treat as absent"), absent), (msg("Count as 0"), zero)])


def _blank_cause(count: int) -> Cause:
    ways = {
        "skip": msg("Leave out"),
        "zero": msg("Count as 0"),
        "unranked": msg("Do not rank them"),
    }
    text = msgn("{n} mark is blank or absent.", "{n} marks are blank or absent.", count)
    choose = partial(_set, ("blanks", "means"))
    return Cause(text, count, [(title, partial(choose, way)) for way, title in ways.items()])


def causes(result: Result) -> list[Cause]:
    """A cell with a digit in it is a slip of the hand, which no rule should provide for."""
    words: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    blanks, roster = 0, result.roster
    for cells in result.faulty_cells:
        if cells.cause == "blank":
            blanks += int(cells.mask.sum())
        elif cells.cause == "word":
            texts = roster.text(cells.column).filter(cells.mask)
            counts = (
                texts.filter(~texts.str.contains(r"\d|^#")).alias("text").value_counts(sort=True)
            )
            for text, count in counts.head(50).iter_rows():
                words[spellings.setdefault(fold(text), text)] += count
    marks = result.rules.blank_marks
    found = [_word_cause(word, count, marks) for word, count in words.most_common(_MOST_WORDS)]
    return found + [_blank_cause(blanks)] * bool(blanks)

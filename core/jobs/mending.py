"""Faults that share a cause, and the changes that provide for them and for no others."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from core.base.answers import OrderWords
from core.base.messages import Message, excerpt, msg, msgn
from core.base.names import fold, unused_name
from core.frames.findings import FaultyCells
from core.frames.frame import Typed
from core.jobs.misspelt_columns import Misspelt, misspelt_columns
from core.project import declaring, edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import BlankPolicy, Rules
from core.standings.result import Result
from core.values.kinds import Kind
from core.values.time import TIME

_MOST_WORDS = 3
Fix = tuple[Message, Callable[[Project], Project]]


@dataclass(frozen=True)
class Cause:
    """What is wrong with some cells, and the ways to mend all of them."""

    text: Message
    count: int
    fixes: list[Fix]
    ordering: OrderWords | None = None
    """For a new grade: the order that the user may also correct and take."""


def _set(path: tuple[str, ...], value: object, project: Project) -> Project:
    return edits.change_rules(project, editing.with_value(project.rules.source, path, value))


def with_words_in_order(words: Sequence[str], is_descending: bool, project: Project) -> Project:
    """`words` are best first, and get numbers that keep them so under the sort key."""
    source = project.rules.source
    for place, word in enumerate(words, 1):
        number = len(words) + 1 - place if is_descending else place
        source = editing.with_value(source, ("words", word), number)
    return edits.change_rules(project, source)


def _column_cause(found: Misspelt) -> Cause:
    text = msg(
        "{file} has “{spelt}” in place of “{name}”.",
        file=found.tables[0].title,
        spelt=excerpt(found.spelt),
        name=excerpt(found.name),
    )
    alias = partial(declaring.set_column_key, key="aliases", values={found.name: [found.spelt]})
    return Cause(text, len(found.tables), [(msg("It is the same column"), alias)])


def _has_times(result: Result, column: str) -> bool:
    """A missing time that counted as 0 would be the best one."""
    typed = result.roster.typed.get(column)
    return typed is not None and typed.type is TIME


def _word_cause(result: Result, column: str, word: str, count: int) -> Cause:
    from core.jobs.new_grades import order_with

    text = msgn("“{word}” is in {n} cell.", "“{word}” is in {n} cells.", count, word=excerpt(word))
    absent = partial(_set, ("blanks", "marks"), [*result.rules.blank_marks, word])
    fixes: list[Fix] = [(msg("Treat as absent"), absent)]
    if not _has_times(result, column):
        fixes.append((msg("Count as 0"), partial(_set, ("words", word), 0)))
    return Cause(text, count, fixes, order_with(result, column, word))


def _blank_cause(result: Result, blanks: list[FaultyCells]) -> Cause:
    ways: dict[BlankPolicy, Message] = {
        "skip": msg("Leave out"),
        "zero": msg("Count as 0"),
        "unranked": msg("Do not rank them"),
    }
    if not _can_mark(result.rules, "unranked"):
        ways["unranked"] = msg("Withdraw them")
    if not _can_mark(result.rules, "skip"):
        del ways["skip"]
    has_dates = any(result.roster.kind(cells.column) is Kind.DATE for cells in blanks)
    if has_dates or any(_has_times(result, cells.column) for cells in blanks):
        del ways["zero"]
    count = sum(int(cells.mask.sum()) for cells in blanks)
    text = msgn("{n} mark is blank or absent.", "{n} marks are blank or absent.", count)
    mend = partial(mend_blanks, result, blanks)
    return Cause(text, count, [(title, partial(mend, way)) for way, title in ways.items()])


def _can_mark(rules: Rules, way: BlankPolicy) -> bool:
    """Whether a mark can mean this. All marks mean the same, and the rules may have said what."""
    return not rules.blank_marks or rules.blank_means in (way, "error")


def mend_blanks(
    result: Result, blanks: list[FaultyCells], way: BlankPolicy, project: Project
) -> Project:
    """A declared mark gets its meaning in the rules, while an empty cell is typed into."""
    roster = result.roster
    if way == "unranked" and not _can_mark(project.rules, way):
        ids = {candidate for cells in blanks for candidate in roster.ids.filter(cells.mask)}
        return edits.set_withdrawn(project, ids, True)
    empty_cells: list[tuple[int, str]] = []
    for cells in blanks:
        is_empty = cells.mask & roster.columns[cells.column].is_null()
        empty_cells += [(candidate, cells.column) for candidate in roster.ids.filter(is_empty)]
    if len(empty_cells) < sum(cells.mask.sum() for cells in blanks):
        project = _with_marks_meaning(way, project)
    if not empty_cells:
        return project
    if way == "zero":
        return _with_zeros(result, empty_cells, project)
    mark = _dash(result)
    if mark not in project.rules.blank_marks:
        project = _set(("blanks", "marks"), [*project.rules.blank_marks, mark], project)
    project = _with_marks_meaning(way, project)
    return edits.set_cells(project, dict.fromkeys(empty_cells, mark))


def _with_marks_meaning(way: BlankPolicy, project: Project) -> Project:
    """An empty cell goes on meaning what it does."""
    rules = project.rules
    source = editing.with_value(rules.source, ("blanks", "means"), way)
    source = editing.with_value(source, ("blanks", "empty"), rules.empty_means or rules.blank_means)
    return edits.change_rules(project, source)


def _with_zeros(result: Result, cells: list[tuple[int, str]], project: Project) -> Project:
    """Where a plain 0 would be a fault of its own, a word stands for it."""
    taken = [word for word, value in project.rules.words if value.source != "0"]
    word = unused_name("zero", set(map(fold, [*taken, *project.rules.blank_marks])))
    texts = {}
    for name, typed in result.roster.typed.items():
        texts[name] = "0" if _takes_plain_zero(typed) else word
    changes = {(candidate, name): texts[name] for candidate, name in cells}
    if word in changes.values():
        project = _set(("words", word), 0, project)
    return edits.set_cells(project, changes)


def _takes_plain_zero(typed: Typed) -> bool:
    is_in_range = (typed.spec.min or 0) <= 0 <= (typed.spec.max or 0)
    return is_in_range and not typed.is_percent and not any(typed.affixes)


def _dash(result: Result) -> str:
    """The mark to type: a dash, doubled if the rules or a faulty cell use that for a word."""
    taken = {word for word, _ in result.rules.words}
    for cells in result.faulty_cells:
        if cells.cause == "word":
            taken.update(result.roster.text(cells.column).filter(cells.mask).unique())
    mark = "-"
    while mark in taken:
        mark += "-"
    return mark


def causes(result: Result) -> list[Cause]:
    """A cell with a digit in it is a slip of the hand, which no rule should provide for."""
    words: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    columns: dict[str, str] = {}
    roster = result.roster
    for cells in result.faulty_cells:
        if cells.cause == "word":
            texts = roster.text(cells.column).filter(cells.mask)
            counts = (
                texts.filter(~texts.str.contains(r"\d|^#")).alias("text").value_counts(sort=True)
            )
            for text, count in counts.head(50).iter_rows():
                words[spellings.setdefault(fold(text), text)] += count
                columns.setdefault(text, cells.column)
    offered = [
        _word_cause(result, columns[word], word, count)
        for word, count in words.most_common(_MOST_WORDS)
    ]
    if result.error:
        offered += map(_column_cause, islice(misspelt_columns(result.project), _MOST_WORDS))
    if blanks := [cells for cells in result.faulty_cells if cells.cause == "blank"]:
        offered.append(_blank_cause(result, blanks))
    return offered

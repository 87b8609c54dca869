"""Words such as “abs” in place of marks, and empty cells: which there are, and what each means."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from core.base.names import fold, unused_name
from core.frames.frame import Frame, Typed
from core.project import edits
from core.project.declaring import set_column_key
from core.project.model import Project
from core.rules import editing
from core.rules.model import BlankPolicy, Rules
from core.standings.evaluate import evaluate
from core.standings.result import Result
from core.values.text import folded

EMPTY = ""
"""In place of a word: the cells with nothing in them."""
_MEANINGS = ("blanks", "meanings")
_MOST_WORDS = 12
_EXCUSES = frozenset(
    """
    abs absent absence a/b ex exc excused exempt exempted ill sick missed na n/a
    결 결석 결시 병결 공결 인정 면제 미응시
    н нб н/б н/я неявка осв освобожден освобождена болел болела
    krank entschuldigt befreit fehlt absente dispensé dispensée ausente exento
    """.split()
)


@dataclass(frozen=True)
class MissingMark:
    """One word, or the empty cells."""

    word: str
    count: int
    meaning: BlankPolicy
    """`error` while the rules do not say."""


def word_counts(frame: Frame, columns: Sequence[str]) -> dict[str, int]:
    """As first typed. A cell with a digit in it is a slip of the hand, and no word."""
    words = pl.Series("word", dtype=pl.String)
    for name in columns:
        texts = frame.text(name).drop_nulls()
        words.append(texts.filter(~texts.str.contains(r"[\d½¼¾]|^#")))
    table = pl.DataFrame({"word": words, "folded": folded(words)})
    counts = table.group_by("folded", maintain_order=True).agg(pl.first("word"), pl.len())
    return dict(counts.head(_MOST_WORDS).select("word", "len").rows())


def _without_own_rule(rules: Rules, frame: Frame, names: Collection[str]) -> list[str]:
    """Those of these columns that do not say themselves what a blank in them means."""
    with_rule = {frame.find(column.name) for column in rules.columns if column.blank}
    return [name for name in frame.columns if name in names and name not in with_rule]


def is_excuse(word: str) -> bool:
    """Whether a word plainly says that there is no mark. “F” may well be one."""
    return not word.strip("-–—.") or fold(word).rstrip(".") in _EXCUSES


def meaning_of(rules: Rules, word: str) -> BlankPolicy | None:
    """None for a word that stands for some number other than 0."""
    if word == EMPTY:
        return rules.empty_means or rules.blank_means
    for known, value in rules.words:
        if fold(known) == fold(word):
            return "zero" if value.source == "0" else None
    for mark, meaning in rules.mark_meanings:
        if fold(mark) == fold(word):
            return meaning
    if fold(word) in map(fold, rules.blank_marks):
        return rules.blank_means
    return "error"


def missing_marks(frame: Frame, rules: Rules, names: Sequence[str]) -> list[MissingMark]:
    columns = _without_own_rule(rules, frame, names)
    counts = word_counts(frame, columns)
    counts[EMPTY] = sum(frame.columns[name].null_count() for name in columns)
    missing = []
    for word, count in counts.items():
        meaning = meaning_of(rules, word)
        if count and meaning:
            missing.append(MissingMark(word, count, meaning))
    return missing


def unknown_words(frame: Frame, rules: Rules, names: Sequence[str]) -> list[str]:
    """Those in these columns that the rules do not name at all."""
    known = set(map(fold, [*rules.blank_marks, *(word for word, _ in rules.words)]))
    words = word_counts(frame, [name for name in names if name in frame.columns])
    return [word for word in words if fold(word) not in known]


def with_word_meaning(word: str, meaning: BlankPolicy, project: Project) -> Project:
    """It holds for this word alone, in every column."""
    rules = project.rules
    source = rules.source
    for known, _ in rules.words:
        if fold(known) == fold(word):
            source = editing.with_value(source, ("words", known), None)
    spellings = (mark for mark, _ in rules.mark_meanings if fold(mark) == fold(word))
    spelling = next(spellings, word)
    if rules.mark_meanings and editing.has_heading(source, _MEANINGS):
        source = editing.with_value(source, (*_MEANINGS, spelling), meaning)
    else:
        source = editing.with_value(
            source, _MEANINGS, {**dict(rules.mark_meanings), spelling: meaning}
        )
    return edits.change_rules(project, source)


def with_meanings(
    project: Project, meanings: Mapping[str, BlankPolicy], columns: Collection[str]
) -> Project:
    """`EMPTY` is about the cells that are empty now in these columns, and no others."""
    for word, meaning in meanings.items():
        if word != EMPTY:
            project = with_word_meaning(word, meaning, project)
    if EMPTY not in meanings:
        return project
    result = evaluate(project)
    roster = result.roster
    cells = []
    for name in _without_own_rule(project.rules, roster, columns):
        is_empty = roster.columns[name].is_null() & roster.present
        ids = roster.ids.filter(is_empty)
        cells += [(candidate, name) for candidate in ids if candidate not in result.withdrawn]
    return fill_empty_cells(result, cells, meanings[EMPTY], project)


def fill_empty_cells(
    result: Result, cells: Sequence[tuple[int, str]], meaning: BlankPolicy, project: Project
) -> Project:
    """Types a 0, or a dash with this meaning, so that a mark which is cleared later is a fault."""
    if not cells or meaning == "error":
        return project
    gained = result.roster.gained
    if looked_up := {name: meaning for _, name in cells if name in gained}:
        project = set_column_key(project, "blank", looked_up)  # there is no cell to type into
        own = [(candidate, name) for candidate, name in cells if name not in gained]
        return fill_empty_cells(result, own, meaning, project)
    if meaning == "zero":
        return _with_zeros(result, cells, project)
    dash = _dash(result, project.rules, meaning)
    project = with_word_meaning(dash, meaning, project)
    return edits.set_cells(project, dict.fromkeys(cells, dash))


def _with_zeros(result: Result, cells: Sequence[tuple[int, str]], project: Project) -> Project:
    """Where a plain 0 would be a fault of its own, a word stands for it."""
    rules = project.rules
    taken = [word for word, value in rules.words if value.source != "0"]
    word = unused_name("zero", set(map(fold, [*taken, *rules.blank_marks])))
    changes = {}
    for candidate, name in cells:
        changes[candidate, name] = "0" if _takes_plain_zero(result.roster.typed.get(name)) else word
    if word in changes.values():
        project = edits.change_rules(project, editing.with_value(rules.source, ("words", word), 0))
    return edits.set_cells(project, changes)


def _takes_plain_zero(typed: Typed | None) -> bool:
    if typed is None:
        return True
    is_in_range = (typed.spec.min or 0) <= 0 <= (typed.spec.max or 0)
    return is_in_range and not typed.is_percent and not any(typed.affixes)


def _dash(result: Result, rules: Rules, meaning: BlankPolicy) -> str:
    """A dash, made longer until it is one that means nothing else in the rules or the cells."""
    known = [*rules.blank_marks, *(word for word, _ in rules.words)]
    for cells in result.faulty_cells:
        if cells.cause == "word":
            known += result.roster.text(cells.column).filter(cells.mask).unique().to_list()
    taken = {fold(word) for word in known if meaning_of(rules, word) != meaning}
    dash = "-"
    while dash in taken:
        dash += "-"
    return dash

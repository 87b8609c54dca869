"""Faults that share a cause, and the changes that provide for them and for no others."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from core.base.answers import OrderWords
from core.base.doubts import quoted
from core.base.messages import Message, excerpt, msg, msgn
from core.base.names import fold
from core.base.purposes import Purpose
from core.formulas import syntax as fx
from core.frames.agreement import Disagreement
from core.frames.findings import FaultyCells
from core.jobs.job_columns import has_times
from core.jobs.missing_marks import fill_empty_cells, with_word_meaning
from core.jobs.misspelt_columns import Misspelt, misspelt_columns
from core.jobs.second_answers import repeats_to_offer, with_repeats
from core.project import declaring, edits
from core.project.model import Project
from core.project.ranked_by import scores_behind_order
from core.rules import editing
from core.rules.model import BlankPolicy, Rules
from core.standings.result import Result
from core.values.kinds import Kind

_MOST_WORDS = 3
_DIFFER_BY_FILE = (Purpose.MARK, Purpose.COMMENT, Purpose.OTHER)
Fix = tuple[Message, Callable[[Project], Project]]


@dataclass(frozen=True)
class Cause:
    """What is wrong with some cells, and the ways to mend all of them."""

    text: Message
    count: int
    fixes: list[Fix]
    ordering: OrderWords | None = None
    """For a new grade: the order that the user may also correct and take."""
    needs_average: bool = False
    """The order goes by a sum, in which an excused mark is as bad as a 0."""
    word: str = ""
    is_fault: bool = True
    """Otherwise it is behind warnings, and `count` is 0."""


def _set(path: tuple[str, ...], value: object, project: Project) -> Project:
    return edits.change_rules(project, editing.with_value(project.rules.source, path, value))


def with_words_in_order(words: Sequence[str], is_descending: bool, project: Project) -> Project:
    """`words` are best first, and get numbers that keep them so under the sort key."""
    source = project.rules.source
    for place, word in enumerate(words, 1):
        number = len(words) + 1 - place if is_descending else place
        source = editing.with_value(source, ("words", word), number)
    return edits.change_rules(project, source)


def _column_cause(misspelt: Misspelt) -> Cause:
    text = msg(
        "{file} has “{spelt}” in place of “{name}”.",
        file=misspelt.tables[0].title,
        spelt=excerpt(misspelt.spelt),
        name=excerpt(misspelt.name),
    )
    alias = partial(
        declaring.set_column_key, key="aliases", values={misspelt.name: [misspelt.spelt]}
    )
    return Cause(text, len(misspelt.tables), [(msg("It is the same column"), alias)])


def _is_ranked_by_sum(rules: Rules) -> bool:
    formulas = [key.formula for key in rules.top.order[:1]]
    formulas += [score.formula for score in scores_behind_order(rules.top) if score.formula]
    return any(
        isinstance(formula.root, fx.Call) and formula.root.function == "sum" for formula in formulas
    )


def _needs_average(result: Result, ways: Collection[BlankPolicy]) -> bool:
    """Not for times or dates, which can no more be averaged in this way than count as 0."""
    return "zero" in ways and _is_ranked_by_sum(result.rules)


def _ways_for(result: Result, columns: Sequence[str]) -> dict[BlankPolicy, Message]:
    """A missing time or date that counted as 0 would be the best one, or no date at all."""
    ways: dict[BlankPolicy, Message] = {
        "skip": msg("Excused: leave out"),
        "zero": msg("Count as 0"),
        "unranked": msg("Do not rank them"),
    }
    roster = result.roster
    if any(roster.kind(name) is Kind.DATE or has_times(roster, name) for name in columns):
        del ways["zero"]
    if _is_ranked_by_sum(result.rules):
        ways["skip"] = msg("Leave out of the total")
    return ways


def _word_cause(result: Result, column: str, word: str, count: int) -> Cause:
    from core.jobs.new_grades import order_with

    text = msgn("“{word}” is in {n} cell.", "“{word}” is in {n} cells.", count, word=excerpt(word))
    fixes: list[Fix] = []
    ways = _ways_for(result, [column])
    for meaning, title in ways.items():
        if meaning == "zero":
            fixes.append((title, partial(_set, ("words", word), 0)))
        else:
            fixes.append((title, partial(with_word_meaning, word, meaning)))
    return Cause(
        text, count, fixes, order_with(result, column, word), _needs_average(result, ways), word
    )


def _blank_cause(result: Result, blanks: list[FaultyCells]) -> Cause:
    ways = _ways_for(result, [cells.column for cells in blanks])
    count = sum(int(cells.mask.sum()) for cells in blanks)
    text = msgn("{n} mark is blank or absent.", "{n} marks are blank or absent.", count)
    mend = partial(mend_blanks, result, blanks)
    fixes: list[Fix] = [(title, partial(mend, way)) for way, title in ways.items()]
    return Cause(text, count, fixes, needs_average=_needs_average(result, ways))


def mend_blanks(
    result: Result, blanks: list[FaultyCells], meaning: BlankPolicy, project: Project
) -> Project:
    """A declared mark gets its meaning in the rules, while an empty cell is typed into."""
    roster = result.roster
    marks: dict[str, str] = {}
    empty_cells: list[tuple[int, str]] = []
    for cells in blanks:
        texts = roster.text(cells.column)
        for mark in texts.filter(cells.mask).drop_nulls().unique(maintain_order=True):
            marks.setdefault(fold(mark), mark)
        ids = roster.ids.filter(cells.mask & texts.is_null())
        empty_cells += [(candidate, cells.column) for candidate in ids]
    for mark in marks.values():
        project = with_word_meaning(mark, meaning, project)
    return fill_empty_cells(result, empty_cells, meaning, project)


def _readers_causes(result: Result) -> list[Cause]:
    """The ways back to a result, when a panel's readers cannot be compared."""
    faults = [cells for cells in result.faulty_cells if cells.cause in ("readers", "readers apart")]
    if not faults:
        return []
    from core.jobs.evening import ways_back

    fixes = ways_back(result.rules, are_apart=faults[0].cause == "readers apart")
    text = msg("The readers cannot all be compared with each other.")
    return [Cause(text, 0, fixes)] if fixes else []


def _bands_causes(result: Result) -> list[Cause]:
    if not (result.error and any(rules.bands for rules in result.rules.standings)):
        return []
    from core.jobs.band_fixes import band_fixes

    return [Cause(text, 1, fixes) for text, fixes in band_fixes(result)]


def _second_answer_causes(result: Result) -> list[Cause]:
    repeats = repeats_to_offer(result)
    if repeats is None:
        return []
    count = sum(
        int(cells.mask.sum()) for cells in result.faulty_cells if cells.cause == "key twice"
    )
    titles = (msg("Only the latest"), msg("Only the first"))
    fixes: list[Fix] = [
        (title, partial(with_repeats, value)) for title, value in zip(titles, repeats, strict=True)
    ]
    return [
        Cause(msg("Some have sent the form more than once. Which answer counts?"), count, fixes)
    ]


def _differing_causes(result: Result) -> list[Cause]:
    """Two files may have used one header for different things. A name or a class is a slip."""
    faults = result.error.problems if result.error else ()
    counts: Counter[str] = Counter()
    for problem in (*faults, *result.warnings):
        if isinstance(problem, Disagreement):
            counts[problem.place.column] += problem.place.column in result.roster.used
    names = [name for name in counts if result.roster.purpose(name) in _DIFFER_BY_FILE]
    if not names:
        return []
    from core.jobs.keeping_apart import keep_both, partable

    used = result.roster.used
    names = list(partable(result.roster, names, used))
    if not names:
        return []
    text = msg("The files differ in {names}.", names=quoted(names, len(names)))
    count = sum(counts[name] for name in names)
    fix = (msg("Keep both"), partial(keep_both, names, used))
    return [Cause(text, count, [fix], is_fault=count > 0)]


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
    offered += _second_answer_causes(result)
    return offered + _differing_causes(result) + _readers_causes(result) + _bands_causes(result)

"""Rules to begin with, for a roster that has none, and a roster for rules that have none."""

import re
from collections.abc import Iterator
from pathlib import PurePath

import polars as pl
import tomlkit

from core.base import arrays, limits
from core.base.messages import tr
from core.base.names import fold, formula_name, unused_name
from core.base.purposes import Purpose
from core.formulas.syntax import Range, walk
from core.jobs.job_columns import are_times
from core.jobs.uses import all_scores
from core.project.model import Project
from core.readers.purposes.guessing import Guess, guess_label, guess_purposes
from core.readers.purposes.headers import Hint
from core.readers.purposes.questions import is_surely_a_quiz, marked_columns, says_forms_total
from core.readers.purposes.samples import Form
from core.readers.table import Table, as_read
from core.rules import editing
from core.rules.model import FORMAT, Rules, Score
from core.rules.needs import needs_of
from core.rules.parse import parse_rules, read_toml
from core.values.cells import Cells

ORIGIN = "rules"


def _are_numbers(guess: Guess) -> bool:
    return guess.purpose is Purpose.MARK and guess.sample.form is Form.NUMBERS


def _are_grades(guess: Guess) -> bool:
    is_possible = guess.purpose is Purpose.OTHER and not guess.is_corrected
    return guess.sample.form is Form.GRADES and (is_possible or guess.purpose is Purpose.MARK)


def _by_total(marks: dict[str, Guess], taken: set[str], is_of_times: bool) -> dict[str, object]:
    """The keys that rank by the sheet's own total, or else by the sum of these columns."""
    direction = "asc" if is_of_times else "desc"
    totals = [header for header, guess in marks.items() if guess.hint is Hint.TOTAL]
    if totals or len(marks) == 1:
        return {"order": [f"{formula_name((totals or list(marks))[-1])} {direction}"]}
    name = unused_name("total", taken)
    total = {"name": name, "formula": f"sum({', '.join(map(formula_name, marks))})"}
    if is_of_times:
        total["show"] = "time"
    return {"order": [f"{formula_name(name)} {direction}"], "score": [total]}


def _order_of_a_quiz(guesses: dict[str, Guess], keyed: list[str]) -> dict[str, object]:
    """Answers are never added up. Until they are marked, it goes by the file's total or by name."""
    marked = marked_columns(guesses, keyed)
    others = {header: guess for header, guess in guesses.items() if header not in marked}
    for header, guess in others.items():
        if _are_numbers(guess) and (guess.hint is Hint.TOTAL or says_forms_total(header)):
            return {"order": [f"{formula_name(header)} desc"]}
    names = [*guess_label(others), *guesses]
    return {"order": [f"{formula_name(names[0])} asc"]}


def _order_by_marks(shown: dict[str, Guess], taken: set[str]) -> dict[str, object] | None:
    if numbers := {header: guess for header, guess in shown.items() if _are_numbers(guess)}:
        return _by_total(numbers, taken, is_of_times=False)
    if times := {header: guess for header, guess in shown.items() if are_times(guess)}:
        return _by_total(times, taken, is_of_times=True)
    if grades := [header for header, guess in shown.items() if _are_grades(guess)]:
        return {"order": [f"{formula_name(grades[-1])} asc"]}
    return None


def _starting_order(table: Table) -> dict[str, object]:
    headers = list(map(fold, table.headers))
    columns = [cells for cells in table.columns if headers.count(fold(cells.header)) == 1]
    guesses = zip(columns, guess_purposes(columns), strict=True)
    shown = {cells.header: guess for cells, guess in guesses if not cells.is_hidden}
    keyed = [cells.header for cells in columns if any(cells.answers)]
    if shown and is_surely_a_quiz(shown, keyed):
        return _order_of_a_quiz(shown, keyed)
    first = formula_name(columns[0].header) if columns else "0"
    return _order_by_marks(shown, set(headers)) or {"order": [f"{first} asc"]}


def _starting_keys(table: Table) -> dict[str, object]:
    return {"format": FORMAT, "title": PurePath(table.name).stem, **_starting_order(table)}


def starting_rules(table: Table) -> Rules:
    """Ranks by the numbers that the sheet shows, or else by its times, or else by its grades."""
    return parse_rules(tomlkit.dumps(_starting_keys(table)), ORIGIN)


def has_starting_rules(project: Project) -> bool:
    """Whether the rules say just what a starting rule does, whatever their comments."""
    return read_toml(project.rules.source, "") == _starting_keys(project.tables[0])


def has_starting_order(project: Project) -> bool:
    """As `has_starting_rules`, but adding a file may have said how its rows and columns match."""
    keys = read_toml(project.rules.source, "")
    of_merging = ("key", "column", "repeats")
    others = {key: value for key, value in keys.items() if key not in of_merging}
    return others == _starting_keys(project.tables[0])


def is_starting_total(project: Project, score: Score) -> bool:
    """Whether a score is the sum that a starting rule has, whatever was added to the rules."""
    totals = starting_rules(project.tables[0]).top.scores
    written = [(total.name, total.formula and total.formula.source) for total in totals]
    return score.formula is not None and (score.name, score.formula.source) in written


def source_without_guesses(project: Project) -> str:
    """The starting rule's total would only fault the cells that a real rule provides for."""
    source = project.rules.source
    if not has_starting_order(project):
        return source
    return editing.with_values(source, {("score",): None, ("order",): None})


def _numbered_between(ends: Range) -> list[str]:
    """All of q1 to q10. It is empty unless the ends differ only in a rising number."""
    first = re.fullmatch(r"(.*?)([0-9]{1,9})(\D*)", ends.first)
    last = re.fullmatch(r"(.*?)([0-9]{1,9})(\D*)", ends.last)
    if not (first and last) or fold(first[1] + first[3]) != fold(last[1] + last[3]):
        return []
    numbers = range(int(first[2]), int(last[2]) + 1)
    if len(numbers) > limits.COLUMNS:
        return []
    return [f"{first[1]}{number:0{len(first[2])}}{first[3]}" for number in numbers]


def _ranges_in_scores(rules: Rules) -> Iterator[Range]:
    for score in all_scores(rules):
        for formula in (*score.for_each, *score.formulas()):
            yield from (node for node in walk(formula.root) if isinstance(node, Range))


def _with_series(names: list[str], series: list[str]) -> list[str]:
    """The series stands together, where its first name was."""
    folded = list(map(fold, names))
    if not series or fold(series[0]) not in folded:
        return names
    start = folded.index(fold(series[0]))
    inside = set(map(fold, series))
    before = [name for name in names[:start] if fold(name) not in inside]
    after = [name for name in names[start:] if fold(name) not in inside]
    return [*before, *series, *after]


def _needed_columns(rules: Rules) -> list[str]:
    """With all that a numbered range stands for, unless the rules declare its ends."""
    names = [need.name for need in needs_of(rules)]
    declared = {fold(column.name) for column in rules.columns}
    for ends in _ranges_in_scores(rules):
        if not {fold(ends.first), fold(ends.last)} <= declared:
            names = _with_series(names, _numbered_between(ends))
    return names


def empty_project(rules: Rules | None = None) -> Project:
    """A roster with no candidates yet, and with the columns that the rules need."""
    names = _needed_columns(rules) if rules else ["name", "score"]
    columns = as_read(Cells(name, pl.Series(dtype=pl.String)) for name in names or ["name"])
    table = Table(tr("New roster"), columns, arrays.indices(0), arrays.indices(0))
    source = f'format = {FORMAT}\norder = ["score desc"]\n'
    return Project(rules or parse_rules(source, ORIGIN), (table,))

"""One table of points by letter for several columns. A look-up could serve only one of them.

The table becomes the rules' `[words]`, and the columns become marks.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from core.base.names import fold
from core.base.problems import RulePath
from core.base.purposes import Purpose
from core.formulas import syntax as fx
from core.frames.lookups import matching_rows
from core.frames.roster import Roster
from core.project import declaring, edits
from core.project.log import add_to_log
from core.project.lookup_edits import Pairs
from core.project.model import LogEntry, Project
from core.readers.purposes.samples import Form
from core.readers.table import Table
from core.rules import editing
from core.rules.model import Rules
from core.rules.parse_formulas import sort_key
from core.values.cells import Cells

_MOST_WORDS = 50
_POINTS = r"[0-9]{1,9}([.,][0-9]{1,2})?"
"""With three decimals, the comma might part thousands."""


def _has_points(cells: Cells) -> bool:
    return all(re.fullmatch(_POINTS, text or "") for text in cells.text())


def points_by_word(table: Table) -> dict[str, Decimal]:
    """Empty unless the first column has words that all differ, and just one other has numbers."""
    if len(table) > _MOST_WORDS:
        return {}
    words = table.columns[0].text().fill_null("")
    with_points = list(filter(_has_points, table.columns[1:]))
    if len(with_points) != 1 or not words.str.contains(r"\p{L}").all():
        return {}
    numbers = [Decimal(text.replace(",", ".")) for text in with_points[0].text()]
    if len(set(map(fold, words))) < len(words) or not any(numbers):
        return {}
    return dict(zip(words, numbers, strict=True))


def scale_columns(roster: Roster, table: Table) -> list[str]:
    """The columns that mostly hold the table's words, if there are several."""
    if not points_by_word(table):
        return []
    names = []
    for name in roster.guesses:
        if name in roster.gained or roster.purpose(name) not in (Purpose.MARK, Purpose.OTHER):
            continue
        matches = matching_rows(roster, [name], table.columns[:1])
        if 2 * matches.count() > roster.columns[name].count():
            names.append(name)
    return names if len(names) > 1 else []


def are_grades(roster: Roster, names: Sequence[str]) -> bool:
    """Programmes that are a first and a second choice are not, though they have seats."""
    return any(roster.guesses[name].sample.form is Form.GRADES for name in names)


def is_scale(pairs: Pairs) -> bool:
    """Whether several of the roster's columns are matched with the same one of the table."""
    return len(pairs) > 1 and len({header for _, header in pairs}) == 1


def _sorted_the_other_way(rules: Rules, points: Mapping[str, Decimal]) -> bool:
    """Whether the word with the most points has so far sorted before that with the fewest."""
    most = fold(max(points, key=points.__getitem__))
    fewest = fold(min(points, key=points.__getitem__))
    numbers = {
        fold(word): formula.root.value
        for word, formula in rules.words
        if isinstance(formula.root, fx.Number)
    }
    if most in numbers and fewest in numbers:
        return numbers[most] < numbers[fewest]
    return most < fewest


def _turned_keys(project: Project, names: Sequence[str]) -> dict[RulePath, object]:
    """So that an order from A to Z becomes one from the most points down."""
    roster = edits.roster_of(project)
    keys = (key for standing in project.rules.standings for key in standing.sort_keys())
    return {
        key.formula.path: sort_key(key.formula.source, not key.descending)
        for key in keys
        if isinstance(key.formula.root, fx.Name) and roster.find(key.formula.root.name) in names
    }


def add_scale(project: Project, table: Table, names: Sequence[str]) -> Project:
    """An order that was only a guess stays one, though it is turned."""
    points = points_by_word(table)
    spellings = {fold(word): word for word, _ in project.rules.words}
    changes: dict[RulePath, object] = {
        ("words", spellings.get(fold(word), word)): number for word, number in points.items()
    }
    if _sorted_the_other_way(project.rules, points):
        changes |= _turned_keys(project, names)
    changed = edits.change_rules(project, editing.with_values(project.rules.source, changes))
    changed = declaring.set_column_key(changed, "max", dict.fromkeys(names, max(points.values())))
    changed = replace(changed, are_rules_guessed=project.are_rules_guessed)
    return add_to_log(changed, LogEntry("file", table.title))

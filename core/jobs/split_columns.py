"""What the dialog of a split starts filled in with, and which columns hold names and not tags."""

from collections.abc import Sequence

from core.formulas.binding import between
from core.formulas.syntax import Range
from core.frames.roster import Roster
from core.jobs import job_columns
from core.readers.purposes.headers import Hint
from core.rules.model import Formula, Rules
from core.ways.split.directory import Directory
from core.ways.split.way import PAIR_KEYS, Split

_USUAL_SIZE = 28
_MOST_VALUES = 12
_HINTS = {"apart": Hint.APART, "together": Hint.TOGETHER, "pin": Hint.PIN, "friends": Hint.FRIENDS}
_KEYS = ("balance", "spread", *_HINTS, *PAIR_KEYS.values())

Columns = dict[str, list[str]]
"""By their keys in `[split]`."""


def _holds_names(roster: Roster, rules: Rules, column: str) -> bool:
    """Whether most of a column's entries name one candidate."""
    directory = Directory(roster, rules.same)
    entries = job_columns.chosen_names(roster, [column], rules.blank_marks)
    likely = directory.likely_names(text for text in entries if not directory.called(text))
    names = 0
    for text, count in entries.items():
        is_shared_number = text.isdecimal() and count > 1
        if (len(directory.called(text)) == 1 or text in likely) and not is_shared_number:
            names += 1
    return 2 * names > len(entries)


def _names(roster: Roster, formula: Formula) -> list[str]:
    """The columns of a range, or else the one name."""
    if isinstance(formula.root, Range):
        first, last = roster.find(formula.root.first), roster.find(formula.root.last)
        if first and last:
            return between(list(roster.columns), first, last)
    return [roster.find(formula.source) or formula.source]


def _in_rules(roster: Roster, split: Split) -> Columns:
    columns: Columns = {key: [] for key in _KEYS}
    for formula in split.formulas():
        columns[str(formula.path[1])] += _names(roster, formula)
    return columns


def is_for_pairs(roster: Roster, rules: Rules, key: str, column: str) -> bool:
    """Whether a column that is newly chosen for tags names candidates instead."""
    split = Split.of(rules.top)
    if not column or (split and column in _in_rules(roster, split)[key]):
        return False
    return _holds_names(roster, rules, column)


def starting_columns(roster: Roster, rules: Rules) -> Columns:
    if split := Split.of(rules.top):
        return _in_rules(roster, split)
    columns = {key: job_columns.headed(roster, hint) for key, hint in _HINTS.items()}
    taken = {name for names in columns.values() for name in names}
    for key, pair_key in PAIR_KEYS.items():
        columns[pair_key] = [name for name in columns[key] if _holds_names(roster, rules, name)]
        columns[key] = [name for name in columns[key] if name not in columns[pair_key]]
    marks = [name for name in job_columns.mark_columns(roster) if name not in taken]
    groups = [
        name
        for name in job_columns.group_columns(roster)
        if name not in taken and roster.columns[name].n_unique() <= _MOST_VALUES
    ]
    return columns | {"balance": marks[:6], "spread": groups[:3]}


def starting_teams(roster: Roster, rules: Rules, pins: Sequence[str]) -> str:
    """Their names split by commas, or how many. The columns of `pins` may name some."""
    if Split.of(rules.top):
        names = [team.name for team in rules.top.teams]
        is_numbered = names == [str(number + 1) for number in range(len(names))]
        return str(len(names)) if is_numbered else ", ".join(names)
    pinned = list(job_columns.chosen_names(roster, pins[:1], rules.blank_marks))
    count = max(2, round(len(roster) / _USUAL_SIZE))
    return ", ".join(job_columns.names_like(pinned, count)) or str(count)

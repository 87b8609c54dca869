"""Splitting everyone into teams that are alike, which the rules write as `[split]`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from core.base.problems import RulePath
from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.jobs import job_columns
from core.jobs.chosen_names import chosen_names
from core.jobs.context import JobContext
from core.jobs.lotteries import seed_of_search
from core.jobs.missing_marks import unknown_words
from core.jobs.naming import listed
from core.jobs.starter import source_without_guesses
from core.project import edits
from core.project.model import Project
from core.readers.purposes.headers import Hint
from core.rules import editing
from core.rules.model import Rules
from core.rules.way import rival_tables
from core.ways.split.way import PAIR_KEYS, Split

_USUAL_SIZE = 28
"""Of a class. It gives the number of teams that a new split starts with."""
_MOST_VALUES = 12
"""A column with more values than this is not shared out unasked."""
_MOST_BALANCED = 6
_MOST_SPREAD = 3
"""Each further column makes the teams less alike in the others."""
_HINTS = {"apart": Hint.APART, "together": Hint.TOGETHER, "pin": Hint.PIN, "friends": Hint.FRIENDS}
_KEYS = ("balance", "spread", *_HINTS, *PAIR_KEYS.values())
_KEYS_OF_ONE_COLUMN = ("apart", "together", "pin")


@dataclass(frozen=True)
class Splitting:
    """The teams, and the columns that say what makes them alike."""

    into: int | list[str]
    """How many teams, or their names."""
    columns: Mapping[str, list[str]]
    """By their keys in `[split]`."""
    seed: str


def suits(context: JobContext) -> bool:
    """A list with wishes about company, or one with something to share out and few marks."""
    has_wishes = any(job_columns.headed(context.frame, hint) for hint in _HINTS.values())
    is_class_list = len(context.subjects) < 2 and len(context.frame) > _USUAL_SIZE
    return has_wishes or (is_class_list and bool(context.groups))


def is_set_up(context: JobContext) -> bool:
    return Split.of(context.rules) is not None


def _holds_names(roster: Roster, rules: Rules, column: str) -> bool:
    """Whether most of a column's entries name one candidate."""
    from core.ways.split.directory import Directory

    directory = Directory(roster, rules.same)
    entries = chosen_names(roster, [column], rules.blank_marks)
    likely = directory.likely_names(text for text in entries if not directory.called(text))
    names = 0
    for text, count in entries.items():
        is_shared_number = text.isdecimal() and count > 1
        if (len(directory.called(text)) == 1 or text in likely) and not is_shared_number:
            names += 1
    return 2 * names > len(entries)


def _is_worth_spreading(roster: Roster, name: str) -> bool:
    """In a short list, birthdays are few too, but hardly any two pupils share one."""
    if roster.purpose(name) is Purpose.NAME:
        return False
    values = roster.columns[name].n_unique()
    is_shared = roster.purpose(name) is Purpose.GROUP or 2 * values <= len(roster)
    return is_shared and values <= _MOST_VALUES


def _guessed_columns(roster: Roster, rules: Rules) -> dict[str, list[str]]:
    columns = {key: job_columns.headed(roster, hint) for key, hint in _HINTS.items()}
    taken = {name for names in columns.values() for name in names}
    for key, pair_key in PAIR_KEYS.items():
        columns[pair_key] = [name for name in columns[key] if _holds_names(roster, rules, name)]
        columns[key] = [name for name in columns[key] if name not in columns[pair_key]]
    marks = [name for name in job_columns.own_marks(roster) if name not in taken]
    groups = [name for name in job_columns.group_columns(roster) if name not in taken]
    small_groups = [name for name in groups if _is_worth_spreading(roster, name)]
    return columns | {"balance": marks[:_MOST_BALANCED], "spread": small_groups[:_MOST_SPREAD]}


def _names_like(known: Sequence[str], count: int) -> list[str]:
    """At least `count` names for teams, such as 7A to 7D, given some of them."""
    stems = {name[:-1] for name in known}
    letters = [name[-1] for name in known]
    if len(stems) != 1 or not all(letter in ascii_uppercase for letter in letters):
        return [] if all(map(str.isdecimal, known)) else list(known)
    last = max(count, *(ascii_uppercase.index(letter) + 1 for letter in letters))
    return [known[0][:-1] + letter for letter in ascii_uppercase[:last]]


def new(context: JobContext) -> Splitting:
    """By the columns' headers. A column of pins may name some of the teams."""
    project = context.project
    roster = edits.roster_of(project)
    columns = _guessed_columns(roster, project.rules)
    pinned = list(chosen_names(roster, columns["pin"][:1], project.rules.blank_marks))
    count = max(2, round(len(roster) / _USUAL_SIZE))
    return Splitting(_names_like(pinned, count) or count, columns, seed_of_search(project))


def read(context: JobContext) -> Splitting | None:
    split = Split.of(context.rules)
    if split is None:
        return None
    columns: dict[str, list[str]] = {key: [] for key in _KEYS}
    for formula in split.formulas():
        key = str(formula.path[1])
        columns[key] += context.names_in((formula,))
    names = [team.name for team in context.rules.teams]
    is_numbered = names == [str(number + 1) for number in range(len(names))]
    into = len(names) if is_numbered else names
    return Splitting(into, columns, seed_of_search(context.project))


def _keys(splitting: Splitting) -> dict[str, object]:
    """None stands for a key that is left out."""
    keys: dict[str, object] = {"into": splitting.into}
    for key, names in splitting.columns.items():
        if not names:
            keys[key] = None
        elif key in _KEYS_OF_ONE_COLUMN:
            keys[key] = listed(names)[0]
        else:
            keys[key] = listed(names)
    return keys | {"seed": splitting.seed}


def _with_names_as_pairs(
    roster: Roster, rules: Rules, before: Splitting | None, splitting: Splitting
) -> Splitting:
    """A column that is newly chosen for tags, but names candidates, goes to the key for those."""
    columns = dict(splitting.columns)
    for key, pair_key in PAIR_KEYS.items():
        is_new = before is None or columns[key] != before.columns[key]
        if columns[key] and is_new and _holds_names(roster, rules, columns[key][0]):
            columns[pair_key] = list(dict.fromkeys([*columns[pair_key], *columns[key]]))
            columns[key] = []
    return Splitting(splitting.into, columns, splitting.seed)


def write(context: JobContext, before: Splitting | None, splitting: Splitting) -> Project:
    """What is unchanged stays as it is written, such as a range, so that nobody moves."""
    project = context.project
    if splitting == before:
        return project
    rules = project.rules
    roster = edits.roster_of(project)
    splitting = _with_names_as_pairs(roster, rules, before, splitting)
    changes: dict[RulePath, object] = dict.fromkeys([*rival_tables("split"), ("team",)])
    old_keys = _keys(before) if before else {}
    for key, value in _keys(splitting).items():
        if value != old_keys.get(key) or key == "seed":
            changes["split", key] = value
    key_column = job_columns.key_column(roster)
    if key_column and not rules.key and len(project.tables) == 1 and before is None:
        changes["key",] = key_column  # so that a reload or a friend can go by it
    source = editing.with_values(source_without_guesses(project), changes)
    words = unknown_words(roster, rules, splitting.columns["balance"])
    return edits.change_rules(project, editing.with_items(source, ("blanks", "marks"), words))

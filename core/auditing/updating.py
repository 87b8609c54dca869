"""Brings a sheet's changed formulas into the rules that came from it, and leaves the rest alone."""

import re
import tomllib
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from core.adopting.model import Adoption
from core.base.names import fold
from core.base.problems import RulePath
from core.rules.editing import with_items, with_source, with_swap, with_values
from core.rules.model import Rules

_WORKING = (
    "formula", "weights", "rank_by", "rank_style", "within", "among", "decimals", "rounding",
    "show",
)  # fmt: skip
_READING = ("blank", "worked_from", "worked_from_everyone")
_QUOTED_SCORE = re.compile(r"^(# \S+: =.*\n)(\[\[score\]\]\nname = .*\n)", re.MULTILINE)
"""The comment with the sheet's formula, and the start of the score that it is about."""

Entry = Mapping[str, Any]


def can_update(ours: Rules, theirs: Rules) -> bool:
    """Not once a score is renamed or gone, as the rest of the rules may still go by the old one."""
    shared = set.intersection(
        *({score.name for score in rules.top.scores} for rules in (ours, theirs))
    )
    has_other_names = any(column.aliases for column in ours.columns)
    return shared.issuperset(ours.replaced_columns) and not has_other_names


def _entries(source: str, section: str) -> dict[str, Entry]:
    """By their folded names, in the file's order."""
    return {fold(entry["name"]): entry for entry in tomllib.loads(source).get(section, [])}


def _changes(path: RulePath, old: Entry, new: Entry, keys: Iterable[str]) -> dict[RulePath, object]:
    return {(*path, key): new.get(key) for key in keys if old.get(key) != new.get(key)}


def _with_entries(source: str, section: str, wanted: Mapping[str, Entry]) -> str:
    """Add those that are missing. Scores and ranges depend on the order, so these then lead."""
    names = list(_entries(source, section))
    if [name for name in names if name in wanted] == list(wanted):
        return source
    missing = [name for name in wanted if name not in names]
    source = with_items(source, (section,), [wanted[name] for name in missing])
    names += missing
    for place, name in enumerate(wanted):
        for at in range(names.index(name), place, -1):
            source = with_swap(source, (section,), at - 1, at)
            names[at - 1], names[at] = names[at], names[at - 1]
    return source


def _with_scores(source: str, theirs: str, differing: Collection[str]) -> str:
    wanted = _entries(theirs, "score")
    changes: dict[RulePath, object] = {}
    for place, (name, old) in enumerate(_entries(source, "score").items()):
        new = wanted.get(name, old)
        if new["name"] in differing:
            shown = ("shown_decimals",) if "decimals" in new else ()
            changes |= _changes(("score", place), old, new, (*_WORKING, *shown))
        elif "decimals" not in old and new.get("rounding") == "none":  # a new formula reads it
            changes["score", place, "rounding"] = "none"
    source = _with_entries(with_values(_QUOTED_SCORE.sub(r"\2", source), changes), "score", wanted)
    for quote, start in _QUOTED_SCORE.findall(theirs):
        source = source.replace(start, quote + start, 1)
    return source


def _with_columns(source: str, theirs: str) -> str:
    wanted = _entries(theirs, "column")
    changes: dict[RulePath, object] = {}
    for place, (name, old) in enumerate(_entries(source, "column").items()):
        if name in wanted or "worked_from" in old:
            changes |= _changes(("column", place), old, wanted.get(name, {}), _READING)
    old, new = (tomllib.loads(text).get("blanks", {}) for text in (source, theirs))
    changes |= _changes(("blanks",), old, new, [*new, *old])
    return _with_entries(with_values(source, changes), "column", wanted)


def _order(ours: Rules, adoption: Adoption) -> dict[RulePath, object]:
    """The sheet's new ranks, and then any tie-breaks that were added to its old ones."""
    theirs = adoption.project.rules.top
    old = next((one.rank_by for one in ours.top.scores if one.name == adoption.ranked_by), ())
    keys = [key.source for key in ours.top.order]
    is_extended = old and keys[: len(old)] == [key.source for key in old]
    added = keys[len(old) :] if is_extended else []
    return {
        ("order",): list(dict.fromkeys([*(key.source for key in theirs.order), *added])),
        ("rank_style",): None if theirs.rank_style == "1224" else theirs.rank_style,
    }


def updated(ours: Rules, adoption: Adoption, differing: Sequence[str]) -> Rules:
    """How blanks count is taken too, as the formulas are written to suit that."""
    theirs = adoption.project.rules
    source = _with_scores(ours.source, theirs.source, differing)
    source = _with_columns(source, theirs.source)
    changes: dict[RulePath, object] = {
        ("replaced_columns",): tomllib.loads(theirs.source)["replaced_columns"]
    }
    if adoption.ranked_by in differing and not adoption.is_order_guessed:
        changes |= _order(ours, adoption)
    return with_source(ours, with_values(source, changes))

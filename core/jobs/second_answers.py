"""Offers to keep one row for each key, where some have sent a form twice."""

from dataclasses import replace

import polars as pl

from core.base.names import formula_name
from core.base.purposes import Purpose
from core.frames.partners import are_alike
from core.frames.roster import Roster
from core.project import edits
from core.project.model import Project
from core.readers.purposes.questions import says_forms_time
from core.readers.purposes.samples import Form
from core.rules import editing
from core.rules.parse_formulas import sort_key
from core.standings.result import Result
from core.values.text import folded


def _has_a_shared_key(roster: Roster) -> bool:
    """Whether unlike names have one key, as siblings with a parent's address do."""
    keys = folded(roster.text(roster.key or ""))
    for name in roster.name_columns:
        if roster.purpose(name) is not Purpose.NAME:
            continue
        rows = pl.DataFrame({"key": keys, "name": roster.text(name)}).drop_nulls()
        rows = rows.with_columns(first=pl.first("name").over("key"))
        rows = rows.filter(pl.col("name") != pl.col("first"))
        if not are_alike(rows["name"], rows["first"]).all():
            return True
    return False


def repeats_to_offer(result: Result) -> tuple[str, str] | None:
    """The values of `repeats` that keep the latest and the first, if a form has a key twice."""
    roster = result.roster
    faulty = [cells.mask for cells in result.faulty_cells if cells.cause == "key twice"]
    if not faulty or result.rules.repeats or _has_a_shared_key(roster):
        return None
    for name in filter(says_forms_time, roster.columns):
        are_dated = all(roster.text(name).filter(mask).null_count() == 0 for mask in faulty)
        if are_dated and roster.guesses[name].sample.form is Form.MOMENTS:
            return sort_key(formula_name(name), True), sort_key(formula_name(name), False)
    return None


def with_repeats(repeats: str, project: Project) -> Project:
    """It says nothing of the ranking, so one that was guessed is still to be accepted."""
    source = editing.with_value(project.rules.source, ("repeats",), repeats)
    return replace(edits.change_rules(project, source), are_rules_guessed=project.are_rules_guessed)

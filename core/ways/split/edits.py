"""Changes to a split by hand. Pins and tags are cells, in columns that are made when needed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Literal

from core.base.messages import tr
from core.base.names import fold, unused_name
from core.project import edits
from core.project.model import Project
from core.project.placements import keeping_teams, mend
from core.project.seeds import random_seed
from core.rules import editing
from core.ways.split.way import TAG_SIGN, TagKey, split_of


def _column(project: Project, key: TagKey | Literal["pin"]) -> tuple[Project, str]:
    roster = edits.roster_of(project)
    split = split_of(project.rules.top)
    if (formula := getattr(split, key)) and (name := roster.find(formula.source)):
        return project, name
    titles = {"pin": tr("Pinned to"), "apart": tr("Apart"), "together": tr("Together")}
    name = unused_name(titles[key], set(roster.spellings))
    source = editing.with_value(project.rules.source, ("split", key), name)
    return keeping_teams(project, edits.change_rules(edits.add_column(project, name), source)), name


def pin(project: Project, ids: Sequence[int], team: str) -> Project:
    """With '' for the team, the pins go and the candidates stay where they are."""
    project, name = _column(project, "pin")
    return edits.set_cells(project, {(one, name): team for one in ids})


def tag(project: Project, ids: Sequence[int], key: TagKey) -> Project:
    """Give these candidates a new tag that they share."""
    project, name = _column(project, key)
    roster = edits.roster_of(project)
    taken = {fold(one) for cell in roster.text(name).drop_nulls() for one in cell.split(";")}
    new = next(text for number in count(1) if (text := f"{TAG_SIGN}{number}") not in taken)
    cells = {one: roster.cell(index, name) for one, index in edits.indices_of(roster, ids).items()}
    changes = {(one, name): "; ".join(filter(None, [cell, new])) for one, cell in cells.items()}
    return mend(edits.set_cells(project, changes))


def untag(project: Project, ids: Sequence[int]) -> Project:
    """Take away these candidates' pins and tags."""
    roster = edits.roster_of(project)
    split = split_of(project.rules.top)
    names = [roster.find(one.source) for one in (split.pin, split.apart, split.together) if one]
    return edits.set_cells(project, {(one, name): "" for one in ids for name in names if name})


def split_again(project: Project) -> Project:
    """A new seed gives other teams, and anyone with the rules can repeat them."""
    source = editing.with_value(project.rules.source, ("split", "seed"), random_seed())
    return replace(edits.change_rules(project, source), placement=None)

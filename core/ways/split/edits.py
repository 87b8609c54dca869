"""Changes to a split by hand. Pins and tags are cells, in columns that are made when needed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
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
    """The name of the column for this key, and the project, to which it is added if need be."""
    roster = edits.roster_of(project)
    split = split_of(project.rules.top)
    formula = {"pin": split.pin, "apart": split.apart, "together": split.together}[key]
    if formula and (name := roster.find(formula.source)):
        return project, name
    titles = {"pin": tr("Pinned to"), "apart": tr("Apart"), "together": tr("Together")}
    name = unused_name(titles[key], set(roster.spellings))
    source = editing.with_value(project.rules.source, ("split", key), name)
    with_column = edits.change_rules(edits.add_column(project, name), source)
    return keeping_teams(project, with_column), name


def pin(project: Project, ids: Sequence[int], team: str) -> Project:
    """With '' for the team, the pins go and the candidates stay where they are."""
    project, name = _column(project, "pin")
    return edits.set_cells(project, {(entrant, name): team for entrant in ids})


def tag(project: Project, ids: Sequence[int], key: TagKey) -> Project:
    """Give these candidates a new tag that they share."""
    project, name = _column(project, key)
    roster = edits.roster_of(project)
    new_tag = _unused_tag(roster.text(name).drop_nulls())
    changes = {}
    for entrant, index in edits.indices_of(roster, ids).items():
        tags = roster.cell(index, name)
        changes[entrant, name] = f"{tags}; {new_tag}" if tags else new_tag
    return mend(edits.set_cells(project, changes))


def _unused_tag(cells: Iterable[str]) -> str:
    taken: set[str] = set()
    for cell in cells:
        taken.update(map(fold, cell.split(";")))
    number = 1
    while f"{TAG_SIGN}{number}" in taken:
        number += 1
    return f"{TAG_SIGN}{number}"


def untag(project: Project, ids: Sequence[int]) -> Project:
    """Take away these candidates' pins and tags."""
    roster = edits.roster_of(project)
    split = split_of(project.rules.top)
    formulas = filter(None, [split.pin, split.apart, split.together])
    names = list(filter(None, [roster.find(formula.source) for formula in formulas]))
    return edits.set_cells(project, dict.fromkeys(product(ids, names), ""))


def split_again(project: Project) -> Project:
    """A new seed gives other teams, and anyone with the rules can repeat them."""
    source = editing.with_value(project.rules.source, ("split", "seed"), random_seed())
    return replace(edits.change_rules(project, source), placement=None)

"""The names that cells of choices or tags hold, and those of them that look misspelt."""

from collections.abc import Mapping, Sequence

import polars as pl

from core.base.names import fold
from core.frames.frame import Frame
from core.project import edits
from core.project.model import Project
from core.values.text import folded

_MOST_CELLS = 200_000
"""Enough to see every team that many want, and few enough for a dialog to open at once."""
_MOST_SLIPS = 3
"""A spelling that more people use than this is taken for a team of its own."""
_SHORTEST_WORD = 3
"""In a shorter word, one other letter is another team, as in “Group A” and “Group B”."""


def chosen_names(frame: Frame, names: Sequence[str], blank_marks: Sequence[str]) -> dict[str, int]:
    """What these columns of choices name, as first typed, and how often."""
    columns = [frame.text(name) for name in names if name in frame.columns]
    cells = pl.concat([pl.Series(dtype=pl.String), *columns]).drop_nulls()
    typed = cells.head(_MOST_CELLS).str.split(";").explode().str.strip_chars()
    items = pl.DataFrame({"typed": typed, "folded": folded(typed)})
    items = items.filter(~pl.col("folded").is_in(folded(pl.Series(["", *blank_marks])).implode()))
    counted = items.group_by("folded").agg(pl.first("typed"), pl.len()).sort("folded")
    return dict(counted.select("typed", "len").rows())


def _is_slip(typed: str, meant: str) -> bool:
    """One letter is missing, added, wrong or swapped with the next, in a word with no digit."""
    from rapidfuzz.distance import OSA

    if OSA.distance(typed, meant, score_cutoff=1) != 1:
        return False
    differing = set(typed.split()) ^ set(meant.split())
    has_digit = any(letter.isdigit() for word in differing for letter in word)
    return not has_digit and max(map(len, differing), default=0) >= _SHORTEST_WORD


def misspellings(counts: Mapping[str, int], teams: Sequence[str]) -> dict[str, str]:
    """From each rare name to the one team, or much commoner name, that it is a slip away from."""
    known = set(map(fold, teams))
    rare = [name for name in counts if counts[name] <= _MOST_SLIPS and fold(name) not in known]
    if len(rare) > len(counts) // 2 + _MOST_SLIPS:  # these are people's names, and no teams'
        return {}
    meant = {}
    for name in rare:
        commoner = [team for team in counts if counts[team] >= 2 * counts[name]]
        possible = {fold(team): team for team in [*commoner, *teams]}
        near = [team for spelling, team in possible.items() if _is_slip(fold(name), spelling)]
        if len(near) == 1:
            meant[name] = near[0]
    return meant


def with_corrections(project: Project, corrections: Mapping[str, Mapping[str, str]]) -> Project:
    """Types the names that were meant into the cells, as logged edits. They go by column."""
    if not any(corrections.values()):
        return project
    roster = edits.roster_of(project)
    changes = {}
    for column in (name for name in corrections if name in roster.columns):
        meant = {fold(typed): name for typed, name in corrections[column].items()}
        texts = roster.text(column)
        for cell in texts.drop_nulls().unique(maintain_order=True):
            items = [item.strip() for item in cell.split(";")]
            corrected = [meant.get(fold(item), item) for item in items]
            if corrected != items:
                for candidate in roster.ids.filter(texts == cell):
                    changes[candidate, column] = "; ".join(corrected)
    return edits.set_cells(project, changes)

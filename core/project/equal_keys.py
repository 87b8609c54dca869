"""Matches keys of merged files that differ only in padding zeros or letter case.

The matches are stored in `Table.partners`, as the user's own are. They are made when a file is read
and by `key_change`, and not on each evaluation, so that a saved project keeps its candidates.
"""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial

import polars as pl

from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, ProblemLog
from core.frames.findings import FindingsLog
from core.frames.merge import assemble
from core.frames.partners import leftovers
from core.frames.roster import Roster
from core.project.model import Project
from core.values.text import folded

Form = Callable[[Roster, pl.Series], pl.Series]
"""From some candidates' indices to their keys, in the form in which they are compared."""


def _keys(roster: Roster, indices: pl.Series) -> pl.Series:
    return roster.text(roster.key or "", indices)


def _unpadded(roster: Roster, indices: pl.Series) -> pl.Series:
    unpadded = roster.unpadded(roster.key or "")
    return _keys(roster, indices) if unpadded is None else unpadded.gather(indices)


def _folded(roster: Roster, indices: pl.Series) -> pl.Series:
    return folded(_keys(roster, indices))


def pairs_in_form(added: pl.DataFrame, earlier: pl.DataFrame) -> pl.DataFrame:
    """The rows that share their "form" with one row of the other side, and none of their own."""
    is_alone = pl.col("form").is_unique()
    added = added.filter(is_alone)
    earlier = earlier.filter(is_alone)
    return added.join(earlier, "form", suffix="_earlier", maintain_order="left")


def _in_form(roster: Roster, indices: pl.Series, form: Form) -> pl.DataFrame:
    keys = _keys(roster, indices).str.normalize("NFC")
    return pl.DataFrame({"form": form(roster, indices), "key": keys, "index": indices})


def _about_case(roster: Roster, pairs: pl.DataFrame, number: int) -> Problem:
    text = msg(
        "“{own}” is taken for “{other}”, as they differ only in letter case, spacing or the form "
        "of a character.",
        own=excerpt(pairs["key"][number]),
        other=excerpt(pairs["key_earlier"][number]),
    )
    return Problem(text, roster.place(pairs["index"][number], ""))


def _is_about_case(note: Problem) -> bool:
    """Whether a note is one from `_about_case`.

    A saved note is only text, in the language of its day, so it is known by what it quotes.
    """
    quoted = re.findall(r"[“«](.*?)[”»]", str(note.message))
    return len(quoted) == 2 and fold(quoted[0]) == fold(quoted[1])


def without_case_notes(notes: Iterable[Problem]) -> tuple[Problem, ...]:
    """Without the warnings of these matches, and the line after them that counts any more."""
    kept = []
    follows_case_note = False
    for note in notes:
        is_case_note = _is_about_case(note)
        counts_more = follows_case_note and note.place.line is None
        if not (is_case_note or counts_more):
            kept.append(note)
        follows_case_note = is_case_note
    return tuple(kept)


def _match_table(
    project: Project, position: int, form: Form, exact: Collection[str], *, is_warned: bool
) -> Project:
    """Pair the candidates whom a table adds with the earlier ones whom it lacks."""
    roster = assemble(project.tables, project.rules, FindingsLog())
    left = next((left for left in leftovers(roster) if left.table == position), None)
    if not (left and len(left.earlier) and len(left.added)):
        return project
    pairs = pairs_in_form(_in_form(roster, left.added, form), _in_form(roster, left.earlier, form))
    pairs = pairs.filter(pl.col("key") != pl.col("key_earlier"))
    for side in ("key", "key_earlier"):
        pairs = pairs.filter(~pl.col(side).is_in(list(exact)))
    log = ProblemLog()
    if is_warned:
        log.warn_each(range(len(pairs)), partial(_about_case, roster, pairs))
    tables = list(project.tables)
    table = tables[position]
    partners = {**table.partners, **dict(pairs.select("key", "key_earlier").rows())}
    tables[position] = replace(table, partners=partners, notes=(*table.notes, *log.warnings))
    return replace(project, tables=tuple(tables))


def match_equal_keys(project: Project, exact: Collection[str] = ()) -> Project:
    """A padded number equals its plain spelling. Keys that differ only in case get a warning.

    The keys in `exact` are matched with no other spelling.
    """
    if not project.rules.key:
        return project
    later_tables = range(1, len(project.tables))
    for position in later_tables:
        project = _match_table(project, position, _unpadded, exact, is_warned=False)
    for position in later_tables:
        project = _match_table(project, position, _folded, exact, is_warned=True)
    return project

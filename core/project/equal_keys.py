"""Matches keys of merged files that differ only in padding zeros or letter case.

The matches are stored in `Table.partners`, as the user's own are. They are made when a file is read
and by `key_change`, and not on each evaluation, so that a saved project keeps its candidates.
"""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import Problem, ProblemLog
from core.frames.findings import FindingsLog
from core.frames.merge import assemble, with_keys_relinked
from core.frames.partners import candidates_in, leftovers_of
from core.frames.roster import Roster
from core.project.model import Project
from core.readers.purposes.samples import ADDRESS
from core.readers.table import Table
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


def _alike_in_form(roster: Roster, form: Form) -> bool:
    """Whether any candidates' keys are spelt otherwise and have one form. Mostly none are."""
    everyone = _in_form(roster, arrays.indices(len(roster)), form)
    spellings = everyone.unique(["form", "key"])
    return spellings["form"].n_unique() < len(spellings)


def _known_addresses(
    roster: Roster, position: int, added: pl.DataFrame, form: Form
) -> pl.DataFrame:
    """An e-mail address is one person's in any spelling, even if the table has several of them."""
    known = _in_form(roster, candidates_in(roster, range(position)).arg_true(), form)
    known = known.filter(pl.col("form").is_unique(), pl.col("form").str.contains(ADDRESS))
    return added.join(known, "form", suffix="_earlier", maintain_order="left")


def _matched_table(
    roster: Roster, position: int, form: Form, exact: Collection[str], *, is_warned: bool
) -> Table | None:
    """Pair the candidates whom a table adds with the earlier ones whom it lacks, if any pair."""
    left = leftovers_of(roster, position)
    if not (left and len(left.added)):
        return None
    added = _in_form(roster, left.added, form)
    pairs = pairs_in_form(added, _in_form(roster, left.earlier, form))
    pairs = pl.concat([pairs, _known_addresses(roster, position, added, form)])
    pairs = pairs.unique("key", keep="first", maintain_order=True)
    pairs = pairs.filter(pl.col("key") != pl.col("key_earlier"))
    for side in ("key", "key_earlier") if exact else ():
        pairs = pairs.filter(~pl.col(side).is_in(list(exact)))
    if not len(pairs):
        return None
    log = ProblemLog()
    if is_warned:
        log.warn_each(range(len(pairs)), partial(_about_case, roster, pairs))
    table = roster.tables[position]
    partners = {**table.partners, **dict(pairs.select("key", "key_earlier").rows())}
    return replace(table, partners=partners, notes=(*table.notes, *log.warnings))


def match_equal_keys(project: Project, exact: Collection[str] = ()) -> Project:
    """A padded number equals its plain spelling. Keys that differ only in case get a warning.

    The keys in `exact` are matched with no other spelling.
    """
    if not project.rules.key or len(project.tables) < 2:
        return project
    roster = assemble(project.tables, project.rules, FindingsLog())
    if not roster.is_merged:
        return project
    tables = list(project.tables)
    cache = Cache()
    for form in (_unpadded, _folded):
        if not _alike_in_form(roster, form):
            continue
        for position in range(1, len(tables)):
            table = _matched_table(roster, position, form, exact, is_warned=form is _folded)
            if table is not None:
                tables[position] = table
                roster = with_keys_relinked(roster, tables, project.rules, cache)
    return replace(project, tables=tuple(tables))

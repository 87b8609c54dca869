"""Checks that keys identify candidates, and that merged files agree about them."""

import operator
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.messages import excerpt, msg
from core.base.problems import Problem
from core.exact.ratio import Ratio
from core.frames.findings import FindingsLog
from core.frames.merge import stacked
from core.frames.partners import candidates_in, files_of, likely_partners
from core.frames.roster import Roster
from core.frames.spellings import respelt
from core.frames.uniqueness import check_repeated_keys
from core.values.text import folded


class Disagreement(Problem):
    """Two files fill one candidate's cell differently. Its place names the roster's column."""


def check_keys(roster: Roster, findings: FindingsLog, cache: Cache) -> None:
    """Log empty and repeated keys, and those that one of the merged files lacks."""
    key = roster.key
    if not key:
        return
    is_faulty = roster.columns[key].is_null()
    empty = msg("the key is empty. Fill it in, so that the candidate can be told apart.")
    findings.mark(roster, key, is_faulty, lambda _: empty)
    is_faulty |= check_repeated_keys(roster, key, findings)
    if not roster.is_merged:
        return
    files = files_of(roster)
    members = [candidates_in(roster, file) for file in files]
    for file, is_there in zip(files, members, strict=True):
        missing = arrays.true_rows(~is_faulty & ~is_there)
        findings.warn_each(missing, partial(_missing, roster, key, file))
    sources = [roster.link, roster.columns[key]]
    grouping = tuple(map(tuple, files))
    for _, pairs in cache.get(("partners", grouping), sources, partial(likely_partners, roster)):
        if likely := _worth_asking(roster, pairs, members, is_faulty):
            _suspect_partners(roster, key, likely, findings)


def _worth_asking(
    roster: Roster, pairs: Mapping[int, int], members: Sequence[pl.Series], is_faulty: pl.Series
) -> list[tuple[int, int]]:
    """The pairs, earlier candidate first, that may be one person and could change the result."""
    likely = []
    for added, earlier in sorted(pairs.items()):
        share_a_file = any(is_there[added] and is_there[earlier] for is_there in members)
        if share_a_file or is_faulty[added] or is_faulty[earlier]:
            continue
        if roster.present[added] or roster.present[earlier]:
            likely.append((earlier, added))
    return likely


def _missing(roster: Roster, key: str, file: Sequence[int], index: int) -> Problem:
    text = msg(
        "“{value}” is not in this file, so their cells from it are blank.",
        value=excerpt(roster.cell(index, key)),
    )
    place = roster.tables[file[0]].place(None, key)
    if len(file) > 1:
        place = replace(place, sheet="")
    return Problem(text, place, roster.ref(index))


def _about_partners(roster: Roster, key: str, earlier: int, added: int) -> Problem:
    text = msg(
        "{first_file} has “{first}”, and {file} has “{second}”. Are they the same candidate?",
        first_file=roster.table_of(earlier).title,
        first=excerpt(roster.cell(earlier, key)),
        file=roster.table_of(added).title,
        second=excerpt(roster.cell(added, key)),
    )
    return Problem(text, roster.place(added, key), roster.ref(added))


def _suspect_partners(
    roster: Roster, key: str, likely: Sequence[tuple[int, int]], findings: FindingsLog
) -> None:
    from core.frames.look_alikes import LookAlike, suspect_look_alikes

    pairs = []
    for earlier, added in likely:
        question = partial(_about_partners, roster, key, earlier, added)
        pairs.append(LookAlike(roster.cell(earlier, key), roster.cell(added, key), question))
    findings.suspicions.append(suspect_look_alikes(pairs))


def differing_rows(roster: Roster, name: str) -> pl.Series:
    """By source row: true where the cell is spelt otherwise than the one that its candidate has."""
    column = roster.sources[name]
    if roster.owner is None or column.pick is None:
        return arrays.flags(False, roster.offsets[-1])
    text = stacked(roster.tables, column.parts).cast(pl.String)
    winner = column.pick.gather(roster.owner)
    forms = folded(respelt(text, roster.same) if name in roster.respelt_columns else text)
    return (forms != forms.gather(winner)).fill_null(False) & roster.is_kept


def check_agreement(
    roster: Roster, used: Collection[str], meanings: Mapping[str, Ratio], findings: FindingsLog
) -> None:
    """Log the cells on which merged files differ: as faults if the rules use their column.

    `meanings` has each source row's value in the number and date columns, so that 7 is 7.0.
    """
    if roster.owner is None or not roster.is_merged:
        return
    from core.frames.name_doubts import check_names

    unlike_names = check_names(roster, findings)
    for name, column in roster.sources.items():
        if name == roster.key or column.pick is None or len(column.holders) < 2:
            continue
        text = stacked(roster.tables, column.parts).cast(pl.String)
        winner = column.pick.gather(roster.owner)
        differs = differing_rows(roster, name)
        if value := meanings.get(name):
            differs &= ~value.compare(operator.eq, value.gather(winner))
        if name in unlike_names:
            differs = differs.scatter(unlike_names[name], False)
        describe = partial(_disagreement, roster, name, text, winner, name in used)
        if name in used:
            findings.fault_each(arrays.true_rows(differs), describe)
        else:
            findings.warn_each(arrays.true_rows(differs), describe)


def _disagreement(
    roster: Roster, name: str, text: pl.Series, winner: pl.Series, is_used: bool, row: int
) -> Problem:
    assert roster.owner is not None
    first_place = roster.source_place(winner[row], "")
    message = msg(
        "“{value}” differs from “{other}” in {place}. {advice}",
        value=excerpt(text[row]),
        other=excerpt(text[winner[row]]),
        place=str(first_place).removesuffix(": "),
        advice=msg("Correct one of them.") if is_used else msg("The first file's is used."),
    )
    return Disagreement(message, roster.source_place(row, name), roster.ref(roster.owner[row]))

"""Checks that no key and no `unique` values come twice, and tells what `repeats` left out."""

from collections.abc import Sequence
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.problems import Place, Problem
from core.base.purposes import Purpose
from core.frames.findings import FindingsLog
from core.frames.linking import kept_keys
from core.frames.roster import Roster


def other_line(here: Place, there: Place) -> Message:
    """Names a second row, with its file or sheet if that is another."""
    line = there.line or "—"
    if here.title == there.title:
        return msg("line {line}", line=line)
    return msg("line {line} of {file}", line=line, file=there.title)


def _flags_of_owners(roster: Roster, rows: pl.Series) -> pl.Series:
    indices = rows if roster.owner is None else roster.owner.gather(rows)
    return arrays.flags(False, len(roster)).scatter(indices.unique().sort(), True)


def _unreadable(roster: Roster) -> pl.Series:
    """True for the candidates whose rows `repeats` could not put in order."""
    return _flags_of_owners(roster, pl.Series(list(roster.unreadable), dtype=pl.UInt32))


def _neither_comes_first(roster: Roster, table: int) -> Message | None:
    if roster.repeats_by and roster.sources[roster.repeats_by].parts[table]:
        return msg(
            "Neither comes first by “{column}”. Correct or remove one.",
            column=excerpt(roster.repeats_by),
        )
    return None


def _repeated_key(roster: Roster, key: str, table: int, keys: pl.Series, index: int) -> Message:
    pick = roster.sources[key].pick
    _, row = roster.locate(index if pick is None else pick[index])
    value = excerpt(roster.cell(index, key))
    line = roster.tables[table].lines[keys.index_of(keys[row]) or 0] or "—"
    if advice := _neither_comes_first(roster, table):
        return msg(
            "“{value}” is also on line {line}. {advice}", value=value, line=line, advice=advice
        )
    return msg(
        "“{value}” is also on line {line}. Each candidate needs a key of their own.",
        value=value,
        line=line,
    )


def check_repeated_keys(roster: Roster, key: str, findings: FindingsLog) -> pl.Series:
    """Mark each key that an earlier row of its table has, and return a mask of those candidates."""
    is_faulty = arrays.flags(False, len(roster))
    texts = kept_keys(roster.tables, roster.sources[key].parts, roster.same, roster.kept)
    for position, keys in enumerate(texts):
        is_repeat = keys.is_not_null() & ~keys.is_first_distinct()
        source_rows = is_repeat.arg_true() + roster.offsets[position]
        if source_rows.is_empty():
            continue
        has_taken_key = _flags_of_owners(roster, source_rows)
        is_faulty |= has_taken_key
        if not roster.unreadable:  # else that is the fault to report
            describe = partial(_repeated_key, roster, key, position, keys)
            findings.mark(roster, key, has_taken_key, describe, "key twice")
    return is_faulty


def _how_to_mend(roster: Roster, names: Sequence[str]) -> Message:
    if roster.purpose(names[0]) is not Purpose.NAME:
        return msg("Correct or remove one of the two rows.")
    return msg(
        "Correct or remove one of the two rows. If they are about two people with one name, give "
        "one of them another."
    )


def _repeated_values(roster: Roster, names: Sequence[str], forms: pl.Series, index: int) -> Message:
    first_index = forms.index_of(forms[index]) or 0
    here = roster.place(index, names[0])
    there = roster.place(first_index, names[0])
    advice = None
    if here.title == there.title:
        titles = [table.place().title for table in roster.tables]
        advice = _neither_comes_first(roster, titles.index(here.title))
    return msg(
        "{line} has the same {columns}: {values}. {advice}",
        line=other_line(here, there),
        columns=[excerpt(name) for name in names],
        values=[msg("“{text}”", text=excerpt(roster.cell(index, name))) for name in names],
        advice=advice or _how_to_mend(roster, names),
    )


def check_unique(roster: Roster, findings: FindingsLog) -> None:
    """A row that is withdrawn, or has an empty cell there, repeats no other."""
    names = roster.unique_by
    if not names or roster.unreadable:
        return
    from core.frames.repeats import joined_forms

    forms = joined_forms([roster.columns[name] for name in names])
    forms = arrays.null_unless(forms, roster.present)
    is_repeated = ~forms.is_first_distinct() & forms.is_not_null()
    findings.mark(roster, names[0], is_repeated, partial(_repeated_values, roster, names, forms))


def _left_out(roster: Roster, row: int) -> Problem:
    assert roster.owner is not None
    assert roster.kept is not None
    index = roster.owner[row]
    names = [roster.key] if roster.key else roster.unique_by
    text = msg(
        "this row is left out, as line {line} is kept for {values}.",
        line=roster.source_place(roster.kept[row], "").line or "—",
        values=[msg("“{text}”", text=excerpt(roster.cell(index, name))) for name in names],
    )
    return Problem(text, roster.source_place(row, ""), roster.ref(index))


def report_repeats(roster: Roster, findings: FindingsLog) -> None:
    if roster.owner is None or roster.kept is None:
        return
    findings.warn_each(arrays.true_rows(~roster.is_kept), partial(_left_out, roster))
    column = roster.repeats_by or ""
    owner = roster.owner
    reasons = {owner[row]: reason for row, reason in roster.unreadable.items()}

    def describe(index: int) -> Message:
        value = excerpt(roster.cell(index, column))
        return msg("“{value}”: {reason}", value=value, reason=reasons[index])

    findings.mark(roster, column, _unreadable(roster), describe)

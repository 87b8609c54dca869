"""Where an entrant's looked-up figures come from. It names files, so it is never published."""

from collections.abc import Iterator

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.explain.members import member_rows
from core.explain.values import BLANK, Person, Sentence
from core.frames.gained import Matched
from core.frames.roster import Roster

_MOST_ROWS = 12


def _roster_rows(person: Person) -> pl.Series:
    """The first few of the roster's rows that the entrant is made of."""
    standing = person.standing
    rows = person.rows
    while standing.derived_from:
        rows = arrays.join(member_rows(standing, row) for row in rows).head(_MOST_ROWS)
        standing = standing.with_sources()[1]
        if rows.is_empty():
            break
    return rows


def _facts(roster: Roster, names: list[str], index: int) -> list[Message]:
    return [
        msg(
            "{name} is {value}",
            name=excerpt(name),
            value=excerpt(roster.cell(index, name)) or BLANK,
        )
        for name in names
    ]


def _sentence(roster: Roster, matched: Matched, names: list[str], index: int) -> Message:
    table = matched.table
    keys = _facts(roster, list(matched.on), index)
    row = matched.rows[index]
    if row is None:
        return msg("{table} has no row where {keys}.", table=table.title, keys=keys)
    facts = _facts(roster, names, index)
    if line := table.lines[row]:
        return msg(
            "{facts}, from line {line} of {table}, where {keys}.",
            facts=facts,
            line=line,
            table=table.title,
            keys=keys,
        )
    return msg(
        "{facts}, from a row that was added to {table}, where {keys}.",
        facts=facts,
        table=table.title,
        keys=keys,
    )


def lookup_sentences(person: Person) -> Iterator[Sentence]:
    """One for each row of a table that gives a column which the rules use."""
    roster = person.standing.with_sources()[-1].frame
    if not isinstance(roster, Roster):
        return
    rows = _roster_rows(person)
    for matched in roster.lookups:
        gained = (name for name, column in roster.gained.items() if column.matched is matched)
        names = [name for name in gained if name in roster.used]
        found = matched.rows.gather(rows)
        for index in rows.filter(found.is_null() | found.is_first_distinct()) if names else ():
            yield Sentence(_sentence(roster, matched, names, index))

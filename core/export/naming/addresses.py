"""Each entrant's address on the web page, such as `who-ann-lee_3f9a01c2d47e`.

A link that was sent must lead to the same person on every later page, or to nobody. A name cannot
promise that, as a namesake may come, so it is always followed by a code. The code is made from the
most lasting thing that is known to be this entrant's alone, the first of these:

1. With a secret, which the window draws when the page is first saved: their row's id in the
   project, with their id cell or their name. The code is an HMAC, so it tells nothing of them even
   to someone who has the roster.
2. The rules' key, or a roll-up's `per`, if it is published, with their published name.
3. Their published name or id with their published marks. Namesakes could have changed marks with
   each other, so theirs is made from the rows of all of them.
4. Behind masks, initials or row numbers, where anyone may be a namesake: every published row.

Without a secret a guess at a code can be tested, which is why only what is published goes into it.
The page's script finds an entrant by the code alone, so that a corrected name breaks no link.
"""

import hashlib
import hmac
from collections.abc import Iterator, Sequence
from itertools import filterfalse

import polars as pl

from core.base import arrays
from core.base.purposes import Purpose
from core.base.roles import ColumnKey, Role
from core.export.columns import Shown
from core.export.publication import PublishedColumn
from core.frames.frame import Frame
from core.project.identity import only_counts_rows
from core.project.publish_options import PublishOptions
from core.standings.standing import Standing

_PREFIX = "who-"
"""No other id on the page starts so."""
_MOST_LETTERS = 60
"""Of a name. More would spell out more long names, in links that messengers cut short."""
_CODE_LENGTH = 12
"""In hexadecimal digits. Fewer would be easier to copy, and namesakes would share one by chance."""
_BETWEEN_CELLS = "\x1f"
_SMALL_NUMBER = r"^[0-9]{1,3}\.?$"
"""Such an id may be a place in a list, which passes to someone else when one leaves."""


def grouping_columns(standing: Standing) -> frozenset[ColumnKey]:
    """Those that say which class, school or group an entrant is in."""
    cells = {(Role.CELL, name) for name in standing.frame.columns_for(Purpose.GROUP)}
    return frozenset(cells.union(standing.groups.keys))


def _slugs(texts: pl.Series) -> pl.Series:
    """In lower case, without Latin accents, and with hyphens for all but letters and digits."""
    decomposed = texts.fill_null("").str.normalize("NFKD").str.to_lowercase()
    plain = decomposed.str.replace_all(r"([a-z])\p{M}+", "$1").str.normalize("NFC")
    hyphenated = plain.str.replace_all(r"[^\p{L}\p{N}\p{M}]+", "-")
    return hyphenated.str.slice(0, _MOST_LETTERS).str.strip_chars("-")


def _joined(columns: Sequence[pl.Series]) -> pl.Series:
    texts = [column.cast(pl.String).fill_null("") for column in columns]
    return pl.select(pl.concat_str(texts, separator=_BETWEEN_CELLS)).to_series()


def _published_cells(columns: Sequence[PublishedColumn], rows: pl.Series) -> pl.Series:
    return _joined([column.text(rows) for column in columns])


def _id_cells(frame: Frame) -> pl.Series:
    """Everyone's key, or else their id. A column that only counts the rows is no id."""
    if frame.key:
        return frame.text(frame.key)
    ids = filterfalse(only_counts_rows, map(frame.text, frame.columns_for(Purpose.ID)))
    return next(ids, arrays.repeat(None, len(frame), pl.String))


def _by_project(frame: Frame, rows: pl.Series) -> pl.Series:
    """The row's id in the project, the id cell, and the name unless that cell says who it is.

    The row will not do alone: a reload may give it to a namesake who has another id, and a name
    that is typed over may be another person's. Beside an id of one's own it is only corrected. A
    roll-up has no row that outlasts its cells, so there the name always counts.
    """
    cells = _id_cells(frame)
    says_who = (cells.is_unique() & ~cells.str.contains(_SMALL_NUMBER)).fill_null(False)
    needs_name = ~says_who.gather(rows) | frame.has_roll_up_ids
    names = [arrays.null_unless(frame.text(name, rows), needs_name) for name in frame.name_columns]
    return _joined([frame.ids.gather(rows), cells.gather(rows), *names])


def _published_key(
    frame: Frame, shown: Shown, columns: Sequence[PublishedColumn]
) -> list[PublishedColumn]:
    """The columns that tell entrants apart by the rules, if all of them are published in full.

    A column that only looks like ids will not do, as it may be numbered anew when someone leaves.
    """
    keys = {(Role.CELL, name) for name in frame.key_columns}
    published = [column for column in columns if column.key in keys & shown.allowed.columns]
    return published if {column.key for column in published} == keys else []


def _by_place_among(
    lookalikes: pl.Series, columns: Sequence[PublishedColumn], rows: pl.Series
) -> pl.Series:
    """Each one's place among those who have the same `lookalikes`, and a digest of all their rows.

    They could have changed marks or places with each other, so any change ends all their addresses.
    """
    table = pl.DataFrame({"alike": lookalikes, "cells": _published_cells(columns, rows)})
    together = table.group_by("alike").agg(pl.col("cells").str.join("\n"))
    digests = [hashlib.sha256(cells.encode()).hexdigest() for cells in together["cells"]]
    digest = pl.col("alike").replace_strict(together["alike"], digests, return_dtype=pl.String)
    place = pl.int_range(pl.len()).over("alike")
    return table.select(pl.concat_str(digest, place)).to_series()


def _by_marks(names: pl.Series, columns: Sequence[PublishedColumn], rows: pl.Series) -> pl.Series:
    """Without the ranks and the like, which others' appeals move. Only namesakes need those."""
    marks = [column.text(rows) for column in columns if column.role in (Role.CELL, Role.SCORE)]
    namesakes = names.is_duplicated().arg_true()
    places = _by_place_among(names.gather(namesakes), columns, rows.gather(namesakes))
    return _joined([names, *marks]).scatter(namesakes, places)


def _codes(identities: pl.Series, secret: str) -> Iterator[str]:
    """HMACs. Without the secret, no guess at an identity can be tested."""
    for identity in identities:
        yield hmac.digest(secret.encode(), identity.encode(), "sha256").hex()[:_CODE_LENGTH]


def addresses(
    standing: Standing,
    shown: Shown,
    options: PublishOptions,
    columns: Sequence[PublishedColumn],
    rows: pl.Series,
) -> pl.Series:
    """By the entrants' indices. `columns` and `rows` are what the page shows, in its order."""
    in_headings = [column for column in shown.page if column.key in standing.groups.keys]
    columns = [*columns, *in_headings]
    nameless = arrays.repeat("", len(rows), pl.String)
    has_names = shown.name.role is not Role.ROW  # a row's number passes on when someone leaves
    names = _slugs(shown.name.text(rows)) if has_names else nameless
    if options.address_key:
        identities = _by_project(standing.frame, rows)
    elif key_columns := _published_key(standing.frame, shown, columns):
        identities = _joined([names, _published_cells(key_columns, rows)])
    elif has_names and options.names in ("names", "ids"):
        identities = _by_marks(names, columns, rows)
    else:
        identities = _by_place_among(nameless, columns, rows)
    if standing.name != standing.all_rules.standings[0].name:  # one person may be in several
        identities = standing.name + _BETWEEN_CELLS + identities
        names = _slugs(pl.Series([standing.name])).item() + "/" + names
    codes = pl.Series(_codes(identities, options.address_key), dtype=pl.String)
    by_index = arrays.repeat("", len(standing.frame), pl.String)
    return by_index.scatter(rows, _PREFIX + names + "_" + codes)

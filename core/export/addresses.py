"""Each entrant's address on the web page, such as `who-ann-lee`.

An address is spelled from the name as it is published. Namesakes get further parts, each after a
`_`, until they differ. No part comes from a rank, so the links that were sent outlast an appeal.
"""

import hashlib
import hmac
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import polars as pl

from core.base import arrays
from core.base.purposes import Purpose
from core.base.roles import ColumnKey, Role
from core.export.care import id_column
from core.export.columns import Shown
from core.export.publication import PublishedColumn, text_rows
from core.project.publish_options import PublishOptions
from core.standings.standing import Standing

_PREFIX = "who-"
"""No other id on the page starts so."""
_MOST_LETTERS = 60
"""Of one part. More would tell more long names apart, in links that messengers cut short."""
_CODE_LENGTH = 8
"""In hexadecimal digits. Fewer would be easier to copy, and namesakes would share one by chance."""

Part = Callable[[pl.Series], pl.Series]
"""From entrants' indices to one part of their addresses."""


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


def _prefix(standing: Standing) -> str:
    """A later standing is named, as the same person may be in several."""
    names = [rules.name for rules in standing.all_rules.standings]
    position = names.index(standing.rules.name)
    if position == 0:
        return _PREFIX
    slugs = _slugs(pl.Series(names, dtype=pl.String))
    if slugs.is_duplicated()[position]:
        return f"{_PREFIX}{slugs[position]}.{position}/"
    return f"{_PREFIX}{slugs[position]}/"


def _spelled(column: PublishedColumn, rows: pl.Series) -> pl.Series:
    return _slugs(column.text(rows))


def _digests(columns: Sequence[PublishedColumn], rows: pl.Series) -> pl.Series:
    """Of cells that stand beside the address, so that guessing one reveals nothing."""
    texts = ("\n".join(cells).encode() for cells in text_rows(columns, rows))
    digests = [hashlib.sha256(text).hexdigest()[:_CODE_LENGTH] for text in texts]
    return pl.Series(digests, dtype=pl.String)


def _keyed_codes(standing: Standing, key: str, rows: pl.Series) -> pl.Series:
    """An HMAC of each entrant's id in the project. Without the key no guess can be tested."""
    prefix = _prefix(standing)
    codes = []
    for entrant in standing.frame.ids.gather(rows):
        code = hmac.digest(key.encode(), f"{prefix}{entrant}".encode(), "sha256")
        codes.append(code.hex()[:_CODE_LENGTH])
    return pl.Series(codes, dtype=pl.String)


def _spelled_parts(standing: Standing, shown: Shown) -> Iterator[Part]:
    """The published id, and then each published class or group."""
    id_key = (Role.CELL, id_column(standing.frame))
    for keys in ({id_key}, grouping_columns(standing)):
        for column in shown.page:
            if column.key in keys and column.role is Role.CELL and column is not shown.name:
                yield partial(_spelled, column)


def _digest_parts(shown: Shown) -> Iterator[Part]:
    """The marks come first, as someone else's appeal can change a score but never a mark."""
    for roles in ({Role.CELL}, {Role.SCORE, Role.TEAM}):
        if columns := [column for column in shown.page if column.role in roles]:
            yield partial(_digests, columns)


def _told_apart(addresses: pl.Series, rows: pl.Series, parts: Sequence[Part]) -> pl.Series:
    """Adds one part after another to those that are alike, and last numbers them in order."""
    for part in parts:
        alike = addresses.is_duplicated().arg_true()
        if len(alike):
            longer = addresses.gather(alike) + "_" + part(rows.gather(alike))
            addresses = addresses.scatter(alike, longer)
    number = pl.int_range(1, pl.len() + 1).over("address").cast(pl.String)
    numbered = addresses.to_frame("address").select(pl.col("address") + "_" + number).to_series()
    return numbered.zip_with(addresses.is_duplicated(), addresses)


def addresses(
    standing: Standing, shown: Shown, options: PublishOptions, listed: pl.Series
) -> pl.Series:
    """By the entrants' indices. `listed` has those who are written, in the page's order.

    Namesakes whose names are shown are numbered in the order in which they were entered. Behind a
    mask or initials, that order would give them away to anyone who has the roster. They get a code
    from the publication's secret key, or else from the cells that are published about them.
    """
    is_hidden = options.names not in ("names", "ids")
    rows = listed if is_hidden else standing.frame.ids.arg_sort()
    spelled = _prefix(standing) + _spelled(shown.name, rows)
    parts = list(_spelled_parts(standing, shown))
    if is_hidden and options.address_key:
        spelled = spelled + "_" + _keyed_codes(standing, options.address_key, rows)
    elif is_hidden:
        parts += _digest_parts(shown)
    by_index = arrays.repeat("", len(standing.frame), pl.String)
    is_listed = rows.is_in(listed.implode())
    return by_index.scatter(
        rows.filter(is_listed), _told_apart(spelled, rows, parts).filter(is_listed)
    )

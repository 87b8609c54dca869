"""Reads a standing's bands: each a count or a share from the top, a line, a condition, or a mix."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar, get_args

from core.base import limits
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.exact.digits import fraction_text
from core.formulas.syntax import Stage
from core.rules.band_settings import ByGroup, Figure
from core.rules.model import Band, BandTies
from core.rules.parse_formulas import read_formula
from core.rules.toml_table import TomlTable
from core.values.time import parse_time

T = TypeVar("T")
ANY = "any"
"""In a table of `top` or `line`: any place, or any mark, will do in this group."""
_PERCENTAGE = re.compile(r"(-?[0-9]{1,30}(?:\.[0-9]{1,30})?) *%")


def percentage(text: str) -> Figure | None:
    """Such as `8%` or `12.5 %`."""
    match = _PERCENTAGE.fullmatch(text.strip())
    if not match:
        return None
    percent = Fraction(match[1])
    return Figure(percent / 100, f"{fraction_text(percent)}%")


def written_line(text: str) -> Figure | None:
    """A line that the rules write in quotes: a percentage, or a time such as `1:04:10`."""
    if ":" not in text:
        return percentage(text)
    seconds = parse_time(text)
    return None if seconds is None else Figure(seconds, text.strip())


def _top(table: TomlTable, key: str) -> Figure | None:
    written = table.data[key]
    if type(written) is int and 0 <= written <= limits.CANDIDATES:
        return Figure(Fraction(written), str(written))
    share = percentage(written) if isinstance(written, str) else None
    if share and 0 <= share.value <= 1:
        return share
    table.fault(key, msg('must be a count of places such as 3, or a share from "0%" to "100%".'))
    return None


def _line(table: TomlTable, key: str) -> Figure | None:
    written = table.data[key]
    if not isinstance(written, str):
        number = table.number(key)
        return None if number is None else Figure(number, fraction_text(number))
    line = written_line(written)
    if line is None:
        text = msg('must be a number such as 46, a time such as "4:30", or a percentage ("85%").')
        table.fault(key, text)
    return line


def _ties(table: TomlTable, key: str) -> BandTies | None:
    return table.choice(key, get_args(BandTies))


def _by_group(
    band: TomlTable, key: str, read: Callable[[TomlTable, str], T | None], group_count: int
) -> ByGroup[T] | None:
    """One value, or a table of them. `group_count` is how many columns the groups go by."""
    if key not in band.data:
        return None
    if not isinstance(band.data[key], dict):
        return ByGroup(for_all=read(band, key))
    if group_count != 1:
        text = msg(
            "it is given group by group, so the ranking must be in groups by exactly one column."
        )
        band.fault(key, text)
    table = band.table(key)
    if not table.data:
        band.fault(key, msg("must not be empty."))
    named: list[tuple[str, T | None]] = []
    seen = set()
    for name in table.data:
        if fold(name) in seen:
            twice = msg("the name “{name}” is used twice. Rename one.", name=excerpt(name))
            table.fault(name, twice)
        seen.add(fold(name))
        if key != "ties" and table.data[name] == ANY:
            named.append((name, None))
        elif (value := read(table, name)) is not None:
            named.append((name, value))
    return ByGroup(named=tuple(named))


def _check_keys(band: TomlTable, standing: TomlTable) -> None:
    band.allow(required=["name"], optional=["top", "ties", "line", "when"])
    if not {"top", "line", "when"}.intersection(band.data):
        band.fault("when", msg("a band needs “top”, “line” or “when”. Add one of them."))
    if "ties" in band.data and "top" not in band.data:
        band.fault("ties", msg("only a band with “top” can have a tie across its last place."))
    for key in ("top", "line"):
        if key in band.data and "order" not in standing.data:
            band.fault(key, msg("this standing has no order to rank by. Give it one."))


def read_bands(standing: TomlTable, group_count: int) -> tuple[Band, ...]:
    """`group_count` is how many columns the standing's groups go by."""
    bands = []
    for table in standing.tables("band"):
        _check_keys(table, standing)
        band = Band(
            name=table.name("name") or "",
            when=read_formula(table, "when", Stage.RANKS),
            path=table.path,
            top=_by_group(table, "top", _top, group_count),
            ties=_by_group(table, "ties", _ties, group_count) or ByGroup(),
            line=_by_group(table, "line", _line, group_count),
        )
        bands.append(band)
    return tuple(bands)

"""Reads what is typed for a band, and finds what the dialog that draws the lines warns of."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from core.base import limits
from core.base.messages import excerpt, tr
from core.exact.digits import fraction_text
from core.explain.notation import Notation, notation_of
from core.explain.score_table import ScoreTable
from core.jobs.context import JobContext
from core.jobs.lines import Prize
from core.rules.band_settings import ByGroup, Figure
from core.rules.parse_band import written_line
from core.standings.bands import first_key


def typed_mark(text: str) -> Figure | None:
    """A number with a point or a comma, a time or a percentage."""
    text = text.strip().replace(",", ".")
    if not re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]{1,15})?", text):
        return written_line(text)
    return Figure(Fraction(text), fraction_text(Fraction(text)))


def time_meant(text: str, times: tuple[Fraction, Fraction]) -> str | None:
    """Such as 4:30 for `4.30`, if that suits the range of the times, and seconds do not."""
    match = re.fullmatch(r"([0-9]{1,3})(?:[.,]([0-5][0-9]))?", text.strip())
    if not match:
        return None
    minutes = int(match[1])
    least, most = times
    if minutes + 1 > least / 2 or 60 * minutes > 2 * most:
        return None
    return f"{minutes}:{match[2] or '00'}"


def range_of_times(context: JobContext) -> tuple[Fraction, Fraction] | None:
    """The least and the greatest value of the first sort key, if it is a time."""
    standing = context.standing
    values = first_key(standing, standing.compared) if standing else None
    if standing is None or values is None:
        return None
    key = standing.plan.nodes[standing.rules.order[0].formula]
    if notation_of(standing, key) is not Notation.TIME:
        return None
    table = ScoreTable(values.gather(standing.ranked.arg_true()), is_descending=False)
    return (table.value(0), table.value(len(table) - 1)) if len(table) else None


def typed_share(text: str) -> Figure | None:
    share = typed_mark(text.strip().removesuffix("%") + "%")
    return share if share and 0 <= share.value <= 1 else None


def typed_count(text: str) -> Figure | None:
    count = typed_mark(text) if text.strip().isdecimal() else None
    return count if count and count.value <= limits.CANDIDATES else None


def _figures(
    earlier: ByGroup[Figure] | None, later: ByGroup[Figure] | None
) -> tuple[Fraction, Fraction] | None:
    """The values of two settings, if each holds for all groups and they are of one kind."""
    if not (earlier and earlier.for_all and later and later.for_all):
        return None
    if earlier.for_all.is_percent != later.for_all.is_percent:
        return None
    return earlier.for_all.value, later.for_all.value


def _is_within(earlier: Prize, later: Prize, is_descending: bool) -> bool:
    """Whether all who meet the later band have the earlier one, going by their figures alone."""
    if (earlier.band and earlier.band.when) or (earlier.top and earlier.line):
        return False
    if tops := _figures(earlier.top, later.top):
        return tops[1] <= tops[0]
    if marks := _figures(earlier.line, later.line):
        return marks[1] >= marks[0] if is_descending else marks[1] <= marks[0]
    return False


def overtaken(prizes: Sequence[Prize], context: JobContext) -> str:
    """A warning of a band that the one above it leaves nobody for, or ''."""
    is_descending = all(key.descending for key in context.rules.order[:1])
    for earlier, later in pairwise(prizes):
        if _is_within(earlier, later, is_descending):
            return tr(
                "Nobody can get “{band}”, as “{above}” takes them all first.",
                band=excerpt(later.name),
                above=excerpt(earlier.name),
            )
    return ""


def uncounted_marks(context: JobContext) -> list[str]:
    """The columns of marks that the order does not read, such as a second day's just added."""
    if context.standing is None or context.rules.derivation:
        return []
    plan = context.standing.plan
    read_columns: set[str] = set()
    for key in context.standing.rules.order:
        read_columns |= plan.columns_behind(plan.nodes[key.formula])
    return [name for name in context.subjects if name not in read_columns]

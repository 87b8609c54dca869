"""How much higher each reader marks than the other readers of the same applicants.

It is the least-squares fit of mark = applicant + reader. Taking the applicants out of the normal
equations leaves the Laplacian of a graph in which two readers are joined if they share an
applicant. A connected part of that graph is a *sub-panel*. Each is solved by itself, and centred so
that the mean of its readings stays.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import polars as pl

from core.base import arrays, limits
from core.base.cache import Cache
from core.base.messages import Message, excerpt, msg, some
from core.base.progress import checkpoint
from core.exact.ints import Ints
from core.exact.laplacian import Integers, centred_solution
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.formulas import syntax as fx
from core.frames.findings import CellFault
from core.ordering.groups import Divider, make_groups
from core.standings.scope import Peers, Scope

_NAMED = 5
_READERS_AT_ONCE = 100
"""Small groups share a matrix up to about this size. Its cost grows with the square, while each
further matrix costs a few calls of Polars."""


@dataclass(frozen=True)
class Reader:
    """One reader within one group, and how they compare."""

    name: str
    row: int
    """The index of their first reading that counts."""
    shared: int
    """How many of their readings are of an applicant whom someone else read too."""
    leniency: Fraction


@dataclass(frozen=True, eq=False)
class ComparedReaders:
    """The outcome of one call of `leniency`."""

    by_row: Ratio
    """The leniency of each row's reader."""
    sub_panels: list[list[Reader]]
    """The largest comes first, and each is in order of name."""
    faults: list[tuple[pl.Series, Message]]


def _numbered(codes: pl.Series) -> pl.Series:
    """From 0, with no gaps."""
    return (codes.rank("dense") - 1).cast(pl.UInt32)


def _laplacian(readings: pl.DataFrame, reader_count: int, multiple: int) -> Integers:
    """Two readings of an applicant with k readings join their readers by `multiple` / k."""
    links = np.zeros(reader_count**2, dtype=object)
    for (size,), alike in readings.sort("applicant").group_by("size"):
        checkpoint()
        readers = alike["reader"].cast(pl.Int64).to_numpy().reshape(-1, size)
        meetings = np.zeros(reader_count**2, dtype=np.int64)
        for turn in range(size):
            np.add.at(meetings, (readers[:, [turn]] * reader_count + readers).ravel(), 1)
        met = meetings.nonzero()
        links[met] += meetings[met].astype(object) * (multiple // size)
    square = links.reshape(reader_count, reader_count)
    laplacian: Integers = np.diag(square.sum(axis=1)) - square
    return laplacian


def _excesses(readings: pl.DataFrame, marks: Ratio, reader_count: int, multiple: int) -> Ratio:
    """For each reader: `multiple` times the sum of their marks less their applicants' means."""
    applicants = readings["applicant"]
    sizes = readings["size"]
    totals = Grouped(marks, applicants, applicants.n_unique()).total().gather(applicants)
    shares = Ints.of([multiple // size for size in sizes.unique().sort()]).gather(_numbered(sizes))
    excesses = (marks.num * Ints(sizes.cast(pl.Int64)) - totals.num) * shares
    return Grouped(Ratio(excesses, marks.den), readings["reader"], reader_count).total()


def _connected_parts(laplacian: Integers) -> Iterator[list[int]]:
    """By breadth-first search."""
    is_joined = laplacian != 0
    is_unseen = np.ones(len(laplacian), dtype=bool)
    while is_unseen.any():
        part = [int(is_unseen.argmax())]
        is_unseen[part] = False
        for reader in part:
            neighbours = (is_joined[reader] & is_unseen).nonzero()[0]
            is_unseen[neighbours] = False
            part += neighbours.tolist()
        yield part


def _sub_panels(readings: pl.DataFrame, marks: Ratio, names: Divider) -> list[list[Reader]]:
    """`marks` has one for each of the readings."""
    is_shared = pl.col("reader").n_unique().over("applicant") > 1
    by_reader = readings.with_columns(shared=is_shared).group_by("reader")
    tally = by_reader.agg(pl.min("row"), pl.sum("shared"), pl.len()).sort("reader")
    tally = tally.with_columns(name=names.text(tally["row"]))
    multiple = math.lcm(*readings["size"].unique())
    laplacian = _laplacian(readings, len(tally), multiple)
    excesses = _excesses(readings, marks, len(tally), multiple).num.to_list()
    sub_panels = []
    for part in _connected_parts(laplacian):
        leniencies = centred_solution(
            laplacian[np.ix_(part, part)],
            [excesses[reader] or 0 for reader in part],
            marks.unit or 1,
            tally["len"].gather(part).to_list(),
            fx.MAX_DECIMALS,
        )
        facts = tally[part].select("name", "row", "shared").iter_rows()
        readers = [
            Reader(name, row, shared, leniency)
            for (name, row, shared), leniency in zip(facts, leniencies, strict=True)
        ]
        sub_panels.append(sorted(readers, key=lambda reader: reader.name))
    return sub_panels


def _batches(readings: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """The readings of a few whole groups at a time, with readers and applicants numbered anew."""
    groups = readings.group_by("group").agg(pl.n_unique("reader")).sort("group")
    readers_before = pl.col("reader").cum_sum() - pl.col("reader")
    batches = groups.select("group", batch=readers_before // _READERS_AT_ONCE)
    for batch in readings.join(batches, "group", maintain_order="left").partition_by("batch"):
        checkpoint()
        yield batch.with_columns(_numbered(batch["reader"]), _numbered(batch["applicant"]))


def _all_sub_panels(readings: pl.DataFrame, marks: Ratio, names: Divider) -> list[list[Reader]]:
    """The largest comes first. `marks` has one for each row of the frame."""
    sub_panels = []
    for batch in _batches(readings):
        sub_panels += _sub_panels(batch, marks.gather(batch["row"]).rounded(fx.MAX_DECIMALS), names)
    return sorted(sub_panels, key=lambda readers: (-len(readers), readers[0].name))


def _past_a_limit(readings: pl.DataFrame) -> Message | None:
    """The limits hold for each group."""
    reader_counts = readings.group_by("group").agg(pl.n_unique("reader"))["reader"]
    if (reader_counts > limits.READERS).any():
        return msg(
            "there are more than {limit} readers, which is too many to even out.",
            limit=limits.READERS,
        )
    if (readings["size"] > limits.READERS).any():
        return msg(
            "an applicant has more than {limit} readings, which is too many to even out.",
            limit=limits.READERS,
        )
    return None


def _names(readers: list[Reader]) -> list[object]:
    names = [msg("“{text}”", text=excerpt(reader.name)) for reader in readers[:_NAMED]]
    return some(names, len(readers))


def _apart(
    sub_panels: list[list[Reader]], peers: Peers, column: str
) -> Iterator[tuple[pl.Series, Message]]:
    """A fault for each reader who is alone, and for each sub-panel but the largest of its group."""
    largest: dict[int, list[Reader]] = {}
    for readers in sub_panels:
        row = readers[0].row
        main = largest.setdefault(peers.groups.of(row), readers)
        if len(readers) == 1:
            text = msg(
                "“{reader}” shares no applicant with another reader, so nothing shows how harsh "
                "they are. Have someone else read one of their applicants.",
                reader=excerpt(readers[0].name),
            )
        elif readers is not main:
            text = msg(
                "{readers} share no applicant with {others}, so the two sub-panels cannot be "
                "compared. Have some applicants read in both.",
                readers=_names(readers),
                others=_names(main),
            )
        else:
            continue
        yield pl.Series([row], dtype=pl.UInt32), CellFault.of(text, column, "readers apart")


def compare_readers(
    scope: Scope, call: fx.Call, marks: Ratio, peers: Peers, cache: Cache
) -> ComparedReaders:
    """`marks` has one for each row. A blank one is left out, as are the rows that do not count."""
    count = len(scope.frame)
    reader, applicant = (scope.divider(name, cache) for name in call.args[1:])
    _, reader_column = reader.key
    counted = peers.counted & ~marks.is_blank()
    faults: list[tuple[pl.Series, Message]] = []
    for divider in (reader, applicant):
        if (is_empty := counted & divider.codes.is_null()).any():
            text = msg("the cell is empty, but evening out the readers needs it. Fill it in.")
            faults.append((is_empty.arg_true(), CellFault.of(text, divider.key[1])))
            counted = counted & ~is_empty

    rows = counted.arg_true().cast(pl.UInt32)
    readers = make_groups(count, [*peers.groups.dividers, reader]).every()
    applicants = make_groups(count, [*peers.groups.dividers, applicant]).every()
    readings = pl.DataFrame(
        {
            "row": rows,
            "group": peers.groups.every(rows),
            "reader": readers.gather(rows),
            "applicant": applicants.gather(rows),
        }
    ).with_columns(size=pl.len().over("applicant"))
    sub_panels = []
    if too_many := _past_a_limit(readings):
        faults.append((rows.head(1), CellFault.of(too_many, reader_column, "readers")))
    elif len(rows):
        sub_panels = _all_sub_panels(readings, marks, reader)
    if call.function == "leniency":
        faults += _apart(sub_panels, peers, reader_column)
    return ComparedReaders(_by_row(sub_panels, readers), sub_panels, faults)


def _by_row(sub_panels: list[list[Reader]], codes: pl.Series) -> Ratio:
    """`codes` has each row's reader. It is blank for one who has no reading that counts."""
    readers = [reader for sub_panel in sub_panels for reader in sub_panel]
    unit = 10**fx.MAX_DECIMALS
    numerators = [int(reader.leniency * unit) for reader in readers]
    places = arrays.repeat(len(readers), codes.n_unique(), pl.UInt32)
    for place, reader in enumerate(readers):
        places.scatter(codes[reader.row], place)
    return Ratio(Ints.of([*numerators, None]), Ints.of([unit])).gather(places.gather(codes))

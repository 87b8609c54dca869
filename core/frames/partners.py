"""Finds who may be the same candidate, spelt otherwise in another file. It matches nobody."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.progress import checkpoint
from core.frames.roster import Roster

_MOST_COMPARED = 20_000
_LEAST_LIKENESS = 80


@dataclass(frozen=True, eq=False)
class Leftovers:
    """Those whom one added table did not match, as indices in the roster."""

    table: int
    earlier: pl.Series
    """In an earlier file, but not in this table's."""
    added: pl.Series
    """In this table, but in no earlier file."""


def candidates_in(roster: Roster, positions: Iterable[int]) -> pl.Series:
    """Whether each candidate of a merged roster has a row in any of these tables."""
    assert roster.owner is not None
    is_there = arrays.flags(False, len(roster))
    for at in positions:
        owners = roster.owner.slice(roster.offsets[at], len(roster.tables[at]))
        is_there = is_there.scatter(owners, True)
    return is_there


def _are_parts_of_one(roster: Roster, first: int, second: int) -> bool:
    one, other = roster.tables[first], roster.tables[second]
    is_one_book = (one.name, one.origin.path) == (other.name, other.origin.path)
    is_part = bool(one.sheet or one.origin.options.block)
    return is_one_book and is_part and roster.columns_in(first) == roster.columns_in(second)


def files_of(roster: Roster) -> list[list[int]]:
    """By the tables' positions. Sheets with the same columns and no shared key are one file."""
    files: list[list[int]] = []
    for at in range(len(roster.tables)):
        similar = (file for file in files if _are_parts_of_one(roster, file[0], at))
        for file in similar:
            if not (candidates_in(roster, file) & candidates_in(roster, [at])).any():
                file.append(at)
                break
        else:
            files.append([at])
    return files


def leftovers(roster: Roster) -> Iterator[Leftovers]:
    if not roster.is_merged:
        return
    first, *later = files_of(roster)
    seen = candidates_in(roster, first)
    for file in later:
        here = candidates_in(roster, file)
        earlier = (seen & ~here).arg_true()
        for at in file:
            yield Leftovers(at, earlier, (candidates_in(roster, [at]) & ~seen).arg_true())
        seen = seen | here


def _plain(keys: pl.Series, joins_hyphens: bool) -> pl.Series:
    """Without accents, case, punctuation or padding zeros, and with the words in one order."""
    keys = keys.fill_null("").str.replace(r"(\S)@\S+$", "${1}")  # a school shares its domain
    letters = keys.str.normalize("NFKD").str.replace_all(r"[\p{M}'’ʼ`]", "")
    if joins_hyphens:
        letters = letters.str.replace_all(r"(\p{L})-(\p{L})", "${1}${2}")
    letters = letters.str.to_lowercase().str.replace_all(r"\b0+(\d)", "${1}")
    return letters.str.extract_all(r"[\p{L}\p{N}]+").list.sort().list.join(" ")


def _alike(known: pl.Series, new: pl.Series) -> list[tuple[int, int, int]]:
    """The best few for each new key: minus their likeness, its place, and the known one's."""
    from rapidfuzz import fuzz, process

    digits = [keys.str.replace_all(r"\D", "").to_list() for keys in (known, new)]
    choices, pairs = known.to_list(), []
    for start in range(0, len(new), 1_000):
        checkpoint()
        scores = process.cdist(
            new[start : start + 1_000].to_list(),
            choices,
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_LIKENESS,
            dtype="uint8",
            workers=-1,
        )
        for row, line in enumerate(scores, start):
            alike = [int(at) for at in line.nonzero()[0][:200] if digits[0][at] == digits[1][row]]
            pairs += sorted((-int(line[at]), row, at) for at in alike if choices[at])[:3]
    return pairs


def are_alike(firsts: pl.Series, seconds: pl.Series) -> pl.Series:
    """Whether the two texts of each row may be spellings of one name."""
    if not len(firsts):
        return arrays.flags(False, 0)
    from rapidfuzz import fuzz

    plain = [_plain(texts, True) for texts in (firsts, seconds)]
    is_close = [fuzz.ratio(a, b) >= _LEAST_LIKENESS for a, b in zip(*plain, strict=True)]
    digits = [texts.str.replace_all(r"\D", "") for texts in plain]
    return pl.Series(is_close) & (digits[0] == digits[1])


def likely_pairs(known: pl.Series, new: pl.Series) -> dict[int, int]:
    """From the places of some new texts to one known text's each. Other digits never pair."""
    if not (len(known) and len(new)):
        return {}
    known, new = known.head(_MOST_COMPARED), new.head(_MOST_COMPARED)
    pairs = _alike(_plain(known, False), _plain(new, False))
    if arrays.join([known, new]).str.contains("-", literal=True).any():  # Min-jun is Minjun
        pairs += _alike(_plain(known, True), _plain(new, True))
    partners: dict[int, int] = {}
    taken = set()
    for _, row, at in sorted(pairs):
        if row not in partners and at not in taken:
            partners[row] = at
            taken.add(at)
    return partners


def likely_partners(roster: Roster, left: Leftovers) -> dict[int, int]:
    """From some of the added to one of the earlier each."""
    if not roster.key:
        return {}
    earlier, added = left.earlier.head(_MOST_COMPARED), left.added.head(_MOST_COMPARED)
    pairs = likely_pairs(roster.text(roster.key, earlier), roster.text(roster.key, added))
    return {added[row]: earlier[at] for row, at in pairs.items()}


@dataclass(frozen=True, eq=False)
class Unmatched:
    """Someone in an added file who is in no earlier one. Candidates are named by id."""

    id: int
    key: str
    file: str
    others: Mapping[int, str]
    """The keys of those whom that file lacks."""
    likely: int | None


def list_unmatched(roster: Roster) -> list[Unmatched]:
    """Those who could have a partner, with those who likely have one first."""
    found = []
    for left in (left for left in leftovers(roster) if len(left.earlier)):
        earlier, added = left.earlier.head(_MOST_COMPARED), left.added.head(_MOST_COMPARED)
        key, file = roster.key or "", roster.tables[left.table].title
        ids = dict(zip(earlier, roster.ids.gather(earlier), strict=True))
        others = dict(zip(ids.values(), roster.text(key, earlier).fill_null(""), strict=True))
        likely = likely_partners(roster, left)
        rows = zip(added, roster.ids.gather(added), roster.text(key, added), strict=True)
        found += [
            Unmatched(own, text, file, others, ids.get(likely.get(index)))
            for index, own, text in rows
            if text
        ]
    return sorted(found, key=lambda one: one.likely is None)

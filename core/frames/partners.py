"""Finds who may be the same candidate, spelt otherwise in another file. It matches nobody."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

import polars as pl

from core.base import arrays
from core.base.progress import checkpoint
from core.frames.roster import Roster

_MOST_COMPARED = 20_000
"""Keys from each side. Every pair is compared, so the time grows with the square of this."""
_LEAST_LIKENESS = 80
"""Out of 100, by insertions and deletions. Lower finds worse slips, but suggests more strangers."""
_BATCH = 1_000
"""New keys compared between checkpoints. Each takes a byte of memory for each known key."""
_MOST_CHECKED = 200
"""How many of a new key's look-alikes have their digits compared, which Python does slowly."""
_MOST_KEPT = 3
"""Runners-up are kept, in case a new key's best match goes to a closer one."""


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
    for position in positions:
        owners = roster.owner.slice(roster.offsets[position], len(roster.tables[position]))
        is_there = is_there.scatter(owners, True)
    return is_there


def _are_parts_of_one(roster: Roster, first: int, second: int) -> bool:
    earlier = roster.tables[first]
    later = roster.tables[second]
    is_one_book = (earlier.name, earlier.origin.path) == (later.name, later.origin.path)
    is_part = bool(earlier.sheet or earlier.origin.options.block)
    return is_one_book and is_part and roster.columns_in(first) == roster.columns_in(second)


def files_of(roster: Roster) -> list[list[int]]:
    """The tables' positions, file by file. Sheets with equal columns and no shared key are one."""
    files: list[list[int]] = []
    for position in range(len(roster.tables)):
        similar = (file for file in files if _are_parts_of_one(roster, file[0], position))
        for file in similar:
            if not (candidates_in(roster, file) & candidates_in(roster, [position])).any():
                file.append(position)
                break
        else:
            files.append([position])
    return files


def leftovers(roster: Roster) -> Iterator[Leftovers]:
    if not roster.is_merged:
        return
    first, *later = files_of(roster)
    seen = candidates_in(roster, first)
    for file in later:
        here = candidates_in(roster, file)
        earlier = (seen & ~here).arg_true()
        for position in file:
            yield Leftovers(
                position, earlier, (candidates_in(roster, [position]) & ~seen).arg_true()
            )
        seen = seen | here


def _plain(keys: pl.Series, *, joins_hyphens: bool) -> pl.Series:
    """Without accents, case, punctuation or padding zeros, and with the words in one order."""
    keys = keys.fill_null("").str.replace(r"(\S)@\S+$", "${1}")  # a school shares its domain
    letters = keys.str.normalize("NFKD").str.replace_all(r"[\p{M}'’ʼ`]", "")
    if joins_hyphens:
        letters = letters.str.replace_all(r"(\p{L})-(\p{L})", "${1}${2}")
    letters = letters.str.to_lowercase().str.replace_all(r"\b0+(\d)", "${1}")
    return letters.str.extract_all(r"[\p{L}\p{N}]+").list.sort().list.join(" ")


def _digits(texts: pl.Series) -> pl.Series:
    return texts.str.replace_all(r"\D", "")


def _alike(known: pl.Series, new: pl.Series, *, joins_hyphens: bool) -> list[tuple[int, int, int]]:
    """The best few matches of each new key.

    Each is minus the likeness, the new key's place and the known one's, so the best sorts first.
    """
    from rapidfuzz import fuzz, process

    known = _plain(known, joins_hyphens=joins_hyphens)
    new = _plain(new, joins_hyphens=joins_hyphens)
    known_digits = _digits(known).to_list()
    new_digits = _digits(new).to_list()
    choices = known.to_list()
    pairs = []
    for start in range(0, len(new), _BATCH):
        checkpoint()
        scores = process.cdist(
            new[start : start + _BATCH].to_list(),
            choices,
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_LIKENESS,
            dtype="uint8",
            workers=-1,
        )
        for new_place, likeness in enumerate(scores, start):
            matches = []
            for known_place in likeness.nonzero()[0][:_MOST_CHECKED].tolist():
                if choices[known_place] and known_digits[known_place] == new_digits[new_place]:
                    matches.append((-int(likeness[known_place]), new_place, known_place))
            pairs += sorted(matches)[:_MOST_KEPT]
    return pairs


def are_alike(firsts: pl.Series, seconds: pl.Series) -> pl.Series:
    """Whether the two texts of each row may be spellings of one name."""
    if not len(firsts):
        return arrays.flags(False, 0)
    from rapidfuzz import fuzz

    firsts = _plain(firsts, joins_hyphens=True)
    seconds = _plain(seconds, joins_hyphens=True)
    pairs = zip(firsts, seconds, strict=True)
    is_close = [fuzz.ratio(first, second) >= _LEAST_LIKENESS for first, second in pairs]
    return pl.Series(is_close) & (_digits(firsts) == _digits(seconds))


def likely_pairs(
    known: pl.Series, new: pl.Series, *, may_pair: Callable[[int, int], bool] | None = None
) -> dict[int, int]:
    """From the places of some new texts to one known text's each.

    It is a greedy matching, closest pair first. Texts whose digits differ never pair. Nor do
    those that `may_pair` refuses, which is given the known text's place and the new one's.
    """
    if not (len(known) and len(new)):
        return {}
    known = known.head(_MOST_COMPARED)
    new = new.head(_MOST_COMPARED)
    pairs = _alike(known, new, joins_hyphens=False)
    if arrays.join([known, new]).str.contains("-", literal=True).any():  # Min-jun is Minjun
        pairs += _alike(known, new, joins_hyphens=True)
    partners: dict[int, int] = {}
    taken = set()
    for _, new_place, known_place in sorted(pairs):
        if may_pair and not may_pair(known_place, new_place):
            continue
        if new_place not in partners and known_place not in taken:
            partners[new_place] = known_place
            taken.add(known_place)
    return partners


def likely_partners(roster: Roster, left: Leftovers) -> dict[int, int]:
    """From the index of an added candidate to that of the earlier one whom they likely are."""
    if not roster.key:
        return {}
    earlier = left.earlier.head(_MOST_COMPARED)
    added = left.added.head(_MOST_COMPARED)
    pairs = likely_pairs(roster.text(roster.key, earlier), roster.text(roster.key, added))
    return {added[new_place]: earlier[known_place] for new_place, known_place in pairs.items()}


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
    unmatched = []
    for left in leftovers(roster):
        if not len(left.earlier):
            continue
        earlier = left.earlier.head(_MOST_COMPARED)
        added = left.added.head(_MOST_COMPARED)
        key = roster.key or ""
        file = roster.tables[left.table].title
        ids = dict(zip(earlier, roster.ids.gather(earlier), strict=True))
        others = dict(zip(ids.values(), roster.text(key, earlier).fill_null(""), strict=True))
        likely = likely_partners(roster, left)
        rows = zip(added, roster.ids.gather(added), roster.text(key, added), strict=True)
        unmatched += [
            Unmatched(candidate, text, file, others, ids.get(likely.get(index)))
            for index, candidate, text in rows
            if text
        ]
    return sorted(unmatched, key=lambda person: person.likely is None)

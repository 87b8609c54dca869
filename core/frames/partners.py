"""Finds who may be the same candidate, spelt otherwise in another file. It matches nobody."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

import polars as pl

from core.base import arrays
from core.base.frozen import Frozen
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


class Leftovers(Frozen):
    """Those whom one added table did not match, as indices in the roster."""

    table: int
    earlier: pl.Series
    """In an earlier file, but not in this table's."""
    added: pl.Series
    """In this table, but in no earlier file."""


def _owners(roster: Roster, position: int) -> pl.Series:
    assert roster.owner is not None
    return roster.owner.slice(roster.offsets[position], len(roster.tables[position]))


def candidates_in(roster: Roster, positions: Iterable[int]) -> pl.Series:
    """Whether each candidate of a merged roster has a row in any of these tables."""
    is_there = arrays.flags(False, len(roster))
    owners = [_owners(roster, position) for position in positions]
    return is_there.scatter(arrays.join(owners), True) if owners else is_there


def files_of(roster: Roster) -> list[list[int]]:
    """The tables' positions, file by file. Sheets with equal columns and no shared key are one."""
    files: list[list[int]] = []
    alike: dict[object, list[list[int]]] = {}
    """The files that begin with a part of a workbook, by that workbook and the part's columns."""
    members: dict[int, pl.Series] = {}
    """Who is in each of those files so far, by its first position."""
    for position, table in enumerate(roster.tables):
        shape = (table.name, table.origin.path, *roster.columns_in(position))
        for file in alike.get(shape, ()):
            owners = _owners(roster, position)
            if not members[file[0]].gather(owners).any():
                file.append(position)
                members[file[0]] = members[file[0]].scatter(owners, True)
                break
        else:
            files.append([position])
            if table.sheet or table.origin.options.block:
                alike.setdefault(shape, []).append(files[-1])
                members[position] = candidates_in(roster, [position])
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
            in_table = candidates_in(roster, [position]) if len(file) > 1 else here
            yield Leftovers(position, earlier, (in_table & ~seen).arg_true())
        seen = seen | here


def leftovers_of(roster: Roster, position: int) -> Leftovers | None:
    """Those of one table of a merged roster. None if it is part of the first file."""
    files = files_of(roster)
    number = next(number for number, file in enumerate(files) if position in file)
    if number == 0:
        return None
    seen = candidates_in(roster, chain.from_iterable(files[:number]))
    earlier = seen & ~candidates_in(roster, files[number])
    added = candidates_in(roster, [position]) & ~seen
    return Leftovers(position, earlier.arg_true(), added.arg_true())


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


class _Forms:
    """Some texts as they are compared. Each is made plain once, however many files it meets."""

    def __init__(self, texts: pl.Series) -> None:
        self._texts = texts.fill_null("").unique()
        self._known: dict[bool, dict[str, tuple[str, str]]] = {}

    def of(self, texts: Sequence[str], joins_hyphens: bool) -> tuple[list[str], list[str]]:
        """The plain forms of some of the texts, and the digits in those."""
        if joins_hyphens not in self._known:
            plain = _plain(self._texts, joins_hyphens=joins_hyphens)
            forms = zip(plain.to_list(), _digits(plain).to_list(), strict=True)
            self._known[joins_hyphens] = dict(zip(self._texts.to_list(), forms, strict=True))
        known = self._known[joins_hyphens]
        return [known[text][0] for text in texts], [known[text][1] for text in texts]


def _alike(
    known: Sequence[str], new: Sequence[str], forms: _Forms, *, joins_hyphens: bool
) -> list[tuple[int, int, int]]:
    """The best few matches of each new key.

    Each is minus the likeness, the new key's place and the known one's, so the best sorts first.
    """
    from rapidfuzz import fuzz, process

    choices, known_digits = forms.of(known, joins_hyphens)
    new, new_digits = forms.of(new, joins_hyphens)
    pairs = []
    for start in range(0, len(new), _BATCH):
        checkpoint()
        scores = process.cdist(
            new[start : start + _BATCH],
            choices,
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_LIKENESS,
            dtype="uint8",
            workers=-1 if len(new) >= _BATCH // 10 else 1,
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
    return _pairs(known, new, _Forms(arrays.join([known, new])), may_pair)


def _pairs(
    known: pl.Series,
    new: pl.Series,
    forms: _Forms,
    may_pair: Callable[[int, int], bool] | None = None,
) -> dict[int, int]:
    known_texts = known.fill_null("").to_list()
    new_texts = new.fill_null("").to_list()
    pairs = _alike(known_texts, new_texts, forms, joins_hyphens=False)
    if "-" in "".join(known_texts + new_texts):  # Min-jun is Minjun
        pairs += _alike(known_texts, new_texts, forms, joins_hyphens=True)
    partners: dict[int, int] = {}
    taken = set()
    for _, new_place, known_place in sorted(pairs):
        if may_pair and not may_pair(known_place, new_place):
            continue
        if new_place not in partners and known_place not in taken:
            partners[new_place] = known_place
            taken.add(known_place)
    return partners


def likely_partners(roster: Roster) -> list[tuple[Leftovers, dict[int, int]]]:
    """The leftovers that are compared, if they have both sides, and who likely is who among them.

    That goes from the index of an added candidate to that of an earlier one.
    """
    compared = [
        Leftovers(left.table, left.earlier.head(_MOST_COMPARED), left.added.head(_MOST_COMPARED))
        for left in leftovers(roster)
        if len(left.earlier) and len(left.added)
    ]
    if not compared:
        return []
    keys = partial(roster.text, roster.key or "")
    everyone = arrays.join(side for left in compared for side in (left.earlier, left.added))
    forms = _Forms(keys(everyone.unique()))
    found = []
    for left in compared:
        pairs = _pairs(keys(left.earlier), keys(left.added), forms).items()
        found.append((left, {left.added[new]: left.earlier[known] for new, known in pairs}))
    return found


class Unmatched(Frozen):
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
    for left, likely in likely_partners(roster):
        earlier = left.earlier
        added = left.added
        key = roster.key or ""
        file = roster.tables[left.table].title
        ids = dict(zip(earlier, roster.ids.gather(earlier), strict=True))
        others = dict(zip(ids.values(), roster.text(key, earlier).fill_null(""), strict=True))
        rows = zip(added, roster.ids.gather(added), roster.text(key, added), strict=True)
        unmatched += [
            Unmatched(candidate, text, file, others, ids.get(likely.get(index)))
            for index, candidate, text in rows
            if text
        ]
    return sorted(unmatched, key=lambda person: person.likely is None)

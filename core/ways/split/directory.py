"""Finds the candidate whom a cell names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import polars as pl

from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.frame import Frame
from core.frames.partners import likely_pairs
from core.readers.purposes.headers import Hint
from core.values.text import folded, joined_texts

_MOST_SUGGESTED = 5_000
"""Of each way to name, only so many are compared with a misspelt name, which takes time."""


def _name_columns(frame: Frame) -> list[str]:
    """The label, unless it is only some text that stands in for a name, such as a sex."""
    names = []
    for name in frame.label_columns:
        guess = frame.guesses[name]
        is_name = guess.purpose is Purpose.ID or guess.is_own_name or frame.wanted_label
        is_code = guess.purpose is Purpose.OTHER and frame.columns[name].is_unique().all()
        if is_name or (is_code and guess.hint is Hint.NONE):
            names.append(name)
    return names


def _ways_to_name(frame: Frame) -> list[pl.Series]:
    """By the key, by the whole name in either order, by one part of it, or by an id."""
    ways = []
    if frame.key:
        ways.append(frame.text(frame.key))
    names = _name_columns(frame)
    parts = [frame.text(name) for name in names]
    if len(parts) > 1:
        ways += [joined_texts(parts), joined_texts(parts[::-1])]
    whole_first = sorted(names, key=lambda name: frame.guesses[name].hint is not Hint.PERSON)
    return ways + [frame.text(name) for name in [*whole_first, *frame.columns_for(Purpose.ID)]]


class Directory:
    """Every way to name each candidate. `same` has the rules' spellings of one name."""

    def __init__(self, frame: Frame, same: Sequence[Sequence[str]] = ()) -> None:
        self._ways = _ways_to_name(frame)
        self._called: dict[str, list[int]] = {}
        for texts in reversed(self._ways):  # the key has the last word
            called = defaultdict(list)
            for index, text in enumerate(folded(texts)):
                if text:
                    called[text].append(index)
            self._called |= called
        for spellings in same:
            people: set[int] = set()
            for text in spellings:
                people.update(self.called(text))
            for text in spellings:
                self._called.setdefault(fold(text), sorted(people))

    @property
    def is_empty(self) -> bool:
        return not self._ways

    def called(self, name: str) -> Sequence[int]:
        """The indices of all who go by this name."""
        return self._called.get(fold(name), ())

    def spellings(self) -> Iterator[str]:
        for texts in self._ways:
            yield from texts.drop_nulls().head(_MOST_SUGGESTED)

    def likely_names(self, unknown: Iterable[str]) -> dict[str, str]:
        """For those of these texts that look like one candidate's name: that name."""
        waiting = sorted(set(unknown))
        if not waiting:
            return {}
        names = sorted({name for name in self.spellings() if len(self.called(name)) == 1})
        known = pl.Series(names, dtype=pl.String)
        likely: dict[str, str] = {}
        # A round gives each name away once, and a name may be misspelt in several ways.
        while pairs := likely_pairs(known, pl.Series(waiting, dtype=pl.String)):
            likely |= {waiting[new]: names[old] for new, old in pairs.items()}
            waiting = [text for text in waiting if text not in likely]
        return likely

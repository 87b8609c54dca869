"""The allow-list: a message is published only with quotes from the columns that were chosen."""

from dataclasses import dataclass, replace

import polars as pl

from core.base.messages import Message, Quote, msg
from core.base.roles import ColumnKey

_NOT_PUBLISHED = msg("(not published)")


def _saying_it_once(parts: list[object]) -> list[object]:
    """Several in a row that are not published become one."""
    kept: list[object] = []
    for part in parts:
        is_repeated = part is _NOT_PUBLISHED and bool(kept) and kept[-1] is _NOT_PUBLISHED
        if not is_repeated:
            kept.append(part)
    return kept


@dataclass(frozen=True)
class AllowList:
    """The columns that a publication may tell of."""

    columns: frozenset[ColumnKey]

    def allows(self, part: object) -> bool:
        """Whether a message, or a part of one, may be shown. Unquoted text may not."""
        if isinstance(part, Quote):
            return part.about <= self.columns
        if isinstance(part, Message):
            return all(map(self.allows, part.args.values()))
        if isinstance(part, list | tuple):
            return all(map(self.allows, part))
        return isinstance(part, int)

    def _replaced(self, part: object) -> object:
        if isinstance(part, Quote) and part.is_replaceable and not self.allows(part):
            return part.stand_in or _NOT_PUBLISHED
        if isinstance(part, Message):
            args = {name: self._replaced(value) for name, value in part.args.items()}
            return replace(part, args=args)
        if isinstance(part, list):
            return _saying_it_once(list(map(self._replaced, part)))
        return part

    def redacted(self, message: Message) -> Message | None:
        """The message without what may not be shown, or None if it cannot do without."""
        replaced = self._replaced(message)
        return replaced if isinstance(replaced, Message) and self.allows(replaced) else None


def masked(names: pl.Series) -> pl.Series:
    """Only the first letter of the whole name, and not even that if it is the only one."""
    names = names.str.normalize("NFC")
    first = names.str.extract(r"(?s)(\p{L}).*\p{L}").fill_null("") + "**"
    return first.zip_with(names.is_not_null(), names)

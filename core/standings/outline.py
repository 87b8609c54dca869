"""The columns that a standing will have, before it is drawn from its source."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.base.names import fold
from core.formulas.binding import Nameable, between


@dataclass(frozen=True)
class Outline:
    """It answers to the source's other names for the same columns."""

    columns: Mapping[str, object]
    source: Nameable

    def find(self, name: str) -> str | None:
        own = next((column for column in self.columns if fold(column) == fold(name)), None)
        found = own or self.source.find(name)
        return found if found in self.columns else None

    def columns_between(self, first: str, last: str) -> list[str]:
        return between(list(self.columns), first, last)

"""The columns that a standing will have, before it is derived from its source."""

from collections.abc import Mapping

from core.base.frozen import FrozenValue
from core.base.names import fold
from core.formulas.binding import Nameable, between


class Outline(FrozenValue):
    """What its formulas can name. A column also answers to its aliases in the source."""

    columns: Mapping[str, object]
    source: Nameable

    def find(self, name: str) -> str | None:
        for column in self.columns:
            if fold(column) == fold(name):
                return column
        in_source = self.source.find(name)
        return in_source if in_source in self.columns else None

    def columns_between(self, first: str, last: str) -> list[str]:
        return between(list(self.columns), first, last)

"""What a band's `top`, `ties` and `line` hold."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Figure:
    """A band's count, share or line."""

    value: Fraction
    """8% is 0.08, and a time is in seconds."""
    text: str
    """As it is shown: 46, 8% or 4:30."""

    @property
    def is_percent(self) -> bool:
        return self.text.endswith("%")


@dataclass(frozen=True)
class ByGroup(Generic[T]):
    """A band's setting: either one value for all groups, or a table by the groups' names."""

    for_all: T | None = None
    named: tuple[tuple[str, T | None], ...] = ()
    """None frees a group of the setting, and is written "any"."""

    def values(self) -> list[T]:
        if self.for_all is not None:
            return [self.for_all]
        return [value for _, value in self.named if value is not None]

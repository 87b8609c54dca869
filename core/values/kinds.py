"""The closed sets that rules and formulas share with the types of cell. It loads no Polars."""

from enum import Enum, auto
from typing import Literal

Alphabet = Literal["unicode", "ascii"]


class Kind(Enum):
    """What a value is to a formula."""

    NUMBER = auto()
    DATE = auto()
    TEXT = auto()
    TRUTH = auto()

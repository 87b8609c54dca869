"""One call of a function, as that function sees it."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import polars as pl

from core.base.frozen import Frozen
from core.base.messages import Message
from core.exact.ratio import Ratio
from core.exact.several import Grouped, Several
from core.formulas import syntax as fx
from core.formulas.entrants import Entrants
from core.formulas.value import Value, as_number, as_truth


class Arguments(Frozen, ABC):
    """An argument is worked out each time that it is asked for, and for all entrants at once.

    Ask for it as the kind that the function's `takes` names. `calculating` does the working out.
    """

    entrants: Entrants
    call: fx.Call
    active: pl.Series
    """True for those whose result counts."""
    is_descending: bool = False
    """The direction, if the call is a whole sort key."""
    keeps_case: bool = False
    """The call gives the text of a score, which is shown as it was written."""

    @property
    def nodes(self) -> tuple[fx.Node, ...]:
        """The arguments as they are written. A range has become a node for each column."""
        return self.call.args

    @abstractmethod
    def value(self, index: int) -> Value:
        """An argument of any kind."""

    def number(self, index: int) -> Ratio:
        """A number, or a date as the number of its day."""
        return as_number(self.value(index))

    def truth(self, index: int) -> pl.Series:
        return as_truth(self.value(index))

    @abstractmethod
    def branch(self, index: int, is_taken: pl.Series) -> Value:
        """An argument that counts only for some entrants. It cannot fail for the others."""

    @abstractmethod
    def several(self, first: int = 0, end: int | None = None, as_keys: bool = False) -> Several:
        """The numbers of a slice of the arguments. `as_keys` rounds them as a sort key does."""

    def over_group(self, figure: Callable[[Grouped], Ratio]) -> Ratio:
        """A figure of the values that the first argument has in each entrant's group."""
        return self.entrants.over_group(self.call, figure, self.active)

    def fail(self, mask: pl.Series, why: Message) -> None:
        """Report that the call has no result for these entrants."""
        self.entrants.fail(mask & self.active, why)

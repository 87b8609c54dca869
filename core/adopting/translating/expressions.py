"""Writes formulas of the rules, with no more brackets than they need."""

from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from fractions import Fraction

from core.adopting.translating.causes import too_long
from core.base.names import formula_name, formula_text
from core.exact.digits import fraction_text

_MOST_PLACES = 20
"""A number with more decimals is written as a fraction."""
_LONGEST = 150_000
"""In letters. A guard repeats what it guards, so a formula can double with each level."""
_FAULTING = frozenset({"sqrt", "power", "mod", "ifs"})
_INEXACT = frozenset("mean median sqrt power group_mean group_median group_stdev".split())
_WHOLE = frozenset({"count", "countif", "group_count", "floor", "ceil"})


class Level(IntEnum):
    """How tightly a formula holds together."""

    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    SUM = auto()
    PRODUCT = auto()
    SIGN = auto()
    ATOM = auto()


@dataclass(frozen=True)
class Expr:
    """A formula of the rules, or a part of one. Two with the same text are equal."""

    text: str
    level: Level = field(default=Level.ATOM, compare=False)
    head: str = field(default="", compare=False)
    """Its function or operator."""
    parts: tuple["Expr", ...] = field(default=(), compare=False)
    value: Fraction | str | bool | None = field(default=None, compare=False)
    """Set if it is the same for everyone."""
    places: int | None = field(default=0, compare=False)
    """The most decimals that it can have; None if there is no limit."""
    can_fault: bool = field(default=False, compare=False)
    """It must not be worked out for those whom it does not concern."""

    def __post_init__(self) -> None:
        if len(self.text) > _LONGEST:
            raise too_long()

    @property
    def number(self) -> Fraction | None:
        return self.value if isinstance(self.value, Fraction) else None

    def inside(self, level: Level) -> str:
        """The text, in brackets if it holds together less tightly than this."""
        return self.text if self.level >= level else f"({self.text})"

    def has(self, test: "Expr | str") -> bool:
        """Whether this part, or a function whose name starts so, is anywhere in it."""
        is_here = self.head.startswith(test) if isinstance(test, str) else self == test
        return is_here or any(part.has(test) for part in self.parts)


def _places_of(value: Fraction) -> int | None:
    fitting = (places for places in range(_MOST_PLACES) if 10**places % value.denominator == 0)
    return next(fitting, None)


def number(given: Fraction | int) -> Expr:
    value = Fraction(given)
    places = _places_of(value)
    if places is None:
        text = f"{value.numerator} / {value.denominator}"
        return Expr(text, Level.PRODUCT, value=value, places=None)
    level = Level.SIGN if value < 0 else Level.ATOM
    return Expr(fraction_text(value), level, value=value, places=places)


def text(value: str) -> Expr:
    return Expr(formula_text(value), value=value)


def name(column: str, places: int | None = 0) -> Expr:
    return Expr(formula_name(column), places=places)


def most_places(*parts: Expr) -> int | None:
    known = [part.places for part in parts if part.places is not None]
    return max(known, default=0) if len(known) == len(parts) else None


def call(function: str, *parts: Expr) -> Expr:
    places = 0 if function in _WHOLE else most_places(*parts)
    return Expr(
        f"{function}({', '.join(part.text for part in parts)})",
        head=function,
        parts=parts,
        places=None if function in _INEXACT else places,
        can_fault=function in _FAULTING or any(part.can_fault for part in parts),
    )


ZERO = number(0)
ONE = number(1)
BLANK = call("blank")
NO_TEXT = text("")


def _worked_out(sign: str, left: Fraction, right: Fraction) -> Fraction:
    if sign in "+-":
        return left + right if sign == "+" else left - right
    return left * right if sign == "*" else left / right


def _places_after(sign: str, left: Expr, right: Expr) -> int | None:
    if sign in "+-":
        return most_places(left, right)
    factor = right.places
    if sign == "/":
        factor = _places_of(1 / right.number) if right.number else None
    return None if left.places is None or factor is None else left.places + factor


def arithmetic(sign: str, left: Expr, right: Expr) -> Expr:
    """Two plain numbers stay as they are written, but the result knows its value."""
    level = Level.SUM if sign in "+-" else Level.PRODUCT
    may_divide_by_zero = sign == "/" and not right.number
    value = None
    if left.number is not None and right.number is not None and not may_divide_by_zero:
        value = _worked_out(sign, left.number, right.number)
    return Expr(
        f"{left.inside(level)} {sign} {right.inside(Level(level + 1))}",
        level,
        sign,
        (left, right),
        value,
        _places_after(sign, left, right),
        may_divide_by_zero or left.can_fault or right.can_fault,
    )


def negative(part: Expr) -> Expr:
    if part.number is not None:
        return number(-part.number)
    written = f"-{part.inside(Level.ATOM)}"
    return replace(part, text=written, level=Level.SIGN, head="negative", parts=(part,))


def added(parts: list[Expr]) -> Expr:
    total = parts[0] if parts else ZERO
    for part in parts[1:]:
        total = arithmetic("+", total, part)
    return total

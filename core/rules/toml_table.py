"""Typed access to one table of a rule file, collecting faults as it goes."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypeVar

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import RulePath, suggestion
from core.formulas.syntax import FormulaError

T = TypeVar("T")
Complain = Callable[[RulePath, Message], None]


def _has_few_digits(number: Decimal) -> bool:
    """Whether it is finite, and within the limit when it is written without an exponent."""
    _, digits, exponent = number.as_tuple()
    if not isinstance(exponent, int):
        return False
    return max(len(digits) + exponent, len(digits), -exponent) <= limits.DIGITS


class TomlTable:
    """One table of the TOML, which knows its path.

    A method that reads a key gives None or an empty value if the key is absent. It does the same
    if the value is wrong, after it has reported the fault, so that reading can go on to the next.
    """

    def __init__(self, data: dict[str, Any], path: RulePath, complain: Complain) -> None:
        self.data = data
        self.path = path
        self._complain = complain

    def fault(self, key: str | RulePath, message: Message) -> None:
        steps = (key,) if isinstance(key, str) else key
        self._complain(self.path + steps, message)

    def allow(self, *, required: Sequence[str] = (), optional: Sequence[str] = ()) -> None:
        known = [*required, *optional]
        for key in self.data:
            if key not in known:
                hint = suggestion(key, known)
                self.fault(key, msg("unknown key “{key}”. {hint}", key=excerpt(key), hint=hint))
        for key in required:
            if key not in self.data:
                self.fault(key, msg("the key “{key}” is missing. Add it.", key=key))

    def _typed(self, key: str, kinds: tuple[type, ...], wrong: Message) -> Any:
        value = self.data.get(key)
        if value is None or type(value) in kinds:
            return value
        self.fault(key, wrong)
        return None

    def text(self, key: str) -> str | None:
        value: str | None = self._typed(key, (str,), msg("must be text, in quotes."))
        return value

    def name(self, key: str) -> str | None:
        value = self.text(key)
        if value is not None and not value.strip():
            self.fault(key, msg("must not be empty."))
        return value.strip() if value else None

    def choice(self, key: str, choices: Sequence[T]) -> T | None:
        if key not in self.data:
            return None
        value = str(self.data[key]).lower()
        for choice in choices:
            if choice == value:
                return choice
        options = [f'"{choice}"' for choice in choices]
        self.fault(key, msg("must be one of {choices}.", choices=options))
        return None

    def whole(self, key: str, least: int, most: int) -> int | None:
        wrong = msg("must be a whole number from {least} to {most}.", least=least, most=most)
        value: int | None = self._typed(key, (int,), wrong)
        if value is None or least <= value <= most:
            return value
        self.fault(key, wrong)
        return None

    def number(self, key: str) -> Fraction | None:
        wrong = msg("must be a number of at most {limit} digits.", limit=limits.DIGITS)
        value = self._typed(key, (int, Decimal), wrong)
        if value is None:
            return None
        if _has_few_digits(Decimal(value)):
            return Fraction(value)
        self.fault(key, wrong)
        return None

    def numbers(self, key: str) -> list[Fraction]:
        items = [TomlTable({key: value}, self.path, self._complain) for value in self.data[key]]
        numbers = [item.number(key) for item in items]
        return [number for number in numbers if number is not None]

    def flag(self, key: str) -> bool:
        return bool(self._typed(key, (bool,), msg("must be true or false.")))

    def texts(self, key: str) -> list[str]:
        """A list of texts. One text alone counts as a list of one."""
        value = self.data.get(key, [])
        items = [value] if isinstance(value, str) else value
        if isinstance(items, list) and all(isinstance(item, str) for item in items):
            return items
        self.fault(key, msg('must be a list of texts, such as ["a", "b"].'))
        return []

    def column_name(self, key: str) -> str | None:
        name = self.name(key)
        return unbracketed(name) if name else None

    def table(self, key: str) -> "TomlTable":
        data = self._typed(key, (dict,), msg("must be a table, written as [{key}].", key=key))
        return TomlTable(data or {}, (*self.path, key), self._complain)

    def tables(self, key: str) -> list["TomlTable"]:
        items = self.data.get(key, [])
        if isinstance(items, list) and all(isinstance(item, dict) for item in items):
            return [
                TomlTable(data, (*self.path, key, index), self._complain)
                for index, data in enumerate(items)
            ]
        self.fault(key, msg("must be a list of tables, written as [[{key}]].", key=key))
        return []

    def named_tables(self, key: str) -> list["TomlTable"]:
        """A list of tables in which no name may stand twice."""
        tables = self.tables(key)
        seen = set()
        for table in tables:
            name = table.data.get("name")
            if isinstance(name, str):
                if fold(name) in seen:
                    twice = msg("the name “{name}” is used twice. Rename one.", name=excerpt(name))
                    table.fault("name", twice)
                seen.add(fold(name))
        return tables

    def parsed(self, key: str | RulePath, parse: Callable[[], T]) -> T | None:
        try:
            return parse()
        except FormulaError as error:
            self.fault(key, error.message)
            return None

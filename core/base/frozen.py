"""Frozen dataclasses that are quick to define, for the modules that every run loads.

`@dataclass(frozen=True)` compiles up to six methods for each class. For the hundred classes that
any ranking needs, that would be a sixth of a short run. These share their methods instead.
They are dataclasses still, so `field`, `fields` and `replace` work as usual. A class that needs
`__post_init__` must use `@dataclass`.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, NoReturn, dataclass_transform


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
class Frozen:
    """A subclass is like one with `@dataclass(frozen=True, eq=False)`: it equals only itself."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _all_names: ClassVar[frozenset[str]]
    _positional_names: ClassVar[list[str]]
    _defaults: ClassVar[dict[str, object]]
    _default_makers: ClassVar[dict[str, Callable[[], object]]]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        if hasattr(cls, "__post_init__"):
            raise TypeError(f"{cls.__name__}.__post_init__ would never be called")
        dataclass(cls, init=False, repr=False, eq=False, kw_only=kw_only)
        cls._positional_names = []
        cls._defaults = {}
        cls._default_makers = {}
        for each in fields(cls):
            if not each.kw_only:
                cls._positional_names.append(each.name)
            if each.default is not MISSING:
                cls._defaults[each.name] = each.default
            if each.default_factory is not MISSING:
                cls._default_makers[each.name] = each.default_factory
        cls._all_names = frozenset(each.name for each in fields(cls))

    def __init__(self, /, *values: object, **named: object) -> None:
        given = dict(zip(self._positional_names, values, strict=False), **named)
        state = self.__dict__
        state.update(self._defaults)
        state.update(given)
        for name, make_default in self._default_makers.items():
            if name not in given:
                state[name] = make_default()
        if len(given) != len(values) + len(named) or state.keys() != self._all_names:
            raise TypeError(f"{type(self).__name__} takes {sorted(self._all_names)}, each once")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> NoReturn:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __repr__(self) -> str:
        values = [f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr]
        return f"{type(self).__qualname__}({', '.join(values)})"


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class FrozenValue(Frozen):
    """A subclass is like one with `@dataclass(frozen=True)`: it is compared by its fields."""

    _compared: ClassVar["attrgetter[Any]"]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        super().__init_subclass__(kw_only)
        names = [each.name for each in fields(cls) if each.compare]
        cls._compared = attrgetter("__class__", *names)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return bool(self._compared(self) == self._compared(other))

    def __hash__(self) -> int:
        return hash(self._compared(self))

"""Sentences for users, kept as a template and its arguments so that they can be translated.

The English template is the message's code. Pass it as a literal: the translation
catalogue is collected from the calls to `msg`, `msgn`, `tr` and `trn`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field

from core.base.frozen import FrozenValue
from core.base.roles import ColumnKey

Translator = Callable[[str, int], str]
"""Maps a template and a count (-1 for none) to a translated template, or to ''."""


def _untranslated(template: str, count: int) -> str:
    return ""


_translator: Translator = _untranslated


def set_translator(translator: Translator | None) -> None:
    """Choose the language of `Message.local`. `str(message)` is always English."""
    global _translator
    _translator = translator or _untranslated


class Message(FrozenValue):
    """An English template and its arguments."""

    template: str
    args: Mapping[str, object] = field(default_factory=dict)
    singular: str | None = None

    def __str__(self) -> str:
        return self._render(_untranslated)

    def local(self) -> str:
        return self._render(_translator)

    def _render(self, translator: Translator) -> str:
        count = self.args.get("n") if self.singular else None
        english = self.singular if self.singular and count == 1 else self.template
        translated = translator(self.template, count if isinstance(count, int) else -1)
        shown = {name: _show(value, translator) for name, value in self.args.items()}
        return (translated or english).format_map(shown)


class Quote(FrozenValue):
    """Text or a figure from the user's work in a message, with the columns that it tells of.

    A publication shows no other text in a message, so forgetting to quote a text leaks nothing.
    A bare whole number does pass, as counts must. Quote one that tells of a column.
    """

    value: object
    about: frozenset[ColumnKey]
    is_replaceable: bool = False
    """The sentence still makes sense with “not published” in its place."""
    stand_in: Message | None = None
    """What is published in its place, if that can be said better than “not published”."""

    def __str__(self) -> str:
        return _show(self.value, _untranslated)


def quote(value: object, *about: ColumnKey) -> Quote:
    return Quote(value, frozenset(about))


def _show(value: object, translator: Translator) -> str:
    if isinstance(value, Quote):
        return _show(value.value, translator)
    if isinstance(value, Message):
        return value._render(translator)
    if isinstance(value, list | tuple):
        return ", ".join(_show(item, translator) for item in value)
    return str(value)


def msg(template: str, /, **args: object) -> Message:
    return Message(template, args)


def msgn(singular: str, plural: str, n: int, /, **args: object) -> Message:
    """A message whose wording depends on the count, which it shows as `{n}`."""
    return Message(plural, {"n": n, **args}, singular)


def tr(template: str, /, **args: object) -> str:
    return Message(template, args).local()


def trn(singular: str, plural: str, n: int, /, **args: object) -> str:
    return Message(plural, {"n": n, **args}, singular).local()


def _is_control(character: str) -> bool:
    return character < " " or "\x7f" <= character < "\xa0"


def excerpt(text: object, width: int = 60) -> str:
    """Users' text made fit for one line of a message."""
    shown = str(text)
    if len(shown) > width:
        shown = shown[: width - 1] + "…"
    return "".join(" " if _is_control(character) else character for character in shown)


def some(items: Sequence[object], total: int) -> list[object]:
    """The people, followed by a count of those who were left out."""
    rest = total - len(items)
    return [*items, msg("and {count} more", count=rest)] if rest > 0 else [*items]


def some_things(items: Sequence[object], total: int) -> list[object]:
    """As `some`, for all that are no people. Korean counts the two with different words."""
    rest = total - len(items)
    return [*items, msgn("and {n} more", "and {n} more", rest)] if rest > 0 else [*items]

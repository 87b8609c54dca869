"""Reads the keys by which a rule file answers doubts about its roster."""

from core.base.doubt_kinds import DoubtKind
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import suggestion
from core.rules.model import Repeats
from core.rules.parse_formulas import split_sort_key
from core.rules.toml_table import TomlTable

ANSWER_KEYS = ("accept", "same", "unique", "repeats")


def unknown_kind(word: str) -> Message | None:
    """What is wrong with this as the name of a kind of doubt, if anything is."""
    if word in set(DoubtKind):
        return None
    hint = suggestion(word, DoubtKind)
    return msg("there is no kind of doubt “{name}”. {hint}", name=excerpt(word), hint=hint)


def read_accept(top: TomlTable) -> frozenset[str]:
    words = [fold(word) for word in top.texts("accept")]
    for index, word in enumerate(words):
        if complaint := unknown_kind(word):
            top.fault(("accept", index), complaint)
    return frozenset(words)


def _is_spellings(item: object) -> bool:
    if not isinstance(item, list) or len(item) < 2:
        return False
    return all(isinstance(text, str) and text.strip() for text in item)


def read_same(top: TomlTable) -> tuple[tuple[str, ...], ...]:
    items = top.data.get("same", [])
    if not (isinstance(items, list) and all(map(_is_spellings, items))):
        top.fault("same", msg('must be lists of spellings, such as [["Jon Ode", "John Ode"]].'))
        return ()
    return tuple(tuple(text.strip() for text in item) for item in items)


def read_repeats(top: TomlTable) -> Repeats | None:
    source = top.name("repeats")
    if source is None:
        return None
    name, direction = split_sort_key(source)
    if not direction:
        text = msg("“{key}” must end in desc (high first) or asc (low first).", key=excerpt(source))
        top.fault("repeats", text)
    if "key" not in top.data and "unique" not in top.data:
        top.fault("repeats", msg("say which rows are repeats, with “key” or “unique”."))
    column = None if fold(name).replace(" ", "") == "row()" else unbracketed(name)
    return Repeats(column, direction == "desc")

"""Reads the keys of a `[[score]]` that marks answers."""

from decimal import Decimal
from fractions import Fraction
from typing import get_args

from core.base.messages import msg
from core.rules.answer_key import Amendment, AnswerKey, Counts, Marks, Meaning, Order
from core.rules.parse_formulas import name_formula, read_columns
from core.rules.toml_table import TomlTable


def _key(table: TomlTable) -> tuple[str, ...] | None:
    """A number needs no quotes."""
    entries = table.data.get("key")
    if entries is None:
        return None
    if isinstance(entries, str):
        entries = [entries]
    if isinstance(entries, list) and all(type(entry) in (str, int, Decimal) for entry in entries):
        return tuple(str(entry).strip() for entry in entries)
    table.fault("key", msg('must be a list of texts, such as ["a", "b"].'))
    return None


def _marks(table: TomlTable, key: str, default: int) -> Marks:
    if isinstance(table.data.get(key), list):
        return tuple(table.numbers(key))
    number = table.number(key)
    return Fraction(default) if number is None else number


def _amendment(table: TomlTable) -> Amendment | None:
    optional = ["also", "counts", "order", "decimal_mark", "version"]
    table.allow(required=["question"], optional=optional)
    question = table.column_name("question")
    if not question:
        return None
    return Amendment(
        question=name_formula(question, (*table.path, "question")),
        also=tuple(text.strip() for text in table.texts("also")),
        counts=table.choice("counts", get_args(Counts)) or "usual",
        meaning=Meaning(
            order=table.choice("order", get_args(Order)),
            decimal_mark=table.choice("decimal_mark", (".", ",")),
        ),
        version=table.name("version") or "",
        path=table.path,
    )


def read_answer_key(table: TomlTable) -> AnswerKey:
    return AnswerKey(
        answers=read_columns(table, "answers"),
        key=_key(table),
        right=_marks(table, "right", default=1),
        wrong=_marks(table, "wrong", default=0),
        amended=tuple(filter(None, map(_amendment, table.tables("amended")))),
    )

"""The form's cards on how the roster's cells are read: blanks, words and the columns' types."""

import re
from functools import partial

from core.base.messages import tr
from core.base.names import fold
from core.base.problems import RulePath
from core.rules import editing
from core.values.registry import VALUE_TYPES
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField, TextField, as_list, as_number
from gui.pages.rules.subject import Subject
from gui.widgets.basic import button

_MOST_COLUMNS = 40
"""Rows for more would make the form slow to build. The TOML has them all."""


def _blank_policies() -> list[tuple[str, object]]:
    return [
        (tr("is a fault"), "error"),
        (tr("counts as zero"), "zero"),
        (tr("is left out"), "skip"),
        (tr("leaves the candidate unranked"), "unranked"),
    ]


def _exceptions() -> list[tuple[str, object]]:
    """For the blanks that may be treated otherwise than the rest."""
    return [(tr("as above"), ""), *_blank_policies()]


def _meanings(form: Builder) -> None:
    """The marks for a blank that have a meaning of their own."""
    meanings = form.value(("blanks", "meanings"))
    if not isinstance(meanings, dict):
        return
    for mark in meanings:
        path = ("blanks", "meanings", mark)
        meaning = form.choice(path, tr("Blanks"), _blank_policies())
        form.line(f"“{mark}”", meaning, form.remover(path))


def _words(form: Builder) -> None:
    """The words that stand for a number, such as DNF."""
    words = form.value(("words",))
    if not isinstance(words, dict):
        words = {}
    for word in words:
        path = ("words", word)
        value = form.text(path, tr("Value"), convert=lambda text: as_number(text or "0"))
        form.line(word, tr("counts as"), value, form.remover(path))
    new_word = TextField(tr("New word"), None, lambda _: None, "DNF")

    def add() -> None:
        if word := new_word.text().strip():
            change = partial(editing.with_value, path=("words", word), value=0)
            form.editor.restructured(change, ("words", word))

    form.line(
        tr("A word that stands for a number:"),
        form.keep(("words", ""), new_word),
        button(tr("Add"), add, picture="plus"),
    )


def add_blanks_card(form: Builder) -> None:
    form.section(tr("Blanks and words"))
    form.line(tr("A blank"), form.choice(("blanks", "means"), tr("Blanks"), _blank_policies()))
    marks = form.text(("blanks", "marks"), tr("Marks for a blank"), "-, abs", convert=as_list)
    form.line(tr("Also blank:"), marks)
    empty = form.choice(("blanks", "empty"), tr("Empty cells"), _exceptions())
    form.line(tr("An empty cell"), empty)
    _meanings(form)
    _words(form)
    examples = [(tr("(automatic)"), ""), ("8.5", "."), ("8,5", ",")]
    decimal_mark = form.choice(("decimal_mark",), tr("Decimal mark"), examples)
    form.line(tr("Decimals are written as"), decimal_mark)


def _maximum(is_numbered: bool, text: str | None) -> object:
    """Numbered columns may each have their own, split by commas."""
    parts = [part.strip() for part in re.split(r", |;", text or "")]
    maxima = [as_number(part) for part in parts if part]
    if is_numbered and len(maxima) > 1:
        return maxima
    return as_number(text)


def _type_and_range(form: Builder, path: RulePath) -> None:
    types = [(tr("(automatic)"), "")]
    types += [(value_type.title.local(), name) for name, value_type in VALUE_TYPES.items()]
    numberings = [(tr("one column"), ""), (tr("numbered 1, 2, 3…"), True)]
    is_numbered = bool(form.value((*path, "numbered")))
    form.line(
        form.column_choice((*path, "name"), tr("Column")),
        form.choice((*path, "type"), tr("Type"), types),
        form.text((*path, "min"), tr("Minimum"), "min", 60, as_number),
        "–",
        form.text((*path, "max"), tr("Maximum"), "max", 60, partial(_maximum, is_numbered)),
        form.choice((*path, "numbered"), tr("Numbered"), numberings),
        None,
        form.remover(path),
    )


def _file_number(text: str | None) -> object:
    return int(text) if text and text.isdigit() else text


def _file_and_headers(form: Builder, subject: Subject, path: RulePath) -> None:
    """A file is named by its position, so that the rules fit next year's files too."""
    files = [(tr("any file"), "")]
    files += [(f"{number}. {title}", str(number)) for number, title in enumerate(subject.files, 1)]
    file_path = (*path, "file")
    write = form.writer(file_path, _file_number)
    field = ChoiceField(tr("File"), form.value(file_path), write, files)
    aliases = form.text((*path, "aliases"), tr("Other headers"), convert=as_list)
    form.line(tr("From"), form.keep(file_path, field), tr("also headed"), aliases, indent=1)


def _blank_and_dates(form: Builder, path: RulePath) -> None:
    """The date format shows only while the column's type is a date."""
    blank = form.choice((*path, "blank"), tr("Blanks"), _exceptions())
    dates = form.text((*path, "date_format"), tr("Date format"), "%d/%m/%Y", 100)
    form.line(tr("A blank"), blank, dates, indent=1)
    dates.setVisible(form.value((*path, "type")) == "date")
    type_box = form.inputs[(*path, "type")]
    assert isinstance(type_box, ChoiceField)
    type_box.currentIndexChanged.connect(lambda: dates.setVisible(type_box.currentData() == "date"))


def add_columns_card(form: Builder, subject: Subject) -> None:
    form.section(
        tr("Columns"), tr("Optional: say what a column holds, so that typing mistakes are caught.")
    )
    for path in form.items("column")[:_MOST_COLUMNS]:
        _type_and_range(form, path)
        if form.value(("key",)) or form.value((*path, "file")):
            _file_and_headers(form, subject, path)
        if form.value((*path, "type")) != "text":
            _blank_and_dates(form, path)
    described = {fold(str(form.value((*path, "name")))) for path in form.items("column")}
    next_column = next((name for name in form.columns if fold(name) not in described), None)
    if next_column:
        form.line(form.adder(tr("Describe a column"), ("column",), {"name": next_column}))

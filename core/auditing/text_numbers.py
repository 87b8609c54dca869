"""Finds marks that are stored as text."""

from collections.abc import Iterator, Mapping, Sequence

from core.auditing.cells import Cells
from core.auditing.model import Finding
from core.auditing.uses import text_uses
from core.auditing.working import Working
from core.base.messages import Message, excerpt, msg
from core.readers.sheet_formulas.tree import Address
from core.values.kinds import Kind

TextNumbers = Mapping[str, Mapping[int, Address]]
"""By column, and then by index."""


def find_text_numbers(cells: Cells, working: Working) -> TextNumbers:
    """Text that the rules read as a number. A word that stands for a number is no such text."""
    found = {}
    for name in sorted({name for score in working.scores for name in working.numbers_read(score)}):
        if cells.roster.kind(name) is not Kind.NUMBER:
            continue
        stored = cells.stored(name)
        is_number = (~cells.roster.typed[name].value.is_blank()).to_list()
        texts = {
            index: sheet.address(row, name)
            for sheet in cells.having(name)
            for row, index in sheet.indices.items()
            if isinstance(stored[index], str) and is_number[index]
        }
        if texts:
            found[name] = texts
    return found


def _misreaders(cells: Cells, name: str) -> list[str]:
    """The formula columns that do not take such a text for its number."""
    names = (
        column.name
        for sheet in cells.sheets
        for column in sheet.survey.formula_columns
        if any(read == name and use != "counted" for read, use in text_uses(column.tree, sheet))
    )
    return [excerpt(name) for name in dict.fromkeys(names)]


def _message(who: object, name: str, mark: object, misreaders: Sequence[str]) -> Message:
    if not misreaders:
        return msg(
            "“{column}” for {who} is {mark}, but it is stored as text. The sheet counts it today, "
            "but SUM and AVERAGE would pass over it. Enter it again as a number.",
            column=excerpt(name),
            who=who,
            mark=excerpt(mark),
        )
    return msg(
        "“{column}” for {who} is {mark}, but it is stored as text, so the sheet does not count it "
        "as a number in {formulas}. The rule does. Enter it again as a number.",
        column=excerpt(name),
        who=who,
        mark=excerpt(mark),
        formulas=misreaders,
    )


def text_number_findings(cells: Cells, found: TextNumbers) -> Iterator[Finding]:
    for name, texts in found.items():
        misreaders = _misreaders(cells, name)
        for index, cell in texts.items():
            mark = str(cells.stored(name)[index]).strip()
            message = _message(cells.who(index), name, mark, misreaders)
            yield Finding(cell, "text_number", name, message, index + 1, cells.names[index])

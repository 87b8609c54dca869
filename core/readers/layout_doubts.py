"""Asks about the header and the sheets, where reading could not settle them."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import PurePath

from core.base.answers import Accept, AddSheet, Answer, ReadAgain, SetColumn, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import Place
from core.readers.near_sheets import HIDDEN, NEAR
from core.readers.shape.layout import Layout
from core.readers.table import Table, Unsettled


def layout_suspicions(tables: Sequence[Table], position: int) -> Iterator[Suspicion]:
    table = tables[position]
    for unsettled in table.unsettled:
        if unsettled.kind is DoubtKind.HEADER:
            yield from _about_headers(tables, position, unsettled.cause)
        elif unsettled.kind is DoubtKind.SHEET:
            yield from _about_sheet(tables, position, unsettled)


def _about_headers(tables: Sequence[Table], position: int, cause: str) -> Iterator[Suspicion]:
    """The sheets of one workbook are asked about together, when the first one's turn comes."""
    headers = []
    for index, table in enumerate(tables):
        if table.name != tables[position].name:
            continue
        for unsettled in table.unsettled:
            if unsettled.kind is DoubtKind.HEADER and unsettled.cause == cause:
                headers.append((index, unsettled))
    first_position, _ = headers[0]
    if first_position == position:
        subjects = [f"{cause} {index} {unsettled.words[0]}" for index, unsettled in headers]
        yield Suspicion(DoubtKind.HEADER, subjects, partial(_header_doubt, tables, headers))


def _header_doubt(
    tables: Sequence[Table], headers: list[tuple[int, Unsettled]], unanswered: Sequence[int]
) -> Doubt:
    positions = [headers[index][0] for index in unanswered]
    position, unsettled = headers[unanswered[0]]
    table = tables[position]
    is_turned = table.origin.options.is_sideways
    cells = [excerpt(word, 24) for word in unsettled.words]
    without_header = [
        ReadAgain(index, has_no_header=True, is_sideways=is_turned) for index in positions
    ]
    turned = [ReadAgain(index, is_sideways=True) for index in positions]
    no_header = answer(msg("No header"), *without_header)
    sideways = answer(msg("Candidates are columns"), *turned)
    if unsettled.cause == Layout.SIDEWAYS:
        question = msg(
            "The row “{cells}” of {file} seems to name the candidates. Is each of them a column?",
            file=table.title,
            cells=cells,
        )
        advice = msg(
            "If so, use --sideways. Else name the header with --header, or use --no-header."
        )
        answers = [sideways, answer(msg("Candidates are rows"), Accept())]
    else:
        question = msg(
            "“{cells}” at the top of {file} looks like a candidate. Is it the header?",
            file=table.title,
            cells=cells,
        )
        advice = msg(
            "If it is a candidate, use --no-header. If candidates are columns, use --sideways. "
            "Else name the header with --header."
        )
        answers = [no_header] if is_turned else [no_header, sideways]
        answers.append(answer(msg("It is the header"), Accept()))
    return Doubt(question, table.place(unsettled.line), advice=advice, answers=tuple(answers))


def _is_read(tables: Sequence[Table], file: str, sheet: str) -> bool:
    of_file = [table for table in tables if table.name == file]
    return any(fold(sheet) in map(fold, table.origin.options.sheets) for table in of_file)


def _about_sheet(
    tables: Sequence[Table], position: int, unsettled: Unsettled
) -> Iterator[Suspicion]:
    table = tables[position]
    sheet = unsettled.words[0]
    subjects = [f"{unsettled.cause} {PurePath(table.name).name} {sheet}"]
    if unsettled.cause == HIDDEN:
        describe = partial(_hidden_sheet_doubt, tables, position, unsettled.words)
        yield Suspicion(DoubtKind.SHEET, subjects, describe)
    elif unsettled.cause == NEAR and not _is_read(tables, table.name, sheet):
        describe = partial(_near_sheet_doubt, table, position, unsettled.words)
        yield Suspicion(DoubtKind.SHEET, subjects, describe)


def _spellings(table: Table, words: Sequence[str]) -> dict[str, str]:
    """The other sheet's spelling of each name in the rules, which follow a renamed column."""
    shown = {fold(cells.file_header): cells.header for cells in table.columns}
    spellings = {}
    for name, header, spelt in zip(words[::3], words[1::3], words[2::3], strict=False):
        header_now = shown.get(fold(header), header)
        name_now = name if header_now == header else header_now
        spellings[name_now] = spelt
    return spellings


def _reading(title: Message, position: int, sheet: str, spellings: dict[str, str]) -> Answer:
    aliases = (SetColumn(name, "aliases", [spelt]) for name, spelt in spellings.items())
    return answer(title, *aliases, AddSheet(position, sheet))


def _near_sheet_doubt(
    table: Table, position: int, words: Sequence[str], unanswered: Sequence[int]
) -> Doubt:
    sheet = words[0]
    spellings = _spellings(table, words[1:])
    question = msg(
        "The sheet “{sheet}” is left out, as it has “{spelt}” in place of “{names}”. Should it be "
        "read too, taking the one for the other?",
        sheet=excerpt(sheet),
        spelt=list(map(excerpt, spellings.values())),
        names=list(map(excerpt, spellings)),
    )
    advice = msg(
        "To read it too, add the spelling to the column's “aliases” and use --all-sheets. Else "
        "name the sheets with --sheet."
    )
    answers = (
        _reading(msg("Read it too"), position, sheet, spellings),
        answer(msg("Leave it out"), Accept()),
    )
    return Doubt(question, Place(table.name, sheet=sheet), advice=advice, answers=answers)


def _hidden_sheet_doubt(
    tables: Sequence[Table], position: int, words: Sequence[str], unanswered: Sequence[int]
) -> Doubt:
    table = tables[position]
    question = msg(
        "Only the hidden sheet “{sheet}” has the needed columns. Is it the right one?",
        sheet=excerpt(words[0]),
    )
    answers = [answer(msg("Use it"), Accept())]
    visible = words[1] if len(words) > 1 else ""
    if visible and not _is_read(tables, table.name, visible):
        title = msg("Read “{sheet}” instead", sheet=excerpt(visible, 20))
        answers.append(_reading(title, position, visible, _spellings(table, words[2:])))
    advice = msg("Name the sheet with --sheet.")
    return Doubt(question, table.place(), advice=advice, answers=tuple(answers))

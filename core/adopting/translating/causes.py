"""Why a column cannot be translated, and the faults that stop adopting altogether."""

from core.base.messages import Message, excerpt, msg
from core.base.names import column_letter
from core.readers.sheet_formulas.tree import Address, Reference


class Untranslatable(Exception):
    """No formula of the rules is exactly this one."""

    def __init__(self, cause: Message) -> None:
        super().__init__(str(cause))
        self.cause = cause


def range_name(reference: Reference) -> str:
    """Such as F4:F13, or Scale!A2:B7."""
    first, last = column_letter(reference.left), column_letter(reference.right)
    if reference.rows:
        first += str(reference.rows[0] + 1)
        last += str(reference.rows[-1] + 1)
    cells = first if first == last else f"{first}:{last}"
    return f"{reference.sheet}!{cells}" if reference.sheet else cells


def unknown(function: str) -> Untranslatable:
    return Untranslatable(msg("Cutline has nothing like {function}", function=excerpt(function)))


def this_use(function: str) -> Untranslatable:
    return Untranslatable(
        msg("Cutline has nothing like this use of {function}", function=excerpt(function))
    )


def too_long() -> Untranslatable:
    return Untranslatable(msg("it is too long, or too deeply nested"))


def as_shown() -> Untranslatable:
    return Untranslatable(
        msg(
            "the workbook is set to “precision as displayed”, so its formats round every figure. "
            "Turn that off, and use ROUND"
        )
    )


def mixed() -> Untranslatable:
    return Untranslatable(msg("it mixes numbers and text"))


def other_rows(reference: Reference) -> Untranslatable:
    return Untranslatable(
        msg(
            "it reads {cells}, which is neither the candidate's own row nor a whole column",
            cells=range_name(reference),
        )
    )


def odd_cell(cell: Address, held: object) -> Untranslatable:
    return Untranslatable(
        msg(
            "cell {cell} holds “{value}”, which the rules would not read as the sheet does",
            cell=f"{cell.sheet}!{cell.name}",
            value=excerpt(held),
        )
    )


def wildcard(text: str) -> Untranslatable:
    return Untranslatable(
        msg("a spreadsheet takes the * or ? in “{text}” for any letters", text=excerpt(text))
    )


def gaps_in(column: str) -> Untranslatable:
    return Untranslatable(
        msg(
            "“{column}” has blanks or words, which this formula counts in a way of its own",
            column=excerpt(column),
        )
    )

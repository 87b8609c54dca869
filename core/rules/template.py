"""Parses the `[text]` templates, such as `{rank()}. {name}`."""

import re

from core.base.frozen import FrozenValue
from core.base.messages import excerpt, msg
from core.base.names import unbracketed
from core.base.problems import suggestion
from core.formulas.syntax import FormulaError

FUNCTIONS = ("row()", "rank()", "band()", "team()")
_PIECES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]|[^{}]+")


class Field(FrozenValue):
    """What stands between a template's braces."""

    name: str
    is_function: bool = False


Template = tuple[str | Field, ...]


def parse_template(source: str) -> Template:
    pieces: list[str | Field] = []
    for piece in _PIECES.finditer(source):
        inside = (piece[1] or "").strip()
        if piece[0] in ("{{", "}}"):
            pieces.append(piece[0][0])
        elif piece[0][0] not in "{}":
            pieces.append(piece[0])
        elif not inside:
            raise FormulaError(
                msg("a brace must hold a column or a score. For a brace itself, write it twice.")
            )
        elif inside.lower() in FUNCTIONS:
            pieces.append(Field(inside.lower().removesuffix("()"), is_function=True))
        elif inside.endswith("()"):
            hint = suggestion(inside, FUNCTIONS)
            raise FormulaError(
                msg("there is no function “{name}”. {hint}", name=excerpt(inside), hint=hint)
            )
        else:
            pieces.append(Field(unbracketed(inside)))
    return tuple(pieces)

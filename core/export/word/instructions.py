"""Reads braces, and the codes of MERGEFIELD, IF and REF, into expressions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from core.base import limits
from core.base.messages import excerpt, msg
from core.export.word import switches
from core.export.word.expressions import (
    Choice,
    Echo,
    Expression,
    Merge,
    Phrase,
    Words,
)
from core.export.word.markup import TEXT, Element, format_of, paragraph_of
from core.export.word.package import TemplateError, too_large
from core.export.word.word_fields import WordField, code_text, is_field, runs_in
from core.formulas.calculating import COMPARISONS
from core.formulas.syntax import FormulaError
from core.rules.template import Field, parse_template

BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")
_QUOTED = r'["“”](?P<quoted>(?:\\.|[^"“”\\])*)["“”]'
_MERGE_TOKEN = re.compile(rf"{_QUOTED}|\\[^\s]|[^\s\\]+", re.DOTALL)
_IF_TOKEN = re.compile(rf'{_QUOTED}|<>|<=|>=|[=<>]|(?:\{{[^{{}}]*\}}|[^\s"“”=<>])+|\S', re.DOTALL)
_IF_PIECE = re.compile(rf'{BRACES.pattern}|\\["\\]|.', re.DOTALL)
_KEEPS_FORMAT = ("mergeformat", "charformat")


def read_braces(source: str, run_format: str) -> Expression:
    """For one match of `BRACES`."""
    try:
        (piece,) = parse_template(source)
    except FormulaError as error:
        raise TemplateError(error.message) from None
    return Words(piece, run_format) if isinstance(piece, str) else Merge(piece, run_format)


def cannot_fill(word_field: WordField) -> TemplateError:
    code = excerpt(word_field.instruction.replace("\ufffc", "…").strip())
    return TemplateError(msg("Cutline cannot fill the field “{code}”.", code=code))


def _unquoted(token: re.Match[str]) -> str:
    return token[0] if token["quoted"] is None else re.sub(r'\\(["“”\\])', r"\1", token["quoted"])


def arguments(word_field: WordField) -> list[str]:
    """The words and switches of its code, from its kind on."""
    return list(map(_unquoted, _MERGE_TOKEN.finditer(word_field.instruction)))


def _merge_format(word_field: WordField) -> str:
    """That of the result, which is what the template's author saw; else that of the code."""
    shown = [run for run in runs_in(word_field.result) if run.find(TEXT) is not None]
    if shown and "charformat" not in word_field.instruction.lower():
        return format_of(shown[0])
    return format_of(next(run for run in word_field.code if code_text(run).strip()))


def _with_switch(merge: Merge, switch: str, argument: str) -> Merge:
    word = argument.lower()
    match switch.lower():
        case "\\*" if word in _KEEPS_FORMAT:
            return merge
        case "\\*" if word in switches.LETTER_CASES:
            return replace(merge, letter_cases=(*merge.letter_cases, switches.LETTER_CASES[word]))
        case "\\b":
            return replace(merge, before=argument)
        case "\\f":
            return replace(merge, after=argument)
        case "\\#":
            return replace(merge, picture=switches.number_switch(argument))
        case "\\@":
            return replace(merge, picture=switches.date_switch(argument))
        case _:
            raise switches.unsupported(f"{switch} {argument}".strip())


def _read_merge(word_field: WordField) -> Merge:
    words = arguments(word_field)[1:]
    if not words or any(map(is_field, word_field.code)):
        raise cannot_fill(word_field)
    merge = Merge(Field(words.pop(0)), _merge_format(word_field))
    while words:
        switch = words.pop(0)
        if not switch.startswith("\\"):  # such as a name with a space and no quotes
            raise cannot_fill(word_field)
        merge = _with_switch(merge, switch, words.pop(0) if words else "")
    return merge


def read_echo(word_field: WordField, passage: Phrase) -> Echo:
    """It becomes plain text, so `\\h` makes no link."""
    if any(map(is_field, word_field.code)):
        raise cannot_fill(word_field)
    letter_cases = []
    for switch, argument in re.findall(r"(\\.)\s*([^\s\\]*)", word_field.instruction):
        word = argument.lower()
        if switch == "\\*" and word in switches.LETTER_CASES:
            letter_cases.append(switches.LETTER_CASES[word])
        elif switch.lower() != "\\h" and word not in _KEEPS_FORMAT:
            raise switches.unsupported(f"{switch} {argument}".strip())
    return Echo(passage, _merge_format(word_field), tuple(letter_cases))


def _pieces(code: str, holders: list[Element], start: int, end: int) -> Iterator[Expression]:
    """`holders` has the field, or the format of the run, that each character of the code is in."""
    for piece in _IF_PIECE.finditer(code, start, end):
        holder = holders[piece.start()]
        if is_field(holder):
            yield read_field(holder)
        elif piece[0][0] in "{}":
            yield read_braces(piece[0], holder)
        else:
            yield Words(piece[0][-1], holder)


def _phrase(token: re.Match[str], holders: list[Element]) -> Phrase:
    """Neighbouring letters of one format are joined."""
    start, end = token.span(0 if token["quoted"] is None else "quoted")
    pieces = _pieces(token.string, holders, start, end)
    phrase: list[Expression] = []
    for run_format, alike in groupby(pieces, _format_of_words):
        if run_format is None:
            phrase += alike
        else:
            text = "".join(piece.text for piece in alike if isinstance(piece, Words))
            phrase.append(Words(text, run_format))
    return tuple(phrase)


def _format_of_words(piece: Expression) -> str | None:
    return piece.run_format if isinstance(piece, Words) else None


def _holders(word_field: WordField) -> list[Element]:
    holders: list[Element] = []
    for part in word_field.code:
        if is_field(part):
            holders.append(part)
        elif part.xpath("w:drawing|w:pict|w:sym|w:footnoteReference|w:br[@w:type]|*/*/w:drawing"):
            raise cannot_fill(word_field)
        else:
            holders += [format_of(part)] * len(code_text(part))
    return holders


def _is_calculation(token: re.Match[str]) -> bool:
    """Word works out an operand such as `«a»+«b»` if it has no quotes."""
    return token["quoted"] is None and bool(re.search(r".[-+*/(^]", BRACES.sub("x", token[0])))


def _read_choice(word_field: WordField) -> Choice:
    code = re.sub(r"(?i)\\\*\s*mergeformat\s*$", "", word_field.instruction)
    tokens = list(_IF_TOKEN.finditer(code))[1:]
    if len(tokens) not in (4, 5) or tokens[1][0] not in COMPARISONS:
        raise cannot_fill(word_field)
    if _is_calculation(tokens[0]) or _is_calculation(tokens[2]):
        raise cannot_fill(word_field)
    holders = _holders(word_field)
    left, _, right, if_true, *if_false = (_phrase(token, holders) for token in tokens)
    return Choice(left, tokens[1][0], right, if_true, if_false[0] if if_false else ())


def read_field(word_field: WordField) -> Expression:
    if len(word_field.instruction) > limits.FIELD_CHARS:
        raise too_large()
    if len(set(map(paragraph_of, word_field.runs()))) > 1:
        text = msg(
            "a field must end in the paragraph where it begins. Give each paragraph its own."
        )
        raise TemplateError(text)
    if word_field.kind == "MERGEFIELD":
        return _read_merge(word_field)
    if word_field.kind == "IF":
        return _read_choice(word_field)
    raise cannot_fill(word_field)

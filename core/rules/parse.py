"""Reads a rule file's TOML into `Rules`, listing all its faults."""

import re
import tomllib
from decimal import Decimal
from typing import Any, get_args

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import CutlineError, Problem, RulePath, fault
from core.exact.digits import fraction_text
from core.formulas import syntax as fx
from core.rules import model
from core.rules.model import Formula, Rules
from core.rules.parse_answers import ANSWER_KEYS, read_accept, read_repeats, read_same
from core.rules.parse_column import read_column, read_file_name
from core.rules.parse_formulas import formula_at
from core.rules.parse_standing import STANDING_KEYS, read_standings
from core.rules.toml_table import TomlTable
from core.rules.way import WAY_KEYS
from core.values.kinds import Alphabet, Kind


def too_large(origin: str) -> CutlineError:
    return fault(msg("a rule file may be at most 1 MiB."), origin)


def _with_hint(text: Message, typed_line: str) -> Message:
    """Word processors put in characters that look right and that TOML refuses."""
    if re.search("[“”„‘’]", typed_line):
        return msg("{fault} The line has curly quotes: retype them as straight ones.", fault=text)
    if re.search("[\u00a0\u202f\u3000]", typed_line):
        return msg("{fault} The line has a no-break space: retype its spaces.", fault=text)
    return text


def _invalid_toml(error: Exception, source: str, origin: str) -> CutlineError:
    """`tomllib` gives the place only in its message: "(at line 3, column 1)" or "(at end ...)"."""
    place = re.search(r" \(at (?:line (\d+)|end).*", str(error))
    detail = str(error)[: place.start()] if place else excerpt(error)
    text = msg("this is not valid TOML: {detail}.", detail=detail)
    if not place:
        return fault(text, origin)
    lines = source.split("\n")
    line = int(place[1]) if place[1] else len(lines)
    return fault(_with_hint(text, lines[line - 1]), origin, line)


def read_toml(source: str, origin: str) -> dict[str, Any]:
    if len(source.encode(errors="replace")) > limits.RULE_BYTES:
        raise too_large(origin)
    try:
        return tomllib.loads(source, parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        raise _invalid_toml(error, source, origin) from None


def parse_rules(source: str, origin: str, *, is_builtin: bool = False) -> Rules:
    faults: list[Problem] = []
    total = 0

    def complain(path: RulePath, message: Message) -> None:
        nonlocal total
        total += 1
        if total <= limits.LISTED:
            faults.append(model.rule_problem(source, origin, path, message))

    top = TomlTable(read_toml(source, origin), (), complain)
    version = top.data.get("format")
    if type(version) is int and version > model.FORMAT:
        newer = msg(
            "these rules are in format {found}, which is newer than this Cutline reads "
            "(format {known}). Update Cutline.",
            found=version,
            known=model.FORMAT,
        )
        raise CutlineError([model.rule_problem(source, origin, ("format",), newer)])
    rules = _rules(top, source, origin, is_builtin)
    if faults:
        raise CutlineError(sorted(faults, key=lambda problem: problem.place.line or 0), total)
    return rules


def _rules(top: TomlTable, source: str, origin: str, is_builtin: bool) -> Rules:
    file_keys = (
        "title description name alphabet key decimal_mark blanks words column standing".split()
    )
    file_keys += ["lookup", "replaced_columns"]
    top.allow(required=["format"], optional=[*file_keys, *ANSWER_KEYS, *STANDING_KEYS, *WAY_KEYS])
    top.whole("format", 1, model.FORMAT)
    blanks = top.table("blanks")
    blanks.allow(optional=["marks", "means", "empty", "meanings"])
    meanings = _mark_meanings(blanks.table("meanings"))
    marks = dict.fromkeys([*blanks.texts("marks"), *meanings])
    return Rules(
        source=source,
        origin=origin,
        is_builtin=is_builtin,
        title=top.text("title") or "",
        description=top.text("description") or "",
        alphabet=top.choice("alphabet", get_args(Alphabet)) or "unicode",
        key=top.column_name("key"),
        decimal_mark=top.choice("decimal_mark", (".", ",")),
        blank_marks=tuple(marks),
        blank_means=blanks.choice("means", get_args(model.BlankPolicy)) or "error",
        words=_words(top.table("words")),
        columns=tuple(map(read_column, top.named_tables("column"))),
        standings=read_standings(top),
        empty_means=blanks.choice("empty", get_args(model.BlankPolicy)),
        mark_meanings=tuple(meanings.items()),
        accept=read_accept(top),
        same=read_same(top),
        unique=tuple(map(unbracketed, top.texts("unique"))),
        repeats=read_repeats(top),
        replaced_columns=tuple(map(unbracketed, top.texts("replaced_columns"))),
        lookups=tuple(map(_lookup, top.tables("lookup"))),
    )


def _lookup(table: TomlTable) -> model.Lookup:
    table.allow(required=["file", "on"], optional=["missing"])
    on = tuple(map(unbracketed, table.texts("on")))
    if table.data.get("on") == [] or not all(on):
        table.fault("on", msg("must not be empty."))
    missing: model.Missing = table.choice("missing", get_args(model.Missing)) or "error"
    return model.Lookup(read_file_name(table) or "", on, missing, table.path)


def _mark_meanings(table: TomlTable) -> dict[str, model.BlankPolicy]:
    meanings: dict[str, model.BlankPolicy] = {}
    for mark in table.data:
        if not fold(mark):
            table.fault(mark, msg("must not be empty."))
        elif fold(mark) in map(fold, meanings):
            table.fault(mark, msg("the name “{name}” is used twice. Rename one.", name=mark))
        elif policy := table.choice(mark, get_args(model.BlankPolicy)):
            meanings[mark] = policy
    return meanings


def _word_value(table: TomlTable, word: str) -> Formula | None:
    """A word stands for a number, or for a formula that needs no cell."""
    value = table.data[word]
    if isinstance(value, str):
        formula = formula_at(table, (word,), value, fx.Stage.START, Kind.NUMBER)
        if formula and any(isinstance(node, fx.Name | fx.Range) for node in fx.walk(formula.root)):
            table.fault(word, msg("a word's value may use only numbers and candidates()."))
        return formula
    number = table.number(word)
    if number is None:
        return None
    return Formula(fraction_text(number), fx.Number(0, 0, number), (*table.path, word), Kind.NUMBER)


def _words(table: TomlTable) -> tuple[tuple[str, Formula], ...]:
    words = []
    seen = set()
    for word in table.data:
        if fold(word) in seen:
            table.fault(word, msg("the name “{name}” is used twice. Rename one.", name=word))
        seen.add(fold(word))
        if formula := _word_value(table, word):
            words.append((word, formula))
    return tuple(words)

"""Reads a rule file's TOML into `Rules`, listing all its faults."""

import re
import tomllib
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, get_args

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import CutlineError, Problem, RulePath, fault
from core.exact.digits import fraction_text
from core.formulas import syntax as fx
from core.rules import model
from core.rules.model import Column, Formula, Rules
from core.rules.parse_answers import ANSWER_KEYS, read_accept, read_repeats, read_same
from core.rules.parse_formulas import formula_at
from core.rules.parse_standing import STANDING_KEYS, read_standings
from core.rules.series import numbered
from core.rules.toml_table import TomlTable
from core.rules.way import WAY_KEYS
from core.values.kinds import Alphabet, Kind


def too_large(origin: str) -> CutlineError:
    return fault(msg("a rule file may be at most 1 MiB."), origin)


def read_toml(source: str, origin: str) -> dict[str, Any]:
    if len(source.encode(errors="replace")) > limits.RULE_BYTES:
        raise too_large(origin)
    try:
        return tomllib.loads(source, parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        place = re.search(r" \(at (?:line (\d+)|end).*", str(error))
        line = int(place[1] or source.count("\n") + 1) if place else None
        detail = str(error)[: place.start()] if place else excerpt(error)
        text = msg("this is not valid TOML: {detail}.", detail=detail)
        typed = source.split("\n")[line - 1] if line else ""
        if re.search("[“”„‘’]", typed):
            text = msg(
                "{fault} The line has curly quotes: retype them as straight ones.", fault=text
            )
        elif re.search("[\u00a0\u202f\u3000]", typed):
            text = msg("{fault} The line has a no-break space: retype its spaces.", fault=text)
        raise fault(text, origin, line) from None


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
    own_keys = (
        "title description name alphabet key decimal_mark blanks words column standing".split()
    )
    top.allow(required=["format"], optional=[*own_keys, *ANSWER_KEYS, *STANDING_KEYS, *WAY_KEYS])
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
        columns=tuple(map(_column, top.named_tables("column"))),
        standings=read_standings(top),
        empty_means=blanks.choice("empty", get_args(model.BlankPolicy)),
        mark_meanings=tuple(meanings.items()),
        accept=read_accept(top),
        same=read_same(top),
        unique=tuple(map(unbracketed, top.texts("unique"))),
        repeats=read_repeats(top),
    )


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


def _words(table: TomlTable) -> tuple[tuple[str, Formula], ...]:
    words = []
    seen = set()
    for word, value in table.data.items():
        if fold(word) in seen:
            table.fault(word, msg("the name “{name}” is used twice. Rename one.", name=word))
        seen.add(fold(word))
        if not isinstance(value, str):
            if (number := table.number(word)) is not None:
                path = (*table.path, word)
                root = fx.Number(0, 0, number)
                words.append((word, Formula(fraction_text(number), root, path, Kind.NUMBER)))
        elif formula := formula_at(table, (word,), value, fx.Stage.START, Kind.NUMBER):
            if any(isinstance(node, fx.Name | fx.Range) for node in fx.walk(formula.root)):
                table.fault(word, msg("a word's value may use only numbers and candidates()."))
            words.append((word, formula))
    return tuple(words)


def _column(table: TomlTable) -> Column:
    from core.values.registry import VALUE_TYPES  # it loads Polars

    table.allow(
        required=["name"],
        optional="type min max aliases blank date_format file numbered percent".split(),
    )
    name, is_numbered = table.name("name") or "", table.flag("numbered")
    has_maxima = is_numbered and isinstance(table.data.get("max"), list)
    column = Column(
        name=name,
        path=table.path,
        series=name if is_numbered else "",
        maxima=tuple(table.numbers("max")) if has_maxima else (),
        type=table.choice("type", list(VALUE_TYPES)),
        min=table.number("min"),
        max=None if has_maxima else table.number("max"),
        aliases=tuple(table.texts("aliases")),
        blank=table.choice("blank", get_args(model.BlankPolicy)),
        date_format=table.name("date_format"),
        is_percent_points=bool(table.choice("percent", ["points"])),
        file=table.whole("file", 1, 10_000)
        if type(table.data.get("file")) is int
        else table.name("file"),
    )
    if column.min is not None and column.max is not None and column.min > column.max:
        table.fault("min", msg("min is above max."))
    kind = VALUE_TYPES[column.type].kind if column.type else None
    if kind not in (None, Kind.NUMBER) and (column.min, column.max) != (None, None):
        table.fault("type", msg("only a number column can have min and max."))
    if column.date_format and kind not in (None, Kind.DATE):
        table.fault("date_format", msg('date_format needs type = "date".'))
    elif column.date_format and not _is_whole_date(column.date_format):
        table.fault("date_format", msg("must have a day, a month and a year, as %d/%m/%Y has."))
    if column.blank == "zero" and (kind is Kind.DATE or column.date_format):
        table.fault("blank", msg("a blank date cannot be zero. Choose error, skip or unranked."))
    return numbered(column, 1) if is_numbered else column


def _is_whole_date(date_format: str) -> bool:
    codes = re.findall("%(.)", date_format)
    parts: Sequence[str] = ("d", "mbB", "yY")
    return all(sum(code in part for code in codes) == 1 for part in parts) and (
        len(set(codes)) == len(codes)
    )

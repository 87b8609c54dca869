"""Reads a rule file's TOML into `Rules`, listing all its faults."""

import re
import tomllib
from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import CutlineError, Problem, RulePath, fault
from core.exact.digits import fraction_text
from core.formulas import syntax as fx
from core.formulas.grammar import parse_formula
from core.rules import model
from core.rules.model import Band, Column, Formula, Quota, Rules, Score, SortKey, Team, TextForm
from core.rules.template import Field, Template, parse_template
from core.rules.toml_table import TomlTable

_DIRECTION = re.compile(r"(?<=[\s)\]])(asc|desc)$", re.IGNORECASE)
_BEFORE_RANKING = fx.RANK_FUNCTIONS | {"band"}
_NOT_IN_WORDS = _BEFORE_RANKING | fx.GROUP_FUNCTIONS | {"row"}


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
        raise fault(msg("this is not valid TOML: {detail}.", detail=detail), origin, line) from None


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
    top.allow(
        required=["format", "order"],
        optional="title description list_ties_by rank_style alphabet group_by ranked key label "
        "decimal_mark blanks words column score band team text".split(),
    )
    top.whole("format", 1, model.FORMAT)
    if top.data.get("order") == []:
        top.fault("order", msg('add at least one sort key, such as "total desc".'))
    blanks = top.table("blanks")
    blanks.allow(optional=["marks", "means"])
    for kind in ("column", "score", "band", "team"):
        _check_names(top, kind)
    return Rules(
        source=source,
        origin=origin,
        is_builtin=is_builtin,
        title=top.text("title") or "",
        description=top.text("description") or "",
        order=_sort_keys(top, "order"),
        list_ties_by=_sort_keys(top, "list_ties_by"),
        rank_style=top.choice("rank_style", model.RANK_STYLES) or "1224",
        alphabet=top.choice("alphabet", ("unicode", "ascii")) or "unicode",
        group_by=tuple(map(unbracketed, top.texts("group_by"))),
        ranked=_condition(top, "ranked", _BEFORE_RANKING | fx.GROUP_FUNCTIONS),
        key=_column_name(top, "key"),
        label=_column_name(top, "label"),
        decimal_mark=top.choice("decimal_mark", (".", ",")),
        blank_marks=tuple(blanks.texts("marks")),
        blank_means=blanks.choice("means", model.BLANK_POLICIES) or "error",
        words=_words(top.table("words")),
        columns=tuple(map(_column, top.tables("column"))),
        scores=tuple(filter(None, map(_score, top.tables("score")))),
        bands=tuple(filter(None, map(_band, top.tables("band")))),
        teams=tuple(map(_team, top.tables("team"))),
        text=_text(top),
    )


def _check_names(top: TomlTable, kind: str) -> None:
    items = top.data.get(kind)
    seen = set()
    for at, item in enumerate(items if isinstance(items, list) and kind != "band" else []):
        name = item.get("name") if isinstance(item, dict) else None
        if isinstance(name, str):
            if fold(name) in seen:
                twice = msg("the name “{name}” is used twice. Rename one.", name=excerpt(name))
                top.fault((kind, at, "name"), twice)
            seen.add(fold(name))


def _column_name(section: TomlTable, key: str) -> str | None:
    name = section.name(key)
    return unbracketed(name) if name else None


def _checked(source: str, barred: frozenset[str], *, may_count_back: bool = False) -> fx.Node:
    if not source:
        raise fx.FormulaError(msg("must not be empty."))
    root = parse_formula(source)
    for node in fx.walk(root):
        if isinstance(node, fx.Call) and node.function in barred:
            raise fx.FormulaError(
                msg("{name}() is not known yet at this point of the rules.", name=node.function)
            )
        is_countback = isinstance(node, fx.Call) and node.function == "countback"
        if is_countback and not (may_count_back and node is root):
            raise fx.FormulaError(msg("countback() can only be a whole sort key in “order”."))
    return root


def _formula(
    section: TomlTable, key: RulePath, source: str, barred: frozenset[str]
) -> Formula | None:
    source = source.strip()
    root = section.parsed(key, partial(_checked, source, barred, may_count_back=key[0] == "order"))
    return Formula(source, root, section.path + key) if root else None


def _condition(
    section: TomlTable, key: str, barred: frozenset[str] = frozenset()
) -> Formula | None:
    source = section.text(key)
    return None if source is None else _formula(section, (key,), source, barred)


def split_sort_key(source: str) -> tuple[str, str]:
    """A sort key's formula, and its `asc`, `desc` or ''."""
    source = source.strip()
    found = _DIRECTION.search(source)
    return (source[: found.start()].strip(), found[0].lower()) if found else (source, "")


def _sort_keys(top: TomlTable, key: str) -> tuple[SortKey, ...]:
    keys = []
    for at, source in enumerate(top.texts(key)):
        text, direction = split_sort_key(source)
        if not direction:
            hint = msg(
                "“{key}” must end in desc (high first) or asc (low first).", key=excerpt(source)
            )
            top.fault((key, at), hint)
        elif formula := _formula(top, (key, at), text, _BEFORE_RANKING):
            keys.append(SortKey(source.strip(), formula, direction == "desc"))
    return tuple(keys)


def _words(section: TomlTable) -> tuple[tuple[str, Formula], ...]:
    words = []
    seen = set()
    for word, value in section.data.items():
        if fold(word) in seen:
            section.fault(word, msg("the name “{name}” is used twice. Rename one.", name=word))
        seen.add(fold(word))
        if not isinstance(value, str):
            if (number := section.number(word)) is not None:
                path = (*section.path, word)
                words.append((word, Formula(fraction_text(number), fx.Number(0, 0, number), path)))
        elif formula := _formula(section, (word,), value, _NOT_IN_WORDS):
            if any(isinstance(node, fx.Name | fx.Range) for node in fx.walk(formula.root)):
                section.fault(word, msg("a word's value may use only numbers and candidates()."))
            words.append((word, formula))
    return tuple(words)


def _column(section: TomlTable) -> Column:
    section.allow(
        required=["name"],
        optional=["type", "min", "max", "aliases", "blank", "date_format", "file"],
    )
    column = Column(
        name=section.name("name") or "",
        type=section.choice("type", model.COLUMN_TYPES),
        min=section.number("min"),
        max=section.number("max"),
        aliases=tuple(section.texts("aliases")),
        blank=section.choice("blank", model.BLANK_POLICIES),
        date_format=section.name("date_format"),
        file=section.name("file"),
    )
    if column.min is not None and column.max is not None and column.min > column.max:
        section.fault("min", msg("min is above max."))
    if column.type in ("text", "date") and (column.min, column.max) != (None, None):
        section.fault("type", msg("only a number column can have min and max."))
    if column.date_format and column.type not in (None, "date"):
        section.fault("date_format", msg('date_format needs type = "date".'))
    elif column.date_format and not _is_whole_date(column.date_format):
        section.fault("date_format", msg("must have a day, a month and a year, as %d/%m/%Y has."))
    if column.blank == "zero" and (column.type == "date" or column.date_format):
        section.fault("blank", msg("a blank date cannot be zero. Choose error, skip or unranked."))
    return column


def _is_whole_date(date_format: str) -> bool:
    codes = re.findall("%(.)", date_format)
    parts: Sequence[str] = ("d", "mbB", "yY")
    return all(sum(code in part for code in codes) == 1 for part in parts) and (
        len(set(codes)) == len(codes)
    )


def _score(section: TomlTable) -> Score | None:
    section.allow(required=["name", "formula"], optional=["decimals"])
    name, formula = section.name("name"), _condition(section, "formula", _BEFORE_RANKING)
    decimals = section.whole("decimals", 0, model.MAX_DECIMALS)
    return Score(name, formula, decimals) if name and formula else None


def _band(section: TomlTable) -> Band | None:
    section.allow(required=["name", "when"])
    name, when = section.name("name"), _condition(section, "when", frozenset({"band"}))
    return Band(name, when) if name and when else None


def _quota(section: TomlTable, is_minimum: bool) -> Quota:
    section.allow(required=["count"], optional=["per", "where"])
    if "per" not in section.data and "where" not in section.data:
        section.fault("count", msg("a quota needs “per” a column, “where” a condition, or both."))
    count = section.whole("count", 0, limits.CANDIDATES) or 0
    per, where = _column_name(section, "per"), _condition(section, "where")
    return Quota(is_minimum, count, per, where, section.path)


def _team(section: TomlTable) -> Team:
    section.allow(required=["name", "size"], optional=["eligible", "ties", "at_most", "at_least"])
    quotas = [_quota(item, False) for item in section.tables("at_most")]
    quotas += [_quota(item, True) for item in section.tables("at_least")]
    ties = section.choice("ties", model.TIE_POLICIES) or "ask"
    if quotas and ties != "ask":
        section.fault("ties", msg('a team with quotas must have ties = "ask".'))
    size = section.whole("size", 1, limits.CANDIDATES) or 1
    name = section.name("name") or ""
    return Team(name, size, _condition(section, "eligible"), ties, tuple(quotas))


def _template(section: TomlTable, key: str) -> Template | None:
    source = section.text(key)
    return None if source is None else section.parsed(key, partial(parse_template, source))


def _text(top: TomlTable) -> TextForm | None:
    section = top.table("text")
    if not section.data:
        return None
    section.allow(optional=["candidate", "team", "member", "separator", "member_order"])
    if ("candidate" in section.data) == ("team" in section.data):
        top.fault("text", msg("give either “candidate” or “team”."))
    elif "team" in section.data and not top.data.get("team"):
        section.fault("team", msg("the rules have no team. Add one, or use “candidate”."))
    member, separator = _template(section, "member"), section.text("separator")
    return TextForm(
        candidate=_template(section, "candidate"),
        team=_template(section, "team"),
        member=(Field("row", is_function=True),) if member is None else member,
        separator=" " if separator is None else separator,
        member_order=section.choice("member_order", ("rank", "row")) or "rank",
    )

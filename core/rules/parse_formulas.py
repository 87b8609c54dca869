"""Reads the formulas and sort keys of a rule file, each checked for its place in the rules."""

import re
from functools import partial

from core.base.messages import excerpt, msg
from core.base.names import unbracketed
from core.base.problems import RulePath
from core.formulas import syntax as fx
from core.formulas.function import function_of, own_nodes
from core.formulas.grammar import parse_formula
from core.formulas.syntax import Stage
from core.rules.model import Formula, SortKey
from core.rules.toml_table import TomlTable
from core.values.kinds import Kind

_RANGE_END = r"(\s*\[(?:[^\]]|\]\])+\]\s*|[^:\[\]]+)"
_RANGE = re.compile(f"{_RANGE_END}:{_RANGE_END}")
_DIRECTION = re.compile(r"(?<=[\s)\]])(asc|desc)$", re.IGNORECASE)


def parse_at_stage(source: str, stage: Stage, is_order: bool = False) -> fx.Node:
    """Raises `FormulaError`, also for a function that has no value yet at this stage."""
    if not source:
        raise fx.FormulaError(msg("must not be empty."))
    root = parse_formula(source)
    nodes_of_this_standing = set(own_nodes(root))
    for node in fx.walk(root):
        function = function_of(node)
        if function is None:
            continue
        if function.stage > stage and node in nodes_of_this_standing:
            raise fx.FormulaError(
                msg("{name}() is not known yet at this point of the rules.", name=function.name)
            )
        if function.is_sort_key and not (is_order and node is root):
            raise fx.FormulaError(
                msg("{name}() can only be a whole sort key in “order”.", name=function.name)
            )
    return root


def formula_at(
    table: TomlTable, key: RulePath, source: str, stage: Stage, gives: Kind | None
) -> Formula | None:
    """`stage` is how far the standing has been worked out when the formula is needed."""
    source = source.strip().removeprefix("=").strip()
    is_order = key[0] in ("order", "rank_by")
    root = table.parsed(key, partial(parse_at_stage, source, stage, is_order))
    return Formula(source, root, table.path + key, gives) if root else None


def read_formula(
    table: TomlTable, key: str, stage: Stage, gives: Kind | None = Kind.TRUTH
) -> Formula | None:
    source = table.text(key)
    return None if source is None else formula_at(table, (key,), source, stage, gives)


def read_names(table: TomlTable, key: str) -> tuple[Formula, ...]:
    """A list of columns or scores, whose names need no brackets."""
    names = enumerate(map(unbracketed, table.texts(key)))
    return tuple(name_formula(name, (*table.path, key, index)) for index, name in names)


def name_formula(name: str, path: RulePath) -> Formula:
    return Formula(name, fx.Name(0, len(name), name), path, None, is_name=True)


def read_columns(table: TomlTable, key: str) -> tuple[Formula, ...]:
    """A list of names, or one text that is a range such as `r1:r5`."""
    source = table.data.get(key)
    if not isinstance(source, str):
        return read_names(table, key)
    ends = _RANGE.fullmatch(source)
    if not ends:
        return read_names(table, key)
    root = fx.Range(0, len(source), *map(unbracketed, ends.groups()))
    return (Formula(source, root, (*table.path, key), None, is_name=True),)


def split_sort_key(source: str) -> tuple[str, str]:
    """A sort key's formula, and its `asc`, `desc` or ''."""
    source = source.strip()
    direction = _DIRECTION.search(source)
    if not direction:
        return source, ""
    return source[: direction.start()].strip(), direction[0].lower()


def sort_key(formula: str, is_descending: bool) -> str:
    """As the rules write it. `split_sort_key` takes it apart."""
    return f"{formula} desc" if is_descending else f"{formula} asc"


def read_sort_keys(table: TomlTable, key: str, stage: Stage = Stage.RANKED) -> tuple[SortKey, ...]:
    keys = []
    for index, source in enumerate(table.texts(key)):
        text, direction = split_sort_key(source)
        if not direction:
            hint = msg(
                "“{key}” must end in desc (high first) or asc (low first).", key=excerpt(source)
            )
            table.fault((key, index), hint)
        elif formula := formula_at(table, (key, index), text, stage, None):
            keys.append(SortKey(source.strip(), formula, direction == "desc"))
    return tuple(keys)

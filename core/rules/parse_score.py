"""Reads a `[[score]]`, of any kind."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import get_args

from core.base.messages import msg
from core.formulas.syntax import MAX_DECIMALS, Stage
from core.rules.model import BY_ORDER, Part, RankStyle, Rounding, Score
from core.rules.parse_formulas import read_columns, read_formula, read_names, read_sort_keys
from core.rules.toml_table import TomlTable
from core.values.kinds import Kind

SCORE_KINDS = ("formula", "weights", "rank_by", "answers")
_ANSWER_KEYS = ("key", "right", "wrong", "amended")
_COMMON_KEYS = (*SCORE_KINDS, "decimals", "rounding")
_OTHER_KEYS = ("rank_style", "within", "among", "show", "shown_decimals", "for_each")
_CORRECTION_KEYS = ("corrected_by", "overridden_by")


def _part(table: TomlTable) -> Part | None:
    table.allow(required=["of"], optional=["out_of", "weight"])
    out_of = table.number("out_of")
    weight = table.number("weight")
    if out_of is not None and out_of <= 0:
        table.fault("out_of", msg("must be above 0."))
    if weight is not None and weight < 0:
        table.fault("weight", msg("must not be below 0."))
    of = read_formula(table, "of", Stage.RANKED, Kind.NUMBER)
    if of is None:
        return None
    if weight is None:
        weight = Fraction(1)
    return Part(of, out_of or Fraction(100), weight, has_out_of=out_of is not None)


def _check_keys(table: TomlTable) -> None:
    if "answers" in table.data:
        table.allow(required=["name"], optional=[*_COMMON_KEYS, *_ANSWER_KEYS])
    else:
        table.allow(required=["name"], optional=[*_COMMON_KEYS, *_OTHER_KEYS, *_CORRECTION_KEYS])
    kinds = [key for key in SCORE_KINDS if key in table.data]
    if len(kinds) != 1:
        text = msg("a score needs one of “formula”, “weights”, “rank_by” and “answers”.")
        table.fault(kinds[-1] if kinds else "formula", text)
    for key in ("weights", "rank_by", "for_each", "answers"):
        if table.data.get(key) == []:
            table.fault(key, msg("must not be empty."))
    if "rank_by" in table.data and "rounding" in table.data:
        table.fault("rounding", msg("a rank is never rounded. Take this key out."))


def _with_corrections(table: TomlTable, score: Score) -> Score:
    if table.data.keys().isdisjoint(_CORRECTION_KEYS):
        return score
    from core.rules.corrected import corrected_formula

    added, override = map(table.column_name, _CORRECTION_KEYS)
    key = "corrected_by" if added else "overridden_by"
    if "formula" not in table.data or score.for_each or table.path[0] != "score":
        table.fault(key, msg("only one of the roster's own scores with a formula can have this."))
    elif score.formula:
        table.parsed((key,), partial(corrected_formula, score.formula, added, override))
    return replace(score, corrected_by=added, overridden_by=override)


def read_score(table: TomlTable) -> Score | None:
    """It is None if faults leave the score with no name, or with nothing to work out."""
    _check_keys(table)
    name = table.name("name")
    if name and "for_each" in table.data and "{it}" not in name:
        table.fault("name", msg("with for_each, the name needs {it} in it.", it="{it}"))
    follows_order = table.data.get("rank_by") == BY_ORDER
    show = table.choice("show", ["time", "percent"])
    score = Score(
        name=name or "",
        formula=read_formula(table, "formula", Stage.RANKED, Kind.NUMBER),
        decimals=table.whole("decimals", 0, MAX_DECIMALS),
        path=table.path,
        weights=tuple(filter(None, map(_part, table.tables("weights")))),
        rank_by=() if follows_order else read_sort_keys(table, "rank_by"),
        rank_style=table.choice("rank_style", get_args(RankStyle)) or "1224",
        within=read_names(table, "within") if "within" in table.data else None,
        among=read_formula(table, "among", Stage.RANKED),
        is_time=show == "time",
        is_percent=show == "percent",
        for_each=read_columns(table, "for_each"),
        follows_order=follows_order,
        shown_decimals=table.whole("shown_decimals", 0, MAX_DECIMALS),
        rounding=table.choice("rounding", get_args(Rounding)) or "half_up",
    )
    if score.is_exact:
        shown = score.decimals if score.shown_decimals is None else score.shown_decimals
        score = replace(score, decimals=None, shown_decimals=shown)
    if score.as_shown.places > score.places:
        text = msg("must not be more than the decimals that the score is rounded to.")
        table.fault("shown_decimals", text)
    score = _with_corrections(table, score)
    if "answers" in table.data:
        from core.rules.parse_answer_key import read_answer_key

        score = replace(score, answer_key=read_answer_key(table))
    return score if name and not score.is_carried else None

"""Reads the keys that make one standing: its order, scores, bands, teams and text."""

from functools import partial
from typing import get_args

from core.base import limits
from core.base.messages import msg
from core.base.names import unbracketed
from core.formulas.syntax import MAX_DECIMALS, Stage
from core.rules import model
from core.rules.model import Band, Quota, Score, StandingRules, Team, TextForm
from core.rules.parse_formulas import read_formula, read_sort_keys
from core.rules.template import Field, Template, parse_template
from core.rules.toml_table import TomlTable
from core.values.kinds import Kind

STANDING_KEYS = "list_ties_by rank_style group_by ranked label score band team text".split()


def read_standing(table: TomlTable) -> StandingRules:
    if table.data.get("order") == []:
        table.fault("order", msg('add at least one sort key, such as "total desc".'))
    return StandingRules(
        name=model.DEFAULT_STANDING,
        path=table.path,
        order=read_sort_keys(table, "order"),
        list_ties_by=read_sort_keys(table, "list_ties_by"),
        rank_style=table.choice("rank_style", get_args(model.RankStyle)) or "1224",
        group_by=tuple(map(unbracketed, table.texts("group_by"))),
        ranked=read_formula(table, "ranked", Stage.CELLS),
        label=table.column_name("label"),
        scores=tuple(filter(None, map(_score, table.named_tables("score")))),
        bands=tuple(filter(None, map(_band, table.tables("band")))),
        teams=tuple(map(_team, table.named_tables("team"))),
        text=_text(table),
    )


def _score(table: TomlTable) -> Score | None:
    table.allow(required=["name", "formula"], optional=["decimals"])
    name, formula = table.name("name"), read_formula(table, "formula", Stage.RANKED, Kind.NUMBER)
    decimals = table.whole("decimals", 0, MAX_DECIMALS)
    return Score(name, formula, decimals, table.path) if name and formula else None


def _band(table: TomlTable) -> Band | None:
    table.allow(required=["name", "when"])
    name, when = table.name("name"), read_formula(table, "when", Stage.RANKS)
    return Band(name, when, table.path) if name and when else None


def _quota(table: TomlTable, is_minimum: bool) -> Quota:
    table.allow(required=["count"], optional=["per", "where"])
    if "per" not in table.data and "where" not in table.data:
        table.fault("count", msg("a quota needs “per” a column, “where” a condition, or both."))
    count = table.whole("count", 0, limits.CANDIDATES) or 0
    per, where = table.column_name("per"), read_formula(table, "where", Stage.BANDS)
    return Quota(is_minimum, count, per, where, table.path)


def _team(table: TomlTable) -> Team:
    table.allow(required=["name", "size"], optional=["eligible", "ties", "at_most", "at_least"])
    quotas = [_quota(item, False) for item in table.tables("at_most")]
    quotas += [_quota(item, True) for item in table.tables("at_least")]
    ties: model.TiePolicy = table.choice("ties", get_args(model.TiePolicy)) or "ask"
    if quotas and ties != "ask":
        table.fault("ties", msg('a team with quotas must have ties = "ask".'))
    size = table.whole("size", 1, limits.CANDIDATES) or 1
    eligible = read_formula(table, "eligible", Stage.BANDS)
    return Team(table.name("name") or "", size, eligible, ties, tuple(quotas), table.path)


def _template(table: TomlTable, key: str) -> Template | None:
    source = table.text(key)
    return None if source is None else table.parsed(key, partial(parse_template, source))


def _text(standing: TomlTable) -> TextForm | None:
    table = standing.table("text")
    if not table.data:
        return None
    table.allow(optional=["candidate", "team", "member", "separator", "member_order"])
    if ("candidate" in table.data) == ("team" in table.data):
        standing.fault("text", msg("give either “candidate” or “team”."))
    elif "team" in table.data and not standing.data.get("team"):
        table.fault("team", msg("the rules have no team. Add one, or use “candidate”."))
    member, separator = _template(table, "member"), table.text("separator")
    return TextForm(
        candidate=_template(table, "candidate"),
        team=_template(table, "team"),
        member=(Field("row", is_function=True),) if member is None else member,
        separator=" " if separator is None else separator,
        member_order=table.choice("member_order", get_args(model.MemberOrder)) or "rank",
        path=table.path,
    )

"""Reads the standings: what each is derived from, and its order, bands, teams and text."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from core.base.messages import excerpt, msg
from core.base.names import fold, unbracketed
from core.base.problems import suggestion
from core.formulas.syntax import Stage
from core.rules import model
from core.rules.model import Band, Derivation, Formula, StandingRules, TextForm
from core.rules.parse_formulas import name_formula, read_formula, read_names, read_sort_keys
from core.rules.parse_score import read_score
from core.rules.parse_teams import read_way
from core.rules.template import Field, Template, parse_template
from core.rules.toml_table import TomlTable
from core.rules.way import WAY_KEYS
from core.values.kinds import Kind
from core.values.match_result import bare_spelling, read_result

STANDING_KEYS = (
    "order list_ties_by rank_style group_by ranked label entrants score band team text"
).split()
_DERIVATION_KEYS = "from where per keep reader sides scored bye results".split()
DEFAULT_BYES = ("bye",)


def _label(table: TomlTable) -> tuple[str, ...]:
    if isinstance(table.data.get("label"), list):
        return tuple(map(unbracketed, table.texts("label")))
    name = table.column_name("label")
    return (name,) if name else ()


def _scores(standing: TomlTable) -> tuple[model.Score, ...]:
    scores = []
    tables = standing.named_tables("score")
    names = {fold(str(table.data.get("name"))) for table in tables}
    for table in tables:
        score = read_score(table)
        if score is None:
            continue
        if score.follows_order and "order" not in standing.data:
            table.fault("rank_by", msg("this standing has no order to rank by. Give it one."))
        scores.append(score)
        _check_corrections(table, score, names)
    return tuple(scores)


def _check_corrections(table: TomlTable, score: model.Score, score_names: set[str]) -> None:
    """A score would be taken for a column that the roster lacks, and would correct nothing."""
    for key, name in (("corrected_by", score.corrected_by), ("overridden_by", score.overridden_by)):
        if name and fold(name) in score_names:
            text = msg("“{name}” is a score. Name a column, or use it in the formula.", name=name)
            table.fault(key, text)


def _standing(table: TomlTable) -> StandingRules:
    way, teams = read_way(table)
    if table.data.get("order") == []:
        table.fault("order", msg('add at least one sort key, such as "total desc".'))
    rank_style: model.RankStyle = table.choice("rank_style", get_args(model.RankStyle)) or "1224"
    group_by = tuple(map(unbracketed, table.texts("group_by")))
    return StandingRules(
        name=table.name("name") or model.DEFAULT_STANDING,
        path=table.path,
        order=read_sort_keys(table, "order"),
        list_ties_by=read_sort_keys(table, "list_ties_by"),
        rank_style=rank_style,
        group_by=group_by,
        ranked=read_formula(table, "ranked", Stage.CELLS),
        label=_label(table),
        entrants=table.choice("entrants", get_args(model.Noun)),
        scores=_scores(table),
        bands=_bands(table, group_by),
        teams=teams,
        way=way,
        text=_text(table),
    )


def _byes(table: TomlTable) -> tuple[str, ...]:
    if "bye" not in table.data:
        return DEFAULT_BYES
    if "sides" not in table.data:
        table.fault("bye", msg("only a standing of matches has byes. Name its two sides."))
    return tuple(side.strip() for side in table.texts("bye"))


def _results(standing: TomlTable, has_one_column: bool) -> tuple[tuple[str, str], ...]:
    table = standing.table("results")
    if table.data and not has_one_column:
        text = msg("other spellings of a result need one column of results, such as 2-1.")
        standing.fault("results", text)
    results = []
    seen = set()
    for spelling, meaning in table.data.items():
        bare = bare_spelling(spelling)
        if not bare:
            table.fault(spelling, msg("must not be empty."))
        elif bare in seen:
            twice = msg("the name “{name}” is used twice. Rename one.", name=excerpt(spelling))
            table.fault(spelling, twice)
        elif not (isinstance(meaning, str) and read_result(meaning)):
            table.fault(spelling, msg('must be a result, such as "1-0" or "½-½".'))
        else:
            results.append((spelling, meaning))
        seen.add(bare)
    return tuple(results)


def _source(table: TomlTable, earlier: Sequence[str], all_names: Sequence[str]) -> str:
    wanted = table.name("from") or earlier[0]
    source = next((name for name in earlier if fold(name) == fold(wanted)), None)
    if source is None and fold(wanted) in map(fold, all_names):
        text = msg(
            "a standing can be drawn only from an earlier one, so that there is no cycle. "
            "“{name}” is not earlier.",
            name=excerpt(wanted),
        )
        table.fault("from", text)
    elif source is None:
        hint = suggestion(wanted, earlier)
        table.fault(
            "from", msg("there is no standing “{name}”. {hint}", name=excerpt(wanted), hint=hint)
        )
    return source or wanted


def _reader(table: TomlTable) -> Formula | None:
    name = table.column_name("reader")
    if name is None:
        return None
    if len(read_names(table, "per")) != 1 or "sides" in table.data:
        text = msg("a panel needs an entrant for each value of one column: that of its applicants.")
        table.fault("reader", text)
    return name_formula(name, (*table.path, "reader"))


def _derivation(table: TomlTable, source: str) -> Derivation:
    sides = read_names(table, "sides")
    scored = read_names(table, "scored")
    if "sides" in table.data and len(sides) != 2:
        table.fault("sides", msg("name the two columns that hold the sides."))
    if "scored" in table.data and not (sides and 1 <= len(scored) <= 2):
        text = msg("beside “sides”, name one column of results such as 2-1, or one for each side.")
        table.fault("scored", text)
    if len(scored) == 2:
        scored = tuple(replace(column, gives=Kind.NUMBER) for column in scored)
    return Derivation(
        source=source,
        where=read_formula(table, "where", Stage.TEAMS),
        per=read_names(table, "per"),
        keep=read_names(table, "keep"),
        sides=sides,
        scored=scored,
        byes=_byes(table),
        results=_results(table, has_one_column=len(scored) == 1),
        reader=_reader(table),
    )


def read_standings(top: TomlTable) -> tuple[StandingRules, ...]:
    """The roster's own standing, and then each `[[standing]]`."""
    first = _standing(top)
    standings = [first]
    tables = top.named_tables("standing")
    all_names = [str(table.data.get("name")) for table in tables]
    for table in tables:
        table.allow(required=["name"], optional=[*STANDING_KEYS, *_DERIVATION_KEYS])
        earlier_names = [standing.name for standing in standings]
        derivation = _derivation(table, _source(table, earlier_names, all_names))
        standing = replace(_standing(table), derivation=derivation)
        if fold(standing.name) == fold(first.name):
            twice = msg("the name “{name}” is used twice. Rename one.", name=first.name)
            table.fault("name", twice)
        standings.append(standing)
    has_order = any("order" in table.data for table in (top, *tables))
    if not (has_order or first.teams):
        top.fault("order", msg("the key “{key}” is missing. Add it.", key="order"))
    return tuple(standings)


def _bands(table: TomlTable, group_by: tuple[str, ...]) -> tuple[Band, ...]:
    if "band" not in table.data:
        return ()
    from core.rules.parse_band import read_bands

    return read_bands(table, len(group_by))


def _template(table: TomlTable, key: str) -> Template | None:
    source = table.text(key)
    return None if source is None else table.parsed(key, partial(parse_template, source))


def _has_teams(standing: TomlTable) -> bool:
    return bool(standing.data.get("team")) or any(key in standing.data for key in WAY_KEYS)


def _text(standing: TomlTable) -> TextForm | None:
    table = standing.table("text")
    if not table.data:
        return None
    table.allow(optional=["candidate", "team", "member", "separator", "member_order"])
    if ("candidate" in table.data) == ("team" in table.data):
        standing.fault("text", msg("give either “candidate” or “team”."))
    elif "team" in table.data and not _has_teams(standing):
        table.fault("team", msg("the rules have no team. Add one, or use “candidate”."))
    member = _template(table, "member")
    separator = table.text("separator")
    return TextForm(
        candidate=_template(table, "candidate"),
        team=_template(table, "team"),
        member=(Field("row", is_function=True),) if member is None else member,
        separator=" " if separator is None else separator,
        member_order=table.choice("member_order", get_args(model.MemberOrder)) or "rank",
        path=table.path,
    )

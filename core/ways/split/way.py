"""The rules of `[split]`: everyone is put on one of several teams that are alike."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self

from core.base.messages import Message, Quote, msg, msgn
from core.base.names import fold
from core.readers.purposes.nouns import parts_of_split
from core.rules.describe import Quoting
from core.rules.model import Formula, StandingRules, Team
from core.rules.parse_formulas import name_formula, read_columns
from core.rules.parse_teams import read_seed, read_team_names
from core.rules.toml_table import TomlTable
from core.rules.way import ListRanges, Way
from core.values.kinds import Kind

TagKey = Literal["apart", "together"]
PAIR_KEYS: dict[TagKey, str] = {"apart": "apart_from", "together": "together_with"}
"""For each key of tags, the one whose columns name candidates instead."""
TAG_SIGN = "#"
"""The tags that the board makes are numbers after this sign, so that none is anyone's id."""
_OPTIONAL_KEYS = "balance spread apart together pin friends seed apart_from together_with".split()

# Each sentence of the rules in words, and what is said if its columns are not published.
_PINNED = msg("Some are pinned to a team, by {columns}."), msg("Some are pinned to a team.")
_TOGETHER = msg("Those who share a tag in {columns} stay together."), msg("Some stay together.")
_APART = msg("Those who share a tag in {columns} are kept apart."), msg("Some are kept apart.")
_SPREAD = msg("The values of {columns} are shared out evenly."), msg("The teams are evenly mixed.")
_FRIENDS = (
    msg("As far as can be, everyone gets a friend named in {columns}."),
    msg("As far as can be, everyone gets a friend whom they named."),
)
_ALIKE = msg("The teams are alike in {columns}."), msg("The teams are balanced.")
_PINNED_TO_CLASS = (
    msg("Some are pinned to a class, by {columns}."),
    msg("Some are pinned to a class."),
)
_SPREAD_IN_CLASSES = (_SPREAD[0], msg("The classes are evenly mixed."))
_CLASSES_ALIKE = (msg("The classes are alike in {columns}."), msg("The classes are balanced."))


class Split(Way):
    """The `[split]` table. Its teams are the standing's."""

    key = "split"
    allocator = "core.ways.split.splitting:split_into_teams"
    explainer = "core.ways.split.why:Explainer"
    makes_classes = True

    balance: tuple[Formula, ...]
    spread: tuple[Formula, ...]
    friends: tuple[Formula, ...]
    apart: Formula | None
    together: Formula | None
    pin: Formula | None
    apart_from: tuple[Formula, ...]
    together_with: tuple[Formula, ...]
    """These two name other candidates, as `friends` does. `apart` and `together` hold tags."""

    @classmethod
    def read(cls, standing: TomlTable) -> tuple[Self, tuple[Team, ...]]:
        table = standing.table("split")
        table.allow(required=["into"], optional=_OPTIONAL_KEYS)
        if standing.data.get("team"):
            text = msg("a split makes its own teams. Remove [[team]].")
            standing.fault("split", text)
        teams = read_team_names(table, "into")
        balance = read_columns(table, "balance")
        split = cls(
            balance=tuple(replace(column, gives=Kind.NUMBER) for column in balance),
            spread=read_columns(table, "spread"),
            friends=read_columns(table, "friends"),
            apart=_read_column(table, "apart"),
            together=_read_column(table, "together"),
            pin=_read_column(table, "pin"),
            seed=read_seed(table),
            apart_from=read_columns(table, "apart_from"),
            together_with=read_columns(table, "together_with"),
        )
        return split, teams

    def in_words(
        self, teams: Sequence[Team], quoting: Quoting, group_by: Sequence[str]
    ) -> list[Message]:
        are_classes = parts_of_split([team.name for team in teams]) == "classes"
        sentences = [_how_many(len(teams), are_classes)]
        for formulas, (text, without_columns) in (
            ([self.pin], _PINNED_TO_CLASS if are_classes else _PINNED),
            ([self.together], _TOGETHER),
            ([self.apart], _APART),
            (self.spread, _SPREAD_IN_CLASSES if are_classes else _SPREAD),
            (self.friends, _FRIENDS),
            (self.balance, _CLASSES_ALIKE if are_classes else _ALIKE),
        ):
            if columns := [quoting.formula(formula) for formula in formulas if formula]:
                about = frozenset().union(*(column.about for column in columns))
                in_full = replace(text, args={"columns": columns})
                quoted = Quote(in_full, about, is_replaceable=True, stand_in=without_columns)
                sentences.append(msg("{text}", text=quoted))
        return sentences

    @property
    def is_drawn(self) -> bool:
        return True

    def formulas(self) -> Sequence[Formula]:
        return list(filter(None, [*self.balance, *self.spread, self.pin, *self.private()]))

    def with_ranges_listed(self, list_ranges: ListRanges) -> Self:
        return replace(
            self,
            balance=list_ranges(self.balance),
            spread=list_ranges(self.spread),
            friends=list_ranges(self.friends),
        )

    def private(self) -> Sequence[Formula]:
        tags = filter(None, [self.apart, self.together])
        return [*tags, *self.friends, *self.apart_from, *self.together_with]

    def categories(self) -> Sequence[Formula]:
        return self.spread

    def may_be_blank(self) -> Sequence[Formula]:
        return self.formulas()

    def what_to_loosen(self) -> Message:
        return msg("Keep fewer apart, together or pinned, or change the number of teams.")

    def basis(self, rules: StandingRules, seed: str) -> str:
        columns = [(formula.path[1], fold(formula.source)) for formula in self.formulas()]
        groups = [fold(name) for name in rules.group_by]
        return json.dumps([self.seed or seed, len(rules.teams), columns, groups])


def _how_many(count: int, are_classes: bool) -> Message:
    if are_classes:
        return msgn(
            "Everyone is in {n} class.", "Everyone is in one of {n} classes of equal size.", count
        )
    return msgn("Everyone is on {n} team.", "Everyone is on one of {n} teams of equal size.", count)


def _read_column(table: TomlTable, key: str) -> Formula | None:
    name = table.column_name(key)
    return name_formula(name, (*table.path, key)) if name else None


def split_of(rules: StandingRules) -> Split:
    """For rules that are known to be those of a split."""
    assert isinstance(rules.way, Split)
    return rules.way


WAY = Split

"""The way for rules that name no other: each `[[team]]` in turn takes the best who are left."""

from collections.abc import Sequence
from typing import Self

from core.base.messages import Message, msg
from core.rules.describe import Quoting, team_sentences
from core.rules.model import Team
from core.rules.parse_teams import MERIT_KEYS, QUOTA_KEYS, read_teams
from core.rules.toml_table import TomlTable
from core.rules.way import Way


class FromTheTop(Way):
    """It has no table: all its keys are those of the teams."""

    key = "top"
    allocator = "core.ways.top.filling:fill_from_the_top"
    explainer = "core.ways.top.why:Explainer"
    vacancies = "core.ways.top.refilling:Refilling"
    is_selection = True

    @classmethod
    def read(cls, standing: TomlTable) -> tuple[Self, tuple[Team, ...]]:
        refusals = {
            key: msg("a team has “{key}” only where [choices] places by merit.", key=key)
            for key in MERIT_KEYS
        }
        keys = ["eligible", *QUOTA_KEYS]
        return cls(), read_teams(standing, keys=keys, refusals=refusals, takes_size_column=True)

    def in_words(
        self, teams: Sequence[Team], quoting: Quoting, group_by: Sequence[str]
    ) -> list[Message]:
        sentences = []
        if len(teams) > 1:
            sentences.append(msg("Teams are filled in this order, and nobody is on two."))
        for team in teams:
            sentences += team_sentences(team, quoting, group_by)
        return sentences

    def what_to_loosen(self) -> Message:
        return msg("Relax or drop a quota, or make the team smaller.")


WAY = FromTheTop

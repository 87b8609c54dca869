"""Names an entrant's teams in the order of a timetable, each with its slot."""

from collections.abc import Callable, Sequence

import polars as pl

from core.base.messages import tr
from core.base.names import fold
from core.rules.model import Team
from core.standings.standing import Standing


def teams_by_slot(teams: Sequence[Team]) -> dict[str, list[int]]:
    """The teams' numbers under each slot as first written. Those with none are last, under ''."""
    spellings: dict[str, str] = {}
    by_slot: dict[str, list[int]] = {}
    for number, team in enumerate(teams):
        slot = spellings.setdefault(fold(team.slot), team.slot)
        by_slot.setdefault(slot, []).append(number)
    return dict(sorted(by_slot.items(), key=lambda item: not item[0]))


def worded_teams(standing: Standing, rows: pl.Series, say: Callable[[list[int]], str]) -> pl.Series:
    """What `say` makes of the numbers of each entrant's teams. Null for one who has none.

    The teams come slot by slot, which does not tell which of them the entrant preferred.
    """
    assert standing.allocation
    in_order = [team for teams in teams_by_slot(standing.rules.teams).values() for team in teams]
    held = list(zip(*(seat.gather(rows) for seat in standing.allocation.all_seats), strict=True))
    words = {}
    for seats in set(held):
        teams = [team for team in in_order if team in seats]
        words[seats] = say(teams) if teams else None
    return pl.Series([words[seats] for seats in held], dtype=pl.String)


def joined_in_order(standing: Standing, rows: pl.Series) -> pl.Series:
    """As `Standing.team_text`, but slot by slot."""
    names = standing.team_names
    return worded_teams(standing, rows, lambda teams: "; ".join(names[team] for team in teams))


def names_its_slot(team: Team) -> bool:
    """As “Chess (Monday)” does, which needs no “Monday” after it."""
    return fold(team.name).endswith(fold(f"({team.slot})"))


def _with_slot(team: Team) -> str:
    if team.slot and not names_its_slot(team):
        return tr("“{team}” ({slot})", team=team.name, slot=team.slot)
    return tr("“{team}”", team=team.name)


def in_a_sentence(standing: Standing, rows: pl.Series, sentence: Callable[[str], str]) -> pl.Series:
    """`sentence` is given a text such as “Oil” (Monday) and “Clay” (Friday)."""

    def say(teams: list[int]) -> str:
        *first, last = (_with_slot(standing.rules.teams[team]) for team in teams)
        return sentence(tr("{teams} and {last}", teams=first, last=last) if first else last)

    return worded_teams(standing, rows, say)

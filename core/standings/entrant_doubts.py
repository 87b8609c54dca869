"""The doubts about whether one entrant has become two, or two have become one."""

from collections.abc import Iterator, Sequence

from core.base import arrays
from core.base.cache import Cache
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Suspicion
from core.frames.roster import Roster
from core.rules.model import Rules, StandingRules
from core.standings.standing import Standing


def _divides_entrants(rules: StandingRules) -> bool:
    has_quotas = any(team.quotas for team in rules.teams)
    has_peers = any(score.within for score in rules.scores)
    has_classes = rules.way.makes_classes
    return bool(rules.group_by or rules.derivation or has_classes or has_quotas or has_peers)


def _twice(roster: Roster, standings: Sequence[Standing], cache: Cache) -> Iterator[Suspicion]:
    from core.standings.twice_doubts import twice_suspicions

    is_copied = arrays.flags(False, len(roster))
    if len(roster.tables) > 1:
        from core.standings.copy_doubts import copy_suspicions, find_copies, rows_of_table

        copies = find_copies(roster)
        yield from copy_suspicions(roster, copies)
        for position in copies:
            is_copied = is_copied.scatter(rows_of_table(roster, position), True)
    yield from twice_suspicions(roster, standings, is_copied, cache)


def _namesakes(roster: Roster, rules: Rules) -> Iterator[Suspicion]:
    for standing in rules.standings:
        if standing.derivation and standing.reader:
            from core.standings.namesake_doubts import namesake_suspicions

            yield from namesake_suspicions(roster, standing.derivation)


def entrant_suspicions(
    roster: Roster, rules: Rules, standings: Sequence[Standing], cache: Cache
) -> Iterator[Suspicion]:
    """What finds them is loaded only when it is needed. Counted text has none."""
    if all(map(roster.is_counted, range(len(roster.tables)))):
        return
    for standing in standings:
        if _divides_entrants(standing.rules) and DoubtKind.LOOK_ALIKE not in rules.accept:
            from core.standings.look_alike_doubts import look_alike_suspicions

            yield from look_alike_suspicions(standing, cache)
    if (
        any(standing.reader for standing in rules.standings)
        and DoubtKind.LOOK_ALIKE not in rules.accept
    ):
        from core.standings.panel_doubts import panel_suspicions

        yield from panel_suspicions(roster, rules, cache)
    if DoubtKind.TWICE not in rules.accept:
        yield from _twice(roster, standings, cache)
        yield from _namesakes(roster, rules)

"""Proposes the teams' slots, where a form has a set of questions for each slot."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from core.base.names import fold
from core.frames.frame import Frame
from core.jobs.choice_headers import name_in_slot, question_in, topics
from core.jobs.chosen_names import chosen_names

_STRAY_SHARE = 4
_MOST_STRAYS = 3
"""If no more than these chose a name in a slot, and `_STRAY_SHARE` times as many in another, they
are taken to have answered the wrong question."""


@dataclass(frozen=True)
class SlottedTeam:
    """A name that is chosen in a slot."""

    chosen_as: str
    """What the cells say. It is not the team's name if several slots offer it."""
    slot: str
    """It is '' for a team of the rules that is chosen in several."""
    demand: int

    def subject(self, name: str) -> str:
        """What the team of this name has in common with those of other slots, or ''."""
        return "" if fold(name) == fold(self.chosen_as) else self.chosen_as


@dataclass(frozen=True)
class Timetable:
    """What the headers and the cells say of the slots."""

    columns: Mapping[str, Sequence[str]]
    """By slot."""
    demand: Mapping[str, Mapping[str, int]]
    """For each name, how many chose it in each slot."""

    def teams(self, in_rules: Iterable[str]) -> dict[str, SlottedTeam]:
        """A name that several slots offer is a team in each, unless the rules have it as one."""
        known = set(map(fold, in_rules))
        teams: dict[str, SlottedTeam] = {}
        for name, counts in self.demand.items():
            slots = _offered_in(counts)
            is_parted = any(fold(name_in_slot(name, slot)) in known for slot in counts)
            if fold(name) in known or (len(slots) == 1 and not is_parted):
                slot = slots[0] if len(slots) == 1 else ""
                _add(teams, name, SlottedTeam(name, slot, sum(counts.values())))
                continue
            for slot, count in counts.items():
                _add(teams, name_in_slot(name, slot), SlottedTeam(name, slot, count))
        order = [*self.columns, ""]
        return dict(sorted(teams.items(), key=lambda item: order.index(item[1].slot)))

    def renames(self, teams: Mapping[str, SlottedTeam]) -> dict[str, dict[str, str]]:
        """For each column, from what its cells say to the team's name, where those differ."""
        renames: dict[str, dict[str, str]] = defaultdict(dict)
        for name, team in teams.items():
            if name != team.chosen_as:
                for column in self.columns[team.slot]:
                    renames[column][team.chosen_as] = name
        return dict(renames)


def _add(teams: dict[str, SlottedTeam], name: str, team: SlottedTeam) -> None:
    """After a reload, late answers say “Chess” where the earlier say “Chess (Monday)”."""
    if earlier := teams.get(name):
        renamed = team if team.chosen_as != name else earlier
        team = SlottedTeam(renamed.chosen_as, renamed.slot, earlier.demand + team.demand)
    teams[name] = team


def _offered_in(counts: Mapping[str, int]) -> list[str]:
    most = max(counts.values())
    return [
        slot
        for slot, count in counts.items()
        if count > _MOST_STRAYS or count * _STRAY_SHARE > most
    ]


def _columns_by_topic(columns: Sequence[str]) -> dict[str, list[str]]:
    spellings: dict[str, str] = {}
    by_topic = defaultdict(list)
    for column, topic in zip(columns, topics(columns), strict=True):
        by_topic[spellings.setdefault(fold(topic), topic)].append(column)
    return dict(by_topic)


def timetable_in(
    frame: Frame, columns: Sequence[str], blank_marks: Sequence[str]
) -> Timetable | None:
    """There is one if each topic has its own first choice, or else names of its own."""
    by_slot = _columns_by_topic(columns) if columns else {}
    if len(by_slot) < 2 or "" in by_slot:
        return None
    spellings = {fold(name): name for name in chosen_names(frame, columns, blank_marks)}
    demand: dict[str, dict[str, int]] = {name: {} for name in spellings.values()}
    for slot, own_columns in by_slot.items():
        for name, count in chosen_names(frame, own_columns, blank_marks).items():
            demand.setdefault(spellings.get(fold(name), name), {})[slot] = count
    turns = [[question_in(column).turn for column in own] for own in by_slot.values()]
    have_firsts = all(1 in own_turns for own_turns in turns)
    in_several = sum(len(counts) > 1 for counts in demand.values())
    are_apart = not any(map(any, turns)) and 4 * in_several < len(demand)
    return Timetable(by_slot, demand) if have_firsts or are_apart else None

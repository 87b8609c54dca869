"""The teams that the placing dialog lists, with what was typed for them. It needs no Qt."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from core.base.messages import tr
from core.base.names import fold
from core.jobs.chosen_names import misspellings
from core.jobs.placed_teams import Terms
from core.jobs.timetable import SlottedTeam

Term = Literal["seats", "minimum", "slot"]
Typed = dict[str, dict[Term, str]]
"""By the team's name. A term that is absent stays as it was."""
_MOST_TEAMS = 5_000
_MOST_DIGITS = 9


def is_count(text: str) -> bool:
    return text.isdecimal() and len(text) <= _MOST_DIGITS


@dataclass(frozen=True)
class TeamRow:
    """A name whose seats are left empty is no team."""

    name: str
    seats: str
    minimum: str
    slot: str
    demand: int
    subject: str = ""

    def fault(self) -> str:
        if not self.seats:
            return ""
        if not is_count(self.seats):
            return tr("Give a whole number of seats.")
        if self.minimum and not is_count(self.minimum):
            return tr("Give a whole number as the minimum.")
        if int(self.minimum or 0) > int(self.seats):
            return tr("The minimum is above the seats.")
        return ""

    def terms(self) -> Terms:
        """For a team without a fault."""
        return Terms(int(self.seats), int(self.minimum or 0), self.slot, self.subject)


class TypedTeams:
    """What was typed for a name is kept, even while the chosen columns do not have it."""

    def __init__(self, in_rules: Mapping[str, Terms], candidates: int, is_new: bool) -> None:
        self._candidates = candidates
        self._is_new = is_new
        self._in_rules = list(in_rules)
        self._subjects = {fold(name): terms.subject for name, terms in in_rules.items()}
        self._added: list[str] = []
        self._typed: dict[str, dict[Term, str]] = {}
        self._chosen: dict[str, SlottedTeam] = {}
        self._names: list[str] = []
        self.meant: dict[str, str] = {}
        """From a name that looks misspelt to the one that was meant."""
        for name, terms in in_rules.items():
            minimum = str(terms.minimum or "")
            self._typed[fold(name)] = {"seats": str(terms.size), "minimum": minimum}
            if terms.slot or not is_new:
                self._typed[fold(name)]["slot"] = terms.slot

    def list_chosen(self, chosen: Mapping[str, SlottedTeam]) -> None:
        """The teams are those of the rules, whatever else the columns name, and those added."""
        self._chosen = {fold(name): team for name, team in chosen.items()}
        names: dict[str, str] = {}
        for name in [*self._in_rules, *chosen, *self._added]:
            names.setdefault(fold(name), name)
        self._names = list(names.values())[:_MOST_TEAMS]
        demand: Counter[str] = Counter()
        for team in chosen.values():
            demand[team.chosen_as] += team.demand
        seated = [name for name in self._names if self._typed.get(fold(name), {}).get("seats")]
        self.meant = misspellings(demand, seated)

    def type_in(self, typed: Typed) -> None:
        """A name that is not listed is added, unless it stands for a team in each of its slots."""
        listed = set(map(fold, self._names))
        for name, texts in typed.items():
            teams = [fold(name)] if fold(name) in listed else self._chosen_as(name)
            if not teams:
                self._added.append(name)
                self._names.append(name)
            for team in teams or [fold(name)]:
                self._typed.setdefault(team, {}).update(texts)

    def _chosen_as(self, name: str) -> list[str]:
        return [key for key, team in self._chosen.items() if fold(team.chosen_as) == fold(name)]

    def line_of(self, name: str) -> int | None:
        """The first row that a name stands for."""
        teams = [fold(name), *self._chosen_as(name)]
        return next((line for line, team in enumerate(self._names) if fold(team) in teams), None)

    def forget_slots(self) -> None:
        for texts in self._typed.values():
            texts.pop("slot", None)

    def rows(self, take: int, has_wishes_terms: bool) -> list[TeamRow]:
        """In a new placing each name starts with an equal share, unless it looks misspelt."""
        sharing = [team for team in self._chosen.values() if team.chosen_as not in self.meant]
        in_slot = Counter(team.slot for team in sharing)
        rows = []
        for name in self._names:
            team = self._chosen.get(fold(name), SlottedTeam(name, "", 0))
            seats = ""
            if self._is_new and team.chosen_as not in self.meant:
                wanted = self._candidates * (1 if team.slot else take)
                seats = str(ceil(wanted / max(1, in_slot[team.slot])))
            typed = self._typed.get(fold(name), {})
            row = TeamRow(name, typed.get("seats", seats), "", "", team.demand)
            if has_wishes_terms:
                slot = typed.get("slot", team.slot)
                subject = self._subjects.get(fold(name), team.subject(name))
                row = replace(row, minimum=typed.get("minimum", ""), slot=slot, subject=subject)
            rows.append(row)
        return rows

"""Small placements with every term of a timetable, held against trying every one."""

import os
from collections import Counter
from dataclasses import dataclass
from itertools import combinations, product
from random import Random

import pytest

import core
from tests.helpers import project

SEEDS = range(60 * int(os.environ.get("CUTLINE_SEEDS", "1")))


@dataclass(frozen=True)
class Pupil:
    name: str
    year: int
    grade: int
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Option:
    name: str
    size: int
    minimum: int
    slot: str
    least_grade: int


@dataclass(frozen=True)
class School:
    pupils: tuple[Pupil, ...]
    options: tuple[Option, ...]
    take: int
    leftover: str
    caps: tuple[tuple[list[str], int], ...]

    def roster(self):
        lines = [f"{p.name},{p.year},{p.grade},{';'.join(p.choices)}" for p in self.pupils]
        return "\n".join(["id,year,grade,wishes", *lines])

    def rules(self):
        caps = ", ".join(f"{{ teams = {teams}, size = {size} }}" for teams, size in self.caps)
        lines = ["key = 'id'", "group_by = ['year']", "[choices]", "columns = ['wishes']"]
        lines += ["by = 'wishes'", f"take = {self.take}", f"leftover = '{self.leftover}'"]
        lines.append(f"caps = [{caps}]")
        for option in self.options:
            lines += ["[[team]]", f"name = '{option.name}'", f"size = {option.size}"]
            lines += [f"minimum = {option.minimum}", f"eligible = 'grade >= {option.least_grade}'"]
            lines += [f"slot = '{option.slot}'"] if option.slot else []
        return "\n".join(lines)

    def timetables(self, pupil):
        """Every set of teams that one pupil could have."""
        open_to = [
            option
            for option in self.options
            if pupil.grade >= option.least_grade
            and (self.leftover == "fill" or option.name in pupil.choices)
        ]
        return [
            {option.name for option in options}
            for count in range(self.take + 1)
            for options in combinations(open_to, count)
            if len({option.slot.lower() or option.name for option in options}) == count
        ]

    def fits(self, placement):
        filled = Counter(team for teams in placement for team in teams)
        if any(sum(filled[team] for team in teams) > size for teams, size in self.caps):
            return False
        running = [option for option in self.options if filled[option.name]]
        return all(option.minimum <= filled[option.name] <= option.size for option in running)

    def merit(self, pupils, placement):
        """The aims in their order. More is better."""
        seated = [sum(len(teams) > count for teams in placement) for count in range(self.take)]
        numbers = [
            [pupil.choices.index(team) + 1 for team in teams if team in pupil.choices]
            for pupil, teams in zip(pupils, placement, strict=True)
        ]
        chosen_seats = sum(map(len, numbers))
        return *seated, sum(map(bool, numbers)), chosen_seats, -sum(map(sum, numbers))

    def every_placement(self, pupils):
        return filter(self.fits, product(*map(self.timetables, pupils)))

    def years(self):
        return [[pupil for pupil in self.pupils if pupil.year == year] for year in (7, 8)]


def random_school(random):
    names = "WXYZ"[: random.randint(2, 4)]
    options = []
    for name in names:
        size = random.choice([0, 1, 1, 2, 2, 3, 3, 4])
        slot = random.choice(["", "", "Mon", "mon", "Tue"])
        options.append(Option(name, size, random.randint(0, size), slot, random.choice([0, 0, 1])))
    pupils = []
    for number, year in enumerate([7] * random.randint(2, 4) + [8] * random.randint(0, 3)):
        choices = random.sample(names, random.randint(0, len(names)))
        pupils.append(Pupil(f"P{number}", year, random.randint(0, 2), tuple(choices)))
    caps = [(random.sample(names, 2), random.randint(0, 4)) for _ in range(random.randint(0, 3))]
    take = random.randint(1, min(3, len(names)))
    leftover = random.choice(["leave", "fill"])
    return School(tuple(pupils), tuple(options), take, leftover, tuple(caps))


def teams_in(standing):
    allocation = standing.allocation
    return {
        name: {standing.team_names[team] for team in allocation.teams_of(index)}
        for index, name in enumerate(standing.frame.text("id"))
    }


def project_of(school):
    return project(school.roster(), "format = 1\n" + school.rules())


@pytest.mark.parametrize("seed", SEEDS)
def test_no_placement_is_better(folder, seed):
    school = random_school(Random(seed))
    teams = teams_in(core.rank(project_of(school)).standing())
    for pupils in school.years():
        placement = [teams[pupil.name] for pupil in pupils]
        assert all(teams[pupil.name] in school.timetables(pupil) for pupil in pupils)
        assert school.fits(placement)
        best = max(school.merit(pupils, other) for other in school.every_placement(pupils))
        assert school.merit(pupils, placement) == best

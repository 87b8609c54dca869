"""Small placements with every term of a timetable, held against trying every one."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations, product
from random import Random

import pytest

import core
from core.explain.explanation import explanation_text
from core.standings import declines
from tests.helpers import decide, project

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
    subject: str = ""


@dataclass(frozen=True)
class School:
    pupils: tuple[Pupil, ...]
    options: tuple[Option, ...]
    take: int
    leftover: str
    caps: tuple[tuple[list[str], int], ...]
    per_slot: bool

    def turn(self, pupil, team):
        slots = {option.name: option.slot.lower() for option in self.options}
        rivals = [name for name in pupil.choices if slots[name] == slots[team] or not self.per_slot]
        return rivals.index(team)

    def roster(self):
        lines = [f"{p.name},{p.year},{p.grade},{';'.join(p.choices)}" for p in self.pupils]
        return "\n".join(["id,year,grade,wishes", *lines])

    def rules(self):
        caps = ", ".join(f"{{ teams = {teams}, size = {size} }}" for teams, size in self.caps)
        lines = ["key = 'id'", "group_by = ['year']", "[choices]", "columns = ['wishes']"]
        lines += ["by = 'wishes'", f"take = {self.take}", f"leftover = '{self.leftover}'"]
        lines += [f"caps = [{caps}]", f"per_slot = {str(self.per_slot).lower()}"]
        for option in self.options:
            lines += ["[[team]]", f"name = '{option.name}'", f"size = {option.size}"]
            lines += [f"minimum = {option.minimum}", f"eligible = 'grade >= {option.least_grade}'"]
            lines += [f"slot = '{option.slot}'"] if option.slot else []
            lines += [f"subject = '{option.subject}'"] if option.subject else []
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
            and len({option.subject.lower() or option.name for option in options}) == count
        ]

    def fits(self, placement, excused=()):
        """The `excused` teams may be under their minimum."""
        filled = Counter(team for teams in placement for team in teams)
        if any(sum(filled[team] for team in teams) > size for teams, size in self.caps):
            return False
        running = [option for option in self.options if filled[option.name]]
        return all(
            filled[option.name] <= option.size
            and (filled[option.name] >= option.minimum or option.name in excused)
            for option in running
        )

    def merit(self, pupils, placement):
        """The aims in their order. More is better."""
        seated = [sum(len(teams) > count for teams in placement) for count in range(self.take)]
        numbers = [
            [self.turn(pupil, team) + 1 for team in teams if team in pupil.choices]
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
    subjects = random.choice([[""], ["", "Art", "art"], ["Art", "Band"]])
    options = [replace(option, subject=random.choice(subjects)) for option in options]
    return School(tuple(pupils), tuple(options), take, leftover, tuple(caps), random.random() < 0.5)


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


def seats_kept(pupils, placement, before):
    return sum(
        len(teams & before[pupil.name]) for pupil, teams in zip(pupils, placement, strict=True)
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_after_an_edit_no_equal_placement_keeps_more_seats(folder, seed):
    random = Random(seed)
    school = random_school(random)
    result = core.rank(project_of(school))
    before = teams_in(result.standing())
    first, *others = school.options
    school = replace(
        school, options=(replace(first, size=random.randint(1, 3), minimum=1), *others)
    )
    edited = replace(result.with_placement(), rules=project_of(school).rules)
    teams = teams_in(core.rank(edited).standing())
    for pupils in school.years():
        placement = [teams[pupil.name] for pupil in pupils]
        merits = [
            (school.merit(pupils, other), seats_kept(pupils, other, before))
            for other in [placement, *school.every_placement(pupils)]
        ]
        assert school.fits(placement)
        assert merits[0] == max(merits)


def wanted(school, pupil, teams):
    """How much each of their seats is wanted, best first. Less is better."""
    turns = [school.turn(pupil, team) if team in pupil.choices else 8 for team in teams]
    return sorted(turns) + [9] * (school.take - len(turns))


def with_ties_decided(work):
    while ties := (result := core.rank(work)).standing().allocation.undecided:
        team = result.standing().team_names[ties[0].team]
        work = decide(work, team, ties[0].contenders.to_list(), "Drawn")
    return result


@pytest.mark.parametrize("seed", SEEDS)
def test_a_decline_leaves_nobody_worse_off_and_no_seat_unoffered(folder, seed):
    random = Random(seed)
    school = random_school(random)
    result = core.rank(project_of(school))
    staying = list(school.pupils)
    left = set()
    for index in random.sample(range(len(staying)), 2):
        before = teams_in(result.standing())
        left |= before[school.pupils[index].name]
        staying.remove(school.pupils[index])
        result = with_ties_decided(
            declines.decline(result.with_placement(), result.standing(), index, "Away")
        )
        teams = teams_in(result.standing())
        assert not teams[school.pupils[index].name]
        for pupil in staying:
            now, then = (wanted(school, pupil, each[pupil.name]) for each in (teams, before))
            assert all(map(int.__le__, now, then))
            assert teams[pupil.name] in school.timetables(pupil)
            why = explanation_text(result, result.default, school.pupils.index(pupil), None, None)
            assert "not settled" not in why  # which is said of a seat that could be given
        years = [[teams[pupil.name] for pupil in pupils] for pupils in school.years()]
        assert all(school.fits(placement, excused=left) for placement in years)
        is_warned = "under their minimum" in str(list(map(str, result.warnings)))
        assert is_warned == (not all(map(school.fits, years)))

"""Seeded runs of declines and decisions, under every way of filling teams.

CUTLINE_SEEDS=200 tries more of them.
"""

import os
import random
import re
from collections import Counter
from dataclasses import dataclass, field

import pytest

from core.base import arrays
from core.explain.explanation import sections
from core.explain.later_standings import effects_of_decline
from core.project import edits
from core.standings import declines
from core.standings.evaluate import evaluate
from tests.core.allocation import declining_reference as reference
from tests.core.allocation.test_teams import quota_text
from tests.helpers import project, table

SEEDS = range(int(os.environ.get("CUTLINE_SEEDS", "6")))
QUOTAS = [
    (False, 1, "p", None),
    (False, 2, "q", None),
    (False, 1, None, "u"),
    (False, 1, "q", "v"),
    (True, 1, None, "u"),
    (True, 1, None, "v"),
    (True, 2, None, "u"),
    (True, 1, "q", None),
]
HEAD = """format = 1
key = 'name'
order = ['s desc']
group_by = ['g']
blanks.means = 'unranked'
score = [{ name = 'above', formula = 's - group_mean(s)' }]
band = [{ name = 'Top', when = 'rank() <= entrants() / 3' }]
"""


@dataclass
class Case:
    way: str
    people: list
    teams: list
    rules: str
    withdrawn: list
    settled: dict = field(default_factory=lambda: {"x": set(), "z": set()})
    """By group, for the reference."""


def random_team(rng, name, way, policy):
    team = {"name": name, "size": rng.randint(1, 3), "ties": policy, "order": "s"}
    team |= {"eligible": rng.choice([None, None, "v"]), "quotas": [], "reserved": 0}
    if way == "top":
        team["ties"] = rng.choice(["ask", "ask", "all", "none"])
    elif way == "quotas":
        team |= {"quotas": rng.sample(QUOTAS, rng.randint(1, 3)), "size": rng.randint(2, 4)}
    elif way == "merit":
        team["order"] = rng.choice("st")
    elif way == "reserved" and rng.random() < 0.7:
        team |= {"order": "w", "reserved": rng.randint(1, team["size"])}
    return team


def team_text(team, way):
    lines = ["[[team]]", f"name = '{team['name']}'", f"size = {team['size']}"]
    if team["eligible"]:
        lines.append("eligible = \"v = 'y'\"")
    if way == "top":
        lines.append(f"ties = '{team['ties']}'")
    if team["quotas"]:
        lines.append(f"at_most = {quota_text(team['quotas'], False)}")
        lines.append(f"at_least = {quota_text(team['quotas'], True)}")
    if team["order"] != "s":
        lines.append(f"order = ['{team['order']} desc']")
    if team["reserved"]:
        lines.append(f"reserved = [{{ count = {team['reserved']}, where = \"u = 'y'\" }}]")
    return "\n".join([*lines, ""])


def random_case(rng, way):
    spread = rng.choice([4, 9, 40])
    groups = rng.choice(["x", "xz"])
    count = 12 * len(groups)
    people = [
        {
            "name": f"N{number}",
            "g": groups[number % len(groups)],
            "s": "" if rng.random() < 0.06 else rng.randrange(spread),
            "t": rng.randrange(spread),
            "w": distinct,
            "p": rng.choice("HIJK"),
            "q": rng.choice("EF"),
            "u": rng.choice("ynn"),
            "v": rng.choice("yyn"),
            "choices": ";".join(rng.sample("ABC", rng.randint(1, 3))),
        }
        for number, distinct in enumerate(rng.sample(range(count), count))
    ]
    policy = rng.choice(["ask", "ask", "all", "none"]) if way in ("merit", "reserved") else "ask"
    names = "AB" if way == "quotas" else "ABC"
    teams = [random_team(rng, name, way, policy) for name in names]
    rules = HEAD
    if way == "split":
        rules += "split = { into = ['A', 'B', 'C'], balance = ['t'], spread = ['q'] }\n"
    elif way == "wishes":
        rules += "choices = { columns = ['choices'], by = 'wishes' }\n"
    elif way in ("merit", "reserved"):
        rules += f"choices = {{ columns = ['choices'], by = 'merit', ties = '{policy}' }}\n"
    if way != "split":
        rules += "".join(team_text(team, way) for team in teams)
    withdrawn = [person["name"] for person in people if rng.random() < 0.06]
    return Case(way, people, teams, rules, withdrawn)


class Jury:
    """Works on one project by people's names, so that it can do the same in any order of rows."""

    def __init__(self, case, people):
        self.names = [person["name"] for person in people]
        loaded = project(table(people), case.rules)
        self.look_at(edits.set_withdrawn(loaded, map(self.names.index, case.withdrawn), True))

    def look_at(self, changed):
        self.result = evaluate(changed)
        self.project = self.result.with_placement()
        self.standing = self.result.standings.get(self.result.rules.top.name)

    def by_name(self, texts):
        everyone = texts(arrays.indices(len(self.names)))
        return {name: text for name, text in zip(self.names, everyone, strict=True) if text}

    def seats(self):
        return self.by_name(self.standing.team_text)

    def figures(self):
        standing = self.standing
        [score] = standing.rules.scores
        scores = self.by_name(lambda rows: standing.score_text(score, rows))
        return scores, self.by_name(standing.rank_text), self.by_name(standing.band_text)

    def ties(self, only_decidable=False):
        is_any = self.standing.rules.way.is_selection or not only_decidable
        return {
            (self.standing.team_names[tie.team], frozenset(self.names[i] for i in tie.contenders))
            for tie in self.standing.undecided
            if is_any or tie.follows_decline
        }

    def decline(self, name):
        index = self.names.index(name)
        self.look_at(declines.decline(self.project, self.standing, index, "Away"))

    def decide(self, team, order):
        indices = list(map(self.names.index, order))
        self.look_at(edits.decide(self.project, self.standing.frame, team, indices, "Vote"))


def expected(case, seats, declined, decisions):
    """The seats and the open ties that the reference gives, from the seats that were held."""
    seats = {name: team for name, team in seats.items() if name not in declined}
    ties = set()
    if case.way == "split":
        return seats, ties
    out = [*declined, *case.withdrawn]
    people = [p for p in case.people if p["s"] != "" and p["name"] not in out]
    for group in "xz":
        given = (
            [person for person in people if person["g"] == group],
            case.teams,
            seats,
            decisions,
        )
        if case.way in ("top", "quotas"):
            ties |= reference.refill_from_the_top(*given, case.settled[group])
        else:
            ties |= reference.refill_from_the_lists(*given)
    return seats, ties


def assert_nobody_is_worse_off(case, before, after, declined):
    for person in case.people:
        name = person["name"]
        if name in declined:
            assert name not in after
        elif name in before:
            best_first = "ABC" if case.way in ("top", "quotas") else person["choices"].split(";")
            assert name in after
            assert after[name] == before[name] or (
                best_first.index(after[name]) < best_first.index(before[name])
            )


def assert_no_team_is_too_large(case, seats):
    groups = {person["name"]: person["g"] for person in case.people}
    sizes = Counter((groups[name], team) for name, team in seats.items())
    for team in case.teams:
        if team["ties"] != "all" and case.way != "split":
            assert max(sizes[group, team["name"]] for group in "xz") <= team["size"]


def take_a_step(rng, juries, declined, decisions):
    """Decide an open tie, or have someone decline. It is most often someone who has a seat."""
    jury = juries[0]
    ties = sorted((team, sorted(tied)) for team, tied in jury.ties(only_decidable=True))
    if ties and rng.random() < 0.65:
        team, tied = rng.choice(ties)
        decisions.append((team, rng.sample(tied, len(tied))))
        for each in juries:
            each.decide(*decisions[-1])
        return
    others = [name for name in jury.names if name not in declined]
    seated = sorted(jury.seats())
    declined.append(rng.choice(seated if seated and rng.random() < 0.7 else others))
    for each in juries:
        each.decline(declined[-1])


@pytest.mark.parametrize("way", ["top", "quotas", "merit", "reserved", "wishes", "split"])
def test_a_decline_costs_nobody_else_anything_and_frees_a_seat_for_the_next(way):
    for seed in SEEDS[: len(SEEDS) // 3] if way == "split" else SEEDS:
        rng = random.Random(f"{way} {seed}")
        case = random_case(rng, way)
        jury = Jury(case, case.people)
        if jury.result.error:  # its quotas cannot be met at all
            continue
        shuffled = Jury(case, rng.sample(case.people, len(case.people)))
        figures = jury.figures()
        declined, decisions = [], []
        if way in ("top", "quotas"):
            assert (jury.seats(), jury.ties()) == expected(case, {}, [], []), seed
        for _ in range(7):
            before = jury.seats()
            has_sure_lists = jury.ties() == jury.ties(only_decidable=True)
            take_a_step(rng, [jury, shuffled], declined, decisions)
            if jury.result.error and not declined:  # a decision led to a team that is impossible
                break
            after = (jury.seats(), jury.ties())
            assert not jury.result.error and not jury.standing.allocation.lapsed, seed
            assert jury.figures() == figures, seed
            assert (shuffled.seats(), shuffled.ties()) == after, seed
            assert_nobody_is_worse_off(case, before, jury.seats(), declined)
            assert_no_team_is_too_large(case, jury.seats())
            if has_sure_lists:
                assert after == expected(case, before, declined, decisions), seed
        for index in rng.sample(range(len(case.people)), 4):
            assert sections(jury.standing, index)


LATER = """
[[standing]]
name = 'Final'
where = "team() = '{team}'"
order = ['above desc']
score = [{{ name = 'above', formula = 'w - group_mean(w)' }}]
team = [{{ name = 'Win', size = 2 }}]
[[standing]]
name = 'Houses'
per = ['p']
order = ['seats desc']
score = [{{ name = 'seats', formula = "members(team() = 'A') + sum(each(w, team() <> ''), 0)" }}]
team = [{{ name = 'Cup', size = 2, ties = 'all' }}]
"""


def later_results(jury, name):
    """By entrant: their score, and their team."""
    standing = jury.result.standing(name)
    rows = arrays.indices(len(standing.frame))
    figures = standing.score_text(standing.rules.scores[-1], rows)
    results = zip(figures, standing.team_text(rows), strict=True)
    return dict(zip(map(standing.frame.label_cell, rows), results, strict=True))


@pytest.mark.parametrize("way", ["top", "quotas", "merit", "wishes"])
def test_in_later_standings_no_score_changes_and_only_a_better_newcomer_takes_a_seat(way):
    for seed in SEEDS[: len(SEEDS) // 2]:
        rng = random.Random(f"later {way} {seed}")
        case = random_case(rng, way)
        team = rng.choice("AB")
        case.rules += LATER.format(team=team)
        jury = Jury(case, case.people)
        if jury.result.error or jury.ties():
            continue
        marks = {person["name"]: person["w"] for person in case.people}
        houses = later_results(jury, "Houses")
        at_first = later_results(jury, "Final")
        for _ in range(min(3, len(jury.seats()))):
            before = later_results(jury, "Final")
            name = rng.choice(sorted(jury.seats()))
            told = effects_of_decline(jury.result, jury.standing, jury.names.index(name))
            jury.decline(name)
            after = later_results(jury, "Final")
            finalists = {name for name, seat in jury.seats().items() if seat == team}
            winners = {name for name, (_, seat) in after.items() if seat}
            assert later_results(jury, "Houses") == houses, seed
            assert all(after[name][0] == score for name, (score, _) in at_first.items()), seed
            assert finalists <= set(after), seed
            assert winners == set(sorted(finalists, key=marks.get)[-2:]), seed
            losing = re.search(r"Losing a seat: (.*?)\.", " ".join(map(str, told)))
            losers = {name for name, (_, seat) in before.items() if seat} & (set(after) - winners)
            assert losers == set(losing[1].split(", ") if losing else ()), seed

"""Small made-up contests with every kind of rule, each from a seed."""

import random
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import core
from core.project import edits
from core.standings.declines import decline
from core.standings.evaluate import evaluate
from core.standings.result import Result

OWN_TOTALS = [
    "a + b",
    "sum(a, b)",
    "max(a, b) * 2",
    "a - b",
    "sum(a, 6 / (b + 1))",
    "if(b = 'EX', a, a + b)",
    "a + 2 / (b - 9) + 1 / (5 - a)",
]
SHARED_TOTALS = [
    "a + b - group_mean(a)",
    "10 * a / group_max(a) + b",
    "if(a > 3, group_mean(4 / (b + 1)), b) + a",
    "a + b - place",
]
ROUNDED_TOTALS = [
    "(a + b) / 2",
    "(5 * a - b) / 3",
    "a + b / (a + 2)",
    "sqrt(a * 3) + roundup(b / 3)",
    "power(a, 1.5) - rounddown(b / 2)",
    "large(a, b, 1) + small(a, b, 2) / 4",
    "2 * countif(a, b, '>=2') + countif(a, b) / 2",
]
ROUNDINGS = ["half_even", "down", "up", "none", "none"]
SIZES = ["seats", "seats", "seats", "from_marks"]
TIE_BREAKS = [
    "a desc",
    "countback(a, b) desc",
    "name asc",
    "lot('x') asc",
    "lot() asc",
    "row() desc",
    "grade asc",
    "id asc",
]
BAND_KEYS = [
    "when = 'rank() <= ceil(entrants() / 3)'",
    "when = 'rank() + tied() - 1 <= entrants() / 2'",
    "when = 'tied() = 1 and rank() < 5'",
    "when = 'rank() = 3 or tied() = 3'",
    "when = 'total >= 5'",
    "when = 'a > 1 and 1 / (rank() + tied() - 9) < 0'",
    "when = \"grade = 'good'\"",
    "top = 2",
    "top = '40%'",
    "top = '50%', ties = 'none'",
    "top = 3, ties = 'none', when = 'b >= 1'",
    "line = 4",
    "line = 3, top = '75%'",
]
GROUPED_BAND_KEYS = [
    "line = { 1 = 5, 2 = 3 }",
    "when = 'year = 1 and total > 3'",
    "top = { 1 = 'any', 2 = '40%' }, line = { 1 = 4, 2 = 'any' }",
]
CONDITIONS = ["a >= 2", "school <> 'P'", "rank() <= 5", "tied() < 3", "entrants() - rank() > 2"]
QUOTAS = [
    "at_most = [{ count = 1, per = 'school' }]",
    "at_least = [{ count = 1, where = \"school = 'Q'\" }]",
    "at_least = [{ count = 1, where = 'b >= 3' }], at_most = [{ count = 2, per = 'school' }]",
    "at_most = [{ count = 1, where = 'rank() <= 3' }]",
    "at_most = [{ count = 1, per = 'b' }]",
]
DECLINES = {
    "declines": [1, 2, 3],
    "shared": [0, 0, 0, 1],
    "refilled": [1, 2, 3],
    "sized": [0, 1, 2],
}
"""How many may decline in each kind of contest. They make ranking again much slower."""
SHARE_WITH_QUOTAS = {
    "quotas": 1,
    "refilled": 1,
    "declines": 0.3,
    "shared": 0.3,
    "decided": 0.3,
    "sized": 0.3,
}


@dataclass
class Contest:
    result: Result
    within: int
    steps: dict[str, Fraction]
    """For each column of marks, going by the text of the rules."""


def _roster(rng, count, has_tenths):
    lines = ["id,name,year,school,a,b"]
    most = rng.choice([2, 4, 4, count])
    ids = rng.sample(range(1, 2 * count), count)
    for number in range(count):
        a = str(rng.randint(0, most))
        if has_tenths:
            a += f".{rng.choice('0129') if number else 1}"
        b = rng.choice(["", "EX"]) if number and rng.random() < 0.12 else rng.randint(0, most)
        name = f"N{rng.randrange(99)}x{number}"
        lines.append(f"{ids[number]},{name},{rng.randint(1, 2)},{rng.choice('PQR')},{a},{b}")
    return "\n".join(lines) + "\n"


def _with_seats(rng, roster):
    """Each year has a number of its own, which may be 0."""
    seats = {"year": "seats", "1": rng.randint(0, 3), "2": rng.randint(1, 4)}
    return "".join(f"{line},{seats[line.split(',')[2]]}\n" for line in roster.splitlines())


def _scores(rng, kind):
    scores = ["name = 'grade', formula = \"if(a >= 3, 'good', 'poor')\""]
    within = rng.choice(["", ", within = ['school']"])
    if kind == "shared" or rng.random() < 0.3:
        scores.append(f"name = 'place', rank_by = ['b desc']{within}")
    if kind == "weights":
        weights = [
            f"{{ of = '{name}', out_of = 8, weight = {rng.randint(1, 3)} }}" for name in "ab"
        ]
        way = rng.choice(["half_up", *ROUNDINGS])
        scores.append(
            f"name = 'total', decimals = 0, rounding = '{way}', weights = [{', '.join(weights)}]"
        )
    elif kind == "rounded":
        rounding = f"decimals = 0, rounding = '{rng.choice(ROUNDINGS)}'"
        scores.append(f'name = "total", formula = "{rng.choice(ROUNDED_TOTALS)}", {rounding}')
    elif kind == "shared":
        scores.append(f'name = "total", formula = "{rng.choice(SHARED_TOTALS)}"{within}')
    else:
        scores.append(f'name = "total", formula = "{rng.choice(OWN_TOTALS)}"')
    if kind == "sized":
        scores.append("name = 'from_marks', formula = 'mod(floor(group_sum(a)), 3) + 0 * seats'")
    return scores


def _size(rng, kind, count):
    return repr(rng.choice(SIZES)) if kind == "sized" else rng.randint(1, count // 3 + 1)


def _team(rng, number, size, conditions, has_quotas):
    keys = [f"name = 'T{number}'", f"size = {size}"]
    if rng.random() < 0.4:
        keys.append(f'eligible = "{rng.choice(conditions)}"')
    if has_quotas and rng.random() < 0.7:
        keys.append(rng.choice(QUOTAS))
    else:
        keys.append(f"ties = '{rng.choice(['ask', 'ask', 'all', 'none'])}'")
    return ", ".join(keys)


def _tables(key, tables):
    return f"{key} = [{', '.join(f'{{ {table} }}' for table in tables)}]"


def _rules(rng, kind, count):
    order = [f"total {rng.choice(['desc', 'desc', 'asc'])}"]
    order += rng.sample(TIE_BREAKS, rng.choice([0, 0, 1, 2]))
    if kind == "lottery":  # the ids are marks, and also the tickets
        order[1:] = ["lot() asc", "id asc"]
    lines = ["format = 1", f"order = {order}", "words = { EX = 1 }", "label = 'name'"]
    lines.append(f"blanks = {{ means = '{rng.choice(['zero', 'skip', 'unranked'])}' }}")
    lines += ["key = 'id'"] if kind == "lottery" else rng.choice([[], ["key = 'id'"]])
    lines += rng.choice([[], [], ["ranked = 'a >= 1'"]])
    lines += rng.choice([[], [f"column = [{{ name = 'b', min = -1, max = {count} }}]"]])
    group_by = (
        "year" if kind == "sized" else rng.choice([None, None, None, "year", "year", "grade"])
    )
    lines += [f"group_by = ['{group_by}']"] if group_by else []
    lines.append(_tables("score", _scores(rng, kind)))
    choices = BAND_KEYS + (GROUPED_BAND_KEYS * 2 if group_by == "year" else [])
    bands = rng.sample(choices, rng.randint(0, 3))
    lines.append(_tables("band", [f"name = 'B{n}', {keys}" for n, keys in enumerate(bands)]))
    conditions = CONDITIONS + (["band() <> 'B0'", "band() = 'B0'"] if bands else [])
    numbers = range(rng.randint(0 if bands and kind in ("own", "shared", "weights") else 1, 3))
    has_quotas = rng.random() < SHARE_WITH_QUOTAS.get(kind, 0)
    teams = [_team(rng, n, _size(rng, kind, count), conditions, has_quotas) for n in numbers]
    lines.append(_tables("team", teams))
    return "\n".join(lines) + "\n"


def _with_decision(rng, result):
    if result.error or not result.standing().undecided or rng.random() < 0.4:
        return result
    standing = result.standing()
    tie = rng.choice(standing.undecided)
    order = rng.sample(tie.contenders.to_list(), len(tie.contenders))
    team = standing.team_names[tie.team]
    return evaluate(edits.decide(result.project, standing.frame, team, order, "by the jury"))


def _with_decline(rng, result):
    """Mostly by someone who has a seat."""
    standing = result.standing()
    seated = standing.allocation.seat.is_not_null().arg_true().to_list()
    index = rng.choice([*seated, *seated, rng.randrange(len(standing.frame))])
    return evaluate(decline(result.project, standing, index, "went elsewhere"))


def _with_jurys_work(rng, result, declines):
    if rng.random() < 0.3:
        someone = rng.choice(result.roster.ids.to_list())
        result = evaluate(edits.set_withdrawn(result.project, [someone], True))
    result = _with_decision(rng, result)
    for _ in range(declines):
        if not result.error:
            result = _with_decision(rng, _with_decline(rng, result))
    return result


def _is_of_kind(result, kind):
    if result.error:
        return False
    standing = result.standing()
    if kind == "refilled":
        return any(team.quotas for team in standing.rules.teams)
    return kind != "decided" or bool(standing.allocation.decided)


def _steps(rules, has_tenths):
    """Every total reads a and b. A tie-break may read the id, and a band the year."""
    steps = {"a": Fraction(1, 10 if has_tenths else 1), "b": Fraction(1)}
    for column, reader in (("id", "'id asc'"), ("year", "year = 1 and")):
        if reader in rules:
            steps[column] = Fraction(1)
    return steps


def contest(seed, kind, count=8):
    """It draws until there is no fault. The kinds:

    - own, shared, weights: the total reads its own row, reads the group, or has weights
    - quotas, declines, refilled: there are quotas, declines, or both
    - decided: a decision is in force
    - lottery: a column of marks gives the tickets
    - rounded: the total has a way of rounding, or none
    - sized: each group has its own number of seats
    """
    rng = random.Random(f"{kind} {seed}")
    while True:
        has_tenths = rng.random() < 0.15
        roster = _roster(rng, count, has_tenths)
        Path("in.csv").write_text(_with_seats(rng, roster) if kind == "sized" else roster)
        rules = _rules(rng, kind, count)
        Path("rules.toml").write_text(rules)
        result = evaluate(core.load("in.csv", rules="rules.toml"))
        if not result.error:
            declines = rng.choice(DECLINES.get(kind, [0]))
            result = _with_jurys_work(rng, result, declines)
        if _is_of_kind(result, kind):
            within = rng.choice([1, 1, 1, 2] if result.project.declines else [1, 1, 2, 3])
            return Contest(result, within, _steps(rules, has_tenths))

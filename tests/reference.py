"""Slow, plain versions of the rules, written from the manual, to hold the engine against."""

import math
import operator
from fractions import Fraction
from itertools import combinations, groupby


def rounded(value, decimals):
    if value is None:
        return None
    size = math.floor(abs(value) * 10**decimals + Fraction(1, 2))
    return Fraction(size if value >= 0 else -size, 10**decimals)


def digits(value):
    """How many it takes to write a value of up to 12 decimals."""
    whole, rest = divmod(int(abs(value) * 10**12), 10**12)
    return len(str(whole)) + len(f"{rest:012}".rstrip("0"))


_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_COMPARISONS = {"<": operator.lt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_OF_ONE = {"abs": abs, "ceil": math.ceil, "floor": math.floor}
_OF_SEVERAL = {
    "sum": sum,
    "min": min,
    "max": max,
    "mean": lambda values: Fraction(sum(values)) / len(values),
    "sum_highest": lambda values: sum(sorted(values)[-2:]),
    "sum_lowest": lambda values: sum(sorted(values)[:2]),
}


def random_formula(rng, depth):
    """A formula's text, and a function from a row and its group to its value under `skip`."""
    kind = rng.choice(
        ["leaf"] if depth == 0 else ["op", "op", "op", "one", "many", "if", "round", "group"]
    )
    if kind == "leaf":
        if rng.random() < 0.7:
            name = rng.choice("abc")
            return name, lambda row, group: row[name]
        text = rng.choice(["3", "0.7", "12.125", "7"])
        return text, lambda row, group: Fraction(text)
    texts, parts = zip(*(random_formula(rng, depth - 1) for _ in range(4)), strict=True)
    f, g = parts[:2]
    if kind == "op":
        sign = rng.choice("+-*/")
        divisor = f"if({texts[1]} = 0, 1, {texts[1]})" if sign == "/" else texts[1]

        def apply(row, group):
            x, y = f(row, group), g(row, group)
            y = 1 if sign == "/" and y == 0 else y
            return None if None in (x, y) else _ARITHMETIC[sign](Fraction(x), y)

        return f"({texts[0]} {sign} {divisor})", apply
    if kind == "one":
        name = rng.choice(list(_OF_ONE))
        return (
            f"{name}({texts[0]})",
            lambda r, grp: None if (x := f(r, grp)) is None else _OF_ONE[name](x),
        )
    if kind == "round":
        return f"round({texts[0]}, 1)", lambda row, group: rounded(f(row, group), 1)
    if kind == "if":
        sign = rng.choice(list(_COMPARISONS))

        def choose(row, group):
            x, y = f(row, group), g(row, group)
            return parts[2 if None not in (x, y) and _COMPARISONS[sign](x, y) else 3](row, group)

        return f"if({texts[0]} {sign} {texts[1]}, {texts[2]}, {texts[3]})", choose
    name = rng.choice(["min", "max", "mean"] if kind == "group" else list(_OF_SEVERAL))

    def combine(row, group):
        found = (
            [f(r, group) for r in group] if kind == "group" else [p(row, group) for p in parts[:3]]
        )
        present = [value for value in found if value is not None]
        return _OF_SEVERAL[name](present) if present else None

    if kind == "group":
        return f"group_{name}({texts[0]})", combine
    return f"{name}({'2, ' * ('_' in name)}{', '.join(texts[:3])})", combine


def read_row(cells, policies, is_withdrawn):
    """A row's numbers, and whether it is ranked. `policies` goes by column, then by the cell."""
    meanings = {name: by_cell.get(cells[name]) for name, by_cell in policies.items()}
    row = {"g": cells["g"]}
    for name, meaning in meanings.items():
        if meaning is None:
            row[name] = Fraction(cells[name])
        else:
            row[name] = Fraction(0) if meaning == "zero" else None
    is_entered = cells["guest"] == "no" and not is_withdrawn
    row["is_ranked"] = is_entered and "unranked" not in meanings.values()
    row["is_faulty"] = row["is_ranked"] and "error" in meanings.values()
    return row


def ranks(keys, style):
    """`keys` sort ascending."""
    found = []
    for key in keys:
        first, level = 1 + sum(other < key for other in keys), keys.count(key)
        styles = {
            "1224": first,
            "1223": 1 + len({other for other in keys if other < key}),
            "1334": first + level - 1,
            "2.5": first + (level - 1) / 2,
        }
        found.append(styles[style])
    return found


def select(pool, size, quotas):
    """By trying every subset: the members and the contenders, or None if no team is possible.

    The pool is dicts with `row` and `s`. A quota is (is_minimum, count, per, where).
    """

    def is_valid(team):
        for is_minimum, count, per, where in quotas:
            for value in {one[per] for one in pool} if per else [None]:
                found = sum(
                    (not per or one[per] == value) and (not where or one[where] == "y")
                    for one in team
                )
                if found < count if is_minimum else found > count:
                    return False
        return True

    for length in range(min(size, len(pool)), -1, -1):
        if valid := [{one["row"] for one in t} for t in combinations(pool, length) if is_valid(t)]:
            break
    else:
        return None
    members = set()
    for _, level in groupby(sorted(pool, key=lambda one: -one["s"]), lambda one: one["s"]):
        contenders = {
            o["row"] for o in level if any(members | {o["row"]} <= team for team in valid)
        }
        if not any(members | contenders <= team for team in valid):
            return members, contenders
        members |= contenders
    return members, set()

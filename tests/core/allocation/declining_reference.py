"""Who gets the seats that declines free, worked out slowly and with none of the program's code.

A person is a dictionary of cells. `seats` maps names to teams' names, and is changed in place.
A decision is a team's name and a list of names.
"""

from itertools import combinations, groupby


def _counts_for(person, quota):
    _, _, _, where = quota
    return not where or person[where] == "y"


def _tally(people, quota, value):
    _, _, per, _ = quota
    return sum(_counts_for(p, quota) and (not per or p[per] == value) for p in people)


def _values(people, quota):
    _, _, per, _ = quota
    return {person[per] for person in people} if per else {None}


def shortfall(team, members, everyone):
    """How many members its minimums lack; None if a cap is broken."""
    lacking = 0
    for quota in team["quotas"]:
        is_minimum, count, _, _ = quota
        for value in _values(everyone, quota):
            tally = _tally(members, quota, value)
            if is_minimum:
                lacking += max(0, count - tally)
            elif tally > count:
                return None
    return lacking


def _best_additions(team, members, pool):
    """Every set of newcomers that comes nearest to the minimums, and is then the largest."""
    options = []
    for size in range(team["size"] - len(members) + 1):
        for added in combinations(pool, size):
            lacking = shortfall(team, [*members, *added], members + pool)
            if lacking is not None:
                options.append(((lacking, -size), {person["name"] for person in added}))
    best = min(merit for merit, _ in options)
    return [names for merit, names in options if merit == best]


def _ruling(decisions, team, tied, is_shared):
    covering = [(name, order) for name, order in decisions if set(tied) <= set(order)]
    orders = [order for name, order in covering if name == team]
    if is_shared:
        orders += [order for _, order in covering]
    return [name for name in orders[0] if name in tied] if orders else None


def _newcomers(team, members, pool, decisions, was_settled):
    """Their names, and those of any tie that is left open."""
    options = _best_additions(team, members, pool)
    joined = set()

    def fits(names):
        return any(joined.union(names) <= option for option in options)

    for _, level in groupby(pool, lambda person: person["s"]):
        tied = [person["name"] for person in level if fits([person["name"]])]
        if fits(tied):
            joined.update(tied)
        elif team["ties"] != "ask":
            return joined.union(tied if team["ties"] == "all" else ()), None
        elif order := _ruling(decisions, team["name"], tied, is_shared=was_settled):
            for name in order:
                joined.update([name] if fits([name]) else [])
        else:
            return joined, tied
    return joined, None


def refill_from_the_top(people, teams, seats, decisions, settled):
    """`people` are those of one group who may have a seat. Returns the open ties.

    `settled` gathers the names of the teams that have been filled without an open tie.
    """
    people = sorted(people, key=lambda person: -person["s"])
    for number, team in enumerate(teams):
        taken = [earlier["name"] for earlier in teams[: number + 1]]
        members = [person for person in people if seats.get(person["name"]) == team["name"]]
        pool = [p for p in people if seats.get(p["name"]) not in taken and _is_eligible(p, team)]
        if len(members) < team["size"]:
            joined, tied = _newcomers(team, members, pool, decisions, team["name"] in settled)
            seats.update(dict.fromkeys(joined, team["name"]))
            if tied:
                return {(team["name"], frozenset(tied))}
        settled.add(team["name"])
    return set()


def _is_eligible(person, team):
    return not team["eligible"] or person[team["eligible"]] == "y"


def _waits_for(person, team, seats):
    choices = person["choices"].split(";")
    seat = seats.get(person["name"])
    wanted = choices[: choices.index(seat)] if seat else choices
    return team["name"] in wanted and _is_eligible(person, team)


def _with_reserves(team, applicants):
    taken = applicants[: team["size"] - team["reserved"]]
    taken += [p for p in applicants if p not in taken and p["u"] == "y"][: team["reserved"]]
    return taken + [p for p in applicants if p not in taken][: team["size"] - len(taken)]


def _next_on_list(people, team, seats, decisions):
    """The names of those who join now, and those of any tie that is left open."""
    ordered = sorted(people, key=lambda person: -person[team["order"]])
    members = [person for person in ordered if seats.get(person["name"]) == team["name"]]
    waiting = [person for person in ordered if _waits_for(person, team, seats)]
    free = team["size"] - len(members)
    if free <= 0 or not waiting:
        return [], None
    if team["reserved"]:
        taken = _with_reserves(team, [p for p in ordered if p in members or p in waiting])
        return [person["name"] for person in taken if person in waiting], None
    level = [p["name"] for p in waiting if p[team["order"]] == waiting[0][team["order"]]]
    if len(level) <= free or team["ties"] == "all":
        return level, None
    if team["ties"] == "none":
        return [], None
    order = _ruling(decisions, team["name"], level, is_shared=False)
    return (order[:free], None) if order else ([], level)


def refill_from_the_lists(people, teams, seats, decisions):
    """As `refill_from_the_top`, for teams that are chosen."""
    while True:
        offers = [(team["name"], *_next_on_list(people, team, seats, decisions)) for team in teams]
        for team, joining, _ in offers:
            if joining:
                seats.update(dict.fromkeys(joining, team))
                break
        else:
            return {(team, frozenset(tied)) for team, _, tied in offers if tied}

"""Says which of a split's firm rules cannot hold together."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from core.allocation.effort import TooHard
from core.base.messages import Message, excerpt, msg, some, some_things
from core.base.progress import checkpoint
from core.ways.split.firm import firm_start
from core.ways.split.puzzle import Puzzle, make_puzzle
from core.ways.split.terms import MOST_NAMED, Bond, Naming, Pair, Terms, within

Conflict = tuple[str, Message]
"""The key of the rule at fault, and subject is wrong."""
_Rule = tuple[str, Bond | int]
"""`apart` or `together` with a bond, or `pin` with the index of someone who is pinned."""

_MOST_LISTED = 20
_MOST_TRIED = 60
"""The most searches in one round of narrowing a conflict down. More name fewer innocent rules,
and take longer."""


def _who(people: Sequence[int], name: Naming) -> list[object]:
    return some([name(person) for person in sorted(people)[:MOST_NAMED]], len(people))


def _joining(terms: Terms, people: Sequence[int], name: Naming) -> list[object]:
    """What keeps these people together."""
    bonds = list(within(terms.together, set(people)))
    words: list[object] = []
    for bond in bonds[:MOST_NAMED]:
        if isinstance(bond, Pair):
            words.append(
                msg("{first} naming {second}", first=name(bond.first), second=name(bond.second))
            )
        else:
            words.append(excerpt(bond))
    return some_things(words, len(bonds))


def _together_conflicts(
    terms: Terms, unit: Sequence[int], most: int, name: Naming
) -> Iterator[Conflict]:
    pinned = [person for person in unit if person in terms.pins]
    if len({terms.pins[person] for person in pinned}) > 1:
        text = msg(
            "{who} stay together by {tags}, but are pinned to different teams.",
            who=_who(pinned, name),
            tags=_joining(terms, unit, name),
        )
        yield "pin", text
    if len(unit) > most:
        text = msg(
            "{who} stay together by {tags}, but a team holds at most {size}.",
            who=_who(unit, name),
            tags=_joining(terms, unit, name),
            size=most,
        )
        yield "together", text


def _apart_conflict(puzzle: Puzzle, terms: Terms, bond: Bond, name: Naming) -> Message | None:
    units = puzzle.apart[bond]
    joined: list[int] = []
    for unit in set(units):
        joined += puzzle.units[unit]
    holders = list(set(joined).intersection(terms.apart[bond]))
    pinned = Counter(terms.pins[person] for person in holders if person in terms.pins)
    tag = excerpt(bond.column if isinstance(bond, Pair) else bond)
    if len(set(units)) < len(units):
        return msg(
            "“{tag}” keeps {who} apart, but some of them stay together by {tags}.",
            tag=tag,
            who=_who(holders, name),
            tags=_joining(terms, joined, name),
        )
    if len(units) > puzzle.teams:
        return msg(
            "“{tag}” keeps {who} apart, who are more than there are teams.",
            tag=tag,
            who=_who(holders, name),
        )
    if max(pinned.values(), default=0) > 1:
        return msg(
            "“{tag}” keeps {who} apart, but two are pinned to one team.",
            tag=tag,
            who=_who(holders, name),
        )
    return None


def plain_conflicts(
    puzzle: Puzzle, terms: Terms, teams: Sequence[str], name: Naming
) -> Iterator[Conflict]:
    """Those that counting shows. A pin that binds others through a tag is left to the search."""
    most = (int(puzzle.sizes.sum()) + puzzle.teams - 1) // puzzle.teams
    pinned_to = defaultdict[int, list[int]](list)
    for unit in puzzle.units:
        yield from _together_conflicts(terms, unit, most, name)
        for person in unit:
            if person in terms.pins:
                pinned_to[terms.pins[person]].append(person)
    for bond in puzzle.apart:
        if text := _apart_conflict(puzzle, terms, bond, name):
            key = "apart_from" if isinstance(bond, Pair) else "apart"
            yield key, text
    for team, people in sorted(pinned_to.items()):
        if len(people) > most:
            text = msg(
                "{who} are pinned to “{team}”, which holds at most {size}.",
                who=_who(people, name),
                team=excerpt(teams[team]),
                size=most,
            )
            yield "pin", text


def _only(terms: Terms, rules: Sequence[_Rule]) -> Terms:
    kept = set(rules)
    return replace(
        terms,
        apart={bond: who for bond, who in terms.apart.items() if ("apart", bond) in kept},
        together={bond: who for bond, who in terms.together.items() if ("together", bond) in kept},
        pins={person: team for person, team in terms.pins.items() if ("pin", person) in kept},
    )


def _narrowed(rules: list[_Rule], can_hold: Callable[[Sequence[_Rule]], bool]) -> list[_Rule]:
    """Drops halves, then quarters and so on, for as long as the rest still cannot hold.

    This is the deletion filter for a minimal unsatisfiable set, with blocks as in delta debugging.
    """
    size = len(rules)
    while size > 1 and 2 * len(rules) <= size * _MOST_TRIED:
        size = (size + 1) // 2
        start = 0
        while start < len(rules):
            checkpoint()
            fewer = rules[:start] + rules[start + size :]
            if can_hold(fewer):
                start += size
            else:
                rules = fewer
    return rules


def _in_words(rule: _Rule, name: Naming) -> Message:
    key, subject = rule
    if isinstance(subject, int):
        return msg("the pin of {who}", who=name(subject))
    if isinstance(subject, str):
        return msg("“{text}”", text=excerpt(subject))
    if key == "apart":
        return msg(
            "{first} apart from {second}", first=name(subject.first), second=name(subject.second)
        )
    return msg("{first} with {second}", first=name(subject.first), second=name(subject.second))


def hidden_conflict(terms: Terms, people: Sequence[int], teams: int, name: Naming) -> Message:
    """Names some rules that cannot hold together, though they could without any one of them."""
    terms = replace(terms, balance={}, spread={}, friends={})
    inside = set(people)
    rules: list[_Rule] = [("apart", bond) for bond in within(terms.apart, inside)]
    rules += [("together", bond) for bond in within(terms.together, inside)]
    rules += [("pin", person) for person in terms.pins if person in inside]

    def can_hold(kept: Sequence[_Rule]) -> bool:
        try:
            return firm_start(make_puzzle(_only(terms, kept), people, teams)) is not None
        except TooHard:  # the conflict is proven, so the rules that are in doubt stay named
            return True

    rules = _narrowed(rules, can_hold)
    return msg(
        "teams of equal size cannot keep all of these: {rules}. Drop one, or change the number "
        "of teams.",
        rules=some_things([_in_words(rule, name) for rule in rules[:_MOST_LISTED]], len(rules)),
    )

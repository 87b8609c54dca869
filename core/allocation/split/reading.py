"""Reads what a split must take into account: tags, pins, friends, categories and scores."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import polars as pl

from core.allocation.lists import items_in
from core.allocation.model import Contest
from core.base import arrays
from core.base.messages import excerpt, msg
from core.base.problems import Problem, suggestion
from core.base.roles import ColumnKey
from core.exact.ratio import Ratio
from core.frames.frame import Frame
from core.ordering.groups import Divider
from core.readers.purposes.headers import Hint
from core.rules.model import Formula
from core.values.text import folded, joined_texts

Tags = Mapping[str, Sequence[int]]
"""From a tag, as first typed, to the indices of those who have it."""


@dataclass(frozen=True, eq=False)
class Terms:
    """All go by index, and hold only those who are ranked."""

    balance: Mapping[ColumnKey, Ratio]
    spread: Mapping[ColumnKey, Tags]
    apart: Tags
    together: Tags
    pins: Mapping[int, int]
    friends: Mapping[int, Sequence[int]]
    """For each who names any: those who were found."""


def _items(
    contest: Contest, column: Divider, whole: Sequence[str] = ()
) -> Iterator[tuple[int, str, str]]:
    """Each ranked candidate's items, in row order: the index, and the item as typed and folded."""
    rows = contest.ranking.ranked.arg_true()
    known = pl.Series(whole, dtype=pl.String)
    spellings, items = items_in(column.text(rows), contest.all_rules.blank_marks, known)
    cells = pl.DataFrame({"index": rows, "spelling": spellings})
    yield from (
        cells.join(items, "spelling")
        .sort("index", "turn")
        .select("index", "typed", "folded")
        .rows()
    )


def _tags(contest: Contest, formula: Formula | None, is_one_a_cell: bool = False) -> Tags:
    if formula is None:
        return {}
    column = contest.calculator.divider(formula)
    texts = (
        folded(column.text(arrays.indices(len(contest.frame)))).unique().to_list()
        if is_one_a_cell
        else ()
    )
    found: dict[str, tuple[str, list[int]]] = {}
    for index, typed, name in _items(contest, column, texts):
        _, holders = found.setdefault(name, (typed, []))
        holders += [index] if holders[-1:] != [index] else []
    return dict(found[name] for name in sorted(found))


def _pins(contest: Contest, formula: Formula | None) -> dict[int, int]:
    if formula is None:
        return {}
    column, names = contest.calculator.divider(formula), [team.name for team in contest.rules.teams]
    numbers = {name: at for at, name in enumerate(folded(pl.Series(names)))}
    pins, wrong = dict[int, int](), dict[int, str]()
    for index, typed, name in _items(contest, column, list(numbers)):
        if name not in numbers or index in pins:
            wrong[index] = column.text(pl.Series([index]))[0] if index in pins else typed
        pins[index] = numbers.get(name, 0)
    mask = arrays.flags(False, len(contest.frame)).scatter(list(wrong), True) if wrong else None
    if mask is not None:
        contest.findings.mark(
            contest.frame,
            column.key[1],
            mask,
            lambda at: msg(
                "there is no team “{name}”. {hint}",
                name=excerpt(wrong[at]),
                hint=suggestion(wrong[at], names),
            ),
        )
    return pins


def _ways_to_name(frame: Frame) -> list[pl.Series]:
    """By the key, by the whole name in either order, or by one part of it."""
    ways = [frame.text(frame.key)] if frame.key else []
    parts = [frame.text(name) for name in frame.label_columns]
    if len(parts) > 1:
        ways += [joined_texts(parts), joined_texts(parts[::-1])]
    whole_first = sorted(
        frame.label_columns, key=lambda n: frame.guesses[n].hint is not Hint.PERSON
    )
    return ways + [frame.text(name) for name in whole_first]


def _friends(contest: Contest, formulas: Sequence[Formula]) -> dict[int, list[int]]:
    frame, found = contest.frame, defaultdict[int, list[int]](list)
    naming = _ways_to_name(frame) if formulas else []
    known: dict[str, list[int]] = {}
    for texts in reversed(naming):  # the key has the last word
        own = defaultdict(list)
        for index, text in enumerate(folded(texts)):
            own[text].append(index)
        known |= own
    unclear = []
    for column in map(contest.calculator.divider, formulas):
        for index, typed, name in _items(contest, column):
            if len(named := known.get(name, [])) != 1:
                unclear.append((index, column.key[1], typed, len(named)))
            elif named[0] != index and named[0] not in found[index]:
                found[index].append(named[0])

    def describe(at: int) -> Problem:
        index, column, typed, count = unclear[at]
        names = (text for texts in naming for text in texts.drop_nulls().head(5_000))
        text = msg(
            "nobody is called “{name}”, so this wish is left out. {hint}",
            name=excerpt(typed),
            hint=suggestion(typed, names),
        )
        if count:
            text = msg(
                "several are called “{name}”, so this wish is left out. Use their keys.",
                name=excerpt(typed),
            )
        return frame.problem(index, column, text)

    contest.findings.warn_each(range(len(unclear)), describe)
    return dict(found)


def read_terms(contest: Contest) -> Terms:
    rules, ranked, calculator = contest.rules.split, contest.ranking.ranked, contest.calculator
    assert rules
    return Terms(
        {
            calculator.divider(f).key: calculator.calculate(f, ranked).only(ranked)
            for f in rules.balance
        },
        {calculator.divider(f).key: _tags(contest, f, is_one_a_cell=True) for f in rules.spread},
        _tags(contest, rules.apart),
        _tags(contest, rules.together),
        _pins(contest, rules.pin),
        _friends(contest, rules.friends),
    )

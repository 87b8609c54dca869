"""Asks about rows of one group that have the same name, and the same id or e-mail address.

In a form's export that has no names, the id or the address is enough, unless another id differs.
The steps go from cheap to dear: a sample of each column, the hashes of the ids, and then the names.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import polars as pl

from core.base import arrays
from core.base.answers import Accept, Withdraw, answer
from core.base.cache import Cache
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion
from core.base.messages import Message, excerpt, msg, some, some_things
from core.base.names import fold
from core.base.purposes import Purpose
from core.frames.derived import DerivedFrame
from core.frames.frame import Frame
from core.frames.look_alikes import letters_of
from core.frames.roster import Roster
from core.readers.purposes.headers import Hint, read_header, says_id, says_name, says_whole_name
from core.readers.purposes.questions import says_forms_time
from core.readers.purposes.samples import Form, take_sample
from core.rules.model import Rules
from core.standings.standing import Standing
from core.values.date import moments_by_reading
from core.values.text import folded, joined_keys, joined_texts

_SAMPLED_ROWS = 2_000
"""How many cells say what a column holds. More would slow every large roster down."""
_WIDEST_SPREAD = 16
"""Ids up to this far apart on average are ticked off, at a byte for each possible one."""
_SHORTEST_BARE_ID = 5
"""Under a header that says nothing, fewer digits may be a mark or a year."""
_NEARLY_ALL = 0.9
"""If fewer people than this share have an id to themselves, it is a number within the class."""
_MOST = 0.5
"""A column that tells no more than this share of the people apart is no id."""
_ANSWER_NUMBER = "(?:response |respondent |submission )?id|[#№]|no[.]?|ид|идентификатор"
"""A form numbers its answers under such a header, so a second answer has a new number."""


def _is_address(roster: Roster, name: str) -> bool:
    values = roster.columns[name].head(_SAMPLED_ROWS)
    if values.dtype != pl.String or not values.str.contains("@", literal=True).any():
        return False
    return take_sample(values).form is Form.ADDRESSES


def _may_be_an_id(roster: Roster, name: str) -> bool:
    cells = roster.as_cells(name)
    if cells.purpose:
        return cells.purpose is Purpose.ID
    headers = (name, *cells.aliases)
    if name in roster.typed and not any(map(says_id, headers)):
        return False
    sample = take_sample(cells.values)
    hints = set(map(read_header, headers))
    if Hint.ID in hints or (any(map(says_whole_name, headers)) and not sample.has_letters):
        return True
    is_long = all(cell.isdigit() and len(cell) >= _SHORTEST_BARE_ID for cell in sample.cells)
    is_code = is_long or sample.form in (Form.CODES, Form.PADDED)
    return hints == {Hint.NONE} and is_code and sample.distinct > _MOST


def _may_be_a_name(roster: Roster, name: str) -> bool:
    """Rules out marks and codes, so that a roster of only those needs no guessing."""
    cells = roster.as_cells(name)
    if name in roster.typed or cells.values.dtype != pl.String:
        return False
    if cells.purpose or name in roster.purposes_in_rules:
        return True
    has_words = not cells.values.head(_SAMPLED_ROWS).str.contains(r"\d").all()
    return has_words or any(map(says_name, (name, *cells.aliases)))


def _has_repeats(values: pl.Series) -> bool:
    """Ticking numbers off, or sorting hashes, is far quicker than counting different values."""
    values = values.drop_nulls()
    if values.dtype == pl.String:
        values = values.str.to_lowercase().hash()
    least, most = arrays.extremes(values)
    if most - least < _WIDEST_SPREAD * len(values):
        slots = values if values.dtype == pl.UInt64 else values.cast(pl.Int64)
        ticks = arrays.repeat(0, most - least + 1, pl.UInt8).scatter(slots - least, 1)
        return ticks.sum() < len(values)
    ascending = values.sort()
    return (ascending[1:] == ascending[:-1]).any()


def _is_rolled_up_by(standings: Iterable[Standing], names: set[str]) -> bool:
    """Whether a standing rolls these columns up, and so expects several rows of one person."""
    for standing in standings:
        derivation = standing.rules.derivation
        if derivation is None:
            continue
        formulas = (*derivation.per, *derivation.sides)
        roster = standing.with_sources()[-1].frame
        if any(roster.find(formula.source) in names for formula in formulas):
            return True
    return False


def _ids_per_person(ids: pl.Series, names: pl.Series) -> float:
    """How many different ids there are for each person: 1 if no two names have the same id."""
    people = pl.DataFrame({"id": ids, "name": names}).drop_nulls().unique()
    return people["id"].n_unique() / max(len(people), 1)


def _persons(roster: Roster, column: str, names: pl.Series, rules: Rules) -> pl.Series | None:
    """Equal for the rows of one person. None if the column tells nobody apart after all."""
    ids = folded(roster.text(column))
    if _is_address(roster, column):
        return joined_keys([arrays.null_unless(ids, ids.str.contains("@", literal=True)), names])
    is_blank = ids.is_in(list(map(fold, rules.blank_marks))) | ~ids.str.contains(r"[\p{L}1-9]")
    ids = arrays.null_unless(ids, ~is_blank)
    if _ids_per_person(ids, names) < _NEARLY_ALL:
        groups = [folded(roster.text(name)) for name in roster.columns_for(Purpose.GROUP)]
        ids = joined_keys([ids, *(group.fill_null("") for group in groups)])
    return joined_keys([ids, names]) if _ids_per_person(ids, names) > _MOST else None


def _roster_indices(frame: Frame) -> pl.Series | None:
    """None if the entrants are not the roster's own candidates."""
    indices = arrays.indices(len(frame))
    while isinstance(frame, DerivedFrame):
        if frame.named_by:
            return None
        indices = frame.first.gather(indices)
        frame = frame.source
    return indices


def _same_persons(standing: Standing, persons: pl.Series) -> list[list[int]]:
    """The roster's indices of each person who competes twice in one group."""
    indices = _roster_indices(standing.frame)
    if indices is None:
        return []
    rows = pl.DataFrame(
        {"index": indices, "person": persons.gather(indices), "group": standing.groups.every()}
    )
    rows = rows.filter(standing.ranked).drop_nulls()
    rows = rows.filter(pl.struct("person", "group").is_duplicated())
    return rows.group_by("person", "group", maintain_order=True).agg("index")["index"].to_list()


def _by_date(roster: Roster, name: str, persons: list[list[int]]) -> list[list[int]] | None:
    """Each person's rows, the earliest first, if all readings of the column agree on that."""
    rows = [index for indices in persons for index in indices]
    texts = roster.text(name)
    known = {*texts.head(_SAMPLED_ROWS).drop_nulls(), *texts.gather(rows).fill_null("")}
    orders = []
    for moments in moments_by_reading(known):
        times = {index: moments[texts[index]] for index in rows}
        if any(len({times[index] for index in indices}) < len(indices) for indices in persons):
            return None
        orders.append([sorted(indices, key=times.__getitem__) for indices in persons])
    return orders[0] if orders and all(order == orders[0] for order in orders) else None


def _in_order(roster: Roster, persons: list[list[int]]) -> tuple[list[list[int]], Message, Message]:
    """Each person's rows, with the words for keeping the last one and for keeping the first."""
    dated = [
        name
        for name, guess in roster.guesses.items()
        if guess.sample.form in (Form.MOMENTS, Form.DATES)
    ]
    for name in list(filter(says_forms_time, dated)) or dated:
        if by_date := _by_date(roster, name, persons):
            return by_date, msg("Only the latest"), msg("Only the first")
    return [sorted(rows) for rows in persons], msg("Only the lower row"), msg("Only the upper row")


def _who(roster: Roster, indices: Sequence[int]) -> Message:
    rows = some_things([index + 1 for index in indices[:NAMED]], len(indices))
    return msg("{who} (rows {rows})", who=roster.label(indices[0]), rows=rows)


def _doubt(
    roster: Roster, column: str, persons: list[list[int]], open_ones: Sequence[int]
) -> Doubt:
    persons = [persons[position] for position in open_ones]
    ids = roster.ids.to_list()
    in_order, keep_last, keep_first = _in_order(roster, persons)
    earlier = tuple(ids[index] for indices in in_order for index in indices[:-1])
    later = tuple(ids[index] for indices in in_order for index in indices[1:])
    who = some([_who(roster, indices) for indices in persons[:NAMED]], len(persons))
    if _name_columns(roster):
        question = msg(
            "The same name and “{column}” come more than once: {who}. Which rows count?",
            column=excerpt(column),
            who=who,
        )
    else:
        question = msg(
            "The same “{column}” comes more than once: {who}. Which rows count?",
            column=excerpt(column),
            who=who,
        )
    return Doubt(
        question,
        roster.place(persons[0][1], column),
        roster.ref(persons[0][1]),
        advice=msg(
            "To keep only the last, name that column as “key” in the rules, and add "
            'repeats = "row() desc".'
        ),
        answers=(
            answer(keep_last, Withdraw(earlier)),
            answer(keep_first, Withdraw(later)),
            answer(msg("Count both"), Accept()),
        ),
    )


def _id_columns(roster: Roster) -> list[str]:
    return [
        name for name in roster.columns if _is_address(roster, name) or _may_be_an_id(roster, name)
    ]


def _repeating(roster: Roster, columns: Iterable[str], cache: Cache) -> Iterator[str]:
    for name in columns:
        values = roster.columns[name]
        is_known_to_differ = name == roster.key and not _is_address(roster, name)
        if not is_known_to_differ and cache.get("repeats", [values], partial(_has_repeats, values)):
            yield name


def twice_suspicions(
    roster: Roster, standings: Sequence[Standing], is_copied: pl.Series, cache: Cache
) -> Iterator[Suspicion]:
    """`is_copied` is true for the rows of a file's copy, which are asked about as a whole."""
    contests = list(filter(_is_contest_of_candidates, standings))
    if not contests:
        return
    is_from_a_form = any(map(says_forms_time, roster.columns))
    if not (is_from_a_form or any(_may_be_a_name(roster, name) for name in roster.columns)):
        return
    id_columns = _id_columns(roster)
    if not id_columns:
        return
    name_columns = _name_columns(roster)
    if _is_rolled_up_by(standings, {*name_columns, *id_columns}):
        return
    id_columns = [name for name in id_columns if name not in name_columns]
    for column in _repeating(roster, id_columns, cache):
        names = _names(roster, column, is_from_a_form)
        if names is not None:
            yield from _by_id(roster, contests, column, arrays.null_unless(names, ~is_copied))


def _name_columns(roster: Roster) -> list[str]:
    return [name for name in roster.name_columns if roster.purpose(name) is Purpose.NAME]


def _names(roster: Roster, id_column: str, is_from_a_form: bool) -> pl.Series | None:
    """In a form that asks for no name, an id that mostly differs stands in for it."""
    if name_columns := _name_columns(roster):
        return letters_of(folded(joined_texts([roster.text(name) for name in name_columns])))
    if is_from_a_form and roster.guesses[id_column].sample.distinct > _MOST:
        columns = (id_column, *_telling_apart(roster))
        return folded(joined_texts([roster.text(name) for name in columns]))
    return None


def _telling_apart(roster: Roster) -> list[str]:
    """Rows that differ in these are different people, such as siblings with a parent's address."""
    columns = [*roster.key_columns, *roster.columns_for(Purpose.ID)]
    if roster.wanted_label:
        columns += roster.label_columns
    return [
        name
        for name in columns
        if not (re.fullmatch(_ANSWER_NUMBER, fold(name)) or _is_address(roster, name))
    ]


def _is_contest_of_candidates(standing: Standing) -> bool:
    """Whether it ranks or places the roster's own candidates, so that a second row can win."""
    if not (standing.rules.order or standing.rules.teams):
        return False
    return _roster_indices(standing.frame) is not None


def _by_id(
    roster: Roster, contests: Sequence[Standing], column: str, names: pl.Series
) -> Iterator[Suspicion]:
    persons = _persons(roster, column, names, contests[0].all_rules)
    if persons is None:
        return
    for standing in contests:
        if twice := _same_persons(standing, persons):
            ids = roster.ids.to_list()
            subjects = [f"rows {sorted(ids[index] for index in rows)}" for rows in twice]
            yield Suspicion(DoubtKind.TWICE, subjects, partial(_doubt, roster, column, twice))

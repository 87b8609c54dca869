"""A candidate's whole explanation: in sections of sentences, as text, and as data."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from core.base.messages import Message, msg, tr
from core.base.roles import Role
from core.explain.members import level_tables, member_rows, member_sentences
from core.explain.needed import find_question, needed, why_unknown
from core.explain.placing import decider, rank_sentences
from core.explain.scores import score_sentences
from core.explain.shared_points import sharing_sentences
from core.explain.teams import team_sections
from core.explain.values import Person, Sentence
from core.standings.result import Result
from core.standings.standing import Standing

FORMAT = 1


@dataclass(frozen=True)
class Section:
    """The sentences under one heading."""

    topic: Role
    """The role of the listed column that it is about."""
    title: Message
    sentences: list[Sentence]
    table: Sequence[Sequence[str]] = ()
    """Titles, and then rows. It names others, so it is never published."""


def _about_readings(person: Person) -> list[Sentence]:
    if len(person.standing.all_rules.standings) == 1:
        return []
    from core.explain.readings import reading_sentences

    return reading_sentences(person)


def _about_lookups(person: Person) -> list[Sentence]:
    if not person.standing.all_rules.lookups:
        return []
    from core.explain.lookups import lookup_sentences

    return list(lookup_sentences(person))


def _about_members(person: Person) -> Iterator[Section]:
    frame = person.standing.frame
    for level in level_tables(person):
        table = [["", *level.titles]]
        for index, values in level.rows:
            figures = [tr("{text}", text=value) for value in values]
            table.append([frame.label(index).local(), *figures])
        lead = Sentence(msg("In the matches among those who were level:"))
        yield Section(Role.RANK, msg("Head-to-head"), [lead], table)
    yield Section(Role.CELL, msg("Members"), member_sentences(person))


def _all_sections(person: Person, with_names: bool) -> Iterator[Section]:
    yield Section(Role.RANK, msg("Rank"), rank_sentences(person, with_names))
    readings = _about_readings(person) if with_names else []
    yield Section(Role.CELL, msg("Readings"), readings)
    yield Section(Role.SCORE, msg("Scores"), score_sentences(person) + sharing_sentences(person))
    if with_names:
        yield Section(Role.CELL, msg("Looked up"), _about_lookups(person))
    if with_names and not readings:
        yield from _about_members(person)
    if person.standing.rules.bands:
        from core.explain.bands import band_sentences

        yield Section(Role.BAND, msg("Band"), band_sentences(person))
    for title, sentences in team_sections(person, with_names):
        yield Section(Role.TEAM, title, sentences)


def sections(standing: Standing, index: int, with_names: bool = True) -> list[Section]:
    """Without names, nobody but the candidate can be told from the sentences."""
    person = Person(standing, index)
    return [section for section in _all_sections(person, with_names) if section.sentences]


def needed_sentence(result: Result, index: int, team: int, column: str) -> Message:
    standing = result.standing(result.rules.top.name)
    name = standing.team_names[team]
    if standing.allocation and standing.allocation.decliner(index):
        return msg("Declined, and so is offered no seat.")
    if why := why_unknown(standing, column):
        return why
    value = needed(result, index, team, column)
    if value is None:
        return msg(
            "No value of {column} was found that alone gives a seat in “{team}”.",
            column=column,
            team=name,
        )
    has_seat = standing.allocation and team in standing.allocation.teams_of(index)
    if has_seat and Fraction(value) == standing.columns[column][index]:
        return msg("Already selected for “{team}”.", team=name)
    spell = standing.frame.typed[column].type.spell
    return msg(
        "{column} would have to be {value} for a seat in “{team}”. It is {today}.",
        column=column,
        value=spell(Fraction(value)) if spell else value,
        team=name,
        today=standing.frame.cell(index, column) or msg("blank"),
    )


def _table_lines(table: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, cells)) for cells in zip(*table, strict=True)]
    for name, *figures in table:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        yield "    " + "  ".join(cells)


def explanation_text(
    result: Result, standing: Standing, index: int, team: str | None, column: str | None
) -> str:
    lines = [str(standing.frame.label_with_row(index))]
    for section in sections(standing, index):
        lines += ["", str(section.title)]
        lines += [f"  {sentence.text}" for sentence in section.sentences]
        lines += _table_lines(section.table)
    if team is not None and column is not None:
        lines += ["", str(needed_sentence(result, index, *find_question(standing, team, column)))]
    return "\n".join(lines) + "\n"


def _neighbour(person: Person, step: int) -> dict[str, object] | None:
    standing = person.standing
    if (index := standing.ranking.neighbour(person.index, step)) is None:
        return None
    entry = decider(person, Person(standing, index))
    return {
        "row": index + 1,
        "decided_by": None if entry is None else standing.rules.order[entry].source,
    }


def _rank_number(rank: str | None) -> int | float | None:
    if rank is None:
        return None
    return int(rank) if rank.isdigit() else float(rank)  # a half is exact as a float


def _team_outcomes(standing: Standing, index: int) -> list[dict[str, object]]:
    if standing.allocation is None:
        return []
    return [
        {"team": name, "outcome": standing.allocation.outcome(index, number)}
        for number, name in enumerate(standing.team_names)
    ]


def explanation_data(
    result: Result, standing: Standing, index: int, team: str | None, column: str | None
) -> dict[str, object]:
    person = Person(standing, index)
    data: dict[str, object] = {
        "format": FORMAT,
        "row": index + 1,
        "rank": _rank_number(person.rank),
        "above": _neighbour(person, -1),
        "below": _neighbour(person, 1),
        "teams": _team_outcomes(standing, index),
        "needed": None,
    }
    if team is not None and column is not None:
        data["needed"] = needed(result, index, *find_question(standing, team, column))
    if standing.derived_from:
        data["members"] = (member_rows(standing, index) + 1).to_list()
    return data

"""A candidate's whole explanation: in sections of sentences, as text, and as data."""

from dataclasses import dataclass
from fractions import Fraction

from core.base.messages import Message, msg
from core.base.roles import Role
from core.explain.needed import find_question, needed
from core.explain.placing import band_sentences, decider, rank_sentences
from core.explain.scores import score_sentences
from core.explain.seats import Seat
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


def sections(standing: Standing, index: int, with_names: bool = True) -> list[Section]:
    """Without names, nobody but the candidate can be told from the sentences."""
    person = Person(standing, index)
    found = [
        Section(Role.RANK, msg("Rank"), rank_sentences(person, with_names)),
        Section(Role.SCORE, msg("Scores"), score_sentences(person)),
        Section(Role.BAND, msg("Band"), band_sentences(person)),
    ]
    for number, team in enumerate(standing.rules.teams if standing.allocation else ()):
        sentences = Seat(person, number, with_names).sentences()
        found.append(Section(Role.TEAM, msg("{text}", text=team.name), sentences))
    return [section for section in found if section.sentences]


def needed_sentence(result: Result, index: int, team: int, column: str) -> Message:
    standing = result.standing()
    value, name = needed(result, index, team, column), standing.team_names[team]
    if value is None:
        return msg(
            "No value of {column} was found that alone gives a seat in “{team}”.",
            column=column,
            team=name,
        )
    if (
        standing.allocation
        and standing.allocation.seat[index] == team
        and Fraction(value) == standing.columns[column][index]
    ):
        return msg("Already selected for “{team}”.", team=name)
    return msg(
        "{column} would have to be {value} for a seat in “{team}”. It is {today}.",
        column=column,
        value=spell(Fraction(value))
        if (spell := standing.frame.typed[column].type.spell)
        else value,
        team=name,
        today=standing.frame.cell(index, column) or msg("blank"),
    )


def explanation_text(
    result: Result, standing: Standing, index: int, team: str | None, column: str | None
) -> str:
    lines = [str(standing.frame.label_with_row(index))]
    for section in sections(standing, index):
        lines += ["", str(section.title), *(f"  {s.text}" for s in section.sentences)]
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


def explanation_data(
    result: Result, standing: Standing, index: int, team: str | None, column: str | None
) -> dict[str, object]:
    person = Person(standing, index)
    question = None if team is None or column is None else find_question(standing, team, column)
    rank = person.rank
    return {
        "format": FORMAT,
        "row": index + 1,
        "rank": rank and (int(rank) if rank.isdigit() else float(rank)),  # a half is exact
        "above": _neighbour(person, -1),
        "below": _neighbour(person, 1),
        "teams": [
            {"team": name, "outcome": standing.allocation.outcome(index, number)}
            for number, name in enumerate(standing.team_names)
            if standing.allocation
        ],
        "needed": needed(result, index, *question) if question else None,
    }

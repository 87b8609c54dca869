"""A candidate's whole explanation: in sections of sentences, as text, and as data."""

from dataclasses import dataclass
from fractions import Fraction

from core.base.messages import Message, msg
from core.explain.needed import find_question, needed
from core.explain.placing import band_sentences, decider, rank_sentences
from core.explain.scores import score_sentences
from core.explain.seats import Seat
from core.explain.values import Person, Sentence
from core.standings.result import Result

FORMAT = 1


@dataclass(frozen=True)
class Section:
    topic: str
    """The role of the listed column that it is about."""
    title: Message
    sentences: list[Sentence]


def sections(result: Result, index: int, with_names: bool = True) -> list[Section]:
    """Without names, nobody but the candidate can be told from the sentences."""
    person = Person(result, index)
    found = [
        Section("rank", msg("Rank"), rank_sentences(person, with_names)),
        Section("score", msg("Scores"), score_sentences(person)),
        Section("band", msg("Band"), band_sentences(person)),
    ]
    for number, team in enumerate(result.rules.teams if result.selection else ()):
        sentences = Seat(person, number, with_names).sentences()
        found.append(Section("team", msg("{text}", text=team.name), sentences))
    return [section for section in found if section.sentences]


def needed_sentence(result: Result, index: int, team: int, column: str) -> Message:
    value, name = needed(result, index, team, column), result.rules.teams[team].name
    if value is None:
        return msg(
            "No value of {column} was found that alone gives a seat in “{team}”.",
            column=column,
            team=name,
        )
    if (
        Seat(Person(result, index), team).outcome() == "selected"
        and Fraction(value) == result.scope.columns[column][index]
    ):
        return msg("Already selected for “{team}”.", team=name)
    return msg(
        "{column} would have to be {value} for a seat in “{team}”. It is {today}.",
        column=column,
        value=value,
        team=name,
        today=result.roster.cell(index, column) or msg("blank"),
    )


def explanation_text(result: Result, index: int, team: str | None, column: str | None) -> str:
    heading = result.roster.label(index)
    if result.roster.label_column:
        heading = msg("{who} (row {row})", who=heading, row=index + 1)
    lines = [str(heading)]
    for section in sections(result, index):
        lines += ["", str(section.title), *(f"  {s.text}" for s in section.sentences)]
    if team is not None and column is not None:
        lines += ["", str(needed_sentence(result, index, *find_question(result, team, column)))]
    return "\n".join(lines) + "\n"


def _neighbour(person: Person, step: int) -> dict[str, object] | None:
    result = person.result
    if (index := result.ranking.neighbour(person.index, step)) is None:
        return None
    entry = decider(person, Person(result, index))
    return {
        "row": index + 1,
        "decided_by": None if entry is None else result.rules.order[entry].source,
    }


def explanation_data(
    result: Result, index: int, team: str | None, column: str | None
) -> dict[str, object]:
    person = Person(result, index)
    question = None if team is None or column is None else find_question(result, team, column)
    rank = person.rank
    return {
        "format": FORMAT,
        "row": index + 1,
        "rank": rank and (int(rank) if rank.isdigit() else float(rank)),  # a half is exact
        "above": _neighbour(person, -1),
        "below": _neighbour(person, 1),
        "teams": [
            {"team": known.name, "outcome": Seat(person, number).outcome()}
            for number, known in enumerate(result.rules.teams)
        ],
        "needed": needed(result, index, *question) if question else None,
    }

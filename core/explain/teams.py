"""What is said of a candidate and the teams, whichever way they were filled."""

from collections.abc import Iterator

from core.base.messages import Message, msg
from core.explain.seats import Seat
from core.explain.values import Person, Sentence


def team_sections(
    person: Person, with_names: bool = True
) -> Iterator[tuple[Message, list[Sentence]]]:
    """Each is a title and its sentences. Modules that load numpy are loaded only if needed."""
    rules = person.standing.rules
    if person.standing.allocation is None:
        return
    if rules.choices:
        from core.explain.choices import choice_sentences

        yield msg("Choices"), list(choice_sentences(person))
    elif rules.split:
        from core.explain.split import split_sentences

        yield msg("Team"), list(split_sentences(person, with_names))
    else:
        for number, team in enumerate(rules.teams):
            yield msg("{text}", text=team.name), Seat(person, number, with_names).sentences()


def about_team(person: Person, team: int) -> list[Sentence]:
    if person.standing.rules.choices:
        from core.explain.choices import choice_sentence

        return [choice_sentence(person, team)]
    return (
        next(team_sections(person))[1]
        if person.standing.rules.split
        else Seat(person, team).sentences()
    )

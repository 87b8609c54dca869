"""The words for each kind of entrant.

Other sentences take them only whole, as "12 schools". Most avoid the noun altogether, since a
language with cases would need the sentence once for each noun.
"""

from collections.abc import Sequence
from dataclasses import replace

from core.base.messages import Message, msg, msgn, some, some_things
from core.rules.model import Noun

_PEOPLE: dict[Noun, tuple[Message, Message]] = {
    "candidates": (msg("Candidates"), msgn("{n} candidate", "{n} candidates", 0)),
    "pupils": (msg("Pupils"), msgn("{n} pupil", "{n} pupils", 0)),
    "students": (msg("Students"), msgn("{n} student", "{n} students", 0)),
    "applicants": (msg("Applicants"), msgn("{n} applicant", "{n} applicants", 0)),
    "contestants": (msg("Contestants"), msgn("{n} contestant", "{n} contestants", 0)),
    "players": (msg("Players"), msgn("{n} player", "{n} players", 0)),
    "athletes": (msg("Athletes"), msgn("{n} athlete", "{n} athletes", 0)),
    "readers": (msg("Readers"), msgn("{n} reader", "{n} readers", 0)),
    "judges": (msg("Judges"), msgn("{n} judge", "{n} judges", 0)),
    "teachers": (msg("Teachers"), msgn("{n} teacher", "{n} teachers", 0)),
}
"""Each noun's title and its counted form."""
_THINGS: dict[Noun, tuple[Message, Message]] = {
    "classes": (msg("Classes"), msgn("{n} class", "{n} classes", 0)),
    "groups": (msg("Groups"), msgn("{n} group", "{n} groups", 0)),
    "schools": (msg("Schools"), msgn("{n} school", "{n} schools", 0)),
    "clubs": (msg("Clubs"), msgn("{n} club", "{n} clubs", 0)),
    "teams": (msg("Teams"), msgn("{n} team", "{n} teams", 0)),
    "countries": (msg("Countries"), msgn("{n} country", "{n} countries", 0)),
    "regions": (msg("Regions"), msgn("{n} region", "{n} regions", 0)),
    "boats": (msg("Boats"), msgn("{n} boat", "{n} boats", 0)),
    "matches": (msg("Matches"), msgn("{n} match", "{n} matches", 0)),
    "rows": (msg("Rows"), msgn("{n} row", "{n} rows", 0)),
    "entries": (msg("Entries"), msgn("{n} entry", "{n} entries", 0)),
}
_WORDS = _PEOPLE | _THINGS


def noun_title(noun: Noun) -> Message:
    """Such as "Schools"."""
    title, _ = _WORDS[noun]
    return title


def part_of(noun: Noun, count: int, entrants: int) -> Message:
    """Such as "7 of 50". Korean counts people and things by different words."""
    if noun in _PEOPLE:
        return msg("{count} of {entrants}", count=count, entrants=entrants)
    return msg("{count} out of {entrants}", count=count, entrants=entrants)


def counted(noun: Noun, count: int) -> Message:
    """Such as "12 schools"."""
    _, phrase = _WORDS[noun]
    return replace(phrase, args={"n": count})


def some_of(noun: Noun, names: Sequence[object], total: int) -> list[object]:
    """The first entrants' names, followed by a count of the rest."""
    return some(names, total) if noun in _PEOPLE else some_things(names, total)


def are_people(noun: Noun) -> bool:
    """Korean counts people with a word of their own, so a bare count suits only them."""
    return noun in _PEOPLE

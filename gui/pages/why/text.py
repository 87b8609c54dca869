"""What the Why panel says: one entrant explained, or two side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.messages import tr
from core.base.templates import render
from core.explain.explanation import sections
from core.explain.placing import versus
from core.explain.teams import team_sections
from core.explain.values import Person, Sentence
from core.standings.standing import Standing
from core.tables import listing


@dataclass(frozen=True)
class _Row:
    cells: Sequence[str]
    is_marked: bool


@dataclass(frozen=True)
class _Part:
    title: str = ""
    sentences: Sequence[str] = ()
    rows: Sequence[_Row] = ()


def _html(heading: str, parts: Sequence[_Part] = (), hint: str = "") -> str:
    return "".join(render("why.html", heading=heading, parts=parts, hint=hint))


def hint_only(heading: str, hint: str) -> str:
    return _html(heading, hint=hint)


def explain_one(standing: Standing, index: int) -> str:
    parts = []
    for section in sections(standing, index):
        sentences = [sentence.text.local() for sentence in section.sentences]
        rows = [_Row(cells, is_marked=number == 0) for number, cells in enumerate(section.table)]
        parts.append(_Part(section.title.local(), sentences, rows))
    return _html(standing.frame.label(index).local(), parts)


def _side_by_side(standing: Standing, ahead: Person, behind: Person) -> _Part:
    """What put one before the other, and their cells, with those that differ marked."""
    sentences = []
    if ahead.rank and behind.rank and ahead.group == behind.group:
        sentences.append(tr("{who}: {what}", who=ahead.name, what=versus(ahead, behind).text))
    rows = []
    for listed in listing.listed_columns(standing, with_row=True):
        left = listed.text(ahead.rows)[0] or ""
        right = listed.text(behind.rows)[0] or ""
        rows.append(_Row([listed.title.local(), left, right], is_marked=left != right))
    return _Part("", sentences, rows)


def _reason(person: Person, sentences: Sequence[Sentence]) -> str:
    text = " ".join(sentence.text.local() for sentence in sentences)
    return tr("{who}: {what}", who=person.name, what=text)


def _about_teams(people: Sequence[Person]) -> list[_Part]:
    """They may have different sections, as when one of them has declined."""
    reasons: dict[str, list[str]] = {}
    for person in people:
        for title, sentences in team_sections(person):
            if sentences:
                reasons.setdefault(title.local(), []).append(_reason(person, sentences))
    return [_Part(title, texts) for title, texts in reasons.items()]


def compare_two(standing: Standing, indices: Sequence[int]) -> str:
    people = [Person(standing, index) for index in indices]
    ahead, behind = sorted(people, key=lambda person: person.place)
    parts = [_side_by_side(standing, ahead, behind), *_about_teams([ahead, behind])]
    return _html(f"{ahead.name.local()} · {behind.name.local()}", parts)

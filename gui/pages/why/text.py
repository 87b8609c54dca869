"""What the Why panel says: one entrant explained, or two side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.base.messages import tr
from core.base.templates import render
from core.explain.explanation import sections
from core.explain.placing import versus
from core.explain.teams import team_sections
from core.explain.values import Person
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
    parts = [
        _Part(
            section.title.local(),
            [sentence.text.local() for sentence in section.sentences],
            [_Row(cells, is_marked=not at) for at, cells in enumerate(section.table)],
        )
        for section in sections(standing, index)
    ]
    return _html(standing.frame.label(index).local(), parts)


def compare_two(standing: Standing, indices: Sequence[int]) -> str:
    one, other = pair = sorted(
        (Person(standing, index) for index in indices), key=lambda p: p.place
    )
    lead, rows = [], []
    if one.rank and other.rank and one.group == other.group:
        lead.append(tr("{who}: {what}", who=one.name, what=versus(one, other).text))
    for listed in listing.listed_columns(standing, with_row=True):
        left, right = (listed.text(person.rows)[0] or "" for person in pair)
        rows.append(_Row([listed.title.local(), left, right], left != right))
    parts = [_Part("", lead, rows)]
    for both in zip(team_sections(one), team_sections(other), strict=True):
        reasons = [" ".join(sentence.text.local() for sentence in own) for _, own in both]
        lines = [
            tr("{who}: {what}", who=p.name, what=why) for p, why in zip(pair, reasons, strict=True)
        ]
        parts.append(_Part(both[0][0].local(), lines))
    return _html(f"{one.name.local()} · {other.name.local()}", parts)

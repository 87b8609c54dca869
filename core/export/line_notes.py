"""What the bands' lines came to, for the protocol and the web page."""

from collections.abc import Callable, Iterator

from core.base.messages import Message, msg, quote, tr
from core.base.progress import checkpoint
from core.base.roles import BAND
from core.explain.band_ties import BandTie, band_ties
from core.explain.lines import Lines
from core.explain.score_table import share_text
from core.explain.values import quote_from
from core.export.privacy import AllowList
from core.standings.bands import first_key
from core.standings.standing import Standing

_MOST_GROUPS = 50
"""With more groups, the notes would be longer than anyone reads, and only ties are noted."""
_MOST_TIES = 200


def _counts(lines: Lines, allowed: AllowList) -> Iterator[Message]:
    """How many have each band. The last score that has it is given only if it is published."""
    standing = lines.standing
    key = standing.rules.order[0].formula
    values = first_key(standing, standing.compared)
    assert values is not None
    holders = lines.holders()
    for line in lines.lines:
        members = holders[line.number]
        text = msg(
            "“{band}” goes to {count} of {entrants} ({share}).",
            band=quote(line.band.name, BAND),
            count=len(members),
            entrants=len(lines.listed),
            share=quote(share_text(len(members), len(lines.listed)), BAND),
        )
        last = values[members[-1]] if len(members) else None
        if last is not None:
            score = quote_from(standing.plan.nodes[key], lines.notation.text(last))
            with_score = msg("{text} The last of them has {score}.", text=text, score=score)
            text = with_score if allowed.allows(with_score) else text
        yield text


def _tie_sentence(tie: BandTie) -> Message:
    if tie.is_taken_in:
        return msg(
            "{tie} It is taken in, so {count} get it and not {other}.",
            tie=tie.text,
            count=tie.count_with,
            other=tie.count_without,
        )
    return msg(
        "{tie} It is left out, so {count} get it and not {other}.",
        tie=tie.text,
        count=tie.count_without,
        other=tie.count_with,
    )


def _notes(standing: Standing, allowed: AllowList) -> list[tuple[int, Message]]:
    """Each with its group."""
    notes = []
    has_values = first_key(standing, standing.compared) is not None
    if has_values and len(standing.groups) <= _MOST_GROUPS:
        for group in (standing.ranking.entrants > 0).arg_true():
            checkpoint()
            notes += [(group, text) for text in _counts(Lines(standing, group), allowed)]
    notes += [(tie.group, _tie_sentence(tie)) for tie in band_ties(standing)[:_MOST_TIES]]
    return sorted(notes, key=lambda note: note[0])


def line_notes(
    standing: Standing, allowed: AllowList, group_title: Callable[[int], str]
) -> Iterator[str]:
    for group, text in _notes(standing, allowed):
        if not allowed.allows(text):
            continue
        title = group_title(group)
        yield tr("{who}: {what}", who=title, what=text) if title else text.local()

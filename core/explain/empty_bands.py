"""Why a band with a count, a share or a mark goes to nobody in a group."""

from core.base.messages import Message, excerpt, msg, quote
from core.base.roles import BAND
from core.explain.lines import Line, Lines
from core.explain.notation import key_text
from core.rules.describe_bands import line_phrase
from core.standings.bands import groups_without_a_line, in_group, places_among


def _cause(lines: Lines, line: Line) -> Message:
    standing = lines.standing
    table = lines.table
    top = in_group(standing, line.band.top, lines.group)
    mark = in_group(standing, line.band.line, lines.group)
    if lines.group in groups_without_a_line(standing, line.band):
        return msg("it has no line for this group yet")
    if line.reach and line.band.when:
        return msg("those within its line have an earlier band, or fail its condition")
    if line.reach:
        return msg("all who are within its line have an earlier band")
    if top and places_among(top, table.entrants) == 0:
        if top.is_percent:
            return msg(
                "{share} of {entrants} is less than one place",
                share=top.text,
                entrants=table.entrants,
            )
        return msg("it has no places")
    if mark and line.top is None:
        needed = quote(lines.notation.text(mark.value), BAND)
        return msg(
            "it needs {line}, and the best is {best}",
            line=line_phrase(needed, table.is_descending),
            best=key_text(lines.standing, table.value(0)),
        )
    return msg("the tie for first place is left out")


def why_empty(lines: Lines) -> dict[int, Message]:
    """By the band's number. It is for the window, as it tells of scores unquoted."""
    if not len(lines.table):
        return {}
    holders = lines.holders()
    reasons = {}
    for line in lines.lines:
        band = lines.standing.rules.bands[line.number]
        has_limits = band.top or band.line
        if has_limits and holders[line.number].is_empty():
            reasons[line.number] = msg(
                "Nobody gets “{band}”: {why}.", band=excerpt(band.name), why=_cause(lines, line)
            )
    return reasons

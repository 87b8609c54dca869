"""Gives a panel's applicants the columns that their readings share, such as an id or an e-mail.

The rules need `keep` only what they rank by or check. A publication may want any of the rest.
"""

from collections.abc import Iterator
from dataclasses import replace

from core.base.purposes import Purpose
from core.frames.derived import DerivedFrame
from core.readers.purposes.readings import says_reader
from core.standings.result import Result
from core.standings.standing import Standing
from core.values.text import folded


def _shared_columns(applicants: Standing, reader: str) -> Iterator[str]:
    """A mark, a comment or a reader tells of one reading, even where all readings agree on it."""
    members = applicants.derived_from
    assert members and isinstance(applicants.frame, DerivedFrame)
    readings = members.source.frame
    firsts = applicants.frame.first.gather(members.owners)
    for name in readings.columns:
        is_of_reader = name == readings.find(reader) or says_reader(name)
        is_verdict = name in readings.typed or readings.purpose(name) is Purpose.COMMENT
        if is_of_reader or is_verdict or applicants.frame.find(name):
            continue
        cells = folded(readings.text(name))
        if cells.gather(members.rows).equals(cells.gather(firsts)):
            yield name


def _with_shared_columns(applicants: Standing, reader: str) -> Standing:
    frame = applicants.frame
    assert isinstance(frame, DerivedFrame)
    shared = {
        name: frame.source.columns[name].gather(frame.first)
        for name in _shared_columns(applicants, reader)
    }
    aliases = {alias: name for alias, name in frame.source.aliases.items() if name in shared}
    wider = replace(
        frame,
        columns={**frame.columns, **shared},
        aliases={**frame.aliases, **aliases},
        unkept=frame.unkept.union(shared),
    )
    return replace(applicants, frame=wider)


def with_applicant_columns(result: Result) -> Result:
    """The result as it is published. Nothing is ranked again."""
    standings: dict[str, Standing] = {}
    for name, standing in result.standings.items():
        derivation = standing.rules.derivation
        if derivation and standing.derived_from:
            members = replace(standing.derived_from, source=standings[derivation.source])
            standing = replace(standing, derived_from=members)
            if derivation.reader:
                standing = _with_shared_columns(standing, derivation.reader.source)
        standings[name] = standing
    return replace(result, standings=standings)

"""Keeps a key from marking another version of the test: it is refused, or else asked about."""

from collections.abc import Iterator, Sequence

from core.base import arrays
from core.base.answers import Accept, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion
from core.base.messages import Message, excerpt, msg, some
from core.base.problems import Place
from core.rules.answer_key import Version
from core.standings.marking import sitters
from core.standings.sheet_versions import SheetVersions, versions_sat


def _suspicion(question: Message, place: Place, subjects: list[str]) -> Suspicion:
    answers = (answer(msg("One key fits all"), Accept()),)
    return Suspicion(DoubtKind.VERSION, subjects, lambda _: Doubt(question, place, answers=answers))


def _about_rows(sheets: SheetVersions, position: int) -> Suspicion:
    question = msg(
        "The sheet has keys that differ, but one key marks everyone. Did they all sit the same "
        "test? If not, say who sat which in a column named Version."
    )
    return _suspicion(question, sheets.roster.tables[position].place(), [f"keys {position}"])


def _about_column(sheets: SheetVersions, version: Version) -> Iterator[Suspicion]:
    roster = sheets.roster
    sat = versions_sat(roster, sheets.column)
    rows = sheets.needs_a_key & sitters(roster, version) & sat.is_not_null()
    on_keys = sheets.on_keys(version.tables)
    first_rows = rows.arg_true().filter(sat.filter(rows).is_first_distinct())
    names = set(sat.gather(first_rows))
    if names <= on_keys or len(names | on_keys) < 2:
        return
    shown = [excerpt(roster.cell(index, sheets.column)) for index in first_rows[:NAMED]]
    question = msg(
        "“{column}” has {versions}, but one key marks everyone. Does it fit them all? If not, give "
        "each version a row named KEY in the sheet.",
        column=excerpt(sheets.column),
        versions=some(shown, len(first_rows)),
    )
    place = roster.place(first_rows[-1], sheets.column)
    yield _suspicion(question, place, sorted(f"version {name}" for name in names | on_keys))


def version_suspicions(sheets: SheetVersions, versions: Sequence[Version]) -> Iterator[Suspicion]:
    for position in sheets.tables_at_odds:
        yield _about_rows(sheets, position)
    for version in versions:
        if sheets.column and not version.column:
            yield from _about_column(sheets, version)


def refuse_other_versions(sheets: SheetVersions, versions: Sequence[Version]) -> None:
    """A sheet's key that names its version marks nobody who sat another."""
    has_a_key = arrays.flags(False, len(sheets.roster))
    for version in versions:
        has_sat = sitters(sheets.roster, version)
        if not version.column and (on_keys := sheets.on_keys(version.tables)):
            sat = versions_sat(sheets.roster, sheets.column)
            has_sat = has_sat & sat.is_in(list(on_keys)).fill_null(True)
        has_a_key = has_a_key | has_sat
    sheets.refuse_unmarked(~has_a_key)

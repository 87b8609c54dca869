"""What the Publish dialog points out about a publication, before it is saved."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.base import arrays
from core.base.messages import tr
from core.base.roles import Role
from core.explain.nouns import counted
from core.export.choosing.care import ids_for_names, name_keys
from core.export.columns import entrants_own_columns, shown_columns
from core.export.exporting import undecided_error
from core.export.naming.initial_columns import telling_columns
from core.project.publish_options import PublishOptions
from core.standings.standing import Standing

_MOST_COMPARED = 5_000
"""Among more entrants some initials are sure to repeat, and counting would hold the dialog up."""


def notes(written: Sequence[Standing], options: PublishOptions, unprintable: str) -> Iterator[str]:
    can_be_marked = not options.layout.template
    if can_be_marked and undecided_error(*written):
        yield tr("A seat is undecided, so this will be marked as provisional.")
    yield from _about_hidden_names(written, options)
    yield from _about_what_still_shows(written, options)
    if unprintable:
        yield tr(
            "No installed font has some of the letters ({codes}), so they would print as "
            "boxes. Install a font for them, such as Noto or Nanum.",
            codes=[f"U+{ord(letter):04X}" for letter in unprintable[:3]],
        )


def _about_hidden_names(written: Sequence[Standing], options: PublishOptions) -> Iterator[str]:
    if options.names == "names":
        return
    names = {name for standing in written for _, name in name_keys(standing)}
    yield tr(
        "Taken for names: {columns}. Untick any other column that tells who someone is.",
        columns=sorted(names) or ["—"],
    )
    if options.names == "initials" and len(written[0].frame) <= _MOST_COMPARED:
        yield from _about_shared_initials(written, options)
    if options.names == "ids" and not ids_for_names(written):
        yield tr(
            "There is no column of ids, so row numbers are used. They change when rows are "
            "added, removed or reordered."
        )


def _sharing_initials(written: Sequence[Standing], options: PublishOptions) -> int:
    standing = written[0]
    rows = arrays.among(standing.ranking.order, options.only)
    names = shown_columns(standing, written, options).told_apart.text(rows)
    return int(names.drop_nulls().is_duplicated().sum())


def _about_shared_initials(written: Sequence[Standing], options: PublishOptions) -> Iterator[str]:
    """It advises a column only if ticking it would help."""
    count = _sharing_initials(written, options)
    if not count:
        return
    yield tr(
        "{count} share their initials, and nothing that is ticked tells them apart.",
        count=counted(written[0].noun, count).local(),
    )
    for name in telling_columns(written[0]):
        with_column = replace(options, left_out=options.left_out - {(Role.CELL, name)})
        if _sharing_initials(written, with_column) < count:
            yield tr("Ticking “{column}” would help.", column=name)
            return


def _about_what_still_shows(written: Sequence[Standing], options: PublishOptions) -> Iterator[str]:
    """Unticking a column does not always hide all that it tells."""
    if any(options.left_out.intersection(standing.groups.keys) for standing in written):
        yield tr("The groups lose their names, but still show who is in the same one.")
    for standing in written:
        for _, name in entrants_own_columns(standing, written) & options.left_out:
            yield tr(
                "“{standing}” still lists each {column}. Untick that standing to leave it out.",
                standing=standing.name,
                column=name,
            )

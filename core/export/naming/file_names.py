"""A safe and distinct name for each entrant's file in a ZIP, made of published text alone."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import polars as pl

from core.base import arrays
from core.base.messages import tr
from core.base.progress import checkpoint
from core.base.purposes import Purpose
from core.base.roles import Role
from core.export.publication import Publication, PublishedColumn
from core.frames.frame import Frame

_CLASS_BYTES = 30
_NAME_BYTES = 90
_DETAIL_BYTES = 60
"""In UTF-8. Together they leave room for a folder within the 260 characters of a Windows path."""
_MOST_DETAILS = 3
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
"""Windows takes such a name for a device, whatever follows the dot."""
_UNSEEN = ("Cc", "Cf", "Cs", "Cn")
"""The categories of controls, marks of direction and code points that are no characters."""
_TELLING = (Purpose.ID, Purpose.GROUP, Purpose.NAME, Purpose.CONTACT, Purpose.OTHER, Purpose.MARK)
"""What may tell namesakes apart, best first. Comments and private matters stay out of a name."""


def file_names(publication: Publication, suffix: str) -> dict[int, str]:
    """The file of each entrant who is written, by their index.

    They come in the order of the names, as the order of a ZIP must not tell a rank either.
    """
    stems = publication.file_stems()
    rows = sorted(publication.rows, key=lambda index: _folded(stems[index]))
    return {index: f"{stems[index]}.{suffix}" for index in rows}


def file_stems(
    frame: Frame,
    columns: Sequence[PublishedColumn],
    name_column: PublishedColumn,
    class_column: PublishedColumn | None,
) -> list[str]:
    """Such as "7B - Kim Min (Id 1042)", for every entrant, so that a filter changes no name."""
    everyone = arrays.indices(len(frame))
    stems = _plain_stems(everyone, name_column, class_column)
    namesakes = _sharing(stems)
    if not namesakes:
        return stems
    others = [column for column in columns if column not in (name_column, class_column)]
    details = [_details(column, everyone) for column in _telling_columns(frame, others)]
    for indices in namesakes:
        checkpoint()
        for index, detail in _told_apart(indices, details).items():
            stems[index] += f" ({detail})"
    return _numbered(stems)


def _safe(text: str, most_bytes: int) -> str:
    """The text as every system takes it in a file's name."""
    spaced = " ".join(text.split())
    seen = "".join(letter for letter in spaced if unicodedata.category(letter) not in _UNSEEN)
    allowed = _FORBIDDEN.sub("_", unicodedata.normalize("NFC", seen))
    shortened = allowed.encode()[:most_bytes].decode(errors="ignore")
    return shortened.strip(". ")


def _folded(stem: str) -> str:
    """The same for any two names that some system, or a reader, takes for the same."""
    return unicodedata.normalize("NFKC", stem.upper()).casefold()


def _plain_stems(
    rows: pl.Series, name_column: PublishedColumn, class_column: PublishedColumn | None
) -> list[str]:
    names = name_column.text(rows).fill_null("")
    classes = class_column.text(rows).fill_null("") if class_column else [""] * len(rows)
    stems = []
    for name, class_name in zip(names, classes, strict=True):
        parts = [_safe(class_name, _CLASS_BYTES), _safe(name, _NAME_BYTES) or tr("No name")]
        stem = " - ".join(filter(None, parts))
        stems.append(f"_{stem}" if _DEVICE.match(stem) else stem)
    return stems


def _sharing(stems: Iterable[str]) -> list[list[int]]:
    """The indices of those who share a stem, for each stem that is shared."""
    indices_by_stem = defaultdict(list)
    for index, stem in enumerate(stems):
        indices_by_stem[_folded(stem)].append(index)
    return [indices for indices in indices_by_stem.values() if len(indices) > 1]


def _telling_columns(frame: Frame, columns: Sequence[PublishedColumn]) -> list[PublishedColumn]:
    cells = [column for column in columns if column.role is Role.CELL]
    telling = []
    for purpose in _TELLING:
        telling += [column for column in cells if frame.purpose(column.name) is purpose]
    return telling + [column for column in columns if column.role is not Role.CELL]


def _details(column: PublishedColumn, rows: pl.Series) -> pl.Series:
    """Each cell after the column's title, such as "Id 1042"."""
    title = _safe(column.title.local(), _DETAIL_BYTES // 3)
    return f"{title} " + column.text(rows).fill_null("–")


def _told_apart(indices: list[int], details: Sequence[pl.Series]) -> Mapping[int, str]:
    """What to add to each namesake's name: the best details that differ, taken greedily."""
    chosen: list[tuple[str, ...]] = [()] * len(indices)
    for column in details:
        texts = [_safe(text, _DETAIL_BYTES) for text in column.gather(indices)]
        longer = [(*earlier, text) for earlier, text in zip(chosen, texts, strict=True)]
        if len(set(longer)) > len(set(chosen)):
            chosen = longer
        if len(set(chosen)) == len(indices) or len(chosen[0]) == _MOST_DETAILS:
            break
    return {
        index: _safe(", ".join(texts), _DETAIL_BYTES)
        for index, texts in zip(indices, chosen, strict=True)
        if texts
    }


def _numbered(stems: list[str]) -> list[str]:
    """Those whom nothing published tells apart get a number, which is not that of their row."""
    taken = set(map(_folded, stems))
    for indices in _sharing(stems):
        number = 1
        for index in indices:
            while _folded(f"{stems[index]} ({number})") in taken:
                number += 1
            stems[index] += f" ({number})"
            taken.add(_folded(stems[index]))
    return stems

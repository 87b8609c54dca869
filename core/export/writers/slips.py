"""A ZIP with a report card for each entrant, to send to them alone."""

import base64
from collections.abc import Callable
from functools import partial
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from core.base.messages import tr
from core.base.templates import render
from core.export.cards.slip import NOTHING, Slip
from core.export.naming.file_names import file_names
from core.export.publication import Publication


def write_each(
    publication: Publication, stream: BinaryIO, suffix: str, make_file: Callable[[Slip], bytes]
) -> None:
    """Only one card's file is in memory at a time."""
    names = file_names(publication, suffix)
    packing = ZIP_STORED if suffix == "pdf" else ZIP_DEFLATED  # a PDF is packed already
    with ZipFile(stream, "w", packing) as archive:
        for slip in publication.slips():
            archive.writestr(names[slip.index], make_file(slip))


def _web_page(publication: Publication, logo: str, slip: Slip) -> bytes:
    pieces = render(
        "slip.html",
        publication=publication,
        slip=slip,
        logo=logo,
        nothing=NOTHING,
        words={
            "language": tr("en"),
            "provisional": tr("Provisional: a tie for a seat is not decided yet."),
            "subjects": tr("Subjects"),
            "comment": tr("Comment"),
        },
    )
    return "".join(pieces).encode()


def write(publication: Publication, stream: BinaryIO) -> None:
    logo = base64.b64encode(publication.options.layout.letterhead.logo).decode()
    write_each(publication, stream, "html", partial(_web_page, publication, logo))

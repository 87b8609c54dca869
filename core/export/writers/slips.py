"""A ZIP with a page for each candidate, to send to them alone."""

import re
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from core.base.messages import tr
from core.base.templates import render
from core.export.publication import Publication
from core.export.writers.html import page_values


def write(publication: Publication, stream: BinaryIO) -> None:
    values = page_values(publication)
    digits = len(str(len(publication.all_rows)))
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for slip in publication.slips():
            name = re.sub(r"[^\w -]", "", slip.name)[:60]
            page = "".join(render("slip.html", slip=slip, comment=tr("Comment"), **values))
            archive.writestr(f"{slip.row:0{digits}} {name}".strip() + ".html", page)

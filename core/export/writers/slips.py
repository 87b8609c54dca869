"""A ZIP with a page for each candidate, to send to them alone."""

import re
from html import escape
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from core.export.publication import Edition
from core.export.writers.html import page_start, titled_list


def write(edition: Edition, stream: BinaryIO) -> None:
    start, digits = page_start(edition), len(str(len(edition.result.roster)))
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for slip in edition.slips():
            figures = "".join(
                f"<div><dt>{escape(k)}</dt><dd>{escape(v)}</dd></div>" for k, v in slip.figures
            )
            body = "".join(titled_list(title, sentences) for title, sentences in slip.sections)
            page = (
                f'{start}<div class="slip"><h2 class="who">{escape(slip.name)}</h2>'
                f"<dl>{figures}</dl>{body}</div></main></body></html>\n"
            )
            name = re.sub(r"[^\w -]", "", slip.name)[:60]
            archive.writestr(f"{slip.row:0{digits}} {name}".strip() + ".html", page)

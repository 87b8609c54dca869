"""A Word template, filled for each entrant: as one document, or as a ZIP with one for each."""

from functools import partial
from typing import BinaryIO
from zipfile import ZipFile

import polars as pl

from core.base.messages import msg
from core.base.problems import fault
from core.export.naming.file_names import file_names
from core.export.publication import Publication
from core.export.word import filling
from core.export.word.form import Form


def checked_form(publication: Publication) -> Form:
    """Raises whatever would stop the writing, before any is done."""
    form = publication.word_form()
    if publication.rows.is_empty():
        raise fault(msg("there is nobody to fill the template for."))
    if not publication.options.layout.has_file_each:
        filling.check_one_document(form.template, len(publication.rows))
    form.check(publication.rows, publication.name_column)
    return form


def _write_each(publication: Publication, form: Form, stream: BinaryIO) -> None:
    """The documents are compressed already, so the ZIP only stores them."""
    names = file_names(publication, "docx")
    records = form.records(pl.Series(list(names), dtype=publication.rows.dtype))
    documents = filling.documents(form.template, records)
    with ZipFile(stream, "w") as archive:
        for name, document in zip(names.values(), documents, strict=True):
            archive.writestr(name, document)


def write(publication: Publication, stream: BinaryIO) -> None:
    form = checked_form(publication)
    if publication.options.layout.has_file_each:
        _write_each(publication, form, stream)
    else:
        records = partial(form.records, publication.rows)
        filling.write_document(form.template, records, len(publication.rows), stream)

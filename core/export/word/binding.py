"""Makes a publication's form: reads its template, and ties each field to a column."""

from functools import partial

from core.base.messages import excerpt, msg
from core.base.problems import fault
from core.export.formats import template_file
from core.export.publication import Publication
from core.export.word.expressions import Choice, fields_in
from core.export.word.fields import Fields, Source, same_cells
from core.export.word.finding import placed
from core.export.word.form import Form, template_error
from core.export.word.open_seats import SEAT_IS_OPEN, depends_on_open_seat
from core.export.word.package import TemplateError, template_bytes
from core.export.word.starters import starter_bytes
from core.export.word.switches import Cell
from core.export.word.template import WordTemplate, read_template
from core.rules.template import Field
from core.standings.standing import Standing


def _template(standing: Standing, publication: Publication) -> WordTemplate:
    if path := template_file(publication.options.layout.template):
        return read_template(template_bytes(path), path)
    return read_template(starter_bytes(standing, publication), "")


def _sources(template: WordTemplate, fields: Fields) -> dict[Field, Source]:
    """Raises all the faults of the template's fields together."""
    sources = {}
    faults = list(template.faults)
    for use in template.uses:
        is_choice = any(isinstance(part, Choice) for part in use.phrase)
        for field in fields_in(use.phrase):
            try:
                sources[field] = fields.find(field)
                if is_choice and sources[field] is fields.card:
                    text = msg("“{name}” cannot be inside an IF field.", name=excerpt(field.name))
                    raise TemplateError(text)
            except TemplateError as error:
                faults.append(placed(use.where, error.message))
    if faults:
        raise template_error(template.name, faults)
    return sources


def make_form(standing: Standing, publication: Publication) -> Form:
    """The form holds only the columns that the template names, whether they are ticked or not.

    A hidden name has no parts, so the part that is named first stands for the whole.
    """
    template = _template(standing, publication)
    fields = Fields(standing, publication)
    sources = _sources(template, fields)
    columns = frozenset(key for source in sources.values() for key in source.columns)
    if depends_on_open_seat(standing, columns):
        raise fault(SEAT_IS_OPEN)
    cells = {field: source.cells for field, source in sources.items() if source.cells}
    if fields.has_hidden_names:
        parts = {field: source for field, source in sources.items() if fields.is_name_part(source)}
        first = next(iter(parts.values()), None)
        cells |= {
            field: partial(same_cells, Cell("")) for field in parts if parts[field] is not first
        }
    unticked = dict.fromkeys(source.title for source in sources.values() if not source.is_ticked)
    return Form(template, cells, columns, list(unticked), fields.card in sources.values())

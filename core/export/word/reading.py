"""The words of a filled template without their layout, for the preview."""

from collections.abc import Iterator

from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from core.export.word.expressions import Record
from core.export.word.markup import FALLBACK, PARAGRAPH, Element, plain_text
from core.export.word.slots import Stencil
from core.export.word.template import WordTemplate


def _lines(holder: Element) -> Iterator[str]:
    """A line for each paragraph and each row of a table. A text box follows its paragraph."""
    for child in holder:
        if child.tag == qn("w:tr"):
            cells = (" ".join(_lines(cell)) for cell in child.iterchildren(qn("w:tc")))
            yield "  |  ".join(filter(None, cells))
        elif child.tag != FALLBACK:
            if child.tag == PARAGRAPH:
                yield plain_text(child)
            yield from _lines(child)


def _text(record: Record, *stencils: Stencil) -> str:
    xml = "".join(stencil.filled(0, record) for stencil in stencils)
    return "\n".join(line for line in _lines(parse_xml(xml.encode())) if line.strip())


def filled_text(template: WordTemplate, record: Record) -> str:
    """Headers, the body, notes and footers, with an empty line between them."""
    margins: dict[str, list[str]] = {"header": [], "footer": []}
    for margin in template.margins:
        margins[margin.kind].append(_text(record, margin.content))
    body = template.body
    main = _text(record, body.opening, body.content, body.last_paragraph, body.closing)
    notes = [
        _text(record, part.opening, part.entries, part.closing) for part in template.collections
    ]
    texts = [*margins["header"], main, *notes, *margins["footer"]]
    return "\n\n".join(filter(None, dict.fromkeys(texts)))

"""Makes a template's sections fit to follow themselves: a new page, and each copy's own headers."""

from docx.enum.section import WD_SECTION
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.parts.hdrftr import FooterPart, HeaderPart

from core.export.word.markup import PARAGRAPH, RUN_FORMAT, Element, element, remove_all
from core.export.word.package import Part

_SECTION_ORDER = (
    "headerReference footerReference footnotePr endnotePr type pgSz pgMar paperSrc pgBorders "
    "lnNumType pgNumType"
).split()
"""The start of the schema's sequence, on which Word insists."""
_EMPTY_PARTS = {
    "header": (HeaderPart, "w:hdr", CONTENT_TYPE.WML_HEADER, RELATIONSHIP_TYPE.HEADER),
    "footer": (FooterPart, "w:ftr", CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
}


def setting(section: Element, name: str) -> Element:
    """A section's child, which is added in its place if it is missing."""
    child = section.find(qn(f"w:{name}"))
    if child is None:
        child = element(f"w:{name}")
        earlier = {qn(f"w:{tag}") for tag in _SECTION_ORDER[: _SECTION_ORDER.index(name)]}
        section.insert(sum(other.tag in earlier for other in section), child)
    return child


def sections_of(document: Part) -> list[Element]:
    remove_all(document.element, "w:sectPrChange", "w:pPrChange")
    document.element.body.get_or_add_sectPr()
    return list(document.element.body.iter(qn("w:sectPr")))


def add_empty(document: Part, section: Element, kind: str, pages: str) -> None:
    """`kind` is "header" or "footer", and `pages` is "default", "first" or "even"."""
    make_part, tag, content_type, relationship = _EMPTY_PARTS[kind]
    root = element(tag)
    root.append(element("w:p"))
    name = document.package.next_partname(f"/word/{kind}%d.xml")
    key = document.relate_to(make_part(name, content_type, root, document.package), relationship)
    reference = element(f"w:{kind}Reference", type=pages)
    reference.set(qn("r:id"), key)
    section.insert(0, reference)


def _headers_and_footers(section: Element) -> set[tuple[str, str]]:
    """Such as ("header", "first")."""
    return {
        (kind, reference.get(qn("w:type"), "default"))
        for kind in _EMPTY_PARTS
        for reference in section.findall(qn(f"w:{kind}Reference"))
    }


def start_afresh(document: Part, sections: list[Element]) -> None:
    """A section without a header takes the one before it, which would be another entrant's."""
    first = sections[0]
    if first.start_type not in (WD_SECTION.ODD_PAGE, WD_SECTION.EVEN_PAGE):
        first.start_type = WD_SECTION.NEW_PAGE
    later = set().union(*map(_headers_and_footers, sections))
    for kind, pages in sorted(later - _headers_and_footers(first)):
        add_empty(document, first, kind, pages)


def _drop_last_page_break(body: Element) -> None:
    """With the empty paragraphs after it. It would leave a blank page after each copy."""
    empty: list[Element] = []
    for block in reversed(body.xpath("w:p|w:tbl|w:sdt")):
        if block.tag != PARAGRAPH or block.xpath("w:pPr/w:sectPr"):
            return
        contents = block.xpath("w:r/*|comment()|w:hyperlink|w:sdt")
        contents = [content for content in contents if content.tag != RUN_FORMAT]
        if not contents:
            empty.append(block)
            continue
        if contents[-1].tag == qn("w:br") and contents[-1].get(qn("w:type")) == "page":
            block.remove(contents[-1].getparent())
            for paragraph in empty:
                body.remove(paragraph)
        return


def closing_paragraph(body: Element) -> Element:
    """The paragraph that can end a copy's last section. One that is added takes next to no room."""
    _drop_last_page_break(body)
    blocks = body.xpath("w:p|w:tbl|w:sdt")
    if blocks and blocks[-1].tag == PARAGRAPH and not blocks[-1].xpath("w:pPr/w:sectPr"):
        return blocks[-1]
    paragraph = element("w:p")
    spacing = element("w:spacing", before=0, after=0, line=20, lineRule="exact")
    paragraph.get_or_add_pPr().append(spacing)
    body.sectPr.addprevious(paragraph)
    return paragraph

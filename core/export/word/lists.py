"""Makes numbered lists start again in each copy, by giving the copy lists of its own."""

from collections.abc import Iterator
from copy import deepcopy
from functools import partial

from docx.oxml.ns import qn

from core.export.word.expressions import Record
from core.export.word.markup import PARAGRAPH, VALUE, Element, element
from core.export.word.package import Part, related
from core.export.word.slots import Slots


def numbered(original: str, first_free: int, step: int, copy: int, record: Record) -> str:
    """The first copy keeps the template's id, and each later one is `step` further on."""
    return str(first_free + (copy - 1) * step) if copy else original


def _style_chain(styles: dict[str, Element], name: str | None) -> Iterator[Element]:
    """A style, and those that it is based on."""
    seen = set()
    while name in styles and name not in seen:
        seen.add(name)
        yield styles[name]
        name = styles[name].basedOn_val


def _spell_out_style(paragraph: Element, styles: dict[str, Element]) -> None:
    """Put a list that comes from a style on the paragraph, where it can differ between copies.

    A paragraph's list outranks its style's indent, so that indent is put there too.
    """
    if paragraph.xpath("w:pPr/w:numPr/w:numId"):
        return
    indents = paragraph.xpath("w:pPr/w:ind")
    for style in _style_chain(styles, paragraph.style):
        indents += style.xpath("w:pPr/w:ind")
        if lists := style.xpath("w:pPr/w:numPr[w:numId]"):
            properties = paragraph.get_or_add_pPr()
            if properties.numPr is None:
                properties.get_or_add_numPr().extend(deepcopy(lists[0]))
            else:
                properties.numPr.append(deepcopy(lists[0].numId))
            if indents:
                properties.get_or_add_ind().attrib.update(indents[0].attrib)
            return


def _restart(copy: Element, definition: Element) -> None:
    for level in definition.findall(qn("w:lvl")):
        depth = level.get(qn("w:ilvl"))
        overrides = copy.findall(qn("w:lvlOverride"))
        override = next((known for known in overrides if known.get(qn("w:ilvl")) == depth), None)
        if override is None:
            override = element("w:lvlOverride", ilvl=depth)
            copy.append(override)
        if override.find(qn("w:startOverride")) is None:
            starts = [*override.iter(qn("w:start")), *level.iter(qn("w:start"))]
            override.insert(
                0, element("w:startOverride", val=starts[0].get(VALUE) if starts else 0)
            )


def _by_id(root: Element, tag: str, attribute: str) -> dict[str, Element]:
    return {child.get(qn(attribute)): child for child in root.findall(qn(tag))}


def _counts(definition: Element | None) -> bool:
    """Bullets look the same wherever they start."""
    if definition is None:
        return False
    return any(kind.get(VALUE) != "bullet" for kind in definition.iter(qn("w:numFmt")))


def _list_ids(document: Part) -> list[Element]:
    """The elements by which the body's paragraphs name their lists."""
    for part in related(document, "styles").values():
        styles = _by_id(part.element, "w:style", "w:styleId")
        for paragraph in document.element.iter(PARAGRAPH):
            _spell_out_style(paragraph, styles)
    return list(document.element.iter(qn("w:numId")))


def restart_lists(document: Part, numbering: Element, slots: Slots) -> None:
    """Put a later copy's lists into `numbering`, between two borders.

    Lists of one definition count on from each other, so only the first of them starts again.
    """
    lists = _by_id(numbering, "w:num", "w:numId")
    definitions = _by_id(numbering, "w:abstractNum", "w:abstractNumId")
    users: dict[str, list[Element]] = {}
    for user in _list_ids(document):
        if user.get(VALUE) in lists:
            users.setdefault(user.get(VALUE), []).append(user)
    first_free = max(map(int, lists), default=0) + 1
    restarted = set()
    added = [slots.border()]
    for place, key in enumerate(users):
        definition = definitions.get(lists[key].abstractNumId.get(VALUE))
        if not _counts(definition):
            continue
        mark = slots.mark(partial(numbered, key, first_free + place, len(users)))
        for user in users[key]:
            user.set(VALUE, mark)
        copy = deepcopy(lists[key])
        copy.attrib.clear()
        copy.set(qn("w:numId"), mark)
        if definition not in restarted:
            restarted.add(definition)
            _restart(copy, definition)
        added.append(copy)
    closing = numbering.findall(qn("w:numIdMacAtCleanup"))
    numbering.extend([*added, slots.border(), *closing])

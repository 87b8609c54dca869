"""A Word template, read once into stencils that are quick to fill."""

import io
import re
import zipfile
from dataclasses import dataclass

from docx.oxml.exceptions import XmlchemyError
from docx.oxml.ns import nsmap, qn
from docx.oxml.parser import parse_xml
from lxml import etree

from core.base.messages import Message, msg
from core.base.problems import fault
from core.export.word import sections
from core.export.word.echoes import settle_echoes
from core.export.word.finding import Finder, Use, drawn_braces, linked_braces
from core.export.word.lists import restart_lists
from core.export.word.markup import Element, xml_of
from core.export.word.package import Part, TemplateError, damaged, open_document, related
from core.export.word.repeating import Renumbering, recode, repeat_footnotes
from core.export.word.slots import Slots, Stencil
from core.export.word.word_fields import WordField, fields_within, is_field

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_TITLES = {
    "header": msg("in the header"),
    "footer": msg("in the footer"),
    "footnotes": msg("in the footnotes"),
    "endnotes": msg("in the endnotes"),
}


@dataclass(frozen=True)
class Body:
    """The main part. A section's settings stand in its last paragraph, or end the document."""

    member: str
    """Its name in the archive."""
    opening: Stencil
    content: Stencil
    section: Stencil
    last_paragraph: Stencil
    """The rest of it, after the place for the section."""
    closing: Stencil


@dataclass(frozen=True)
class Collection:
    """A part with entries for each copy: the notes, or the numbered lists."""

    member: str
    opening: Stencil
    entries: Stencil
    closing: Stencil
    first_copy: int
    """The first that needs entries. The template's own lists serve copy 0."""


@dataclass(frozen=True)
class Margin:
    """A header or a footer."""

    member: str
    kind: str
    content: Stencil
    number: int | None
    """What its copies are named by. None if it has no field, so that one serves all."""


@dataclass(frozen=True)
class WordTemplate:
    """All that filling needs."""

    name: str
    body: Body
    margins: list[Margin]
    collections: list[Collection]
    members: dict[str, bytes]
    """The rest of the archive."""
    uses: list[Use]
    faults: list[Message]
    needs_file_each: Message | None
    """What it has that cannot be repeated within one document."""


def _declare_prefix(root: Element) -> None:
    """Filled runs are written with the usual prefix, which a part may not have."""
    if root.nsmap.get("w", nsmap["w"]) != nsmap["w"]:
        raise damaged()
    prefixes = {prefix for part in root.iter("{*}*") for prefix in part.nsmap if prefix}
    etree.cleanup_namespaces(root, {"w": nsmap["w"]}, keep_ns_prefixes=[*prefixes, "w"])


class _Reader:
    """Turns one opened document into a template, changing the document as it goes."""

    def __init__(self, document: Part) -> None:
        self._document = document
        self._slots = Slots()
        self._renumbering = Renumbering(self._slots)
        self._finders: dict[Part, Finder] = {}
        self._sections = sections.sections_of(document)

    def read(self, name: str) -> WordTemplate:
        sections.start_afresh(self._document, self._sections)
        self._find(self._document, msg("in the text"))
        for kind, title in _TITLES.items():
            for part in related(self._document, kind).values():
                self._find(part, title)
        settle_echoes(self._document, self._finders)
        for part in self._finders:
            self._renumbering.renumber(part.element)
        for part, finder in self._finders.items():
            self._renumbering.follow_bookmarks(part.element, finder.kept)
        needs_file_each = self._unrepeatable()
        self._number_pages()
        margins = self._margins("header") + self._margins("footer")
        collections = self._collections()
        body = self._body()
        filled = {body.member, *(part.member for part in margins)}
        filled.update(part.member for part in collections)
        finders = self._finders.values()
        uses = [use for finder in finders for use in finder.uses]
        faults = [text for finder in finders for text in finder.faults] + self._drawn_faults()
        faults += [text for part in self._finders for text in linked_braces(part)]
        members = self._members(filled)
        return WordTemplate(
            name, body, margins, collections, members, uses, faults, needs_file_each
        )

    def _find(self, part: Part, title: Message) -> None:
        if part not in self._finders:
            self._finders[part] = Finder(part.element, title, self._slots)
            self._finders[part].find()

    def _drawings(self) -> list[Part]:
        kinds = ("chart", "chartEx", "diagramData")
        return [drawing for part in self._finders for drawing in related(part, *kinds).values()]

    def _drawn_faults(self) -> list[Message]:
        return [text for part in self._drawings() for text in drawn_braces(parse_xml(part.blob))]

    def _kept(self, kind: str) -> list[WordField]:
        kept = (word_field for finder in self._finders.values() for word_field in finder.kept)
        return [part for outer in kept for part in fields_within(outer) if part.kind == kind]

    def _unrepeatable(self) -> Message | None:
        if self._document.element.xpath("//w:endnoteReference"):
            return msg("endnotes")
        if self._drawings():
            return msg("a chart or SmartArt")
        if len(self._sections) > 1 and self._kept("NUMPAGES"):
            return msg("a count of pages over several sections")
        return None

    def _number_pages(self) -> None:
        """Each copy counts its own pages, if anything depends on their numbers."""
        settings = related(self._document, "settings").values()
        has_even_pages = any(part.element.evenAndOddHeaders_val for part in settings)
        if has_even_pages or self._kept("PAGE") or self._kept("PAGEREF"):
            numbering = sections.setting(self._sections[0], "pgNumType")
            numbering.set(qn("w:start"), numbering.get(qn("w:start"), "1"))
        for count in self._kept("NUMPAGES"):
            if len(self._sections) == 1 and not any(map(is_field, count.code)):
                recode(count, re.sub("(?i)NUMPAGES", "SECTIONPAGES", count.instruction))

    def _stencils(self, part: Part) -> list[Stencil]:
        _declare_prefix(part.element)
        return self._slots.stencils(_DECLARATION + xml_of(part.element))

    def _margins(self, kind: str) -> list[Margin]:
        margins = []
        references = list(self._document.element.iter(qn(f"w:{kind}Reference")))
        parts = related(self._document, kind)
        for part in dict.fromkeys(parts.values()):
            users = [user for user in references if parts[user.get(qn("r:id"))] is part]
            number = None
            if self._finders[part].uses and users:
                key = users[0].get(qn("r:id"))
                number = self._renumbering.number_of(key)
                parts[mark := self._renumbering.name(key)] = part
                for user in users:
                    user.set(qn("r:id"), mark)
            margins.append(Margin(part.partname.membername, kind, self._stencils(part)[0], number))
        return margins

    def _collection(self, part: Part, first_copy: int) -> Collection:
        opening, entries, closing = self._stencils(part)
        return Collection(part.partname.membername, opening, entries, closing, first_copy)

    def _collections(self) -> list[Collection]:
        collections = []
        for part in related(self._document, "footnotes").values():
            repeat_footnotes(self._document.element, part.element, self._slots)
            collections.append(self._collection(part, first_copy=0))
        for part in related(self._document, "endnotes").values():
            part.element.extend([self._slots.border(), self._slots.border()])
            collections.append(self._collection(part, first_copy=0))
        for part in related(self._document, "numbering").values():
            restart_lists(self._document, part.element, self._slots)
            collections.append(self._collection(part, first_copy=1))
        return collections

    def _body(self) -> Body:
        body = self._document.element.body
        section = self._sections[-1]
        properties = sections.closing_paragraph(body).get_or_add_pPr()
        properties.extend([self._slots.border(), section, self._slots.border()])
        body.insert(0, self._slots.border())
        body.append(self._slots.border())
        return Body(self._document.partname.membername, *self._stencils(self._document))

    def _members(self, filled: set[str]) -> dict[str, bytes]:
        saved = io.BytesIO()
        self._document.package.save(saved)
        with zipfile.ZipFile(saved) as archive:
            return {name: archive.read(name) for name in archive.namelist() if name not in filled}


def read_template(data: bytes, name: str) -> WordTemplate:
    """Raises a fault of the whole file. Those of single fields are kept, to be told together."""
    try:
        return _Reader(open_document(data)).read(name)
    except TemplateError as error:
        raise fault(error.message, name) from error
    except (
        AttributeError,
        KeyError,
        TypeError,
        ValueError,
        etree.LxmlError,
        XmlchemyError,
    ) as error:
        raise fault(damaged().message, name) from error  # the XML is not as the schema has it

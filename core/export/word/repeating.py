"""Keeps ids and names unique when a template is repeated in one document."""

import re
from functools import partial
from html import escape
from itertools import chain

from docx.oxml.ns import qn

from core.export.word.expressions import Record
from core.export.word.lists import numbered
from core.export.word.markup import VML, Element, element, remove_all
from core.export.word.sections import setting
from core.export.word.slots import Slots
from core.export.word.word_fields import INSTRUCTION, WordField, fields_within, is_field

_ID = qn("w:id")
_NAME = qn("w:name")
_RANGE_ENDS = [qn(f"w:{tag}") for tag in ("bookmarkStart", "bookmarkEnd", "permStart", "permEnd")]
_SHAPES = "{http://schemas.microsoft.com/office/word/2010/wordprocessingShape}"
_NEXT_BOX = re.compile("(?<=mso-next-textbox:#)[^;]+")
_OPTIONAL_IDS = ("}paraId", "}textId", "}anchorId", "}editId", "}spid")
"""Attributes that must be unique if they are there, and that Word does without."""


def copy_name(original: str, number: int, copy: int) -> str:
    return f"copy{copy}_{number}" if copy else original


def _renamed(original: str, number: int, copy: int, record: Record) -> str:
    return copy_name(original, number, copy)


def recode(word_field: WordField, instruction: str) -> None:
    """For a field with no other field in its code."""
    holders = [holder for run in word_field.code for holder in run.iter(INSTRUCTION)]
    for holder in holders:
        holder.text = ""
    holders[0].text = instruction
    holders[0].set(qn("xml:space"), "preserve")


class Renumbering:
    """Hands out the slots of a template's ids and names, which all its parts share."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._numbers: dict[object, int] = {}
        self._bookmarks: dict[str, str] = {}
        self._chains: dict[object, int] = {}

    def number_of(self, key: object) -> int:
        return self._numbers.setdefault(key, len(self._numbers) + 1)

    def _id_text(self, number: int, copy: int, record: Record) -> str:
        return str(copy * len(self._numbers) + number)

    def _id(self, key: object) -> str:
        return self._slots.mark(partial(self._id_text, self.number_of(key)))

    def _chain_id(self, number: int, copy: int, record: Record) -> str:
        """Counted apart from the other ids, as it has only 16 bits."""
        return str(copy * len(self._chains) + number)

    def _link_text_boxes(self, root: Element) -> None:
        """Text flows on through the boxes of its own copy."""
        for box in root.iter(f"{_SHAPES}txbx", f"{_SHAPES}linkedTxbx"):
            if box.get("id"):
                number = self._chains.setdefault((root, box.get("id")), len(self._chains) + 1)
                box.set("id", self._slots.mark(partial(self._chain_id, number)))
        for box in root.iter(f"{VML}textbox"):
            if style := box.get("style"):
                box.set("style", _NEXT_BOX.sub(lambda shape: self.name(shape[0]), style))

    def name(self, original: str) -> str:
        """The mark of a name that is `copy_name` in each copy."""
        return self._slots.mark(partial(_renamed, escape(original), self.number_of(original)))

    def renumber(self, root: Element) -> None:
        """Drawings, shapes and bookmarks."""
        remove_all(root, "w:id")  # of content controls
        for part in root.iter("{*}*"):
            for attribute in part.attrib.keys():  # noqa: SIM118  (a copy, as some are deleted)
                if attribute.endswith(_OPTIONAL_IDS):
                    del part.attrib[attribute]
        for drawing in root.iter(qn("wp:docPr")):
            drawing.set("id", self._id(drawing))
        for shape in root.iter(f"{VML}*"):
            if shape.get("id") and shape.tag != f"{VML}shapetype":
                shape.set("id", self.name(shape.get("id")))
        self._link_text_boxes(root)
        for end in root.iter(*_RANGE_ENDS):
            end.set(_ID, self._id((root, end.get(_ID))))
            if name := end.get(_NAME):
                self._bookmarks[name] = self.name(name)
                end.set(_NAME, self._bookmarks[name])

    def follow_bookmarks(self, root: Element, word_fields: list[WordField]) -> None:
        """Links and cross-references lead to the bookmarks of their own copy."""
        for link in root.iter(qn("w:hyperlink")):
            if mark := self._bookmarks.get(link.get(qn("w:anchor"))):
                link.set(qn("w:anchor"), mark)
        for word_field in chain.from_iterable(map(fields_within, word_fields)):
            refers = word_field.kind in ("REF", "PAGEREF", "NOTEREF", "HYPERLINK")
            if refers and not any(map(is_field, word_field.code)):
                words = re.split(r'([\s"]+)', word_field.instruction)
                recode(word_field, "".join(self._bookmarks.get(word, word) for word in words))


def repeat_footnotes(body: Element, footnotes: Element, slots: Slots) -> None:
    """Put the notes between two borders, after the separators, and number each copy's from 1."""
    everything = footnotes.findall(qn("w:footnote"))
    notes = [note for note in everything if note.get(qn("w:type"), "normal") == "normal"]
    first_free = max((int(note.get(_ID)) for note in everything), default=0) + 1
    marks = {}
    for place, note in enumerate(notes):
        key = str(int(note.get(_ID)))
        marks[key] = slots.mark(partial(numbered, key, first_free + place, len(notes)))
        note.set(_ID, marks[key])
    footnotes.extend([slots.border(), *notes, slots.border()])
    for reference in body.iter(qn("w:footnoteReference")):
        reference.set(_ID, marks[reference.get(_ID)])
    if notes:
        numbering = setting(next(body.iter(qn("w:sectPr"))), "footnotePr")
        if not numbering.findall(qn("w:numRestart")):
            numbering.append(element("w:numRestart", val="eachSect"))

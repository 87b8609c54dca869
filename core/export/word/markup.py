"""The pieces of WordprocessingML that the other modules share."""

import re
from copy import deepcopy
from html import escape
from typing import Any

from docx.oxml.ns import nsmap, qn
from docx.oxml.parser import OxmlElement
from lxml import etree

Element = Any
"""An lxml element. python-docx gives each tag a class, whose methods it makes at run time."""

PARAGRAPH = qn("w:p")
RUN = qn("w:r")
RUN_FORMAT = qn("w:rPr")
TEXT = qn("w:t")
VALUE = qn("w:val")
FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
VML = "{urn:schemas-microsoft-com:vml}"
INK = "1F3A5F"
GOLD = "9A7B2E"
SOFT = "555555"
RULE = "BBBBBB"

_KEEP_SPACES = {qn("xml:space"): "preserve"}
_OPEN_TEXT = '<w:t xml:space="preserve">'
_UNWRITABLE = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LINE_BREAK = re.compile("\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")


def element(tag: str, **attributes: object) -> Element:
    """A new element, such as `element("w:jc", val="center")`."""
    return OxmlElement(tag, {qn(f"w:{name}"): str(value) for name, value in attributes.items()})


def remove_all(root: Element, *tags: str) -> None:
    etree.strip_elements(root, *map(qn, tags), with_tail=False)


def xml_of(root: Element) -> str:
    return str(etree.tostring(root, encoding="unicode", with_tail=False))


def fragment_of(part: Element) -> str:
    """The XML of an element, to be put where the prefix `w` is already declared."""
    copy = deepcopy(part)
    etree.cleanup_namespaces(copy)
    return xml_of(copy).replace(f' xmlns:w="{nsmap["w"]}"', "")


def format_of(run: Element) -> str:
    """The XML of a run's font, size, colour and the like."""
    properties = run.find(RUN_FORMAT)
    return "" if properties is None else fragment_of(properties)


def run_like(model: Element | None, content: Element) -> Element:
    """A new run that holds `content`, and is formatted as the model is."""
    run = element("w:r")
    if model is not None and model.find(RUN_FORMAT) is not None:
        run.append(deepcopy(model.find(RUN_FORMAT)))
    run.append(content)
    return run


def text_element(tag: str, text: str) -> Element:
    holder: Element = OxmlElement(tag, _KEEP_SPACES)
    holder.text = text
    return holder


def writable(text: str) -> str:
    """With one kind of line break, and with U+FFFD for each character that XML cannot hold."""
    return _UNWRITABLE.sub("\ufffd", _LINE_BREAK.sub("\n", text))


def run_xml(text: str, run_format: str) -> str:
    """A run that shows any text as it is."""
    if not text:
        return ""
    text = escape(writable(text))
    text = text.replace("\n", f"</w:t><w:br/>{_OPEN_TEXT}")
    text = text.replace("\t", f"</w:t><w:tab/>{_OPEN_TEXT}")
    return f"<w:r>{run_format}{_OPEN_TEXT}{text}</w:t></w:r>"


def paragraph_of(run: Element) -> Element:
    return next(run.iterancestors(PARAGRAPH), None)


def own_runs(paragraph: Element) -> list[Element]:
    """Without those of the text boxes that are anchored in it."""
    return [run for run in paragraph.iter(RUN) if paragraph_of(run) is paragraph]


def plain_text(paragraph: Element) -> str:
    return "".join(run.text for run in own_runs(paragraph))

"""Opens a template's package, refusing what is too large, damaged or able to run something."""

import io
import re
import zipfile
from pathlib import Path
from typing import Any

from docx.opc.constants import CONTENT_TYPE
from docx.opc.package import Unmarshaller
from docx.opc.part import PartFactory, XmlPart
from docx.opc.pkgreader import PackageReader
from docx.package import Package
from docx.parts.document import DocumentPart
from lxml import etree

from core.base import limits
from core.base.files import reason
from core.base.messages import Message, excerpt, msg
from core.base.problems import fault
from core.export.word.markup import remove_all

Part = Any
"""A part of python-docx's package. Those that hold XML have it as `element`."""

_DOTX = "application/vnd.openxmlformats-officedocument.wordprocessingml.template.main+xml"
_NOTES = (CONTENT_TYPE.WML_FOOTNOTES, CONTENT_TYPE.WML_ENDNOTES)
_DROPPED = re.compile(
    "thumbnail|customXml|glossaryDocument|comments.*|people|attachedTemplate|mailMerge.*"
    "|recipientData|keyMapCustomizations|extensibility|webextensiontaskpanes|origin"
)
"""Kinds of part that no page shows. They may hold remarks, or last year's recipients."""
_ACTIVE = frozenset({"vbaProject", "control", "oleObject", "aFChunk", "subDocument"})


class TemplateError(Exception):
    """Something in a template that cannot be filled exactly. The catcher knows its place."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message


def damaged() -> TemplateError:
    return TemplateError(
        msg(
            "this is not a Word document, or it is damaged or has a password. "
            "Open it in Word, and save it as a plain Word Document (.docx)."
        )
    )


def too_large() -> TemplateError:
    return TemplateError(
        msg(
            "a template may hold {size} MiB in {parts} parts, with {text} MiB or {tags} tags of "
            "XML, and {fields} fields of up to {length} characters.",
            size=limits.TEMPLATE_BYTES // 2**20,
            parts=limits.TEMPLATE_PARTS,
            text=limits.TEMPLATE_XML_BYTES // 2**20,
            tags=limits.TEMPLATE_TAGS,
            fields=limits.TEMPLATE_FIELDS,
            length=limits.FIELD_CHARS,
        )
    )


def _active() -> TemplateError:
    return TemplateError(
        msg(
            "a template may have no macros, controls or embedded files. "
            "Take them out, and save it as a plain Word Document (.docx)."
        )
    )


def template_bytes(path: str) -> bytes:
    """Reading stops just past the limit, so a huge file is refused quickly."""
    try:
        if Path(path).exists() and not Path(path).is_file():  # a pipe would never end
            raise fault(damaged().message, path)
        with open(path, "rb") as stream:
            return stream.read(limits.TEMPLATE_BYTES + 1)
    except OSError as error:
        raise fault(msg("cannot be read: {reason}.", reason=reason(error)), path) from error


def _check_archive(data: bytes) -> None:
    """By the sizes that the archive states. Python's reader never gives more than those."""
    if len(data) > limits.TEMPLATE_BYTES:
        raise too_large()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        if len(members) > limits.TEMPLATE_PARTS or size > limits.TEMPLATE_BYTES:
            raise too_large()
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()
            with archive.open(member) as stream:
                stream.read(member.file_size + 1)  # fails if the stated size is false
        lists = [member for member in members if member.filename.endswith((".rels", "].xml"))]
        _check_xml([archive.read(member) for member in lists])


def _check_xml(texts: list[bytes]) -> None:
    """Word never writes a DOCTYPE, and without one there can be no entities."""
    tags = sum(text.count(b"<") for text in texts)
    if sum(map(len, texts)) > limits.TEMPLATE_XML_BYTES or tags > limits.TEMPLATE_TAGS:
        raise too_large()
    if any(b"<!DOCTYPE" in text.replace(b"\0", b"") for text in texts):
        raise damaged()


def _load_part(name: Any, content_type: str, kind: str, blob: bytes, package: Package) -> Part:
    """As python-docx would, but it neither parses notes nor takes a .dotx."""
    if "macroEnabled" in content_type:
        raise _active()
    if content_type == _DOTX:
        content_type = CONTENT_TYPE.WML_DOCUMENT_MAIN
    if content_type in _NOTES:
        return XmlPart.load(name, content_type, blob, package)
    return PartFactory(name, content_type, kind, blob, package)


def _load(data: bytes) -> Package:
    reader = PackageReader.from_file(io.BytesIO(data))
    parts = reader.iter_sparts()
    _check_xml([blob for _, kind, _, blob in parts if kind.endswith("xml") and "svg" not in kind])
    package = Package()
    Unmarshaller.unmarshal(reader, package, _load_part)
    return package


def kind_of(relationship: Any) -> str:
    """Such as "header" or "image"."""
    return str(relationship.reltype).rpartition("/")[2]


def related(part: Part, *kinds: str) -> dict[str, Part]:
    """The parts of these kinds that a part refers to, by the ids that it knows them by."""
    links = part.rels.items()
    return {key: link.target_part for key, link in links if kind_of(link) in kinds}


def _is_ink(link: Any) -> bool:
    """Something drawn by hand, such as a signature. Word links it as it does custom data."""
    return not link.is_external and link.target_part.content_type == "application/inkml+xml"


def _clean_relationships(source: Part) -> None:
    """An embedded package is let through only for a chart, which keeps its figures in one."""
    for key, link in list(source.rels.items()):
        kind = kind_of(link)
        if _DROPPED.fullmatch(kind) and not _is_ink(link):
            del source.rels[key]
        elif kind in _ACTIVE or (kind == "package" and isinstance(source, XmlPart)):
            raise _active()
        elif link.is_external and kind != "hyperlink":
            text = msg(
                "the template links to “{target}”. Insert it in the document instead.",
                target=excerpt(link.target_ref),
            )
            raise TemplateError(text)


def _clean(package: Package) -> None:
    """Settings that would fetch or update something go too, with the marks of dropped parts."""
    _clean_relationships(package)
    for part in package.iter_parts():
        _clean_relationships(part)
        if not isinstance(part, XmlPart):
            continue
        root = part.element
        etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
        remove_all(root, "w:mailMerge", "w:attachedTemplate", "w:docVars", "w:updateFields")
        remove_all(root, "w:commentRangeStart", "w:commentRangeEnd", "w:commentReference")
        remove_all(root, "w:dataBinding", "w:placeholder", "w:showingPlcHdr", "w:proofErr")


def open_document(data: bytes) -> Part:
    """The main part of a template, through which all the others are reached."""
    try:
        _check_archive(data)
        package = _load(data)
        _clean(package)
        document: Part = package.main_document_part
        if not isinstance(document, DocumentPart) or document.element.body is None:
            raise damaged()
    except TemplateError:
        raise
    except Exception as error:  # python-docx has no error of its own for a broken package
        raise damaged() from error
    return document

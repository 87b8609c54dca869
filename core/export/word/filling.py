"""Writes filled templates. Parts are streamed, so a long document is never whole in memory."""

import io
import posixpath
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.oxml import parse_xml, serialize_part_xml
from docx.opc.packuri import CONTENT_TYPES_URI, PackURI

from core.base import limits
from core.base.messages import msg
from core.base.problems import CutlineError, fault
from core.export.word.expressions import Record
from core.export.word.markup import Element
from core.export.word.repeating import copy_name
from core.export.word.template import Body, Collection, Margin, WordTemplate

Records = Callable[[], Iterable[Record]]
"""Each call goes through the entrants anew, as an archive is written one part at a time."""

_MARGIN_TYPES = {
    "header": (CONTENT_TYPE.WML_HEADER, RELATIONSHIP_TYPE.HEADER),
    "footer": (CONTENT_TYPE.WML_FOOTER, RELATIONSHIP_TYPE.FOOTER),
}


def _too_long(template: WordTemplate) -> CutlineError:
    text = msg(
        "one document may hold {count} copies and {size} MiB of text. Make a file for each.",
        count=limits.TEMPLATE_COPIES,
        size=limits.DOCUMENT_XML_BYTES // 2**20,
    )
    return fault(text, template.name)


def check_one_document(template: WordTemplate, count: int) -> None:
    """Raise if so many copies cannot be in one document."""
    if count > 1 and template.needs_file_each:
        text = msg(
            "a template with {what} cannot be repeated in one document. Make a file for each.",
            what=template.needs_file_each,
        )
        raise fault(text, template.name)
    stencils = [
        template.body.content,
        *(margin.content for margin in template.margins if margin.number),
    ]
    size = sum(stencil.fixed_size for stencil in stencils)
    if count > limits.TEMPLATE_COPIES or count * size > limits.DOCUMENT_XML_BYTES:
        raise _too_long(template)


def _body_xml(body: Body, records: Iterable[Record], count: int) -> Iterator[str]:
    yield body.opening.filled(0, {})
    for copy, record in enumerate(records):
        yield body.content.filled(copy, record)
        section = body.section.filled(copy, record)
        rest = body.last_paragraph.filled(copy, record)
        yield rest + section if copy == count - 1 else section + rest
    yield body.closing.filled(0, {})


def _collection_xml(collection: Collection, records: Iterable[Record]) -> Iterator[str]:
    for copy, record in enumerate(records):
        if copy == 0:
            yield collection.opening.filled(0, record)
        if copy >= collection.first_copy:
            yield collection.entries.filled(copy, record)
    yield collection.closing.filled(0, {})


def _member(name: str) -> zipfile.ZipInfo:
    """With no time, so that the same result gives the same bytes."""
    member = zipfile.ZipInfo(name)
    member.compress_type = zipfile.ZIP_DEFLATED
    return member


def _relationships_of(member: str) -> str:
    return str(PackURI(f"/{member}").rels_uri.membername)


def _margin_copies(template: WordTemplate, copy: int) -> Iterator[tuple[Margin, str, str]]:
    """The headers and footers that a later copy has of its own, with their ids and members."""
    for margin in template.margins:
        if margin.number is not None:
            key = copy_name("", margin.number, copy)
            folder = posixpath.dirname(margin.member)
            yield margin, key, posixpath.join(folder, f"{margin.kind}_{key}.xml")


def _fixed_members(template: WordTemplate, count: int) -> dict[str, bytes]:
    """Those with no slots. The lists of parts gain the later copies' headers and footers."""
    members = dict(template.members)
    copies = [part for copy in range(1, count) for part in _margin_copies(template, copy)]
    if not copies:
        return members
    links_member = _relationships_of(template.body.member)
    links: Element = parse_xml(members[links_member])
    types: Element = parse_xml(members[CONTENT_TYPES_URI.membername])
    folder = PackURI(f"/{template.body.member}").baseURI
    for margin, key, member in copies:
        content_type, relationship = _MARGIN_TYPES[margin.kind]
        types.add_override(f"/{member}", content_type)
        links.add_rel(key, relationship, PackURI(f"/{member}").relative_ref(folder))
        if pictures := members.get(_relationships_of(margin.member)):
            members[_relationships_of(member)] = pictures
    members[links_member] = serialize_part_xml(links)
    members[CONTENT_TYPES_URI.membername] = serialize_part_xml(types)
    return members


def _write_fixed(archive: zipfile.ZipFile, template: WordTemplate, count: int) -> None:
    for name, data in _fixed_members(template, count).items():
        archive.writestr(_member(name), data)


def _write_filled(
    archive: zipfile.ZipFile, template: WordTemplate, records: Records, count: int
) -> None:
    parts = {template.body.member: _body_xml(template.body, records(), count)}
    for collection in template.collections:
        parts[collection.member] = _collection_xml(collection, records())
    for name, pieces in parts.items():
        size = 0
        with archive.open(_member(name), "w") as stream:
            for piece in pieces:
                size += stream.write(piece.encode())
                if size > limits.DOCUMENT_XML_BYTES:
                    raise _too_long(template)
    for copy, record in enumerate(records() if template.margins else ()):
        margins = [(margin, margin.member) for margin in template.margins]
        if copy:
            margins = [(margin, member) for margin, _, member in _margin_copies(template, copy)]
        for margin, member in margins:
            archive.writestr(_member(member), margin.content.filled(copy, record))


def write_document(template: WordTemplate, records: Records, count: int, stream: BinaryIO) -> None:
    """One document, with a copy of the template for each of `count` entrants."""
    with zipfile.ZipFile(stream, "w") as archive:
        _write_fixed(archive, template, count)
        _write_filled(archive, template, records, count)


def documents(template: WordTemplate, records: Iterable[Record]) -> Iterator[bytes]:
    """A document for each entrant. What they share, such as a logo, is compressed only once."""
    shared = io.BytesIO()
    with zipfile.ZipFile(shared, "w") as archive:
        _write_fixed(archive, template, 1)
    for record in records:
        document = io.BytesIO(shared.getvalue())
        with zipfile.ZipFile(document, "a") as archive:
            _write_filled(archive, template, [record].copy, 1)
        yield document.getvalue()

"""Word templates written by hand as Word writes them, and ways to read what is made of them."""

import io
import posixpath
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from lxml import etree

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
TYPES = "application/vnd.openxmlformats-officedocument.wordprocessingml"
NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "r": OFFICE,
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "w14": "http://schemas.microsoft.com/office/word/2010/wordml",
    "wps": "http://schemas.microsoft.com/office/word/2010/wordprocessingShape",
    "v": "urn:schemas-microsoft-com:vml",
}
_DECLARED = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMESPACES.items())
_ROOTS = {"header": "hdr", "footer": "ftr"}

ROSTER = """Full name,school,Round 1,note,born,phone
Ada Oak,Hill & Dale,40.5,kind,2010-05-07,010-1234-5678
Ben Elm,Riverside,1234.565,,2011-11-30,010-2345-6789
"""
RULES = """order = ["total asc"]
score = [{ name = "total", formula = "[Round 1] * 2" }]
band = [{ name = "Gold", when = "total < 90" }]"""


def run(text, look=""):
    properties = f"<w:rPr><w:{look}/></w:rPr>" if look else ""
    return f'<w:r>{properties}<w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(*parts, properties=""):
    """A part that is no XML is a run."""
    runs = "".join(part if part.startswith("<w:") else run(part) for part in parts)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def code(text, look=""):
    return run(text, look).replace("w:t ", "w:instrText ").replace("w:t>", "w:instrText>")


def field(*parts, shown="«old»", look=""):
    """Written the long way. A part that is no XML is a piece of the code."""
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end")
    )
    codes = "".join(part if part.startswith("<w:") else code(part) for part in parts)
    return begin + codes + separate + run(shown, look) + end


def simple_field(instruction, look=""):
    return f"<w:fldSimple w:instr={quoteattr(instruction)}>{run('«old»', look)}</w:fldSimple>"


def section(*parts, more=""):
    """`parts` are such as "header1", or "header2 first"."""
    references = ""
    for name, _, pages in (part.partition(" ") for part in parts):
        references += f'<w:{name[:6]}Reference w:type="{pages or "default"}" r:id="{name}"/>'
    return f"<w:sectPr>{references}{more}</w:sectPr>"


def write_template(body, links="", members=None, main_type=f"{TYPES}.document.main+xml", **parts):
    """Writes t.docx. `parts` are such as `header1=` or `settings=`. Their names are their ids."""
    files = {"word/document.xml": f"<w:document {_DECLARED}><w:body>{body}</w:body></w:document>"}
    types = f'<Override PartName="/word/document.xml" ContentType="{main_type}"/>'
    for name, content in parts.items():
        kind = name.rstrip("0123456789")
        root = _ROOTS.get(kind, kind)
        files[f"word/{name}.xml"] = f"<w:{root} {_DECLARED}>{content}</w:{root}>"
        types += f'<Override PartName="/word/{name}.xml" ContentType="{TYPES}.{kind}+xml"/>'
        links += link(name, kind, f"{name}.xml")
    for suffix in _DEFAULT_TYPES:
        types += f'<Default Extension="{suffix}" ContentType="{_DEFAULT_TYPES[suffix]}"/>'
    files["[Content_Types].xml"] = f'<Types xmlns="{PACKAGE}/content-types">{types}</Types>'
    files["_rels/.rels"] = relationships(link("main", "officeDocument", "word/document.xml"))
    files["word/_rels/document.xml.rels"] = relationships(links)
    with zipfile.ZipFile("t.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (files | (members or {})).items():
            archive.writestr(name, content)


_DEFAULT_TYPES = {
    "rels": "application/vnd.openxmlformats-package.relationships+xml",
    "xml": "application/xml",
    "ink": "application/inkml+xml",
    "png": "image/png",
    "bin": "application/octet-stream",
}


def link(key, kind, target, is_external=False):
    mode = ' TargetMode="External"' if is_external else ""
    return f'<Relationship Id="{key}" Type="{OFFICE}/{kind}" Target="{target}"{mode}/>'


def relationships(links):
    return f'<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>'


class Document:
    """A Word file. Opening it shows that all its XML is well formed, and its links whole."""

    def __init__(self, source="out.docx"):
        data = source if isinstance(source, bytes) else Path(source).read_bytes()
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            assert len(set(archive.namelist())) == len(archive.namelist())
            self.members = {name: archive.read(name) for name in archive.namelist()}
        names = [name for name in self.members if name.endswith((".xml", ".rels"))]
        self._roots = {name: etree.fromstring(self.members[name]) for name in names}
        for name in names:
            if not name.endswith(".rels"):
                self._check_links(name)

    def _check_links(self, name):
        """Word calls a file damaged if an id leads to no relationship, or that to no part."""
        folder, base = posixpath.split(name)
        links = self._roots.get(f"{folder}/_rels/{base}.rels", [])
        used = self._roots[name].xpath("//@r:*", namespaces=NAMESPACES)
        assert set(used) <= {link.get("Id") for link in links}
        for link in links:
            target = posixpath.normpath(posixpath.join("/", folder, link.get("Target")))
            assert link.get("TargetMode") == "External" or target[1:] in self.members

    def find(self, path, part="document"):
        return self._roots[f"word/{part}.xml"].xpath(path, namespaces=NAMESPACES)

    def lines(self, part="document"):
        marks = {"t": "", "br": "\n", "tab": "\t"}
        lines = []
        for holder in self.find("//w:p", part):
            pieces = holder.xpath("w:r/w:t|w:r/w:br|w:r/w:tab", namespaces=NAMESPACES)
            texts = (piece.text or marks[etree.QName(piece).localname] for piece in pieces)
            lines.append("".join(texts))
        return lines

    def margins(self, kind, pages="default"):
        """Each section's own header or footer, as its part's name; None where it has none."""
        links = self._roots["word/_rels/document.xml.rels"]
        targets = {link.get("Id"): link.get("Target").removesuffix(".xml") for link in links}
        path = f"string(w:{kind}Reference[@w:type='{pages}']/@r:id)"
        keys = [holder.xpath(path, namespaces=NAMESPACES) for holder in self.find("//w:sectPr")]
        return [targets[key] if key else None for key in keys]

    def margin_texts(self, kind, pages="default"):
        return [part and "".join(self.lines(part)) for part in self.margins(kind, pages)]

    @property
    def everything(self):
        return b"".join(self.members.values()).decode(errors="replace")

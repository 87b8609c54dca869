"""A new Word document with a few named styles, and the means to put text and fields on it."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.shared import Length, Mm, Pt, RGBColor

from core.export.word.fields import braces
from core.export.word.markup import GOLD, SOFT, Element, element, remove_all, text_element, writable
from core.export.word.package import kind_of, related
from core.export.word.sections import add_empty

_PAPERS = {"A4": (Mm(210), Mm(297)), "Letter": (Mm(215.9), Mm(279.4))}
_MARGIN = Mm(22)
_LOGO_HEIGHT = Mm(20)
_WIDEST_LOGO = Mm(70)


@dataclass(frozen=True)
class Look:
    """A paragraph style. Sizes and spaces are in points."""

    size: float
    before: float = 0
    after: float = 0
    colour: str = "000000"
    is_bold: bool = False
    line_spacing: float | None = None
    alignment: WD_ALIGN_PARAGRAPH = WD_ALIGN_PARAGRAPH.LEFT


@dataclass(frozen=True)
class Fill:
    """A field, with words that are shown only beside a value."""

    name: str
    before: str = ""
    after: str = ""
    is_bold: bool = False


Line = Sequence[str | Fill]


def _quoted(text: str) -> str:
    for special in '\\"“”':
        text = text.replace(special, f"\\{special}")
    return f'"{writable(text)}"'


def _lines(tag: str, text: str) -> list[Element]:
    """The contents of runs, with a break between the lines."""
    contents = []
    for line in text.split("\n"):
        contents.append(element("w:br"))
        if line:
            contents.append(text_element(tag, line))
    return contents[1:]


def _add_merge_field(paragraph: Element, fill: Fill) -> None:
    """Written the long way, as only that can hold a line break."""
    switches = {"\\b": fill.before, "\\f": fill.after}
    words = [f"{switch} {_quoted(text)}" for switch, text in switches.items() if text]
    name = _quoted(" ".join(fill.name.split()))
    contents = [
        element("w:fldChar", fldCharType="begin"),
        *_lines("w:instrText", " ".join([" MERGEFIELD", name, *words, ""])),
        element("w:fldChar", fldCharType="separate"),
        *_lines("w:t", writable(f"{fill.before}«{fill.name}»{fill.after}")),
        element("w:fldChar", fldCharType="end"),
    ]
    for content in contents:
        run = paragraph.add_run()
        run.bold = fill.is_bold or None
        run._r.append(content)


class Stationery:
    """The document being made."""

    def __init__(self, paper: str, font: str, looks: dict[str, Look]) -> None:
        self._document: Element = docx.Document()
        self._clear()
        self._section = self._document.sections[0]
        self._section.page_width, self._section.page_height = _PAPERS[paper]
        for side in ("left", "right", "top", "bottom"):
            setattr(self._section, f"{side}_margin", _MARGIN)
        self._width = self._section.page_width - 2 * _MARGIN
        normal = self._document.styles.add_style("Normal", WD_STYLE_TYPE.PARAGRAPH, builtin=True)
        normal.element.set(qn("w:default"), "1")
        normal.font.name = font
        normal.font.size = Pt(11)
        normal.element.rPr.rFonts.set(qn("w:eastAsia"), "Malgun Gothic")
        for between_scripts in ("w:autoSpaceDE", "w:autoSpaceDN"):  # "제12회" gets no gaps
            normal.element.get_or_add_pPr().append(element(between_scripts, val=0))
        for name, look in looks.items():
            self._add_style(name, look)

    def _clear(self) -> None:
        """python-docx starts with hundreds of styles, its own name, and the layout of Word 2010."""
        part = self._document.part
        for key in related(part, "stylesWithEffects", "customXml", "numbering", "webSettings"):
            del part.rels[key]
        for key, link in list(part.package.rels.items()):
            if kind_of(link) != "officeDocument":
                del part.package.rels[key]
        del self._document.styles.element[:]
        settings = self._document.settings.element
        del settings[:]
        settings.append(element("w:compat"))
        uri = "http://schemas.microsoft.com/office/word"
        settings[0].append(element("w:compatSetting", name="compatibilityMode", uri=uri, val=15))
        remove_all(self._document.element, "w:docGrid")

    def _add_style(self, name: str, look: Look) -> None:
        style = self._document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = self._document.styles["Normal"]
        style.quick_style = True
        style.font.size = Pt(look.size)
        style.font.bold = look.is_bold
        style.font.color.rgb = RGBColor.from_string(look.colour)
        style.paragraph_format.space_before = Pt(look.before)
        style.paragraph_format.space_after = Pt(look.after)
        style.paragraph_format.line_spacing = look.line_spacing
        style.paragraph_format.alignment = look.alignment

    def frame(self, room_above: int) -> None:
        """A double line around the page, and so many more millimetres above the text."""
        self._section.top_margin = _MARGIN + Mm(room_above)
        borders = element("w:pgBorders", offsetFrom="page")
        for side in ("top", "left", "bottom", "right"):
            borders.append(element(f"w:{side}", val="double", sz=12, space=28, color=GOLD))
        self._document.element.body.sectPr.pgMar.addnext(borders)

    def _write(self, paragraph: Element, style: str, line: Line) -> None:
        paragraph.style = style
        for piece in line:
            if isinstance(piece, str):
                paragraph.add_run(writable(piece).replace("{", "{{").replace("}", "}}"))
            elif piece == Fill(piece.name) and braces(piece.name):
                paragraph.add_run(braces(piece.name))
            else:
                _add_merge_field(paragraph, piece)

    def add(self, style: str, *line: str | Fill) -> None:
        self._write(self._document.add_paragraph(), style, line)

    def add_logo(self, style: str, png: bytes) -> None:
        run = self._document.add_paragraph(style=style).add_run()
        logo = run.add_picture(io.BytesIO(png), height=_LOGO_HEIGHT)
        logo._inline.attrib.update({"distL": "0", "distR": "0"})
        if logo.width > _WIDEST_LOGO:
            logo.height = round(logo.height * _WIDEST_LOGO / logo.width)
            logo.width = _WIDEST_LOGO

    def _table(self, footer: Element, shares: Sequence[float]) -> Element:
        """`shares` are the columns' parts of the width between the margins."""
        table = footer.add_table(0, len(shares), Length(self._width))
        table.autofit = False
        for column, share in zip(table.columns, shares, strict=True):
            column.width = Length(round(self._width * share))
        return table

    def _rule_above(self, cell: Element) -> None:
        borders = element("w:tcBorders")
        borders.append(element("w:top", val="single", sz=4, space=0, color=SOFT))
        cell._tc.get_or_add_tcPr().append(borders)

    def add_signatures(self, signers: Sequence[str], *closing: str | Fill) -> None:
        """At the foot of the page, wherever the text ends. Three lines fit side by side."""
        footer = self._footer()
        across = min(3, len(signers))
        line = min(0.4, 0.88 / across)
        gap = (1 - line * across) / (across + 1)
        table = self._table(footer, [gap, *[line, gap] * across])
        for start in range(0, len(signers), across):
            table.add_row().height = Mm(12)
            cells = table.add_row().cells[1::2]
            for cell, signer in zip(cells, signers[start : start + across], strict=False):
                self._write(cell.paragraphs[0], "Signer", [signer])
                self._rule_above(cell)
        self._write(footer.add_paragraph(), "Closing", closing)

    def _footer(self) -> Element:
        """Made here, as python-docx finds its own empty footer by a path that a bundle lacks."""
        add_empty(self._document.part, self._document.element.body.sectPr, "footer", "default")
        self._section.footer_distance = _MARGIN
        footer = self._section.footer
        del footer._element[:]
        return footer

    def saved(self) -> bytes:
        stream = io.BytesIO()
        self._document.save(stream)
        return stream.getvalue()

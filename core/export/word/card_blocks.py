"""A report card as Word's paragraphs and tables, from the same `Slip` as the other cards.

They are formatted directly, as a user's template has none of Cutline's styles.
"""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

from core.base.messages import tr
from core.export.cards.slip import Slip, SubjectTable, Titled
from core.export.cards.wide_tables import fitting_parts
from core.export.word.markup import INK, RULE, SOFT, run_xml

_WIDTH = 9400
"""Of the starter's text, in twentieths of a point. Tables stretch to other widths."""
_FIGURE_WIDTH = 1300
"""At most. Wider columns would take the eye too far from the subject."""
_LETTER_WIDTH = 13
"""For each point of the type's size. It allows for a wide font, as the template's is not known."""
_CELL_SIDES = 130
_MOST_KEPT_WHOLE = 10
"""Letters. A figure such as "3 of 12" stays on one line."""
_TILES_ACROSS = 4
_WRITING_LINES = 3
_MOST_ROOMY_ROWS = 15
"""A table with more subjects is set tight, so that the card stays on one page."""


def _look(size: float, colour: str = "000000", *, is_bold: bool = False) -> str:
    bold = "<w:b/>" if is_bold else ""
    return f'<w:rPr>{bold}<w:color w:val="{colour}"/><w:sz w:val="{round(2 * size)}"/></w:rPr>'


_CAPTION = _look(9, SOFT)
_TEXT = _look(10)
_MARK = _look(10, is_bold=True)
_HEADING = _look(10.5, INK, is_bold=True)
_FIGURE = _look(13, is_bold=True)
_OUTCOME = _look(12, INK, is_bold=True)
_GAP = '<w:p><w:pPr><w:spacing w:after="0" w:line="240" w:lineRule="exact"/></w:pPr></w:p>'
_SHADE = '<w:shd w:val="clear" w:color="auto" w:fill="F1F4F8"/>'


def _paragraph(
    text: str, look: str, before: int = 2, *, side: str = "left", is_heading: bool = False
) -> str:
    """`before` is in points. With none, there is no space after it either."""
    keep = "<w:keepNext/>" if is_heading else ""
    spacing = f'<w:spacing w:before="{20 * before}" w:after="{40 if before else 0}"/>'
    return f'<w:p><w:pPr>{keep}{spacing}<w:jc w:val="{side}"/></w:pPr>{run_xml(text, look)}</w:p>'


def _rule(side: str, colour: str = RULE) -> str:
    return f'<w:tcBorders><w:{side} w:val="single" w:sz="4" w:color="{colour}"/></w:tcBorders>'


def _cell(content: str, look: str = "", span: int = 1) -> str:
    spanning = f'<w:gridSpan w:val="{span}"/>' if span > 1 else ""
    return f"<w:tc><w:tcPr>{spanning}{look}</w:tcPr>{content}</w:tc>"


def _row(cells: Sequence[str], *, is_head: bool = False) -> str:
    properties = "<w:trPr><w:tblHeader/></w:trPr>" if is_head else ""
    return f"<w:tr>{properties}{''.join(cells)}</w:tr>"


def _table(widths: Sequence[int], rows: Sequence[str]) -> str:
    """After a gap, without which Word would join it to a table before it."""
    sides = '<w:left w:w="60" w:type="dxa"/><w:right w:w="60" w:type="dxa"/>'
    properties = (
        '<w:tblW w:w="5000" w:type="pct"/><w:tblLayout w:type="fixed"/>'
        f"<w:tblCellMar>{sides}</w:tblCellMar>"
    )
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    head = f"<w:tblPr>{properties}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>"
    return f"{_GAP}<w:tbl>{head}{''.join(rows)}</w:tbl>"


def _line_of_cells(
    texts: Sequence[str], looks: Sequence[str], cell_look: str, room: int = 2
) -> list[str]:
    """The subject is on the left, and its figures are centred."""
    sides = ["left", *["center"] * (len(texts) - 1)]
    return [
        _cell(_paragraph(text, look, room, side=side), cell_look)
        for text, look, side in zip(texts, looks, sides, strict=True)
    ]


def _word_width(text: str, size: float) -> float:
    """About that of a cell for the text's longest word. A Korean letter counts as two."""
    is_whole = len(text) <= _MOST_KEPT_WHOLE and text[:1].isdigit()
    lengths = [
        len(word) + sum(east_asian_width(letter) == "W" for letter in word)
        for word in ([text] if is_whole else text.split())
    ]
    return max(lengths, default=0) * size * _LETTER_WIDTH + _CELL_SIDES


def _least_widths(table: SubjectTable) -> list[float]:
    """Those at which no word is broken."""
    widths = [_word_width(title, 9) for title in table.head.titles]
    for row in table.rows:
        cells = zip(widths, row.cells, strict=True)
        widths = [max(width, _word_width(text, 10)) for width, text in cells]
    return table.head.widened_for_terms(widths, lambda name: _word_width(name, 11.5))


def _fits(table: SubjectTable) -> bool:
    return sum(_least_widths(table)) <= _WIDTH


def _widths(table: SubjectTable) -> list[int]:
    """The columns share the spare room, and the subject gets what the figures do not want."""
    least = _least_widths(table)
    if sum(least) > _WIDTH:
        return [_WIDTH // len(least)] * len(least)
    spare = (_WIDTH - sum(least)) / (len(least) + 1)
    figures = [round(max(width, min(width + spare, _FIGURE_WIDTH))) for width in least[1:]]
    return [_WIDTH - sum(figures), *figures]


def _subjects(table: SubjectTable) -> str:
    """A subject's comment goes under its row."""
    head = table.head
    count = len(head.titles)
    rows = []
    if head.terms:
        terms = [
            _cell(_paragraph(name, _HEADING, side="center"), _rule("bottom") if name else "", span)
            for name, span in head.terms
        ]
        rows.append(_row(terms, is_head=True))
    under_head = _rule("bottom", INK) + '<w:vAlign w:val="bottom"/>'
    rows.append(_row(_line_of_cells(head.titles, [_CAPTION] * count, under_head), is_head=True))
    looks = [_MARK if is_mark else _TEXT for is_mark in head.is_mark]
    room = 2 if len(table.rows) <= _MOST_ROOMY_ROWS else 0
    for number, subject in enumerate(table.rows):
        shade = _SHADE if number % 2 else ""
        rows.append(_row(_line_of_cells(subject.cells, looks, shade, room)))
        if subject.comment:
            rows.append(_row([_cell(_paragraph(subject.comment, _TEXT, room), shade, count)]))
    return _table(_widths(table), rows)


def _tiles(figures: Sequence[Titled]) -> str:
    """Each figure under its title."""
    across = min(len(figures), _TILES_ACROSS)
    tiles = [
        _cell(_paragraph(title, _CAPTION, 4) + _paragraph(text, _FIGURE, 1), _SHADE)
        for title, text in figures
    ]
    tiles += [_cell("<w:p/>", _SHADE)] * (-len(tiles) % across)
    rows = [_row(tiles[start : start + across]) for start in range(0, len(tiles), across)]
    return _table([_WIDTH // across] * across, rows)


def _writing_lines() -> str:
    heading = _row([_cell(_paragraph(tr("Comment"), _HEADING, is_heading=True))])
    line = _row([_cell(_paragraph("", _TEXT, 8), _rule("bottom"))])
    return _table([_WIDTH], [heading, *[line] * _WRITING_LINES])


def _blocks(slip: Slip) -> Iterator[str]:
    if slip.about:
        about = "  ·  ".join(f"{title}: {text}" for title, text in slip.about)
        yield _paragraph(about, _look(11, SOFT))
    if slip.status:
        yield _paragraph(slip.status, _OUTCOME)
    for table in slip.subjects:
        yield from map(_subjects, fitting_parts(table, _fits))
    if figures := [*slip.figures, *slip.attendance]:
        yield _tiles(figures)
    if slip.outcome:
        yield _paragraph(" ".join(slip.outcome), _OUTCOME, 14)
    for title, text in slip.comments:
        yield _paragraph(title, _HEADING, 14, is_heading=True) + _paragraph(text, _look(11))
    if not slip.comments and not slip.has_subject_comments:
        yield _writing_lines()


def card_xml(slip: Slip) -> str:
    """All that stands under the name."""
    return "".join(_blocks(slip))

"""Draws one report card, from its letterhead to its lines to sign."""

from collections.abc import Sequence

from core.base.messages import tr
from core.export.cards.slip import Slip, Titled
from core.export.publication import Publication
from gui.publish.cards.flow import CardFlow, line_height
from gui.publish.cards.table import draw_table
from gui.publish.paper import letterhead
from gui.publish.paper.fonts import ACCENT, RULE, SOFT, STRIPE, Style, text_width
from gui.publish.paper.wrapping import wrapped

_CAPTION = Style(9, False, SOFT)
_FIGURE = Style(13, True)
_HEADING = Style(10, True, ACCENT)
_COMMENT = Style(10.5)
_STATUS = Style(11, True, "#8a4b00")
_LEAST_TILE_WIDTH = 90
_MOST_IN_A_TILE = 60
"""Letters. A longer text goes in a box, which can go on over the end of a page."""
_PAD = 7.0


def draw_card(
    flow: CardFlow, publication: Publication, slip: Slip, has_writing_lines: bool
) -> None:
    letterhead.head(flow, publication, 13, publication.card_subtitle, publication.card_title)
    flow.space(8)
    flow.fill(0, flow.y, flow.size.width(), 1.2, ACCENT)
    flow.space(12)
    flow.running_text(slip.name, Style(15 if flow.is_compact else 19, True))
    _about(flow, slip.about)
    flow.running_text(slip.status, _STATUS)
    for table in slip.subjects:
        draw_table(flow, table)
    figures = [*slip.figures, *slip.attendance]
    long_texts = [(title, text) for title, text in figures if len(text) > _MOST_IN_A_TILE]
    _tiles(flow, [figure for figure in figures if figure not in long_texts])
    if slip.outcome:
        flow.space(14)
        flow.running_text(" ".join(slip.outcome), Style(12, True, ACCENT))
    for title, text in [*long_texts, *slip.comments]:
        _comment(flow, title, text)
    if has_writing_lines and not slip.comments and not slip.has_subject_comments:
        _writing_lines(flow)
    for title, sentences in slip.sections:
        flow.bullets(title, sentences, _HEADING, 12)
    signers = publication.options.layout.letterhead.signers or [tr("Signature")]
    letterhead.signatures(flow, signers, room=26 if flow.is_compact else 44)


def _about(flow: CardFlow, about: Sequence[Titled]) -> None:
    """As many to a line as fit, so that no line ends between a title and its text."""
    style = Style(10, False, SOFT)
    lines: list[str] = []
    for title, text in about:
        part = f"{title}: {text}"
        if lines and text_width(f"{lines[-1]} · {part}", style) < flow.size.width():
            lines[-1] += f" · {part}"
        else:
            lines.append(part)
    for line in lines:
        flow.running_text(line, style)


def _least_tile_width(figures: Sequence[Titled]) -> float:
    """That at which no word is broken."""
    words = [text_width(word, _CAPTION) for title, _ in figures for word in title.split()]
    words += [text_width(word, _FIGURE) for _, text in figures for word in text.split()]
    return max(_LEAST_TILE_WIDTH, max(words, default=0) + 2 * _PAD + 4)


def _tiles(flow: CardFlow, figures: Sequence[Titled]) -> None:
    """Each figure under its title, in rows that are filled evenly."""
    if not figures:
        return
    flow.space(10)
    room = flow.size.width()
    most_across = max(1, int(room // _least_tile_width(figures)))
    row_count = -(-len(figures) // most_across)
    across = -(-len(figures) // row_count)
    step = (room + 4) / max(across, min(most_across, 3))
    pad = _PAD / 2 if flow.is_compact else _PAD
    for start in range(0, len(figures), across):
        row = figures[start : start + across]
        titles = [wrapped(title, _CAPTION, step - 4 - 2 * pad) for title, _ in row]
        texts = [wrapped(text, _FIGURE, step - 4 - 2 * pad) for _, text in row]
        above = max(map(len, titles)) * line_height(_CAPTION)
        height = above + max(map(len, texts)) * line_height(_FIGURE) + 2 * pad
        flow.need(height + 4)
        flow.y += 4
        for place, (title, text) in enumerate(zip(titles, texts, strict=True)):
            left = place * step
            flow.fill(left, flow.y, step - 4, height, STRIPE)
            flow.lines(title, _CAPTION, left + pad, flow.y + pad)
            flow.lines(text, _FIGURE, left + pad, flow.y + pad + above)
        flow.y += height


def _heading(flow: CardFlow, title: str, keep: float) -> None:
    flow.space(14)
    flow.need(line_height(_HEADING) + keep)
    flow.running_text(title, _HEADING)
    flow.y += 3


def _box_sides(flow: CardFlow, height: float) -> None:
    for left in (0, flow.size.width() - 0.6):
        flow.fill(left, flow.y, 0.6, height, RULE)
    flow.y += height


def _comment(flow: CardFlow, title: str, text: str) -> None:
    """In a box, which stays open where it goes on to the next page."""
    room = flow.size.width()
    height = line_height(_COMMENT)
    _heading(flow, title, keep=2 * height + 3 * _PAD)
    flow.fill(0, flow.y, room, 0.6, RULE)
    for paragraph in text.splitlines():
        _box_sides(flow, _PAD * 0.8)
        for line in wrapped(paragraph, _COMMENT, room - 2 * _PAD):
            flow.need(height + _PAD)
            flow.lines([line], _COMMENT, _PAD, flow.y)
            _box_sides(flow, height)
    _box_sides(flow, _PAD * 0.6)
    flow.fill(0, flow.y, room, 0.6, RULE)


def _writing_lines(flow: CardFlow) -> None:
    count = 2 if flow.is_compact else 4
    _heading(flow, tr("Comment"), keep=22 * count)
    for _ in range(count):
        flow.y += 22
        flow.fill(0, flow.y, flow.size.width(), 0.5, RULE)

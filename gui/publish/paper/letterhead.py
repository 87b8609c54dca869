"""The top of a printed publication, and its lines to sign."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage

from core.base.messages import tr
from core.export.publication import Publication
from gui.publish.paper.flow import Flow
from gui.publish.paper.fonts import ACCENT, INK, SOFT, Style
from gui.publish.paper.wrapping import shortened, text_height

_LOGO = QSizeF(110, 50)
_SIGNERS_IN_A_ROW = 3
_MOST_LINES = 4
"""Of a heading, a title or a signer."""
_CAPTION = Style(8.5, colour=SOFT)
_ROOM_TO_SIGN = 42.0
_BETWEEN_SIGNERS = 18.0


@lru_cache(1)
def _image(png: bytes) -> QImage:
    """One object for all the pages, so that a PDF holds it once."""
    return QImage.fromData(png)


def head(
    flow: Flow, publication: Publication, size: float, subtitle: str = "", title: str = ""
) -> None:
    letterhead = publication.options.layout.letterhead
    left = 0.0
    bottom = flow.y
    image = _image(letterhead.logo)
    if not image.isNull():
        shape = QSizeF(image.size()).scaled(_LOGO, Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(0, flow.y, shape.width(), shape.height())
        flow.pages[-1].append(lambda painter: painter.drawImage(area, image))
        left = shape.width() + 12
        bottom = area.bottom()
    for text, style in (
        (letterhead.heading, Style(11.5, True, ACCENT)),
        (title or publication.title, Style(size, True)),
        (subtitle, Style(11.5, True)),
        (publication.place_and_date, Style(colour=SOFT)),
    ):
        if text:
            width = flow.size.width() - left
            flow.y += (
                flow.put(shortened(text, style, width, _MOST_LINES), style, left, flow.y, width) + 1
            )
    flow.y = max(flow.y, bottom)
    if publication.is_provisional:
        text = tr("Provisional: a tie for a seat is not decided yet.")
        flow.paragraph(text, Style(11, True, "#8a4b00"), 6)


def _signer_rows(flow: Flow, signers: Sequence[str]) -> tuple[float, list[list[str]]]:
    """The length of a line to sign, and the captions row by row."""
    width = flow.size.width() / min(max(len(signers), 2), _SIGNERS_IN_A_ROW) - _BETWEEN_SIGNERS
    captions = [shortened(signer, _CAPTION, width, _MOST_LINES) for signer in signers]
    starts = range(0, len(captions), _SIGNERS_IN_A_ROW)
    return width, [captions[start : start + _SIGNERS_IN_A_ROW] for start in starts]


def _captions_height(captions: Sequence[str], width: float) -> float:
    return 3 + max(text_height(caption, _CAPTION, width) for caption in captions)


def signatures_height(flow: Flow, signers: Sequence[str]) -> float:
    width, rows = _signer_rows(flow, signers)
    return sum(_ROOM_TO_SIGN + _captions_height(captions, width) for captions in rows)


def signatures(flow: Flow, signers: Sequence[str], room: float = _ROOM_TO_SIGN) -> None:
    width, rows = _signer_rows(flow, signers)
    for captions in rows:
        height = _captions_height(captions, width)
        flow.need(room + height)
        flow.y += room
        for place, caption in enumerate(captions):
            x = place * (width + _BETWEEN_SIGNERS)
            flow.fill(x, flow.y, width, 0.6, INK)
            flow.put(caption, _CAPTION, x, flow.y + 3, width)
        flow.y += height

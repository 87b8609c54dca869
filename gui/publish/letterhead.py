"""The top of a printed publication, and its lines to sign."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage

from core.base.messages import tr
from core.export.publication import Publication
from gui.publish.flow import ACCENT, INK, SOFT, Flow, Style

_LOGO = QSizeF(110, 50)
_SIGNERS_IN_A_ROW = 3


@lru_cache(1)
def _image(png: bytes) -> QImage:
    """One object for all the pages, so that a PDF holds it once."""
    return QImage.fromData(png)


def head(flow: Flow, publication: Publication, size: float) -> None:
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
        (publication.title, Style(size, True)),
        (publication.place_and_date, Style(colour=SOFT)),
    ):
        if text:
            flow.y += flow.put(text, style, left, flow.y, flow.size.width() - left) + 1
    flow.y = max(flow.y, bottom)
    if publication.is_provisional:
        text = tr("Provisional: a tie for a seat is not decided yet.")
        flow.paragraph(text, Style(11, True, "#8a4b00"), 6)


def signatures(flow: Flow, signers: Sequence[str], room: float = 48) -> None:
    width = flow.size.width() / min(max(len(signers), 2), _SIGNERS_IN_A_ROW)
    for start in range(0, len(signers), _SIGNERS_IN_A_ROW):
        flow.need(room + 24)
        flow.y += room
        heights = []
        for place, caption in enumerate(signers[start : start + _SIGNERS_IN_A_ROW]):
            flow.fill(place * width, flow.y, width - 18, 0.6, INK)
            style = Style(8.5, colour=SOFT)
            heights.append(flow.put(caption, style, place * width, flow.y + 3, width - 18))
        flow.y += max(heights) + 3

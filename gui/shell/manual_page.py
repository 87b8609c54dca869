"""Shows one Markdown page of the manual, with anchors at its headings and pictures that fit."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFragment,
    QTextFrameFormat,
    QTextImageFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from gui.widgets.theme import colour

_MARGIN = 20
_EXAMPLE = re.compile(r"^```\w* ?(?P<file>\S*)\n.*?^```\n*", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Picture:
    """A picture as its file has it, and where the page shows it."""

    name: str
    image: QImage
    position: int


def _anchor_of(heading: str) -> str:
    """The anchor that GitHub gives a heading, so that one link works there and here."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _set_apart(example: re.Match[str]) -> str:
    """Qt runs neighbouring blocks of code together, so a caption or an empty line parts them."""
    if example["file"]:
        return f"`{example['file']}`:\n\n{example[0]}"
    if example.string.endswith("```\n\n", 0, example.start()):
        return f"&nbsp;\n\n{example[0]}"
    return example[0]


def _rule_rows(table: QTextTable) -> None:
    for row, column in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(row, column)
        style = cell.format().toTableCellFormat()
        style.setBottomBorder(1)
        style.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        style.setBottomBorderBrush(colour("line"))
        cell.setFormat(style)


class PageView(QTextBrowser):
    """It follows no link itself; whoever holds it listens to `anchorClicked`."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.headings: dict[str, int] = {}
        """Each anchor, and the position of its heading in the text."""
        self.pictures: list[Picture] = []
        # A bar that came and went would change the pictures' width, and so the need for a bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(_MARGIN)

    def show_file(self, path: Path) -> None:
        self.setMarkdown(_EXAMPLE.sub(_set_apart, path.read_text("utf-8")))
        changes = QTextCursor(self.document())
        changes.beginEditBlock()  # so that the page is laid out once, and not after each change
        self._style_blocks()
        self._style_tables()
        self._find_headings()
        self._load_pictures(path.parent)
        self._fit_pictures()
        changes.endEditBlock()
        self.document().size()  # finishes the layout, so that the page can be scrolled at once

    def top_of(self, anchor: str) -> int:
        """How far down the page this heading is, in pixels."""
        block = self.document().findBlock(self.headings[anchor])
        return int(self.document().documentLayout().blockBoundingRect(block).top())

    def links(self) -> list[str]:
        targets = [fragment.charFormat().anchorHref() for fragment in self._fragments()]
        return [target for target in dict.fromkeys(targets) if target]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _fragments(self) -> Iterator[QTextFragment]:
        for block in self._blocks():
            parts = block.begin()
            while not parts.atEnd():
                yield parts.fragment()
                parts += 1

    def _style_blocks(self) -> None:
        """Give headings room, and shade code and wrap its long lines."""
        for block in self._blocks():
            style = block.blockFormat()
            if style.headingLevel() > 1:
                style.setTopMargin(22)
                style.setBottomMargin(6)
            elif style.hasProperty(QTextFormat.Property.BlockCodeLanguage):
                style.setNonBreakableLines(False)
                style.setBackground(colour("window"))
            QTextCursor(block).setBlockFormat(style)

    def _style_tables(self) -> None:
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setCellPadding(5)
                style.setBorder(0)
                style.setTopMargin(8)
                style.setBottomMargin(8)
                table.setFormat(style)
                _rule_rows(table)

    def _find_headings(self) -> None:
        """A repeated heading is numbered, as on GitHub: `example`, `example-1`."""
        self.headings = {}
        repeats: Counter[str] = Counter()
        for block in self._blocks():
            if block.blockFormat().headingLevel():
                anchor = _anchor_of(block.text())
                suffix = f"-{repeats[anchor]}" if repeats[anchor] else ""
                self.headings[anchor + suffix] = block.position()
                repeats[anchor] += 1

    def _load_pictures(self, folder: Path) -> None:
        self.pictures = []
        for fragment in self._fragments():
            if fragment.charFormat().isImageFormat():
                name = fragment.charFormat().toImageFormat().name()
                image = QImage(str(folder / QUrl(name).path()))
                self.pictures.append(Picture(name, image, fragment.position()))

    def _fit_pictures(self) -> None:
        """Qt would scale them itself, but so coarsely that a screenshot's text is unreadable."""
        ratio = self.devicePixelRatioF()
        for picture in self.pictures:
            if picture.image.isNull():
                continue
            cursor = QTextCursor(self.document())
            cursor.setPosition(picture.position)
            cursor.setPosition(picture.position + 1, QTextCursor.MoveMode.KeepAnchor)
            width = min(picture.image.width(), self._room_for(cursor.block()))
            scaled = picture.image.scaledToWidth(
                round(width * ratio), Qt.TransformationMode.SmoothTransformation
            )
            scaled.setDevicePixelRatio(ratio)
            kind = QTextDocument.ResourceType.ImageResource
            self.document().addResource(kind, QUrl(picture.name), scaled)
            size = QTextImageFormat()
            size.setWidth(width)
            size.setHeight(scaled.height() / ratio)
            cursor.mergeCharFormat(size)

    def _room_for(self, block: QTextBlock) -> int:
        """The width of a paragraph, which is less in a numbered step."""
        levels = block.blockFormat().indent()
        if block.textList():
            levels += block.textList().format().indent()
        indent = int(levels * self.document().indentWidth())
        return max(1, self.viewport().width() - 2 * _MARGIN - indent)

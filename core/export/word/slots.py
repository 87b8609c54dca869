"""Places in a template's XML that differ from copy to copy, and the XML cut at those places."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from lxml import etree

from core.export.word.expressions import Record
from core.export.word.markup import Element

Slot = Callable[[int, Record], str]
"""Gives its XML for a copy, which counts from 0 within a document, and that copy's entrant."""


@dataclass(frozen=True)
class Stencil:
    """XML with slots."""

    pieces: tuple[str | Slot, ...] = ()

    @property
    def fixed_size(self) -> int:
        return sum(len(piece) for piece in self.pieces if isinstance(piece, str))

    def filled(self, copy: int, record: Record) -> str:
        parts = [piece if isinstance(piece, str) else piece(copy, record) for piece in self.pieces]
        return "".join(parts)


class Slots:
    """Marks slots in a tree by a random token, which no template can hold by chance."""

    def __init__(self) -> None:
        self._token = secrets.token_hex(16)
        self._slots: list[Slot] = []

    def mark(self, slot: Slot) -> str:
        """For an attribute's value, or a part of a text."""
        self._slots.append(slot)
        return f"{self._token}:{len(self._slots) - 1};"

    def node(self, slot: Slot) -> Element:
        """To stand between elements."""
        return etree.Comment(self.mark(slot))

    def border(self) -> Element:
        """To stand between elements, where one stencil ends and the next begins."""
        return etree.Comment(self._token)

    def stencils(self, xml: str) -> list[Stencil]:
        return list(map(self._stencil, xml.split(f"<!--{self._token}-->")))

    def _stencil(self, xml: str) -> Stencil:
        parts = re.split(rf"(?:<!--)?{self._token}:(\d+);(?:-->)?", xml)
        pieces: list[str | Slot] = [parts[0]]
        for number, text in zip(parts[1::2], parts[2::2], strict=True):
            pieces += [self._slots[int(number)], text]
        return Stencil(tuple(pieces))

"""Walks through a large XML file without keeping it."""

import re
from typing import IO
from xml.parsers import expat

from core.base.progress import checkpoint

CHUNK = 2**20
"""How many bytes are read between checks for Cancel."""


def holds(stream: IO[bytes], pattern: re.Pattern[bytes]) -> bool:
    """Whether a pattern of a few bytes occurs, which is far quicker to tell than a scan."""
    tail = b""
    while chunk := stream.read(CHUNK):
        checkpoint()
        if pattern.search(tail + chunk):
            return True
        tail = chunk[-16:]
    return False


class Scanner:
    """A subclass is told of each tag, without its namespace, and of the text between tags."""

    def start(self, tag: str, attributes: dict[str, str]) -> None: ...

    def end(self, tag: str) -> None: ...

    def text(self, data: str) -> None: ...

    def scan(self, stream: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = lambda tag, attrs: self.start(tag.rpartition(":")[2], attrs)
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text
        while chunk := stream.read(CHUNK):
            checkpoint()
            parser.Parse(chunk)
        parser.Parse(b"", True)

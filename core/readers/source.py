"""Where bytes come from, and how they become text."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TextIO

from core.base import limits
from core.base.files import reason
from core.base.messages import excerpt, msg
from core.base.problems import CutlineError, Place, Problem, fault
from core.base.progress import checkpoint

_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp949 cp1251 cp1252 cp932 gb18030"
).split()
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_BYTES = 2**22
_BLOCK_CHARS = 2**20
_LARGE_BYTES = 2**26
"""Longer blocks are read quicker, but a smaller file needs short ones to keep both cores busy."""


def too_large(name: str) -> CutlineError:
    return fault(msg("a file may be at most 4 GiB once unpacked."), name)


@dataclass(frozen=True)
class Source:
    """A file, or bytes that came from elsewhere."""

    name: str
    path: Path | None = None
    data: bytes = b""

    @staticmethod
    def of(path: str | os.PathLike[str]) -> "Source":
        source = Source(os.fspath(path), Path(path))
        with source.open() as stream:
            if not Path(path).is_file():
                return Source.drained(source.name, stream)
            if os.fstat(stream.fileno()).st_size > limits.FILE_BYTES:
                raise too_large(source.name)
        return source

    @staticmethod
    def drained(name: str, stream: BinaryIO) -> "Source":
        """All of a stream that can be read only once, such as standard input."""
        kept = io.BytesIO()
        while chunk := stream.read(_SAMPLE_BYTES):
            if kept.write(chunk) and kept.tell() > limits.FILE_BYTES:
                raise too_large(name)
        return Source(name, None, kept.getvalue())

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        try:
            with self.path.open("rb") if self.path else io.BytesIO(self.data) as stream:
                yield stream
        except OSError as error:
            raise fault(msg("cannot be read: {reason}.", reason=reason(error)), self.name) from None

    @property
    def size(self) -> int:
        with self.open() as stream:
            return stream.seek(0, os.SEEK_END)

    @property
    def is_workbook(self) -> bool:
        return self.start(4) in _WORKBOOKS

    def start(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)


def load_detector() -> None:
    """Its models take a tenth of a second to unpack, which another thread can do beforehand."""
    _encoding_of(b"text")


def _encoding_of(sample: bytes) -> str | None:
    import chardet

    return chardet.detect(
        sample, include_encodings=_ENCODINGS, max_bytes=_SAMPLE_BYTES, compat_names=False
    )["encoding"]


class TextFile:
    """A source with its encoding."""

    def __init__(self, source: Source, encoding: str | None) -> None:
        self.source, self.name = source, source.name
        self.encoding = encoding or self._detect()
        self.is_guess = not encoding and not self.encoding.startswith("utf")

    def _detect(self) -> str:
        found = _encoding_of(self.source.start(_SAMPLE_BYTES))
        if found is None:
            text = msg("this is neither text nor a spreadsheet. Save it as CSV, XLSX, XLS or ODS.")
            raise fault(text, self.name)
        return "utf-8" if found == "ascii" else found

    def notes(self) -> list[Problem]:
        guess = msg(
            "the text is not Unicode, and was read as {encoding}, which is a guess. If names "
            "look wrong, choose the encoding (--encoding).",
            encoding=self.encoding,
        )
        return [Problem(guess, Place(self.name))] if self.is_guess else []

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """The text, with every line ending in LF."""
        with self.source.open() as stream:
            try:
                text = io.TextIOWrapper(stream, self.encoding)
            except LookupError:
                unknown = msg(
                    "there is no encoding “{name}”. Try --encoding utf-8, cp949, cp1251 or cp1252.",
                    name=excerpt(self.encoding),
                )
                raise fault(unknown, self.name) from None
            try:
                yield text
            except UnicodeError:
                wrong = msg(
                    "this is not valid {encoding} text. Choose its encoding (--encoding).",
                    encoding=self.encoding,
                )
                raise fault(wrong, self.name) from None

    def blocks(self, stream: TextIO) -> Iterator[str]:
        """The rest of the text in pieces of whole lines, reporting progress."""
        size = self.source.size
        length = _BLOCK_CHARS * (4 if size > _LARGE_BYTES else 1)
        while block := stream.read(length):
            checkpoint(None, stream.buffer.tell() / max(size, 1))
            rest = stream.readline(limits.LINE_CHARS)
            if len(rest) == limits.LINE_CHARS:
                raise fault(msg("a line may be at most 16 MiB long."), self.name)
            yield block + rest

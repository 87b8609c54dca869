"""Where bytes come from, and how they become text."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple, TextIO

from core.base import limits
from core.base.files import reason
from core.base.frozen import FrozenValue
from core.base.messages import excerpt, msg
from core.base.problems import CutlineError, Place, Problem, fault
from core.base.progress import checkpoint

_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp949 cp932 gb18030 big5hkscs cp874 "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258"
).split()
"""Unicode, and the code pages that Windows saves text in, by chardet's names for them."""
_SUPERSETS = {"ascii": "utf-8", "iso8859-1": "cp1252", "iso8859-9": "cp1254"}
"""Browsers too take these two ISO names for the code pages, which have a few more letters."""
_NAMES_ITS_ENCODING = re.compile(rb"<meta\s[^<>]*charset|<\?xml\s[^<>]*encoding", re.IGNORECASE)
_WORKBOOK = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0|\x09[\x00\x02\x04\x08][\x04\x06\x08\x10]\x00")
"""A ZIP file, the wrapper of an XLS, or the first record of an XLS that has none."""
_CLOSING_CTRL_Z = re.compile(rb"\x1a[\x1a\r\n]*\Z")
_END_BYTES = 1024
"""How much of a file's end is searched for that mark."""
_SAMPLE_BYTES = 2**22
"""How much of a file its encoding is guessed from. More is slower, but sees a late accent."""
_BLOCK_CHARS = 2**20
_LARGE_BYTES = 2**26
"""Longer blocks are read quicker, but a smaller file needs short ones to keep both cores busy."""


def too_large(name: str) -> CutlineError:
    return fault(msg("a file may be at most 4 GiB once unpacked."), name)


class Source(FrozenValue):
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
            kept.write(chunk)
            if kept.tell() > limits.FILE_BYTES:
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
        return bool(_WORKBOOK.match(self.start(4)))

    def start(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def without_closing_ctrl_z(self) -> "Source":
        """Old programs, and Windows' `copy`, end a text file with this character."""
        size = self.size
        with self.open() as stream:
            stream.seek(max(0, size - _END_BYTES))
            end = stream.read()
        mark = _CLOSING_CTRL_Z.search(end)
        if not mark or b"\0" in end:  # in UTF-16 that byte is half of a letter
            return self
        return Source(self.name, None, self.start(size - len(mark[0])))


class Detected(NamedTuple):
    """What some bytes seem to be."""

    name: str | None
    """Their encoding; None if they are not text."""
    is_declared: bool
    """They are a web page that says so."""


def detect_encoding(sample: bytes) -> Detected:
    """This is `chardet.detect` without its last step, which guesses the language.

    That step unpacks 23 MB of models even for Unicode, and would take a fifth of a short run. The
    function is private, so `pyproject.toml` names chardet's exact version.
    """
    from chardet import EncodingEra
    from chardet.pipeline.orchestrator import _run_pipeline_core

    may_be_any = _NAMES_ITS_ENCODING.search(sample, 0, 4096)
    guesses = _run_pipeline_core(
        sample,
        EncodingEra.ALL,
        max_bytes=_SAMPLE_BYTES,
        include_encodings=None if may_be_any else frozenset(_ENCODINGS),
    )
    name = guesses[0].encoding
    is_declared = guesses[0].mime_type in ("text/html", "text/xml")
    if name in _SUPERSETS:
        name = _SUPERSETS[name]
    return Detected(name, is_declared)


def guess_warnings(file: str, encoding: str) -> list[Problem]:
    """The warning about an encoding that nobody named, unless it is Unicode."""
    if encoding.startswith("utf"):
        return []
    guess = msg(
        "the text is not Unicode, and was read as {encoding}, which is a guess. If names "
        "look wrong, choose the encoding (--encoding).",
        encoding=encoding,
    )
    return [Problem(guess, Place(file))]


@contextmanager
def decoding(file: str, encoding: str) -> Iterator[None]:
    """Makes a fault of an encoding that does not exist, or that the bytes are not in."""
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except LookupError:
        unknown = msg(
            "there is no encoding “{name}”. Try --encoding utf-8, cp949, cp1251 or cp1252.",
            name=excerpt(encoding),
        )
        raise fault(unknown, file) from None
    try:
        yield
    except UnicodeError:
        wrong = msg(
            "this is not valid {encoding} text. Choose its encoding (--encoding).",
            encoding=encoding,
        )
        raise fault(wrong, file) from None


class TextFile:
    """A source with its encoding."""

    def __init__(self, source: Source, encoding: str | None) -> None:
        self.source = source.without_closing_ctrl_z()
        self.name = source.name
        self.is_guess = False
        if not encoding:
            encoding, is_declared = detect_encoding(self.source.start(_SAMPLE_BYTES))
            if not encoding:
                text = msg(
                    "this is neither text nor a spreadsheet. Save it as CSV, XLSX, XLS or ODS."
                )
                raise fault(text, self.name)
            self.is_guess = not is_declared and not encoding.startswith("utf")
        self.encoding = encoding

    def notes(self) -> list[Problem]:
        return guess_warnings(self.name, self.encoding) if self.is_guess else []

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """The text, with every line ending in LF."""
        with self.source.open() as stream, decoding(self.name, self.encoding):
            yield io.TextIOWrapper(stream, self.encoding)

    def blocks(self, stream: TextIO, is_wide: bool = False) -> Iterator[str]:
        """The rest of the text in pieces of whole lines, reporting progress.

        Each column costs time in each block, so a wide table gets long blocks.
        """
        size = self.source.size
        length = 4 * _BLOCK_CHARS if is_wide or size > _LARGE_BYTES else _BLOCK_CHARS
        while block := stream.read(length):
            checkpoint(None, stream.buffer.tell() / max(size, 1))
            rest = stream.readline(limits.LINE_CHARS)
            if len(rest) == limits.LINE_CHARS:
                raise fault(msg("a line may be at most 16 MiB long."), self.name)
            yield block + rest

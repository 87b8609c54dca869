"""Finds the merge fields and braces in one part of a template, and puts slots in their place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from urllib.parse import unquote

from docx.oxml.ns import qn

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.progress import checkpoint
from core.export.word.expressions import Echo, Expression, Merge, Phrase, Record, Words, runs_of
from core.export.word.field_kinds import depends_on_entrant, is_echo, may_fetch, names_a_field
from core.export.word.instructions import BRACES, read_braces, read_field
from core.export.word.markup import (
    PARAGRAPH,
    RUN,
    TEXT,
    VML,
    Element,
    format_of,
    own_runs,
    run_xml,
)
from core.export.word.package import Part, TemplateError, too_large
from core.export.word.slots import Slots
from core.export.word.word_fields import INSTRUCTION, WordField, is_field, outermost_fields, runs_in
from core.rules.template import Field

_TRACKED = [qn(f"w:{name}") for name in ("ins", "del", "moveFrom", "moveTo")]
_QUOTED = 40
_QUOTED_BEFORE = 15
"""Characters of a paragraph in a fault, in all and before the field. More would bury the field."""


@dataclass(frozen=True)
class Use:
    """Something to fill, and where it stands."""

    phrase: Phrase
    where: Message


def placed(where: Message, what: Message) -> Message:
    return msg("{who}: {what}", who=where, what=what)


def _phrase_xml(phrase: Phrase, copy: int, record: Record) -> str:
    return "".join(run_xml(text, run_format) for text, run_format in runs_of(phrase, record))


def _blocks_xml(field: Field, copy: int, record: Record) -> str:
    return record[field].blocks


def _merges_shown(phrase: Phrase) -> Iterator[Merge]:
    for part in phrase:
        if isinstance(part, Merge):
            yield part
        elif isinstance(part, Echo):
            yield from _merges_shown(part.passage)


def _remove(runs: list[Element]) -> None:
    for run in runs:
        if run.getparent() is not None:  # a field in another's result may be gone already
            run.getparent().remove(run)


def _check_size(root: Element) -> None:
    """A field has three marks, or two braces."""
    marks = sum(1 for _ in root.iter(qn("w:fldChar")))
    text = "".join(holder.text or "" for holder in root.iter(TEXT, INSTRUCTION))
    if marks // 3 + (text.count("{") + text.count("}")) // 2 > limits.TEMPLATE_FIELDS:
        raise too_large()


def drawn_braces(root: Element) -> list[Message]:
    """The faults of braces in WordArt, charts and SmartArt, whose text has no runs."""
    texts = [shape.get("string", "") for shape in root.iter(f"{VML}textpath")]
    texts += ["".join(paragraph.itertext()) for paragraph in root.iter(qn("a:p"))]
    return [
        msg("“{text}” is in a drawing that cannot be filled. Use a text box.", text=excerpt(text))
        for text in texts
        if names_a_field(text)
    ]


def linked_braces(part: Part) -> list[Message]:
    """The faults of braces in the addresses of links, which are kept apart from the text."""
    addresses = [link.target_ref for link in part.rels.values() if link.is_external]
    return [
        msg("the address of the link “{address}” cannot be filled.", address=excerpt(address))
        for address in map(unquote, addresses)
        if names_a_field(address)
    ]


class Finder:
    """Goes through one part: the body, a header, a footer or the notes."""

    def __init__(self, root: Element, title: Message, slots: Slots) -> None:
        self._root = root
        self._title = title
        self._slots = slots
        self._texts: dict[Element, str] = {}
        self._starts: dict[Element, int] = {}
        self._runs: list[Element] = []
        self._in_echoes: set[Element] = set()
        self.paragraphs: dict[Element, Element] = {}
        """Of each run, also after a slot has taken its place."""
        self.bookmarks: dict[str, slice] = {}
        """Their places among the runs, by their names in lower case."""
        self.filled: dict[Element, Use] = {}
        """What has taken the place of each run that is gone."""
        self.uses: list[Use] = []
        self.faults: list[Message] = []
        self.kept: list[WordField] = []
        """The fields that stay Word's to work out, such as page numbers."""

    def find(self) -> None:
        if next(self._root.iter(*_TRACKED), None) is not None:
            raise TemplateError(msg("the template has tracked changes. Accept or reject them."))
        self.faults += drawn_braces(self._root)
        word_fields = outermost_fields(self._root)
        _check_size(self._root)
        self._note_paragraphs()
        self._note_bookmarks()
        self._take_fields(word_fields)
        self._in_echoes = {run for kept in self.kept if is_echo(kept) for run in kept.runs()}
        for paragraph in list(self._root.iter(PARAGRAPH)):
            checkpoint()
            self._take_braces(paragraph)

    def _note_paragraphs(self) -> None:
        for paragraph in self._root.iter(PARAGRAPH):
            texts = []
            length = 0
            for run in own_runs(paragraph):
                self.paragraphs[run] = paragraph
                self._starts[run] = length
                texts.append(run.text)
                length += len(texts[-1])
            self._texts[paragraph] = "".join(texts)

    def _note_bookmarks(self) -> None:
        opened: dict[str, tuple[str, int]] = {}
        for part in self._root.iter(RUN, qn("w:bookmarkStart"), qn("w:bookmarkEnd")):
            key = part.get(qn("w:id"))
            if part.tag == RUN:
                self._runs.append(part)
            elif name := part.get(qn("w:name")):
                opened[key] = (name.lower(), len(self._runs))
            elif key in opened:
                name, start = opened.pop(key)
                self.bookmarks[name] = slice(start, len(self._runs))

    def bookmarked(self, name: str) -> list[Element]:
        """An empty one inside a field stands for that field, whose last result was blank."""
        places = self.bookmarks[name]
        if runs := self._runs[places]:
            return runs
        around = self._runs[max(0, places.start - 1) : places.start + 1]
        uses = [self.filled.get(run) for run in around]
        is_inside = len(uses) == 2 and uses[0] is not None and uses[0] is uses[1]
        return around if is_inside else []

    def _where(self, run: Element, offset: int = 0) -> Message:
        """Quotes the paragraph around a place in the run's text."""
        text = self._texts[self.paragraphs[run]]
        start = max(0, min(self._starts[run] + offset - _QUOTED_BEFORE, len(text) - _QUOTED))
        quoted = excerpt(text[start:].strip(), _QUOTED)
        if not quoted:
            return self._title
        return msg("{part}, at “{text}”", part=self._title, text=f"…{quoted}" if start else quoted)

    def _put(self, phrase: Phrase, runs: list[Element]) -> None:
        """A slot takes the place of the runs."""
        use = Use(phrase, self._where(runs[0]))
        self.uses.append(use)
        self.filled |= dict.fromkeys(runs, use)
        runs[0].addprevious(self._slots.node(partial(_phrase_xml, phrase)))
        for merge in _merges_shown(phrase):
            self._make_room_for_blocks(merge, self.paragraphs[runs[0]])
        _remove(runs)

    def _make_room_for_blocks(self, merge: Merge, paragraph: Element) -> None:
        """Tables go before the paragraph of their field, which Word needs after them anyway."""
        paragraph.addprevious(self._slots.node(partial(_blocks_xml, merge.field)))

    def replace(self, word_field: WordField, expression: Expression) -> None:
        self._put((expression,), word_field.runs())

    def refuse(self, word_field: WordField, error: TemplateError) -> None:
        self.faults.append(placed(self._where(word_field.marks[0]), error.message))

    def _take_fields(self, word_fields: list[WordField]) -> None:
        for word_field in word_fields:
            try:
                self._take_field(word_field)
            except TemplateError as error:
                self.refuse(word_field, error)

    def _take_field(self, word_field: WordField) -> None:
        if depends_on_entrant(word_field):
            self.replace(word_field, read_field(word_field))
            return
        if may_fetch(word_field):
            _remove([*word_field.marks, *runs_in(word_field.code)])
        else:
            self.kept.append(word_field)
        self._take_fields(list(filter(is_field, word_field.result)))

    def _take_braces(self, paragraph: Element) -> None:
        """A field takes the format of its opening brace. The runs that it covers lose its text."""
        runs = [run for run in own_runs(paragraph) if run.find(TEXT) is not None]
        runs = [run for run in runs if run not in self._in_echoes]
        texts = [run.findtext(TEXT) for run in runs]
        matches = {match.start(): match for match in BRACES.finditer("".join(texts))}
        if not matches:
            return
        covered = {place for match in matches.values() for place in range(*match.span())}
        end = 0
        for run, text in zip(runs, texts, strict=True):
            start = end
            end += len(text)
            if not covered.isdisjoint(range(start, end)):
                self._put(self._run_phrase(run, start, matches, covered), [run])

    def _run_phrase(
        self, run: Element, start: int, matches: dict[int, re.Match[str]], covered: set[int]
    ) -> Phrase:
        """`start` is the run's place in the paragraph's text, which the others count in too."""
        text = run.findtext(TEXT)
        run_format = format_of(run)
        cuts = [
            place
            for place in range(start, start + len(text))
            if place == start or place in matches or (place in covered) != (place - 1 in covered)
        ]
        phrase: list[Expression] = []
        for first, last in pairwise([*cuts, start + len(text)]):
            if first not in covered:
                phrase.append(Words(text[first - start : last - start], run_format))
            elif first in matches:
                try:
                    phrase.append(read_braces(matches[first][0], run_format))
                except TemplateError as error:
                    self.faults.append(placed(self._where(run, first - start), error.message))
        return tuple(phrase)

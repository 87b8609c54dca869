"""Finds the merge fields and braces in one part of a template, and puts slots in their place."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from docx.oxml.ns import qn

from core.base import limits
from core.base.messages import Message, excerpt, msg
from core.base.progress import checkpoint
from core.export.word.expressions import Expression, Phrase, Record, Words, runs_of
from core.export.word.instructions import BRACES, cannot_fill, read_braces, read_field
from core.export.word.markup import (
    PARAGRAPH,
    TEXT,
    VML,
    Element,
    format_of,
    own_runs,
    paragraph_of,
    plain_text,
    run_xml,
)
from core.export.word.package import TemplateError, too_large
from core.export.word.slots import Slots
from core.export.word.word_fields import INSTRUCTION, WordField, is_field, outermost_fields, runs_in

_OF_MAIL_MERGE = frozenset(
    "MERGEFIELD ADDRESSBLOCK GREETINGLINE NEXT NEXTIF SKIPIF MERGEREC MERGESEQ MERGEBARCODE "
    "ASK FILLIN SET".split()
)
_FETCHING = frozenset(
    "DDE DDEAUTO INCLUDE INCLUDETEXT INCLUDEPICTURE IMPORT LINK DATABASE RD MACROBUTTON "
    "PRINT".split()
)
"""Fields that would read another file or start a program. Only their last result is kept."""
_TRACKED = [qn(f"w:{name}") for name in ("ins", "del", "moveFrom", "moveTo")]
_FILLED_BRACES = re.compile(r"\{[^{}]+\}")


@dataclass(frozen=True)
class Use:
    """Something to fill, and where it stands."""

    phrase: Phrase
    where: Message


def placed(where: Message, what: Message) -> Message:
    return msg("{who}: {what}", who=where, what=what)


def _phrase_xml(phrase: Phrase, copy: int, record: Record) -> str:
    return "".join(run_xml(text, run_format) for text, run_format in runs_of(phrase, record))


def _remove(runs: list[Element]) -> None:
    for run in runs:
        run.getparent().remove(run)


def _depends_on_entrant(word_field: WordField) -> bool:
    if word_field.kind in _OF_MAIL_MERGE:
        return True
    if word_field.kind in ("IF", "HYPERLINK") and _FILLED_BRACES.search(word_field.instruction):
        return True
    return any(map(_depends_on_entrant, filter(is_field, word_field.code)))


def _may_fetch(word_field: WordField) -> bool:
    """A field whose kind is spelt by another field could turn out to be any."""
    if word_field.kind in _FETCHING or "\ufffc" in word_field.kind:
        return True
    return any(map(_may_fetch, filter(is_field, word_field.code)))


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
        if _FILLED_BRACES.search(text)
    ]


class Finder:
    """Goes through one part: the body, a header, a footer or the notes."""

    def __init__(self, root: Element, title: Message, slots: Slots) -> None:
        self._root = root
        self._title = title
        self._slots = slots
        self._texts: dict[Element, str] = {}
        self.uses: list[Use] = []
        self.faults: list[Message] = []
        self.kept: list[WordField] = []
        """The fields that stay Word's to work out, such as page numbers."""

    def find(self) -> None:
        if next(self._root.iter(*_TRACKED), None) is not None:
            raise TemplateError(msg("the template has tracked changes. Accept or reject them."))
        self._texts = {paragraph: plain_text(paragraph) for paragraph in self._root.iter(PARAGRAPH)}
        self.faults += drawn_braces(self._root)
        word_fields = outermost_fields(self._root)
        _check_size(self._root)
        self._take_fields(word_fields)
        for paragraph in list(self._root.iter(PARAGRAPH)):
            checkpoint()
            self._take_braces(paragraph)

    def _where(self, run: Element) -> Message:
        text = self._texts.get(paragraph_of(run), "").strip()
        if not text:
            return self._title
        return msg("{part}, at “{text}”", part=self._title, text=excerpt(text, 40))

    def _put(self, phrase: Phrase, run: Element) -> None:
        self.uses.append(Use(phrase, self._where(run)))
        run.addprevious(self._slots.node(partial(_phrase_xml, phrase)))

    def _take_fields(self, word_fields: list[WordField]) -> None:
        for word_field in word_fields:
            try:
                self._take_field(word_field)
            except TemplateError as error:
                self.faults.append(placed(self._where(word_field.marks[0]), error.message))

    def _take_field(self, word_field: WordField) -> None:
        if _depends_on_entrant(word_field):
            self._put((read_field(word_field),), word_field.marks[0])
            _remove(word_field.runs())
            return
        shown = "".join(run.text for run in runs_in(word_field.result))
        if word_field.kind in ("REF", "STYLEREF") and re.fullmatch("«.*»", shown):
            raise cannot_fill(word_field)  # it repeats a merge field, and would not be updated
        if _may_fetch(word_field):
            _remove([*word_field.marks, *runs_in(word_field.code)])
        else:
            self.kept.append(word_field)
        self._take_fields(list(filter(is_field, word_field.result)))

    def _take_braces(self, paragraph: Element) -> None:
        """A field takes the format of its opening brace. The runs that it covers lose its text."""
        runs = [run for run in own_runs(paragraph) if run.find(TEXT) is not None]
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
                self._put(self._run_phrase(run, start, matches, covered), run)
                _remove([run])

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
                    self.faults.append(placed(self._where(run), error.message))
        return tuple(phrase)

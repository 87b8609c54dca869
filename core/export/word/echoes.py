"""Fills or refuses the fields that repeat another part of the template, such as REF.

Word shows such a field's last result until it is updated, which may be last year's recipient.
"""

import re
from collections.abc import Iterator, Mapping

from docx.oxml.ns import qn

from core.base.progress import checkpoint
from core.export.word.expressions import Echo, Phrase, Words
from core.export.word.field_kinds import CALCULATING, is_echo
from core.export.word.finding import Finder, Use
from core.export.word.instructions import arguments, cannot_fill, read_echo
from core.export.word.markup import RUN_FORMAT, TEXT, Element
from core.export.word.package import Part, TemplateError, related
from core.export.word.word_fields import WordField, fields_within, runs_in

Passage = list[Element]
"""Runs, as they were before any was filled."""

_OF_POSITION = frozenset({"\\n", "\\r", "\\w", "\\p", "\\s"})
"""With these switches, a field shows a paragraph's number or position, and not its text."""
_PLAIN_CONTENTS = frozenset(
    [RUN_FORMAT, *(qn(f"w:{tag}") for tag in ("t", "tab", "br", "lastRenderedPageBreak"))]
)


def _style_names(document: Part) -> dict[str, str]:
    """In lower case, by the styles' ids."""
    styles = (style for part in related(document, "styles").values() for style in part.element)
    named = (style for style in styles if style.tag == qn("w:style") and style.name_val)
    return {style.styleId: style.name_val.lower() for style in named}


def _letters(text: str) -> str:
    """Without spaces or letter case, which a field's layout and switches may change."""
    return "".join(text.split()).casefold()


def _refresh(word_field: WordField, passages: list[Passage]) -> None:
    """A field that stays Word's own gets its passage's text, if it last showed something else."""
    texts = ["".join(run.text for run in passage) for passage in passages]
    shown = [run for run in runs_in(word_field.result) if run.find(TEXT) is not None]
    if shown and _letters("".join(run.text for run in shown)) not in map(_letters, texts):
        shown[0].text = texts[0]
        for run in shown[1:]:
            run.text = ""


class _Echoes:
    """Knows the runs of all the parts, as a header may repeat something in the text."""

    def __init__(self, document: Part, finders: Mapping[Part, Finder]) -> None:
        self._finders = list(finders.values())
        self._body = finders[document]
        self._style_names = _style_names(document)
        self._paragraphs: dict[Element, Element] = {}
        for finder in self._finders:
            self._paragraphs |= finder.paragraphs
        self._filled: dict[Element, Use] = {}

    def settle(self) -> None:
        for finder in self._finders:
            self._filled |= finder.filled
        for finder in self._finders:
            for word_field in list(finder.kept):
                checkpoint()
                try:
                    if echo := self._echo(word_field):
                        finder.replace(word_field, echo)
                        finder.kept.remove(word_field)
                    elif passages := self._repeated(word_field):
                        _refresh(word_field, passages)
                except TemplateError as error:
                    finder.kept.remove(word_field)
                    finder.refuse(word_field, error)

    def _varies(self, passage: Passage) -> bool:
        return any(run in self._filled for run in passage)

    def _bookmarked(self, name: str) -> list[Passage]:
        name = name.lower()
        return [finder.bookmarked(name) for finder in self._finders if name in finder.bookmarks]

    def _styles_of(self, run: Element) -> set[str]:
        paragraph = self._paragraphs[run]
        keys = (run.style, paragraph.style)
        return {self._style_names.get(key, key.lower()) for key in keys if key}

    def _styled(self, name: str) -> list[Passage]:
        """A passage for each paragraph. A heading goes by its level, in any language."""
        name = name.lower()
        if name not in self._style_names.values() and name[-1:].isdigit():
            name = f"heading {name[-1]}"
        passages: dict[Element, Passage] = {}
        for run, paragraph in self._body.paragraphs.items():
            if name in self._styles_of(run):
                passages.setdefault(paragraph, []).append(run)
        return list(passages.values())

    def _repeated(self, word_field: WordField) -> list[Passage] | None:
        """The passages whose text it may show. None for a field that repeats nothing."""
        if not is_echo(word_field):
            return None
        words = arguments(word_field)
        if word_field.kind in ("REF", "STYLEREF"):
            words.pop(0)
        if not words or _OF_POSITION.intersection(map(str.lower, words)):
            return None
        find = self._styled if word_field.kind == "STYLEREF" else self._bookmarked
        passages = find(words[0])
        if not passages:  # nothing says where its last result came from
            raise cannot_fill(word_field)
        return passages

    def _headings(self) -> Iterator[Passage]:
        for name in self._body.bookmarks:
            if "_toc" in name:
                yield self._body.bookmarked(name)
        for run in self._body.filled:
            if any(style.startswith("heading ") for style in self._styles_of(run)):
                yield [run]

    def _read_by(self, word_field: WordField) -> Iterator[Passage]:
        """All that Word would work the field out from."""
        yield from self._repeated(word_field) or ()
        if word_field.kind == "TOC":
            yield from self._headings()
        if word_field.kind in CALCULATING:
            unquoted = re.sub(r'"[^"]*"|\\.\s*\S+', " ", word_field.instruction)
            names = re.findall(r"[^\W\d]\w*", unquoted)
            for name in names:
                yield from self._bookmarked(name)
            if word_field.kind == "=" and names:  # such as SUM(ABOVE)
                yield self._table_around(word_field)

    def _table_around(self, word_field: WordField) -> Passage:
        table = next(word_field.marks[0].iterancestors(qn("w:tbl")), None)
        paragraphs = set() if table is None else set(table.iter(qn("w:p")))
        return [run for run in self._filled if self._paragraphs[run] in paragraphs]

    def _phrase(self, passage: Passage, word_field: WordField) -> Phrase:
        """Only plain text and fields within one paragraph can be repeated."""
        if len({self._paragraphs[run] for run in passage}) > 1:
            raise cannot_fill(word_field)
        phrase: Phrase = ()
        last_use = None
        for run in passage:
            use = self._filled.get(run)
            if use is None and not _PLAIN_CONTENTS.issuperset(child.tag for child in run):
                raise cannot_fill(word_field)
            if use is None:
                phrase += (Words(run.text, ""),)
            elif use is not last_use:
                phrase += use.phrase
            last_use = use
        if any(isinstance(part, Echo) for part in phrase):
            raise cannot_fill(word_field)
        return phrase

    def _echo(self, word_field: WordField) -> Echo | None:
        """None for a field that is the same for everyone."""
        read = (passage for part in fields_within(word_field) for passage in self._read_by(part))
        if not any(map(self._varies, read)):
            return None
        passages = self._repeated(word_field) or []
        phrases = {self._phrase(passage, word_field) for passage in passages}
        if len(phrases) != 1:
            raise cannot_fill(word_field)
        return read_echo(word_field, phrases.pop())


def settle_echoes(document: Part, finders: Mapping[Part, Finder]) -> None:
    """The second round refuses a field that repeats one which the first round filled."""
    echoes = _Echoes(document, finders)
    echoes.settle()
    echoes.settle()

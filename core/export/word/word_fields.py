"""Word's own fields, gathered from the runs that they are scattered over."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from docx.oxml.ns import qn

from core.base import limits
from core.export.word.markup import (
    RUN,
    RUN_FORMAT,
    Element,
    element,
    format_of,
    run_like,
    text_element,
)
from core.export.word.package import damaged, too_large

INSTRUCTION = qn("w:instrText")
_FIELD_MARK = qn("w:fldChar")


@dataclass(eq=False)
class WordField:
    """A field: its code, and the result that Word showed last. Each holds runs and fields."""

    marks: list[Element]
    """The runs that begin it, part the code from the result, and end it."""
    code: list[Element] = field(default_factory=list)
    result: list[Element] = field(default_factory=list)

    @property
    def instruction(self) -> str:
        """The code, with U+FFFC in place of each field in it."""
        return "".join("\ufffc" if is_field(part) else code_text(part) for part in self.code)

    @property
    def kind(self) -> str:
        """Such as "MERGEFIELD", or "=" for a formula."""
        words = self.instruction.replace('"', " ").replace("\\", " ").replace("=", "= ").split()
        return words[0].upper() if words else ""

    def runs(self) -> list[Element]:
        return [*self.marks, *runs_in(self.code), *runs_in(self.result)]


def is_field(part: object) -> bool:
    return isinstance(part, WordField)


def fields_within(word_field: WordField) -> Iterator[WordField]:
    """The field itself, and those in its code at any depth."""
    yield word_field
    for part in filter(is_field, word_field.code):
        yield from fields_within(part)


def code_text(run: Element) -> str:
    """Inside a code, tabs and line breaks are elements, as they are in text."""
    return str(run.findtext(INSTRUCTION) or run.text)


def runs_in(parts: list[Element]) -> Iterator[Element]:
    for part in parts:
        if is_field(part):
            yield from part.runs()
        else:
            yield part


def _check_formats(root: Element) -> None:
    """A format is copied for each piece of its run, so a small file could grow without end."""
    growth = 0
    for run in root.iter(RUN):
        size = len(format_of(run))
        growth += size * len(run)
        if size > limits.FIELD_CHARS or growth > 4 * limits.TEMPLATE_XML_BYTES:
            raise too_large()


def _expand_simple_fields(root: Element) -> None:
    """Write each `fldSimple` the long way, so that there is one kind of field to deal with."""
    for simple in list(root.iter(qn("w:fldSimple"))):
        model = simple.find(RUN)
        opening = [
            element("w:fldChar", fldCharType="begin"),
            text_element("w:instrText", simple.get(qn("w:instr"), "")),
            element("w:fldChar", fldCharType="separate"),
        ]
        runs = [run_like(model, content) for content in opening]
        end = run_like(model, element("w:fldChar", fldCharType="end"))
        for part in [*runs, *simple, end]:
            simple.addprevious(part)
        simple.getparent().remove(simple)


def _split_runs(root: Element) -> None:
    """Give each text, tab, mark and drawing a run of its own."""
    for run in list(root.iter(RUN)):
        contents = [child for child in run if child.tag != RUN_FORMAT]
        for content in reversed(contents[1:]):
            run.addnext(run_like(run, content))


def _gather(runs: list[Element]) -> list[WordField]:
    outermost: list[WordField] = []
    unclosed: list[WordField] = []
    for run in runs:
        mark = run.find(_FIELD_MARK)
        step = None if mark is None else mark.get(qn("w:fldCharType"))
        part = WordField([run]) if step == "begin" else run
        if step in ("separate", "end"):
            if not unclosed:
                raise damaged()
            unclosed[-1].marks.append(run)
        elif unclosed:
            holder = unclosed[-1]
            (holder.code if len(holder.marks) == 1 else holder.result).append(part)
        elif step == "begin":
            outermost.append(part)
        if step == "begin":
            unclosed.append(part)
        elif step == "end":
            unclosed.pop()
        if len(unclosed) > limits.NESTING:
            raise damaged()
    if unclosed:
        raise damaged()
    return outermost


def outermost_fields(root: Element) -> list[WordField]:
    """A field may go on over paragraphs, but never into or out of a text box."""
    _check_formats(root)
    _expand_simple_fields(root)
    _split_runs(root)
    flows: dict[Element, list[Element]] = {}
    for run in root.iter(RUN):
        box = next(run.iterancestors(qn("w:txbxContent")), root)
        flows.setdefault(box, []).append(run)
    return [word_field for runs in flows.values() for word_field in _gather(runs)]

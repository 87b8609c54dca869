"""What an XLSX's styles and rich text change about the reading of its cells."""

import re
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from core.readers.workbooks.display import BUILT_IN_FORMATS, Display
from core.readers.workbooks.package import Package
from core.readers.workbooks.runs import Effect, Run, shown_text
from core.readers.workbooks.scanner import Scanner, holds

_STYLES = "xl/styles.xml"
_STRINGS = "xl/sharedStrings.xml"
_ALTERNATIVES = re.compile(rb"<(\w+:|)AlternateContent\b.*?</\1AlternateContent>", re.DOTALL)
_FALLBACK = re.compile(rb"<(\w+:|)Fallback\b[^>]*(?<!/)>(.*?)</\1Fallback>", re.DOTALL)
_RUN_TAG = re.compile(rb"[<:]r>")
_SCRIPTS = {"superscript": Effect.RAISED, "subscript": Effect.LOWERED}

RichText = list[tuple[str, Effect | None]]
"""Each run's text and effect, which is None if the run is in the cell's own font."""


def with_plain_styles(package: Package) -> Package:
    """Hancell gives some styles twice, as alternatives. Cells count each such pair as one."""
    styles = package.read(_STYLES)
    plain = _ALTERNATIVES.sub(lambda match: _one_alternative(match[0]), styles)
    if _count_styles(plain) == _count_styles(styles):
        return package
    return package.with_parts({_STYLES: plain})


def _one_alternative(alternatives: bytes) -> bytes:
    if fallback := _FALLBACK.search(alternatives):
        return fallback[2]
    return alternatives


def _count_styles(styles: bytes) -> int:
    return len(re.findall(rb"<(?:\w+:)?(?:xf|font|numFmt)\b", styles))


def _with_setting(effect: Effect, tag: str, value: str | None) -> Effect:
    """A font's effect, after one more of its settings."""
    if tag == "strike" and value not in ("0", "false"):
        return Effect.STRUCK
    if tag == "vertAlign" and effect is not Effect.STRUCK:
        return _SCRIPTS.get(value or "", effect)
    return effect


def _font_effect(font: Element) -> Effect:
    effect = Effect.PLAIN
    for setting in font:
        effect = _with_setting(effect, setting.tag.rpartition("}")[2], setting.get("val"))
    return effect


class RichTextScanner(Scanner):
    """Collects the runs of one text."""

    def __init__(self) -> None:
        self.runs: RichText = []
        self._effect: Effect | None = None
        self._is_text = False
        self._is_pronunciation = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "t":
            self._is_text = not self._is_pronunciation
        elif tag == "rPh":
            self._is_pronunciation = True
        elif tag == "rPr":
            self._effect = Effect.PLAIN
        elif self._effect:
            self._effect = _with_setting(self._effect, tag, attributes.get("val"))

    def text(self, data: str) -> None:
        if self._is_text:
            self.runs.append((data, self._effect))

    def end(self, tag: str) -> None:
        self._is_text = False
        if tag == "r":
            self._effect = None
        elif tag == "rPh":
            self._is_pronunciation = False


class _SharedTextScanner(RichTextScanner):
    """Collects the shared texts that have several fonts, by their number."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, RichText] = {}
        self._count = 0

    def end(self, tag: str) -> None:
        super().end(tag)
        if tag == "si":
            if len({effect for _, effect in self.runs}) > 1:
                self.texts[str(self._count)] = self.runs
            self.runs = []
            self._count += 1


@dataclass
class Styles:
    """Only what changes a reading, by the number that a cell gives for it."""

    displays: dict[str, Display] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    shared_texts: dict[str, RichText] = field(default_factory=dict)

    @staticmethod
    def of(package: Package) -> "Styles":
        styles = Styles()
        if _STYLES in package:
            styles._add_cell_styles(ElementTree.fromstring(package.read(_STYLES)))
        if _STRINGS in package:
            styles._add_shared_texts(package)
        return styles

    def _add_cell_styles(self, root: Element) -> None:
        codes = dict(BUILT_IN_FORMATS)
        for number_format in root.findall("{*}numFmts/{*}numFmt"):
            codes[int(number_format.get("numFmtId", 0))] = number_format.get("formatCode", "")
        fonts = dict(enumerate(map(_font_effect, root.findall("{*}fonts//{*}font"))))
        for number, style in enumerate(root.findall("{*}cellXfs//{*}xf")):
            code = codes.get(int(style.get("numFmtId", 0)), "")
            if display := Display.of(code):
                self.displays[str(number)] = display
            effect = fonts.get(int(style.get("fontId", 0)), Effect.PLAIN)
            if effect is not Effect.PLAIN:
                self.effects[str(number)] = effect

    def _add_shared_texts(self, package: Package) -> None:
        scanner = _SharedTextScanner()
        with package.open(_STRINGS) as stream:
            if holds(stream, _RUN_TAG):
                stream.seek(0)
                scanner.scan(stream)
        for number, text in scanner.texts.items():
            if self.effects or any(effect not in (None, Effect.PLAIN) for _, effect in text):
                self.shared_texts[number] = text

    def shown(self, text: RichText, style: str) -> str | None:
        """What a cell of this style says, or None if that is just its runs joined."""
        cell_effect = self.effects.get(style, Effect.PLAIN)
        runs = [Run(piece, effect or cell_effect) for piece, effect in text]
        if all(run.effect is Effect.PLAIN for run in runs):
            return None
        return shown_text(runs)

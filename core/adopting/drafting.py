"""Translates all of a workbook's formula columns, until what blanks mean is settled."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from core.adopting.dependencies import Reads
from core.adopting.scores import Draft, draft_column
from core.adopting.survey import Survey
from core.adopting.translating.blanks import Blanks, Use
from core.adopting.translating.causes import Untranslatable, too_long
from core.adopting.translating.contents import Contents
from core.adopting.translating.site import Work
from core.adopting.translating.translator import translate
from core.base.messages import Message
from core.base.progress import checkpoint


@dataclass(frozen=True)
class Setting:
    """What stays the same from one pass to the next."""

    survey: Survey
    reads: Mapping[str, Reads]
    contents: Callable[[str], Contents]
    keeps_blanks: bool
    earlier_words: frozenset[str] | None = None
    finds_empty_as_zero: bool = False
    sorted_by: frozenset[str] = frozenset()
    """Columns that are no scores, and that `order` reads."""


@dataclass(frozen=True)
class Drafts:
    """Every formula column, as scores or with the cause for which it is kept."""

    work: Work
    reads: Mapping[str, Reads]
    adopted: dict[str, Draft]
    kept: dict[str, Message]

    @property
    def shown_texts(self) -> set[str]:
        """The typed columns of text that a score hands on."""
        return {name for name, use in self.work.blanks.uses if use is Use.SHOWN}

    @property
    def declared(self) -> frozenset[str]:
        blanks = self.work.blanks
        skipped = blanks.with_meaning("skip") if blanks.keeps else []
        return frozenset({*skipped, *self.shown_texts, *filter(self._can_declare, self.kept)})

    def _can_declare(self, name: str) -> bool:
        """A declared column must be on every sheet, and may hold no error."""
        is_everywhere = all(name in sheet.names.values() for sheet in self.work.survey.sheets)
        return is_everywhere and not self.work.contents(name).error

    def worked_from(self, name: str) -> list[str]:
        """The columns and scores that a kept column reads. If unsure, every typed column too."""
        found = list(self.reads[name].names)
        if self.reads[name].may_read_more:
            names = (other for sheet in self.work.survey.sheets for other in sheet.names.values())
            found += [other for other in names if other not in self.reads]
        return list(dict.fromkeys(found))


def _one_pass(work: Work, reads: Mapping[str, Reads], kept: Mapping[str, Message]) -> Drafts:
    drafts = Drafts(work, reads, {}, dict(kept))
    for name in reads:
        checkpoint()
        if name in kept:
            continue
        try:
            drafts.adopted[name] = draft_column(work, name)
        except Untranslatable as error:
            drafts.kept[name] = error.cause
        except RecursionError:
            drafts.kept[name] = too_long().cause
        if name in drafts.kept:
            work.kept.add(name)
        elif drafts.adopted[name].notes.widened or work.mended.intersection(reads[name].names):
            work.mended.add(name)
    return drafts


def _settled(setting: Setting, kept: Mapping[str, Message]) -> Drafts:
    survey, contents = setting.survey, setting.contents
    sorted_by = frozenset((name, Use.PASSED_OVER) for name in setting.sorted_by)
    had_gaps = setting.earlier_words is not None
    words = setting.earlier_words or frozenset()
    blanks = Blanks(contents, setting.keeps_blanks, sorted_by, words, had_gaps)
    declared: frozenset[str] = frozenset()
    while True:
        work = Work(survey, contents, blanks, set(kept), declared, translate)
        work.finds_empty_as_zero = setting.finds_empty_as_zero
        drafts = _one_pass(work, setting.reads, kept)
        notes = [draft.notes for draft in drafts.adopted.values()]
        uses = blanks.uses.union(*(note.uses for note in notes))
        words = blanks.named_words.union(*(note.words for note in notes))
        is_same = (uses, words, drafts.declared) == (blanks.uses, blanks.named_words, declared)
        if is_same or drafts.kept.keys() != kept.keys():
            return drafts
        blanks = Blanks(contents, blanks.keeps, uses, words, had_gaps)
        declared = drafts.declared


def draft_columns(setting: Setting, refused: Mapping[str, Message]) -> Drafts:
    """A column that is found untranslatable must leave no trace, so the work then starts anew."""
    kept = refused
    while True:
        drafts = _settled(setting, kept)
        if drafts.kept.keys() == kept.keys():
            return drafts
        kept = drafts.kept

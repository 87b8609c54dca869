"""Chooses the sheets to open for their formulas, as the preview may show a scale or some notes."""

from contextlib import suppress
from dataclasses import replace

from core.adopting.surveying import survey_file
from core.base.problems import CutlineError
from core.intake.drafts import Draft, make_draft
from core.intake.previewing import preview


def _of_sheets(draft: Draft, sheets: tuple[str, ...]) -> Draft:
    options = replace(draft.options, sheets=sheets, all_sheets=False)
    return replace(make_draft(draft.document.with_options(options), None), is_confirmed=True)


def on_formula_sheets(draft: Draft) -> Draft:
    """Sheets that are alike are all taken, unless they hold the same people, as terms do."""
    options = replace(draft.options, sheets=(), all_sheets=True)
    sheets: tuple[str, ...] = ()
    with suppress(CutlineError):  # it is told once the file is open
        sheets = tuple(sheet.name for sheet in survey_file(draft.source, options).sheets)
    if not sheets or draft.header.sheet in sheets:
        return draft
    every = _of_sheets(draft, sheets)
    overlap = preview(every, None).overlap
    return _of_sheets(draft, sheets[:1]) if overlap and overlap.are_same_people else every

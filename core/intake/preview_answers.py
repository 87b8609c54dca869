"""Carries out an answer in the preview, where there is no project yet, but only options."""

from dataclasses import dataclass, replace

from core.base import answers
from core.base.answers import Answer, Step
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt
from core.intake.drafts import Draft, make_draft, with_aliases
from core.intake.previewing import Previewed, first_preview, with_row
from core.project.model import Project
from core.readers.table import Lines, ReadOptions
from core.rules.model import Rules


@dataclass(frozen=True)
class Corrections:
    """All that the user has said in the preview about how to read the file."""

    options: ReadOptions
    aliases: tuple[answers.SetColumn, ...] = ()
    left_out: frozenset[str] = frozenset()
    """Sheets that nearly fit, and are not to be read."""


def corrected_preview(
    first: Draft, corrections: Corrections, rules: Rules | None, project: Project | None
) -> Previewed:
    document = first.document.reopened(corrections.options)
    if rules and corrections.aliases:
        readings = document.read_sheets(document.headers(rules), rules)
        rules = with_aliases(rules, readings[0].table, corrections.aliases)
    draft = make_draft(document, rules, first.position, first.in_other_files)
    draft = replace(draft, aliases=corrections.aliases, left_out=corrections.left_out)
    return first_preview(draft, project)


def answered(
    corrections: Corrections, shown: Previewed, doubt: Doubt, answer: Answer
) -> Corrections:
    for step in answer.steps:
        corrections = _take(step, corrections, shown, doubt)
    return corrections


def _take(step: Step, corrections: Corrections, shown: Previewed, doubt: Doubt) -> Corrections:
    options = corrections.options
    is_hidden = shown.draft.header.grid.is_hidden
    match step:
        case answers.ReadAgain():
            options = options.laid_out(step.has_no_header, step.is_sideways)
        case answers.SettleRows():
            for line in step.lines:
                sheet = shown.tables[step.table].sheet
                options = with_row(options, sheet, line, step.are_candidates)
        case answers.SetColumn():
            return replace(corrections, aliases=(*corrections.aliases, step))
        case answers.AddSheet() if is_hidden:
            options = replace(options, sheets=(step.sheet,), all_sheets=False)
        case answers.AddSheet():
            options = replace(options, sheets=(), all_sheets=True)
        case answers.Accept() if doubt.kind is DoubtKind.HEADER:
            options = _with_named_headers(options, shown)
        case answers.Accept() if doubt.kind is DoubtKind.SHEET and is_hidden:
            options = replace(options, sheets=tuple(shown.sheets), all_sheets=False)
        case answers.Accept() if doubt.kind is DoubtKind.SHEET:
            return replace(corrections, left_out=corrections.left_out | {doubt.place.sheet})
    return replace(corrections, options=options)


def _with_named_headers(options: ReadOptions, shown: Previewed) -> ReadOptions:
    named = []
    for header, table in zip(shown.draft.choice.chosen, shown.tables, strict=True):
        if any(unsettled.kind is DoubtKind.HEADER for unsettled in table.unsettled):
            named.append(Lines(header.row.line, header.rows[-1].line, header.sheet))
    return replace(options, header=(*options.header, *named))

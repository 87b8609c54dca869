"""From a survey to rules: each formula column becomes a score, or is kept with its cause."""

from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from core.adopting import dependencies, notices
from core.adopting.drafting import Drafts, Setting, draft_columns
from core.adopting.model import AdoptedColumn, Adoption, Choices, KeptColumn
from core.adopting.order import Order, choose_order
from core.adopting.rule_file import first_formula, write_rules
from core.adopting.survey import Survey
from core.adopting.translating.contents import read_contents
from core.adopting.trial import changed_cells, project_under, try_rules
from core.base.messages import Message
from core.standings.result import Result

_USUAL = Choices()


class _Attempt(NamedTuple):
    drafts: Drafts
    order: Order
    result: Result


def _adoption(drafts: Drafts, order: Order, result: Result) -> Adoption:
    survey = drafts.work.survey
    labels = result.roster.label_columns
    is_named = len(labels) == 1 and labels[0] not in drafts.adopted
    source = write_rules(drafts, order, labels[0] if is_named else "")
    formulas = {name: first_formula(survey, name)[1] for name in drafts.reads}
    adopted = drafts.adopted.values()
    return Adoption(
        project=project_under(survey, source),
        columns=[
            AdoptedColumn(
                name, formulas[name], frozenset(drafts.reads[name].names), bool(draft.rank)
            )
            for name, draft in drafts.adopted.items()
        ],
        kept=[KeptColumn(name, formulas[name], cause) for name, cause in drafts.kept.items()],
        widened=list(dict.fromkeys(each for draft in adopted for each in draft.notes.widened)),
        ranked_by=order.column,
        is_order_guessed=order.is_guess,
        missing_marks=list(notices.missing_marks(drafts)),
        warnings=list(notices.warnings(drafts, result)),
    )


def _attempt(setting: Setting, choices: Choices) -> _Attempt:
    """Translates again until the engine takes every rule."""
    refused: dict[str, Message] = {}
    while True:
        drafts = draft_columns(setting, refused)
        order = choose_order(drafts, choices)
        is_known = order.column in {*drafts.adopted, *setting.sorted_by}
        if not is_known and setting.contents(order.column).numbers:
            setting = replace(setting, sorted_by=setting.sorted_by | {order.column})
            continue
        tried = try_rules(drafts, write_rules(drafts, order))
        if isinstance(tried, Result):
            return _Attempt(drafts, order, tried)
        refused |= tried


def _misses(attempt: _Attempt) -> int:
    """How many cells differ from the sheet's, in the columns that look an empty cell up."""
    drafts, _, result = attempt
    names = [name for name, draft in drafts.adopted.items() if draft.notes.looks_up_empties]
    return sum(len(changed_cells(drafts, result, name)) for name in names)


def adopt(survey: Survey, choices: Choices = _USUAL) -> Adoption:
    """Raises `CutlineError` for a circular formula and for a broken reference."""
    contents = cache(partial(read_contents, survey))
    reads = dependencies.read_columns(survey)
    setting = Setting(survey, reads, contents, choices.keeps_blanks, choices.earlier_words)
    attempt = _attempt(setting, choices)
    if _misses(attempt):  # the sheet's own values tell which program worked it out
        other = _attempt(replace(setting, finds_empty_as_zero=True), choices)
        attempt = min(attempt, other, key=_misses)
    return _adoption(*attempt)

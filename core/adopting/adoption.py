"""From a survey to rules: each formula column becomes a score, or is kept with its cause."""

from functools import cache, partial

from core.adopting import dependencies, notices
from core.adopting.drafting import Drafts, draft_columns
from core.adopting.model import AdoptedColumn, Adoption, Choices, KeptColumn
from core.adopting.order import Order, choose_order
from core.adopting.rule_file import first_formula, write_rules
from core.adopting.survey import Survey
from core.adopting.translating.contents import read_contents
from core.adopting.trial import project_under, try_rules
from core.base.messages import Message
from core.standings.result import Result

_USUAL = Choices()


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


def adopt(survey: Survey, choices: Choices = _USUAL) -> Adoption:
    """Raises `CutlineError` for a circular formula and for a broken reference."""
    contents = cache(partial(read_contents, survey))
    refused: dict[str, Message] = {}
    try:
        reads = dependencies.read_columns(survey)
        while True:
            drafts = draft_columns(survey, reads, contents, choices.keeps_blanks, refused)
            order = choose_order(drafts, choices)
            tried = try_rules(drafts, write_rules(drafts, order))
            if isinstance(tried, Result):
                return _adoption(drafts, order, tried)
            refused |= tried
    finally:
        dependencies.forget()

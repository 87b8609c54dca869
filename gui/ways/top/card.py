"""The Rules tab's card for teams that are filled from the top."""

from core.base.messages import tr
from core.base.problems import RulePath
from gui.pages.rules.builder import Builder
from gui.pages.rules.subject import Subject
from gui.pages.rules.team_card import add_teams, add_tie_policy


def add_card(form: Builder, subject: Subject) -> None:
    hint = tr("Filled from the top of the ranking, in this order. Reserves are a later team.")
    form.section(tr("Teams"), hint)
    is_grouped = form.value((*subject.path, "group_by"))
    add_teams(form, subject, _add_quotas, size_columns=subject.columns if is_grouped else ())


def _add_quotas(form: Builder, subject: Subject, path: RulePath) -> None:
    add_tie_policy(form, (*path, "ties"), indent=1)
    for kind, lead in (("at_most", tr("At most")), ("at_least", tr("At least"))):
        for quota in form.items(*path, kind):
            form.line(
                lead,
                form.count((*quota, "count"), tr("Count"), 0),
                tr("per"),
                form.column_choice((*quota, "per"), tr("Per column"), tr("team")),
                tr("if"),
                form.condition((*quota, "where"), tr("Counted candidates"), tr("everyone")),
                form.remover(quota),
                indent=1,
            )
    column = subject.groups[0]
    form.line(
        form.adder(tr("Add a cap"), (*path, "at_most"), {"count": 2, "per": column}),
        form.adder(tr("Add a minimum"), (*path, "at_least"), {"count": 1, "per": column}),
        indent=1,
    )

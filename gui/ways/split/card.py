"""The Rules tab's card for `[split]`."""

from core.base.messages import tr
from gui.pages.rules.builder import Builder
from gui.pages.rules.score_card import score_names
from gui.pages.rules.subject import Subject
from gui.pages.rules.team_card import seed_field
from gui.widgets.inputs import team_names


def add_card(form: Builder, subject: Subject) -> None:
    form.section(tr("Teams"), tr("Everyone is put on one of several teams that are alike."))
    form.line(
        tr("How many teams, or their names"),
        form.text(("split", "into"), tr("Teams"), "7A, 7B, 7C", convert=team_names),
    )
    names = [*form.columns, *score_names(form, subject)]
    for key, title in (
        ("balance", tr("Equal means of")),
        ("spread", tr("Shared out evenly")),
        ("friends", tr("Friends are named in")),
        ("apart_from", tr("Apart from those named in")),
        ("together_with", tr("Together with those named in")),
    ):
        form.line(title, form.names(("split", key), title, names, tr("(none)")))
    for key, title in (
        ("apart", tr("Tags to keep apart")),
        ("together", tr("Tags to keep together")),
        ("pin", tr("Pinned to a team by")),
    ):
        form.line(title, form.column_choice(("split", key), title, tr("(none)")))
    form.line(tr("Seed"), seed_field(form, ("split", "seed")), None, form.remover(("split",)))

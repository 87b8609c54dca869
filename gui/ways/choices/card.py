"""The Rules tab's card for `[choices]`."""

from core.base.messages import tr
from core.base.problems import RulePath
from gui.pages.rules.builder import Builder
from gui.pages.rules.subject import Subject
from gui.pages.rules.team_card import add_teams, add_tie_policy, seed_field


def add_card(form: Builder, subject: Subject) -> None:
    form.section(tr("Teams"), tr("Filled together, from the candidates' choices."))
    ways = [(tr("by merit"), "merit"), (tr("by wishes alone"), "wishes")]
    columns = form.names(("choices", "columns"), tr("Choices"), form.columns, tr("(none)"))
    shapes = [(tr("that name teams"), ""), (tr("or a grid with a column for each team"), True)]
    form.line(
        tr("The choices, best first, are in"),
        columns,
        form.choice(("choices", "grid"), tr("Grid"), shapes),
    )
    seed = seed_field(form, ("choices", "seed"))
    form.line(tr("Way"), form.choice(("choices", "by"), tr("Way"), ways), tr("Seed"), seed)
    add_tie_policy(form, ("choices", "ties"))
    add_teams(form, subject, _add_merit_terms, least_size=0)


def _add_merit_terms(form: Builder, subject: Subject, path: RulePath) -> None:
    """A team's own order, and its reserved seats."""
    if form.value(("choices", "by")) == "wishes":
        return
    for key in form.items(*path, "order"):
        is_first = key[-1] == 0
        form.sort_key(tr("Rank by") if is_first else tr("If still level, by"), key, indent=1)
    for block in form.items(*path, "reserved"):
        count = form.count((*block, "count"), tr("Count"), 0)
        where = form.condition((*block, "where"), tr("Reserved for"))
        form.line(tr("Reserve"), count, tr("if"), where, form.remover(block), indent=1)
    number = subject.numbers[0]
    new_block = {"count": 1, "where": f"{number} >= 0"}
    form.line(
        form.adder(tr("Add a sort key"), (*path, "order"), f"{number} desc"),
        form.adder(tr("Reserve seats"), (*path, "reserved"), new_block),
        indent=1,
    )

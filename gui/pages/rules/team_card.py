"""The form's card of teams, for each way of filling them."""

from core.base.messages import tr
from core.base.problems import RulePath
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField
from gui.pages.rules.score_card import score_names
from gui.pages.rules.subject import Subject
from gui.widgets.inputs import team_names

_MOST_TEAMS = 40
_SEED_WIDTH = 120


def _ties(form: Builder, path: RulePath, indent: int) -> None:
    ways = [(tr("ask me"), ""), (tr("take all"), "all"), (tr("take none"), "none")]
    policy = form.value(path)
    field = ChoiceField(tr("Ties"), None if policy == "ask" else policy, form.writer(path), ways)
    form.line(tr("On a tie for the last seat,"), form.keep(path, field), indent=indent)


def _quotas(form: Builder, subject: Subject, path: RulePath) -> None:
    _ties(form, (*path, "ties"), 1)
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
    form.line(
        form.adder(tr("Add a cap"), (*path, "at_most"), {"count": 2, "per": subject.groups[0]}),
        form.adder(
            tr("Add a minimum"), (*path, "at_least"), {"count": 1, "per": subject.groups[0]}
        ),
        indent=1,
    )


def _own_terms(form: Builder, subject: Subject, path: RulePath) -> None:
    for key in form.items(*path, "order"):
        form.sort_key(tr("If still level, by") if key[-1] else tr("Rank by"), key, indent=1)
    for block in form.items(*path, "reserved"):
        count = form.count((*block, "count"), tr("Count"), 0)
        where = form.condition((*block, "where"), tr("Reserved for"))
        form.line(tr("Reserve"), count, tr("if"), where, form.remover(block), indent=1)
    form.line(
        form.adder(tr("Add a sort key"), (*path, "order"), f"{subject.numbers[0]} desc"),
        form.adder(
            tr("Reserve seats"),
            (*path, "reserved"),
            {"count": 1, "where": f"{subject.numbers[0]} >= 0"},
        ),
        indent=1,
    )


def _choices(form: Builder) -> None:
    form.section(tr("Teams"), tr("Filled together, from the candidates' choices."))
    ways = [(tr("by merit"), "merit"), (tr("by wishes alone"), "wishes")]
    columns = form.names(("choices", "columns"), tr("Choices"), form.columns, tr("(none)"))
    shapes = [(tr("that name teams"), ""), (tr("or a grid with a column for each team"), True)]
    form.line(
        tr("The choices, best first, are in"),
        columns,
        form.choice(("choices", "grid"), tr("Grid"), shapes),
    )
    seed = form.text(("choices", "seed"), tr("Seed"), tr("automatic"), _SEED_WIDTH)
    form.line(tr("Way"), form.choice(("choices", "by"), tr("Way"), ways), tr("Seed"), seed)
    _ties(form, ("choices", "ties"), 0)


def _split(form: Builder, subject: Subject) -> None:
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
    form.line(
        tr("Seed"),
        form.text(("split", "seed"), tr("Seed"), tr("automatic"), _SEED_WIDTH),
        None,
        form.remover(("split",)),
    )


def add_team_card(form: Builder, subject: Subject) -> None:
    if form.value((*subject.path, "split")) is not None:
        _split(form, subject)
        return
    has_choices, teams = form.value((*subject.path, "choices")) is not None, (*subject.path, "team")
    if has_choices:
        _choices(form)
    else:
        form.section(
            tr("Teams"),
            tr("Filled from the top of the ranking, in this order. Reserves are a later team."),
        )
    for path in form.items(*teams)[:_MOST_TEAMS]:
        name = form.text((*path, "name"), tr("Team name"), width=170)
        seats = form.count((*path, "size"), tr("Seats"), int(not has_choices))
        form.line(name, tr("Seats:"), seats, None, *form.handles(path))
        form.line(
            tr("Open only if"),
            form.condition((*path, "eligible"), tr("Eligible"), tr("everyone")),
            indent=1,
        )
        if not has_choices:
            _quotas(form, subject, path)
        elif form.value(("choices", "by")) != "wishes":
            _own_terms(form, subject, path)
    if form.items(*teams)[_MOST_TEAMS:]:
        form.line(
            tr(
                "The first {count} teams are shown here. The Teams tab has all the seats.",
                count=_MOST_TEAMS,
            )
        )
    form.line(
        form.adder(tr("Add a team"), teams, {"name": form.new_name(teams, tr("Team")), "size": 4})
    )

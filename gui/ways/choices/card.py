"""The Rules tab's card for `[choices]`."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.base.problems import RulePath
from core.rules import editing
from core.rules.parse_teams import WISHES_KEYS
from core.ways.choices.edits import with_team_name, without_team
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField, TextField, as_number
from gui.pages.rules.subject import Subject
from gui.pages.rules.team_card import NAME_WIDTH, add_teams, add_tie_policy, seed_field
from gui.widgets.inputs import NamesButton

_COUNT_WIDTH = 60
_SLOT_WIDTH = 170


def add_card(form: Builder, subject: Subject) -> None:
    form.section(tr("Teams"), tr("Filled together, from the candidates' choices."))
    columns = form.names(("choices", "columns"), tr("Choices"), form.columns, tr("(none)"))
    shapes = [(tr("that name teams"), ""), (tr("or a grid with a column for each team"), True)]
    form.line(
        tr("The choices, best first, are in"),
        columns,
        form.choice(("choices", "grid"), tr("Grid"), shapes),
    )
    seed = seed_field(form, ("choices", "seed"))
    form.line(tr("Way"), _way_field(form), tr("Seed"), seed)
    if not _is_by_wishes(form):
        add_tie_policy(form, ("choices", "ties"))
    if _shows_wishes_keys(form, ("choices",), ("take", "leftover", "per_slot")):
        take = form.count(("choices", "take"), tr("Teams for each"), 1)
        policies = [(tr("stay empty"), ""), (tr("go to those who are short"), "fill")]
        leftover = form.choice(("choices", "leftover"), tr("Leftover seats"), policies)
        form.line(tr("Teams for each:"), take, tr("Leftover seats"), leftover)
        ways = [(tr("through all the slots"), ""), (tr("within each slot"), True)]
        numbering = form.choice(("choices", "per_slot"), tr("Choices are numbered"), ways)
        form.line(tr("Choices are numbered"), numbering)
    add_teams(form, subject, _add_terms, least_size=0, name_and_handles=_name_and_handles)
    _add_caps(form)


def _name_and_handles(form: Builder, path: RulePath) -> tuple[QWidget, list[QWidget]]:
    """The caps follow a team that is renamed or removed."""
    name_path = (*path, "name")

    def rename(name: str | None) -> None:
        change = partial(with_team_name, path=path, name=name)
        form.editor.typed(name_path, change, shows_elsewhere=bool(form.items("choices", "caps")))
        _show_names_in_caps(form)

    field = TextField(tr("Team name"), form.value(name_path), rename, width=NAME_WIDTH)
    return form.keep(name_path, field), form.handles(path, partial(without_team, path=path))


def _team_names(form: Builder) -> list[str]:
    return [str(form.value((*path, "name"))) for path in form.items("team")]


def _show_names_in_caps(form: Builder) -> None:
    for cap in form.items("choices", "caps"):
        button = form.inputs[*cap, "teams"]
        assert isinstance(button, NamesButton)
        sharing = [str(form.value(name)) for name in form.items(*cap, "teams")]
        button.offer(_team_names(form), sharing)


def _way_field(form: Builder) -> QWidget:
    """Each way has its own inputs, so a change lays the form out anew."""
    path = ("choices", "by")

    def pick(way: str) -> None:
        form.editor.restructured(partial(editing.with_value, path=path, value=way), path)

    ways = [(tr("by merit"), "merit"), (tr("by wishes alone"), "wishes")]
    return form.keep(path, ChoiceField(tr("Way"), form.value(path), pick, ways))


def _is_by_wishes(form: Builder) -> bool:
    return bool(form.value(("choices", "by")) == "wishes")


def _shows_wishes_keys(form: Builder, path: RulePath, keys: Sequence[str]) -> bool:
    """By merit they are a fault, which is then shown at their inputs."""
    return _is_by_wishes(form) or any(form.value((*path, key)) is not None for key in keys)


def _add_terms(form: Builder, subject: Subject, path: RulePath) -> None:
    if _shows_wishes_keys(form, path, WISHES_KEYS):
        minimum = form.text((*path, "minimum"), tr("Min. size"), "", _COUNT_WIDTH, as_number)
        slot = form.text((*path, "slot"), tr("Slot"), "", _SLOT_WIDTH)
        taught = form.text((*path, "subject"), tr("Subject"), "", _SLOT_WIDTH)
        form.line(tr("Min. size"), minimum, tr("Slot"), slot, tr("Subject"), taught, indent=1)
    if not _is_by_wishes(form):
        _add_merit_terms(form, subject, path)


def _add_caps(form: Builder) -> None:
    teams = _team_names(form)
    for cap in form.items("choices", "caps"):
        names = form.names((*cap, "teams"), tr("Teams that share"), teams, tr("(none)"), empty=[])
        size = form.count((*cap, "size"), tr("Shared seats"), 0)
        form.line(tr("In one room:"), names, tr("Seats in all:"), size, None, form.remover(cap))
    if _is_by_wishes(form) and teams:
        sizes = [form.value((*path, "size")) for path in form.items("team")[:2]]
        seats = sum(size for size in sizes if isinstance(size, int))
        new_cap = {"teams": teams[:2], "size": seats}
        form.line(form.adder(tr("Share a room"), ("choices", "caps"), new_cap))


def _add_merit_terms(form: Builder, subject: Subject, path: RulePath) -> None:
    """A team's own order, and its reserved seats."""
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

"""Finds the form's card for the rules' way of filling teams, and has the rows that cards share."""

from collections.abc import Callable, Sequence
from functools import partial
from pkgutil import resolve_name

from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.base.names import unbracketed
from core.base.problems import RulePath
from core.rules import editing
from core.rules.way import way_key
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField
from gui.pages.rules.subject import Subject

_MOST_TEAMS = 40
"""Each team has a dozen inputs, so many more would make the form slow to build."""
NAME_WIDTH = 170
_SEED_WIDTH = 120
_USUAL_SEATS = 4

AddTerms = Callable[[Builder, Subject, RulePath], None]
"""It adds the rows for a way's further keys of the `[[team]]` at a path."""
NameAndHandles = Callable[[Builder, RulePath], tuple[QWidget, list[QWidget]]]
"""It makes a team's field for its name, and the buttons that move and remove it."""


def add_team_card(form: Builder, subject: Subject) -> None:
    """It goes by the TOML's keys, as the rules may have faults while they are typed."""
    table = form.value(subject.path)
    key = way_key(table if isinstance(table, dict) else ())
    resolve_name(f"gui.ways.{key}.card:add_card")(form, subject)


def seed_field(form: Builder, path: RulePath) -> QWidget:
    return form.text(path, tr("Seed"), tr("automatic"), _SEED_WIDTH)


def add_tie_policy(form: Builder, path: RulePath, indent: int = 0) -> None:
    options = [(tr("ask me"), ""), (tr("take all"), "all"), (tr("take none"), "none")]
    policy = form.value(path)
    field = ChoiceField(tr("Ties"), None if policy == "ask" else policy, form.writer(path), options)
    form.line(tr("On a tie for the last seat,"), form.keep(path, field), indent=indent)


def _seats(form: Builder, path: RulePath, least: int, columns: Sequence[str]) -> list[QWidget]:
    """A number, and a list from which to take one of these columns in its place."""
    written = form.value(path)
    name = unbracketed(written) if isinstance(written, str) else None
    if not (columns or name):
        return [form.count(path, tr("Seats"), least)]

    def choose(column: str | None) -> None:
        size = column or _USUAL_SEATS
        form.editor.restructured(partial(editing.with_value, path=path, value=size), path)

    options = [(tr("as in “{column}”", column=column), column) for column in columns]
    source = ChoiceField(tr("Seats from"), name, choose, [(tr("a fixed number"), ""), *options])
    if name is None:
        return [form.count(path, tr("Seats"), least), source]
    return [form.keep(path, source)]


def _name_and_handles(form: Builder, path: RulePath) -> tuple[QWidget, list[QWidget]]:
    return form.text((*path, "name"), tr("Team name"), width=NAME_WIDTH), form.handles(path)


def add_teams(
    form: Builder,
    subject: Subject,
    add_terms: AddTerms,
    least_size: int = 1,
    size_columns: Sequence[str] = (),
    name_and_handles: NameAndHandles = _name_and_handles,
) -> None:
    """The rows of each `[[team]]`, and the button that adds another."""
    list_path = (*subject.path, "team")
    paths = form.items(*list_path)
    for path in paths[:_MOST_TEAMS]:
        name, handles = name_and_handles(form, path)
        seats = _seats(form, (*path, "size"), least_size, size_columns)
        form.line(name, tr("Seats:"), *seats, None, *handles)
        eligible = form.condition((*path, "eligible"), tr("Eligible"), tr("everyone"))
        form.line(tr("Open only if"), eligible, indent=1)
        add_terms(form, subject, path)
    if len(paths) > _MOST_TEAMS:
        note = tr(
            "The first {count} teams are shown here. The Teams tab has all the seats.",
            count=_MOST_TEAMS,
        )
        form.line(note)
    new_team = {"name": form.new_name(list_path, tr("Team")), "size": _USUAL_SEATS}
    form.line(form.adder(tr("Add a team"), list_path, new_team))

"""The form's card for the bands: each by a share or a count, a line, a condition, or a mix."""

from collections.abc import Callable
from functools import partial

from core.base.group_titles import group_title
from core.base.messages import excerpt, tr
from core.base.problems import RulePath
from core.rules import editing
from gui.pages.rules.builder import Builder, Change
from gui.pages.rules.fields import TextField, as_number
from gui.pages.rules.subject import Subject
from gui.widgets.basic import button, tool

_PLACES_IN_NEW_BAND = 3
_FIGURE_WIDTH = 80
_MOST_GROUPS = 30
"""Of one table. More rows would make the form slow to build, and the chart can move the others."""


def _as_top(text: str | None) -> object:
    return int(text) if text and text.isdecimal() and len(text) < 20 else text


def _tie_options() -> list[tuple[str, object]]:
    return [(tr("all of them get it"), ""), (tr("none of them gets it"), "none")]


def _groups_in(form: Builder, path: RulePath) -> list[str]:
    """The names in a setting's table. There are none if it has one value for all."""
    table = form.value(path)
    return list(table)[:_MOST_GROUPS] if isinstance(table, dict) else []


def _for_group(form: Builder, band: RulePath, group: str) -> str:
    column = form.value((*band[:-2], "group_by", 0)) or ""
    return tr("for {group}", group=group_title(excerpt(column, 30), excerpt(group, 30)))


def _removal(path: RulePath) -> Change:
    """A band's `ties` cannot stay without its `top`."""
    paths = [path, (*path[:-1], "ties")] if path[-1] == "top" else [path]
    return partial(editing.with_values, values=dict.fromkeys(paths))


def _add_table(form: Builder, path: RulePath, lead: str, convert: Callable[[str], object]) -> None:
    """A group's input may be emptied while it is retyped, and must then stay in the table."""
    remover = tool("close", tr("Remove"), partial(form.editor.restructured, _removal(path)))
    form.line(lead, form.keep(path, remover), indent=1)
    for group in _groups_in(form, path):
        field = form.text(
            (*path, group), f"{lead} {group}", "", _FIGURE_WIDTH, lambda text: convert(text or "")
        )
        form.line(_for_group(form, path[:-1], group), field, indent=2)


def _add_top(form: Builder, band: RulePath) -> None:
    path = (*band, "top")
    lead = tr("Within the top")

    def write(text: str | None) -> None:
        if text:
            form.writer(path, _as_top)(text)
        else:
            form.editor.typed(path, _removal(path))

    if _groups_in(form, path):
        _add_table(form, path, lead, _as_top)
    else:
        field = TextField(lead, form.value(path), write, tr("3 or 8%"), _FIGURE_WIDTH)
        form.line(lead, form.keep(path, field), indent=1)


def _add_ties(form: Builder, band: RulePath) -> None:
    path = (*band, "ties")
    name = tr("If several tie across that place")
    groups = _groups_in(form, path)
    if not groups:
        form.line(name, form.choice(path, name, _tie_options()), indent=1)
    for group in groups:
        where = _for_group(form, band, group)
        form.line(name, where, form.choice((*path, group), name, _tie_options()), indent=1)


def _add_line(form: Builder, band: RulePath) -> None:
    path = (*band, "line")
    lead = tr("Reaching the mark")
    if _groups_in(form, path):
        _add_table(form, path, lead, as_number)
    else:
        form.line(lead, form.text(path, lead, tr("(none)"), _FIGURE_WIDTH, as_number), indent=1)


def _add_band(form: Builder, band: RulePath) -> None:
    """A band that has only a condition keeps to one row, until more is asked for."""
    name = form.text((*band, "name"), tr("Band name"), width=110)
    has_limits = any(form.value((*band, key)) is not None for key in ("top", "ties", "line"))
    is_unfolded = has_limits or band in form.editor.unfolded
    hint = tr("(no condition)") if is_unfolded else ""
    condition = form.condition((*band, "when"), tr("Condition"), hint)
    more = [] if is_unfolded else [button(tr("Line…"), partial(form.editor.unfold, band))]
    form.line(name, tr("if"), condition, *more, *form.handles(band))
    if is_unfolded:
        _add_top(form, band)
        _add_ties(form, band)
        _add_line(form, band)


def add_band_card(form: Builder, subject: Subject) -> None:
    if subject.offers_noun:
        hint = tr("Medals or grades. The first that applies is given.")
    else:
        hint = tr("Medals or grades. Each candidate gets the first that applies.")
    form.section(tr("Bands"), hint)
    bands = (*subject.path, "band")
    for band in form.items(*bands):
        _add_band(form, band)
    new_band: dict[str, object] = {"name": form.new_name(bands, tr("Band"))}
    places = _PLACES_IN_NEW_BAND * (len(form.items(*bands)) + 1)
    if form.items(*subject.path, "order"):
        new_band["top"] = places
    else:
        new_band["when"] = f"row() <= {places}"
    form.line(form.adder(tr("Add a band"), bands, new_band))

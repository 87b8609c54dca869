"""The form's card that names a standing, and says what it is drawn from."""

from functools import partial

from core.base.messages import tr
from core.rules import editing
from core.rules.model import DEFAULT_STANDING
from core.rules.renaming import with_standing_name
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import TextField
from gui.pages.rules.subject import Subject
from gui.widgets.basic import button


def _drawn_from(form: Builder, subject: Subject) -> None:
    path, names = subject.path, subject.source_names
    sources = [(name, name if at else "") for at, name in enumerate(subject.earlier)]
    source = form.choice((*path, "from"), tr("Drawn from"), sources)
    form.line(
        tr("Drawn from"),
        source,
        tr("taking those where"),
        form.condition((*path, "where"), tr("Members"), tr("everyone"), subject.source_names),
    )
    form.line(
        tr("One entrant for each"),
        form.names((*path, "per"), tr("Per column"), names, tr("member")),
        tr("carrying along"),
        form.names((*path, "keep"), tr("Kept columns"), names, tr("(none)")),
    )
    form.line(
        tr("For matches, the sides are"),
        form.names((*path, "sides"), tr("Sides"), names, tr("(none)")),
        tr("and the result is"),
        form.names((*path, "scored"), tr("Result"), names, tr("(none)")),
    )


def add_standing_card(form: Builder, subject: Subject) -> None:
    """With only one standing, there is nothing to say of it."""
    if not form.items("standing"):
        return
    path, at = subject.path, (*subject.path, "name")

    def rename(name: str | None) -> None:
        form.editor.typed(at, partial(with_standing_name, path=path, name=name))

    form.section(tr("Standing"), tr("Choose another standing at the top right to see its rules."))
    name = form.keep(
        at, TextField(tr("Name"), form.value(at), rename, "" if path else DEFAULT_STANDING)
    )
    if not path:
        form.line(tr("Name"), name)
        return
    remove = partial(form.editor.restructured, partial(editing.with_value, path=path, value=None))
    form.line(tr("Name"), name, button(tr("Remove this standing"), remove))
    _drawn_from(form, subject)


def add_standings_card(form: Builder, subject: Subject) -> None:
    form.section(
        tr("More standings"),
        tr("Rank classes or schools from their members, or teams from their matches."),
    )
    source = {"from": form.value((*subject.path, "name"))} if subject.path else {}
    start = {
        "name": form.new_name(("standing",), tr("By {name}", name=subject.groups[0])),
        **source,
        "per": subject.groups[:1],
        "order": ["members() desc"],
    }
    form.line(form.adder(tr("Add a standing"), ("standing",), start))

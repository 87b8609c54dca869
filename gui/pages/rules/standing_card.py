"""The form's card that names a standing, and says what it is drawn from."""

from functools import partial

from core.base.messages import tr
from core.base.problems import RulePath
from core.rules import editing
from core.rules.model import DEFAULT_STANDING
from core.rules.parse_standing import DEFAULT_BYES
from core.rules.renaming import with_standing_name
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField, TextField, as_list
from gui.pages.rules.subject import Subject
from gui.widgets.basic import button


def _byes(form: Builder, path: RulePath) -> None:
    """The two inputs share one list, in which '' stands for an empty side."""
    sides = [str(form.value(item)) for item in form.items(*path)]
    if form.value(path) is None:
        sides = list(DEFAULT_BYES)

    def write(_: object) -> None:
        byes = as_list(names.text()) or []
        if empty.currentData():
            byes.append("")
        form.writer(path)(None if byes == list(DEFAULT_BYES) else byes)

    names = TextField(tr("Byes"), ", ".join(filter(None, sides)), write, tr("(none)"))
    meanings = [(tr("is a fault"), ""), (tr("is a bye"), "bye")]
    empty = ChoiceField(tr("An empty side"), "bye" if "" in sides else None, write, meanings)
    form.line(
        tr("A bye is written as"), form.keep(path, names), tr("An empty side"), empty, indent=1
    )


def _other_results(form: Builder, path: RulePath) -> None:
    results = form.value(path)
    spellings = list(results) if isinstance(results, dict) else []
    for spelling in spellings:
        at = (*path, spelling)
        meaning = form.text(at, tr("Result"), width=80, convert=lambda text: text or "")
        form.line(spelling, tr("counts as"), meaning, form.remover(at), indent=1)
    new = TextField(tr("New spelling"), None, lambda _: None, "+/-", width=80)

    def add() -> None:
        spelling = new.text().strip()
        if not spelling or spelling in spellings:
            return
        # No result is guessed: the new row shows a fault until one is typed.
        if spellings:
            change = partial(editing.with_value, path=(*path, spelling), value="")
        else:
            change = partial(editing.with_value, path=path, value={spelling: ""})
        form.editor.restructured(change, (*path, spelling))

    form.line(
        tr("Another spelling of a result, as for a forfeit:"),
        form.keep((*path, ""), new),
        button(tr("Add a spelling"), add, picture="plus"),
        indent=1,
    )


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
    byes, results = (*path, "bye"), (*path, "results")
    is_in_use = any(form.value(at) is not None for at in ((*path, "sides"), byes, results))
    if is_in_use or byes in form.editor.unfolded:
        _byes(form, byes)
        _other_results(form, results)
    else:
        form.line(button(tr("Byes and forfeits…"), partial(form.editor.unfold, byes)), indent=1)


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

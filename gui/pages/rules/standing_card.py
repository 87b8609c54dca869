"""The form's card that names a standing, and says what it is derived from."""

from functools import partial
from typing import get_args

from core.base.messages import tr
from core.base.problems import RulePath
from core.explain.nouns import noun_title
from core.rules import editing
from core.rules.model import DEFAULT_STANDING, Noun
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
        spelling_path = (*path, spelling)
        meaning = form.text(spelling_path, tr("Result"), width=80, convert=lambda text: text or "")
        form.line(spelling, tr("counts as"), meaning, form.remover(spelling_path), indent=1)
    new_spelling = TextField(tr("New spelling"), None, lambda _: None, "+/-", width=80)

    def add() -> None:
        spelling = new_spelling.text().strip()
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
        form.keep((*path, ""), new_spelling),
        button(tr("Add a spelling"), add, picture="plus"),
        indent=1,
    )


def _drawn_from(form: Builder, subject: Subject) -> None:
    path = subject.path
    names = subject.source_names
    sources = [(name, "") for name in subject.earlier[:1]]  # the first needs no `from`
    sources += [(name, name) for name in subject.earlier[1:]]
    source = form.choice((*path, "from"), tr("Drawn from"), sources)
    form.line(
        tr("Drawn from"),
        source,
        tr("taking those where"),
        form.condition((*path, "where"), tr("Members"), tr("everyone"), names),
    )
    form.line(
        tr("One entrant for each"),
        form.names((*path, "per"), tr("Per column"), names, tr("member")),
        tr("carrying along"),
        form.names((*path, "keep"), tr("Kept columns"), names, tr("(none)")),
    )
    readers = [(tr("(none)"), ""), *((name, name) for name in names)]
    reader = form.choice((*path, "reader"), tr("Who reads"), readers)
    form.line(tr("For a panel, the reader is"), reader)
    form.line(
        tr("For matches, the sides are"),
        form.names((*path, "sides"), tr("Sides"), names, tr("(none)")),
        tr("and the result is"),
        form.names((*path, "scored"), tr("Result"), names, tr("(none)")),
    )
    _byes_and_forfeits(form, path)


def _byes_and_forfeits(form: Builder, path: RulePath) -> None:
    """They are folded away until the standing has matches, or they are asked for."""
    byes = (*path, "bye")
    is_in_use = any(form.value((*path, key)) is not None for key in ("sides", "bye", "results"))
    if is_in_use or byes in form.editor.unfolded:
        _byes(form, byes)
        _other_results(form, (*path, "results"))
    else:
        form.line(button(tr("Byes and forfeits…"), partial(form.editor.unfold, byes)), indent=1)


def add_naming_lines(form: Builder, subject: Subject) -> None:
    """What the entrants are as a kind, and which columns name each of them."""
    label = form.names((*subject.path, "label"), tr("Label"), form.columns, tr("(automatic)"))
    if not subject.offers_noun:
        form.line(tr("Call candidates by"), label)
        return
    nouns = sorted((noun_title(noun).local(), noun) for noun in get_args(Noun))
    options = [(tr("(as the headers say)"), ""), *nouns]
    noun = form.choice((*subject.path, "entrants"), tr("What they are"), options)
    form.line(tr("Call them"), noun, tr("and name each by"), label)


def add_standing_card(form: Builder, subject: Subject) -> None:
    """With only one standing, there is nothing to say of it."""
    if not form.items("standing"):
        return
    path = subject.path
    name_path = (*path, "name")

    def rename(name: str | None) -> None:
        form.editor.typed(name_path, partial(with_standing_name, path=path, name=name))

    form.section(tr("Standing"), tr("Choose another standing at the top right to see its rules."))
    is_top = not path
    hint = DEFAULT_STANDING if is_top else ""
    name = form.keep(name_path, TextField(tr("Name"), form.value(name_path), rename, hint))
    if is_top:
        form.line(tr("Name"), name)
        return
    removal = partial(editing.with_value, path=path, value=None)
    remove = partial(form.editor.restructured, removal)
    form.line(tr("Name"), name, button(tr("Remove this standing"), remove))
    _drawn_from(form, subject)


def add_standings_card(form: Builder, subject: Subject) -> None:
    form.section(
        tr("More standings"),
        tr("Rank classes or schools from their members, or teams from their matches."),
    )
    name = form.new_name(("standing",), tr("By {name}", name=subject.groups[0]))
    standing: dict[str, object] = {"name": name}
    if subject.path:
        standing["from"] = form.value((*subject.path, "name"))
    standing["per"] = subject.groups[:1]
    standing["order"] = ["members() desc"]
    form.line(form.adder(tr("Add a standing"), ("standing",), standing))

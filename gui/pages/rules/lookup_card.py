"""The form's card on look-ups. It shows once the rules have one."""

from functools import partial

from core.base.messages import excerpt, tr
from core.base.problems import RulePath
from gui.pages.rules.builder import Builder
from gui.widgets.basic import button, label, tool


def _add_lookup(form: Builder, path: RulePath) -> None:
    title = form.editor.lookup_title(path)
    text = tr(
        "Look up by {on} in {table}",
        on=[excerpt(form.value(item), 30) for item in form.items(*path, "on")],
        table=excerpt(title or form.value((*path, "file"))),
    )
    sentence = form.keep(path, label(text))
    if title:
        edit = button(tr("Edit the table…"), partial(form.editor.edit_lookup_table, title))
        remove = tool("close", tr("Remove"), partial(form.editor.remove_lookup_table, title))
        form.line(sentence, edit, None, remove)
    else:
        form.line(sentence, None, form.remover(path))
    options = [(tr("it is a fault"), "error"), (tr("the cells stay blank"), "blank")]
    missing = form.choice((*path, "missing"), tr("With no match"), options)
    form.line(tr("If no row matches,"), missing, indent=1)


def add_lookup_card(form: Builder) -> None:
    hint = tr("Each candidate gains the table's other columns, from the row that matches.")
    form.section(tr("Look-ups"), hint)
    for path in form.items("lookup"):
        _add_lookup(form, path)

"""The problem bar's banners about look-ups, with the ways to mend each fault."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from core.base.messages import excerpt, tr, trn
from core.frames.lookup_faults import shown_key
from core.frames.lookups import table_for
from core.jobs.lookup_fixes import MissingMatch, missing_matches, use_nearest
from core.project import lookup_edits
from core.standings.result import Result
from gui.commands.lookups.dialog import show_table
from gui.state.session import Session
from gui.widgets.basic import literal
from gui.widgets.notices import Banner, Offer


def _add_row(parent: QWidget, session: Session, missing: MissingMatch) -> None:
    show_table(parent, session, missing.matched.table.title).add_row(missing.key)


def _about_missing(parent: QWidget, session: Session, missing: MissingMatch) -> Banner:
    matched = missing.matched
    offers: list[Offer] = []
    if missing.nearest:
        title = tr("Use “{value}”", value=shown_key(missing.nearest))
        offers.append(
            (literal(title), partial(session.apply, title, partial(use_nearest, missing)))
        )
    if all(missing.key):
        text = tr(
            "{table} has no row for “{value}”.",
            table=matched.table.title,
            value=shown_key(missing.key),
        )
        offers.append((tr("Add a row to the table"), partial(_add_row, parent, session, missing)))
    else:
        text = trn(
            "{n} row has no {column} to look up in {table}.",
            "{n} rows have no {column} to look up in {table}.",
            len(missing.ids),
            column=excerpt(matched.on[missing.key.index("")]),
            table=matched.table.title,
        )
    title = tr("Leave blank where nothing matches")
    leave_blank = partial(lookup_edits.set_missing, lookup=matched.lookup, missing="blank")
    offers.append((title, partial(session.apply, title, leave_blank)))
    return Banner(text, "fault", offers)


def lookup_banners(
    parent: QWidget, session: Session, result: Result, add_files: Callable[[], object]
) -> list[Banner]:
    project = result.project
    banners = [_about_missing(parent, session, missing) for missing in missing_matches(result)]
    for lookup in project.rules.lookups:
        if table_for(lookup, project.lookup_tables) is None:
            text = tr("The rules look up {on} in a table that is not open.", on=list(lookup.on))
            banners.append(Banner(text, "fault", [(tr("Add the table…"), add_files)]))
    places = {problem.place.title for problem in result.error.problems} if result.error else set()
    for table in project.lookup_tables:
        if table.place().title in places:
            offer = (tr("Edit the table…"), partial(show_table, parent, session, table.title))
            banners.append(Banner(tr("{table} has a fault.", table=table.title), "fault", [offer]))
    return banners

"""Saves or prints any of the publications, with a preview and a choice of what it shows."""

import os
import re
import secrets
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.base.problems import CutlineError
from core.export.choosing.presets import PRESETS
from core.export.publishing import make_publication
from core.project.pick import EVERYONE
from core.project.publishing import NamedPublication
from core.standings.result import Result
from core.tables.views import ShownRows
from gui.platform.language import language_code
from gui.publish import pdf
from gui.publish.again import saved_publications
from gui.publish.cards.pages import TooFullError
from gui.publish.differences import Writing
from gui.publish.draft import Draft
from gui.publish.notes import notes
from gui.publish.options import Options
from gui.publish.panels.letterhead import LetterheadPanel
from gui.publish.paper.paged import PagedDocument
from gui.publish.paper.printing import ask_and_print
from gui.publish.picker import Picker
from gui.publish.preview import Sample, fault_sample, make_sample
from gui.publish.preview_pane import PreviewPane
from gui.publish.publication_list import PublicationList
from gui.publish.shelf import Shelf, title_of
from gui.publish.templates import Templates
from gui.state.session import Session
from gui.widgets import file_dialogs
from gui.widgets.basic import button, column, holding, label, row
from gui.widgets.dialog import Dialog

_LIST_WIDTH = 170
_OPTIONS_WIDTH = 330


class PublishDialog(Dialog):
    """Chooses a publication and what it shows, and saves or prints it."""

    all_wanted = Signal(object)
    """It is closing, and every saved publication is to be made again. It gives the changed ones."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        result: Result,
        shown: ShownRows | None,
        to_printer: bool,
    ) -> None:
        """`shown` is what a filter or a search in the window leaves, if there is one."""
        super().__init__(parent, tr("Publish"), tr("Save…"))
        self._session = session
        self._result = result
        self._shelf = Shelf(result, session.publishing_now(), session.standing_name)
        self.publications = PublicationList(self._shelf)
        self.picker = Picker(shown)
        self.options = Options()
        inherited = tr("Some things start hidden, as in an earlier publication.")
        self.inherited = label(inherited, "soft", wraps=True)
        self.warning = label(tone="warning", wraps=True)
        self.fit_button = button(tr("Put one card on a page"), self._put_one_on_a_page)
        self.preview = PreviewPane(session.worker)
        self.print_button = button(tr("Print…"), self._print)
        self.buttons.addButton(self.print_button, self.buttons.ButtonRole.ActionRole)
        self.again_button = button(tr("Publish all again…"), self._publish_all)
        self.buttons.addButton(self.again_button, self.buttons.ButtonRole.ResetRole)
        self.publications.chosen.connect(self._show_another)
        self.publications.edited.connect(self._remember)
        self.picker.changed.connect(self._change)
        self.options.changed.connect(self._change)
        self.options.refused.connect(self._warn)
        self.options.panel(LetterheadPanel).shared.connect(self._shelf.share_letterhead)
        self._templates = Templates(self.options, session)
        self._templates.chosen.connect(self._use_template)
        self._templates.changed_on_disk.connect(self._update)
        self._lay_out()
        self.fit_button.hide()
        self._update()
        if to_printer:
            self.print_button.setFocus()
        else:
            self.publications.entries.setFocus()

    def _lay_out(self) -> None:
        self.publications.setFixedWidth(
            max(_LIST_WIDTH, self.publications.minimumSizeHint().width())
        )
        choices = holding(column(self.picker, self.options, self.inherited))
        choices.setFixedWidth(max(_OPTIONS_WIDTH, self.options.minimumWidth()))
        outcome = column(self.preview, self.warning, row(self.fit_button, None))
        outcome.setStretch(0, 1)
        self.lay_out(1180, 700, row(self.publications, choices, outcome, spacing=12))

    def _new_draft(self) -> Draft:
        publication_id = self.publications.current_id
        return Draft(
            self._result,
            self._shelf.find(publication_id),
            self._shelf.before(publication_id),
            self._shelf.kept.out_of_view,
            self.picker.shown,
        )

    def _show_another(self) -> None:
        self.preview.go_to_start()
        self._update()

    def _change(self, publication: NamedPublication) -> None:
        self._shelf.change(publication)
        self._update()

    def _use_template(self, publication_id: str, path: str) -> None:
        if any(listed.id == publication_id for listed in self._shelf.listed()):
            self._shelf.keep_template(publication_id, path)
            self._remember()
            self._update()

    def _obstacle(self) -> str:
        if self.picker.is_asking:
            return tr("Say whom this is for.")
        return self.draft.obstacle()

    def _update(self) -> None:
        draft = self.draft = self._new_draft()
        self.picker.show_draft(draft)
        self.options.show_draft(draft)
        self.inherited.setVisible(draft.ticks.has_inherited_hiding)
        self._templates.follow(draft)
        self.again_button.setEnabled(bool(saved_publications(self._shelf.kept)))
        self.print_button.setVisible(draft.form.is_on_paper)
        self._allow(False)
        if obstacle := self._obstacle():
            self._session.worker.drop(self, "preview")
            self._warn(obstacle)
            self.preview.clear()
            return
        work = partial(make_sample, self._result, draft.form, draft.options, draft.standing.name)
        self._session.worker.submit(self, "preview", work, self._show, self._fail)

    def _allow(self, is_allowed: bool) -> None:
        self.ok.setEnabled(is_allowed)
        self.print_button.setEnabled(is_allowed)

    def _warn(self, text: str) -> None:
        self.warning.setText(text)
        self.warning.setVisible(bool(text))
        self.fit_button.hide()

    def _put_one_on_a_page(self) -> None:
        publication = self.draft.publication
        self._change(replace(publication, layout=replace(publication.layout, per_page=1)))

    def _fail(self, error: CutlineError) -> None:
        self._warn(error.problems[0].local())
        self.fit_button.setVisible(isinstance(error, TooFullError))
        self.preview.clear()
        if self.draft.template_file and error.problems[0].place.file:
            self._warn(tr("The template cannot be filled. It is checked again when it changes."))
            self.preview.show_sample(fault_sample(error))

    def _show(self, sample: Sample) -> None:
        self._allow(True)
        texts = notes(self.draft.written, self.draft.options, sample.unprintable)
        self._warn("\n".join(filter(None, [sample.note, *texts])))
        self.preview.show_sample(sample)

    def _remember(self) -> None:
        assert self._session.project
        if self._shelf.kept != self._session.project.publishing:
            self._session.keep_publishing(self._shelf.kept)

    def _finish(self, is_one_off: bool) -> None:
        if not is_one_off:
            self._shelf.keep(self.draft.publication)
            self._remember()
        super().accept()

    def _publish_all(self) -> None:
        self.all_wanted.emit(self._shelf.changed())
        self.reject()

    def _suggested_name(self) -> str:
        """Where it was saved last if it is still for the same people, and else no saved name."""
        draft = self.draft
        publication = draft.publication
        is_for_the_same = not draft.shown and publication.pick == draft.before.pick
        if file_dialogs.ends_as(Path(publication.saved_to), draft.suffix) and is_for_the_same:
            return publication.saved_to
        title = title_of(publication)
        is_as_usual = is_for_the_same and PRESETS[publication.preset].is_for_winners
        if (draft.shown or publication.pick != EVERYONE) and not is_as_usual:
            title = tr("{title}, selection", title=title)
        words = "-".join(re.findall(r"\w+", title.lower()))
        taken = {Path(saved.saved_to).name for saved in self._shelf.kept.publications}
        numbered = chain([words], (f"{words}-{number}" for number in count(2)))
        names = (self._session.suggest_name(purpose, draft.suffix) for purpose in numbered)
        return next(name for name in names if name not in taken)

    def accept(self) -> None:
        name = self._suggested_name()
        file_dialogs.ask_document_target(self, tr("Publish"), name, self.draft.suffix, self._write)

    def _draw_address_key(self) -> None:
        """Once for a web page, so that its addresses stay the same each time it is made."""
        publication = self.draft.publication
        if publication.form == "html" and not publication.address_key:
            keyed = replace(publication, address_key=secrets.token_hex(16))
            self.draft = replace(self.draft, publication=keyed)

    def _write(self, path: Path) -> None:
        """A filter is not kept, so a file for those that it leaves is a one-off."""
        self._draw_address_key()
        writing = Writing(self.draft, language_code())
        note = partial(_note_file, self._session, writing, os.path.abspath(path))
        self._session.write_file(path, writing.fill, then=note)
        self._finish(is_one_off=self.draft.shown is not None)

    def _print(self) -> None:
        draft = self.draft

        def work() -> PagedDocument:
            publication = make_publication(draft.written, draft.options, draft.result.project.log)
            return pdf.lay_out(publication, draft.form)

        self._session.worker.submit(self, "print", work, self._ask_printer, self._fail)

    def _ask_printer(self, document: PagedDocument) -> None:
        """A publication that has a file keeps the choices of that file."""
        if ask_and_print(self, self._session, document):
            self._finish(is_one_off=bool(self.draft.shown or self.draft.publication.saved_to))


def _note_file(session: Session, writing: Writing, path: str) -> None:
    assert session.project
    publishing = session.publishing_now()
    if writing.draft.shown:
        publishing = publishing.without_file(path)
    else:
        publishing = publishing.with_file(writing.draft.publication.id, path, writing.contents)
    if publishing != session.project.publishing:
        session.keep_publishing(publishing)

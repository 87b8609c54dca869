"""The publications that the Publish dialog lists: the project's own, and the unused presets."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QLocale

from core.base.names import fold, unused_name
from core.base.problems import CutlineError
from core.export.choosing.hiding import up_to_date
from core.export.choosing.pick_choices import winners
from core.export.choosing.presets import PRESETS, Preset, is_offered, unused, with_inheritance
from core.export.choosing.saved_choices import saved_standing
from core.jobs import job_columns
from core.project.pick import EVERYONE, LAPSED
from core.project.publish_options import Letterhead, Paper
from core.project.publishing import NamedPublication, Publishing
from core.standings.result import Result
from gui.publish.formats import publication_formats


def usual_paper() -> Paper:
    """The size that is used in this computer's country."""
    here = QLocale.system()
    countries = (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    is_letter = here.territory() in countries and here.language() != QLocale.Language.C
    return "Letter" if is_letter else "A4"


def title_of(publication: NamedPublication) -> str:
    """One that has no name is called by its preset or, beside that preset, by its format."""
    if publication.name:
        return publication.name
    form_title = publication_formats()[publication.form].title
    if publication.id != publication.preset and form_title:
        return form_title.local()
    return PRESETS[publication.preset].title.local()


def with_latest_letterhead(
    publishing: Publishing, published: NamedPublication, before: NamedPublication
) -> Publishing:
    """A letterhead that was just typed and published is what new publications start with."""
    letterhead = published.layout.letterhead
    if letterhead in (before.layout.letterhead, Letterhead()):
        return publishing
    return replace(publishing, letterhead=letterhead)


class Shelf:
    """Keeps changed choices apart from the project's. Only the published one's are ever kept.

    Adding, renaming and deleting go straight into `kept`.
    """

    def __init__(self, result: Result, publishing: Publishing, standing: str) -> None:
        """`standing` is the one that the window shows."""
        self._result = result
        self._standing = standing
        self.kept = up_to_date(publishing, result)
        self._changed: dict[str, NamedPublication] = {}
        self._latest_letterhead = self.kept.letterhead
        """The one that was typed last, here or before."""
        self._shared_letterhead: Letterhead | None = None
        """What every publication is to have, once any is published."""

    def presets(self) -> list[Preset]:
        """Those that suit the standing, in the order in which they are listed."""
        usual = [preset for preset in PRESETS.values() if not preset.is_for_timetables]
        if not self._result.standing(self._standing).is_timetable:
            return usual
        return [*(preset for preset in PRESETS.values() if preset.is_for_timetables), *usual]

    def _ids(self) -> list[str]:
        """In the presets' order, each followed by those that were made from it.

        Last are the saved ones whose preset no longer suits.
        """
        saved = list(filter(is_offered, self.kept.publications))
        ids = []
        for key in (preset.key for preset in self.presets()):
            ids += [key, *(made.id for made in saved if made.preset == key and made.id != key)]
        return list(dict.fromkeys([*ids, *(made.id for made in saved)]))

    def listed(self) -> list[NamedPublication]:
        return list(map(self.find, self._ids()))

    def find(self, publication_id: str) -> NamedPublication:
        publication = self._changed.get(publication_id) or self._placed(
            self._stored(publication_id)
        )
        return self._inheriting(publication, self._latest_letterhead)

    def before(self, publication_id: str) -> NamedPublication:
        """The publication without what was changed in it in this dialog."""
        return self._inheriting(self._placed(self._stored(publication_id)), self.kept.letterhead)

    def changed(self) -> list[NamedPublication]:
        """Those that now have other choices."""
        return list(map(self.find, self._changed))

    def _stored(self, publication_id: str) -> NamedPublication:
        saved = self.kept.find(publication_id)
        return saved if saved and is_offered(saved) else unused(PRESETS[publication_id])

    def _inheriting(
        self, publication: NamedPublication, letterhead: Letterhead
    ) -> NamedPublication:
        publishing = replace(self.kept, letterhead=letterhead)
        for other in self._changed.values():
            if other.id != publication.id:
                publishing = publishing.with_publication(other)
        return with_inheritance(publication, publishing, self._result.roster)

    def _placed(self, publication: NamedPublication) -> NamedPublication:
        """With a standing of this result. A pick does not pass from one that is gone to another."""
        if not publication.standing:
            if not publication.is_published:
                publication = self._suited(publication)
            return replace(publication, standing=self._standing)
        try:
            form = publication_formats()[publication.form]
            standing = saved_standing(publication, form, self._result)
        except CutlineError:
            pick = EVERYONE if publication.pick == EVERYONE else LAPSED
            return replace(publication, standing=self._standing, pick=pick)
        return replace(publication, standing=standing.name)

    def _suited(self, publication: NamedPublication) -> NamedPublication:
        """With the winners, the classes and the paper that there are here."""
        standing = self._result.standing(self._standing)
        if PRESETS[publication.preset].is_for_winners:
            publication = replace(publication, pick=winners(standing))
        roster = self._result.roster
        name = job_columns.class_column(standing.frame)
        class_column = roster.column_ids(name)[0] if name in roster.columns else ""
        layout = replace(publication.layout, paper=usual_paper(), class_column=class_column)
        return replace(publication, layout=layout)

    def change(self, publication: NamedPublication) -> None:
        letterhead = publication.layout.letterhead
        if letterhead != self.find(publication.id).layout.letterhead:
            self._latest_letterhead = letterhead
        before = self.before(publication.id)
        has_own_names = before.has_own_names or publication.names != before.names
        publication = replace(publication, has_own_names=has_own_names)
        self._changed.pop(publication.id, None)
        if publication != before:
            self._changed[publication.id] = publication

    def share_letterhead(self, letterhead: Letterhead) -> None:
        self._shared_letterhead = self._latest_letterhead = letterhead
        for publication in self.listed():
            if publication.layout.letterhead != letterhead:
                self.change(publication.with_letterhead(letterhead))

    def _keep_letterhead(self, published: NamedPublication) -> None:
        shared = self._shared_letterhead
        if shared is not None:
            with_shared = self.kept.with_each(lambda saved: saved.with_letterhead(shared))
            self.kept = replace(with_shared, letterhead=shared)
        self.kept = with_latest_letterhead(self.kept, published, self.before(published.id))

    def keep(self, published: NamedPublication) -> None:
        """A file that was saved with other choices is no longer this publication's."""
        self._keep_letterhead(published)
        if published != self.kept.find(published.id):
            published = published.without_file()
        self.kept = self.kept.with_publication(replace(published, is_published=True))

    def add(self, preset: Preset, name: str) -> NamedPublication:
        return self.duplicate(self._placed(unused(preset)), name)

    def duplicate(self, publication: NamedPublication, name: str) -> NamedPublication:
        """The copy follows what the others hide, and shows no more than its original does."""
        inherited = publication.inherited
        if publication.is_published:
            inherited &= self.kept.hidden
        copy = replace(
            publication.without_file(),
            id=self.kept.unused_id(),
            name=self._unused_name(name),
            inherited=inherited,
            address_key="",
            is_published=False,
        )
        self.kept = self.kept.with_publication(copy)
        return copy

    def _edit(
        self, publication_id: str, edit: Callable[[NamedPublication], NamedPublication]
    ) -> None:
        """For what outlasts Cancel. It keeps nothing else that was changed."""
        self.kept = self.kept.with_publication(edit(self._stored(publication_id)))
        if changed := self._changed.get(publication_id):
            self._changed[publication_id] = edit(changed)

    def rename(self, publication_id: str, name: str) -> None:
        name = self._unused_name(name, publication_id)
        self._edit(publication_id, lambda publication: replace(publication, name=name))

    def keep_template(self, publication_id: str, path: str) -> None:
        """It outlasts Cancel, as one may well close the dialog to edit the file."""

        def with_template(publication: NamedPublication) -> NamedPublication:
            return replace(publication, layout=replace(publication.layout, template=path))

        self._edit(publication_id, with_template)

    def delete(self, publication_id: str) -> None:
        self.kept = self.kept.without_publication(publication_id)
        self._changed.pop(publication_id, None)

    def _unused_name(self, name: str, own_id: str = "") -> str:
        taken = {fold(title_of(listed)) for listed in self.listed() if listed.id != own_id}
        return unused_name(name, taken)

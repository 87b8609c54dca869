"""The publications that the Publish dialog lists: the project's own, and the unused presets."""

from dataclasses import replace

from PySide6.QtCore import QLocale

from core.base.names import fold, unused_name
from core.export.hiding import up_to_date
from core.export.pick_choices import winners
from core.export.presets import PRESETS, Preset, started
from core.jobs import job_columns
from core.project.pick import EVERYONE, Pick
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


def is_offered(publication: NamedPublication) -> bool:
    """A file that was altered by hand may name a preset or a format that there is not."""
    preset = PRESETS.get(publication.preset)
    return preset is not None and publication.form in preset.forms


def title_of(publication: NamedPublication) -> str:
    """One that has no name is called by its preset or, beside that preset, by its format."""
    if publication.name:
        return publication.name
    form_title = publication_formats()[publication.form].title
    if publication.id != publication.preset and form_title:
        return form_title.local()
    return PRESETS[publication.preset].title.local()


class Shelf:
    """Keeps changed choices apart from the project's until something is published.

    Adding, renaming and deleting go straight into `kept`.
    """

    def __init__(self, result: Result, publishing: Publishing, standing: str) -> None:
        """`standing` is the one that the window shows."""
        self._result = result
        self._standing = standing
        self.kept = up_to_date(publishing, result)
        self._changed: dict[str, NamedPublication] = {}
        self._before: dict[str, NamedPublication] = {}

    @property
    def with_changes(self) -> Publishing:
        publishing = self.kept
        for publication in self._changed.values():
            publishing = publishing.with_publication(publication)
        return publishing

    def listed(self) -> list[NamedPublication]:
        """In the presets' order, each followed by those that were made from it."""
        publishing = self.with_changes
        saved = list(filter(is_offered, publishing.publications))
        listed: list[NamedPublication] = []
        for preset in PRESETS.values():
            made = [publication for publication in saved if publication.preset == preset.key]
            made.sort(key=lambda publication: publication.id != preset.key)
            if not made or made[0].id != preset.key:
                made.insert(0, self._started(preset, publishing))
            listed += map(self._with_standing, made)
        return listed

    def find(self, publication_id: str) -> NamedPublication:
        return next(listed for listed in self.listed() if listed.id == publication_id)

    def before(self, publication_id: str) -> NamedPublication:
        """The publication without what was changed in this dialog."""
        return self._before.get(publication_id) or self.find(publication_id)

    def _started(self, preset: Preset, publishing: Publishing) -> NamedPublication:
        publication = started(preset, publishing)
        if preset.is_for_winners:
            publication = replace(publication, pick=winners(self._result.standing(self._standing)))
        roster = self._result.roster
        name = job_columns.class_column(self._result.standing(self._standing).frame)
        class_column = roster.column_ids(name)[0] if name in roster.columns else ""
        layout = replace(publication.layout, paper=usual_paper(), class_column=class_column)
        return replace(publication, layout=layout)

    def _with_standing(self, publication: NamedPublication) -> NamedPublication:
        """A pick does not pass from a standing that is gone to another: the user chooses again."""
        if publication.standing in self._result.standings:
            return publication
        if publication.standing and publication.pick != EVERYONE:
            publication = replace(publication, pick=Pick("people"))
        return replace(publication, standing=self._standing)

    def change(self, publication: NamedPublication) -> None:
        before = self._before[publication.id] = self.before(publication.id)
        self._changed.pop(publication.id, None)
        if publication == before:
            del self._before[publication.id]
        else:
            self._changed[publication.id] = publication

    def share_letterhead(self, letterhead: Letterhead) -> None:
        """Gives it to every publication that has choices of its own. The others start with it."""
        for publication in self.listed():
            if self.with_changes.find(publication.id):
                layout = replace(publication.layout, letterhead=letterhead)
                self.change(replace(publication, layout=layout))

    def keep_changes(self, published: NamedPublication | None = None) -> None:
        """For when something is published. A preset then becomes one of the project's own."""
        self.kept = self.with_changes
        if published:
            self.kept = self.kept.with_publication(published)
        self._changed.clear()
        self._before.clear()

    def add(self, preset: Preset, name: str) -> NamedPublication:
        return self.duplicate(self._with_standing(self._started(preset, self.with_changes)), name)

    def duplicate(self, publication: NamedPublication, name: str) -> NamedPublication:
        name = self._unused_name(name)
        copy = replace(
            publication, id=self.kept.unused_id(), name=name, saved_to="", address_key=""
        )
        self.kept = self.kept.with_publication(copy)
        return copy

    def rename(self, publication_id: str, name: str) -> None:
        name = self._unused_name(name, publication_id)
        renamed = replace(self.before(publication_id), name=name)
        self.kept = self.kept.with_publication(renamed)
        if changed := self._changed.get(publication_id):
            self._before[publication_id] = renamed
            self._changed[publication_id] = replace(changed, name=name)

    def keep_template(self, publication_id: str, path: str) -> None:
        """It outlasts Cancel, as one may well close the dialog to edit the file."""

        def with_template(publication: NamedPublication) -> NamedPublication:
            return replace(publication, layout=replace(publication.layout, template=path))

        kept = with_template(self.before(publication_id))
        self.kept = self.kept.with_publication(kept)
        if changed := self._changed.get(publication_id):
            self._before[publication_id] = kept
            self._changed[publication_id] = with_template(changed)

    def delete(self, publication_id: str) -> None:
        self.kept = self.kept.without_publication(publication_id)
        self._changed.pop(publication_id, None)
        self._before.pop(publication_id, None)

    def _unused_name(self, name: str, own_id: str = "") -> str:
        taken = {fold(title_of(listed)) for listed in self.listed() if listed.id != own_id}
        return unused_name(name, taken)

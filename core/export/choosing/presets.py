"""The publications that a project offers. A new one is an entry in `PRESETS`."""

from dataclasses import dataclass, field, replace

from core.base.messages import Message, msg
from core.base.roles import Role
from core.frames.roster import Roster
from core.project.publish_options import Layout, Letterhead
from core.project.publishing import NamedPublication, Publishing, more_concealing, tags_of


@dataclass(frozen=True)
class Preset:
    """What a publication starts as."""

    key: str
    """Projects store it, so it never changes."""
    title: Message
    forms: tuple[str, ...]
    """The names of the formats that it can have. It starts in the first."""
    layout: Layout = field(default_factory=Layout)
    is_short: bool = False
    """It starts with who, their group and their result, and none of the single marks."""
    is_for_winners: bool = False
    """It starts for the medallists, else for those selected for a team, else for everyone."""
    is_personal: bool = False
    """Each copy goes to the one whom it names, so it starts with names whatever a list hides."""
    is_for_timetables: bool = False
    """It is offered only where the teams are options in a timetable, and then comes first."""


PRESETS = {
    preset.key: preset
    for preset in (
        Preset("protocol", msg("Protocol"), ("pdf",)),
        Preset(
            "notice-board",
            msg("Notice board"),
            ("pdf",),
            Layout(sections=frozenset({"teams", "ranking", "declines"})),
            is_short=True,
        ),
        Preset("cards", msg("Report cards"), ("slips-pdf", "slips"), is_personal=True),
        Preset(
            "diplomas",
            msg("Diplomas"),
            ("docx",),
            Layout(template="diploma"),
            is_personal=True,
            is_for_winners=True,
        ),
        Preset("letters", msg("Letters"), ("docx",), Layout(template="letter"), is_personal=True),
        Preset("web", msg("Web page"), ("html",), Layout(sections=Layout().sections - {"appeals"})),
        Preset("workbook", msg("Workbook"), ("xlsx",)),
        Preset("table", msg("Table"), ("csv",)),
        Preset(
            "option-lists",
            msg("Option lists"),
            ("pdf", "xlsx", "html"),
            Layout(sections=frozenset({"teams"}), has_page_each=True),
            is_short=True,
            is_for_timetables=True,
        ),
        Preset(
            "options-by-class",
            msg("Options by class"),
            ("pdf", "html"),
            Layout(sections=frozenset({"ranking"}), has_page_each=True),
            is_short=True,
            is_for_timetables=True,
        ),
    )
}


def unused(preset: Preset) -> NamedPublication:
    return NamedPublication(preset.key, preset.key, preset.forms[0], layout=preset.layout)


def with_inheritance(
    publication: NamedPublication, publishing: Publishing, roster: Roster
) -> NamedPublication:
    """Until it is published, it takes the others' hiding and the letterhead that was typed last."""
    if publication.is_published:
        return publication
    hidden = publishing.hidden
    names = publishing.names
    if PRESETS[publication.preset].is_personal:
        names = "names"
        for name in roster.name_columns:
            hidden -= tags_of((Role.CELL, name), roster)
    if publication.has_own_names:
        names = publication.names
    layout = publication.layout
    if layout.letterhead == Letterhead():
        layout = replace(layout, letterhead=publishing.letterhead)
    unticked_here = publication.unticked - publication.inherited
    return replace(
        publication,
        layout=layout,
        unticked=unticked_here | hidden,
        inherited=hidden - unticked_here,
        names=more_concealing(publication.names, names),
    )


def is_offered(publication: NamedPublication) -> bool:
    """A file that was altered by hand may name a preset or a format that there is not."""
    preset = PRESETS.get(publication.preset)
    return preset is not None and publication.form in preset.forms


def usual_publication(publishing: Publishing, form: str, roster: Roster) -> NamedPublication:
    """The one that a format follows when there is nobody to ask: that of its first preset."""
    preset = next((preset for preset in PRESETS.values() if form in preset.forms), None)
    if preset is None:
        # Only the command line offers this format, so the project stores no choices for it.
        preset = PRESETS["table"]
        return with_inheritance(replace(unused(preset), form=form), publishing, roster)
    saved = publishing.find(preset.key)
    publication = saved if saved and is_offered(saved) else unused(preset)
    return with_inheritance(publication, publishing, roster)


def is_short(publication: NamedPublication) -> bool:
    preset = PRESETS.get(publication.preset)
    return preset is not None and preset.is_short

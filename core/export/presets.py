"""The publications that every project offers. A new one is an entry in `PRESETS`."""

from dataclasses import dataclass, field, replace

from core.base.messages import Message, msg
from core.project.publish_options import Layout
from core.project.publishing import NamedPublication, Publishing


@dataclass(frozen=True)
class Preset:
    """What a publication starts as."""

    key: str
    """Projects store it, so it never changes."""
    title: Message
    forms: tuple[str, ...]
    """The names of the formats that it can have. It starts in the first."""
    layout: Layout = field(default_factory=Layout)
    purpose: str = ""
    """A word for the name of the file, in place of its format's."""
    is_short: bool = False
    """It starts with who, their group and their result, and none of the single marks."""
    is_for_winners: bool = False
    """It starts for the medallists, else for those selected for a team, else for everyone."""


PRESETS = {
    preset.key: preset
    for preset in (
        Preset("protocol", msg("Protocol"), ("pdf",)),
        Preset(
            "notice-board",
            msg("Notice board"),
            ("pdf",),
            Layout(sections=frozenset({"teams", "ranking"})),
            purpose="list",
            is_short=True,
        ),
        Preset("cards", msg("Report cards"), ("slips-pdf", "slips")),
        Preset(
            "diplomas",
            msg("Diplomas"),
            ("docx",),
            Layout(template="diploma"),
            purpose="diplomas",
            is_for_winners=True,
        ),
        Preset("letters", msg("Letters"), ("docx",), Layout(template="letter"), purpose="letters"),
        Preset("web", msg("Web page"), ("html",), Layout(sections=Layout().sections - {"appeals"})),
        Preset("workbook", msg("Workbook"), ("xlsx",)),
        Preset("table", msg("Table"), ("csv",)),
    )
}


def started(preset: Preset, publishing: Publishing) -> NamedPublication:
    """A new publication, without what the user has hidden in any other."""
    return NamedPublication(
        id=preset.key,
        preset=preset.key,
        form=preset.forms[0],
        layout=replace(preset.layout, letterhead=publishing.letterhead),
        unticked=publishing.hidden,
        names=publishing.names,
    )


def is_short(publication: NamedPublication) -> bool:
    preset = PRESETS.get(publication.preset)
    return preset is not None and preset.is_short


def usual_publication(publishing: Publishing, form: str) -> NamedPublication:
    """The one that a format follows when there is nobody to ask: that of its first preset."""
    plain = NamedPublication("", "", form, unticked=publishing.hidden, names=publishing.names)
    for preset in PRESETS.values():
        if form in preset.forms:
            unsaved = replace(plain, id=preset.key, preset=preset.key, layout=preset.layout)
            return publishing.find(preset.key) or unsaved
    return plain

"""Carries over what is hidden and published, which the earlier work named by its own ids."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.base.roles import Role
from core.frames.roster import Roster
from core.intake.set_up.model import SetUp
from core.intake.set_up.renaming import renamed_scores, scores_named_after
from core.project.publish_options import Layout
from core.project.publishing import COLUMN_TAG, FormatChoices, Publishing, tags_of


class _Tags:
    """Translates the earlier work's tags into those of the same columns and scores now."""

    def __init__(
        self, set_up: SetUp, roster: Roster, partners: Mapping[str, str], left_out: Sequence[str]
    ) -> None:
        self._now: dict[str, frozenset[str]] = {}
        for column in set_up.columns:
            if name := roster.find(partners.get(column.name, column.name)):
                self._now |= dict.fromkeys(column.tags, tags_of((Role.CELL, name), roster))
        for old, new in partners.items():
            for old_score, new_score in renamed_scores(set_up.rules, old, new).items():
                for role in (Role.SCORE, Role.CELL):
                    self._now[f"{role}:{old_score}"] = frozenset({f"{role}:{new_score}"})
        for old in left_out:  # else a new subject's rank would be taken for the old one's, renamed
            for old_score in scores_named_after(set_up.rules, old):
                for role in (Role.SCORE, Role.CELL):
                    self._now[f"{role}:{old_score}"] = frozenset()

    def carried(self, tags: frozenset[str]) -> frozenset[str]:
        carried: set[str] = set()
        for tag in tags:
            if tag in self._now:
                carried |= self._now[tag]
            elif not tag.startswith(COLUMN_TAG):
                carried.add(tag)
        return frozenset(carried)

    def column_id(self, earlier_id: str) -> str:
        tags = self._now.get(COLUMN_TAG + earlier_id)
        return min(tags).removeprefix(COLUMN_TAG) if tags else ""


def _layout(layout: Layout, tags: _Tags) -> Layout:
    """A date that was typed into the letterhead is last term's."""
    letterhead = replace(layout.letterhead, date="")
    return replace(layout, letterhead=letterhead, class_column=tags.column_id(layout.class_column))


def _format_choices(choices: FormatChoices, tags: _Tags, hidden: frozenset[str]) -> FormatChoices:
    return replace(
        choices,
        layout=_layout(choices.layout, tags) if choices.layout else None,
        ticked=tags.carried(choices.ticked) - hidden,
        ticked_though_private=tags.carried(choices.ticked_though_private) - hidden,
    )


def carried_publishing(
    present: Publishing,
    set_up: SetUp,
    roster: Roster,
    partners: Mapping[str, str],
    left_out: Sequence[str],
) -> Publishing:
    """What is hidden at `present` stays so. A column that was removed last time is hidden."""
    earlier = set_up.publishing
    tags = _Tags(set_up, roster, partners, left_out)
    if earlier == Publishing() and not set_up.removed_headers:
        return present
    out_of_view = present.out_of_view | tags.carried(earlier.out_of_view)
    for name in filter(None, map(roster.find, set_up.removed_headers)):
        if not set_up.column(name) and name not in partners.values():
            out_of_view |= tags_of((Role.CELL, name), roster)
    hidden_now = present.hidden | present.out_of_view
    formats = {
        name: _format_choices(choices, tags, hidden_now)
        for name, choices in earlier.formats.items()
    }
    return Publishing(
        hidden=present.hidden | tags.carried(earlier.hidden),
        out_of_view=out_of_view,
        known=present.known | tags.carried(earlier.known),
        names=earlier.names if present.names == "names" else present.names,
        formats={**formats, **present.formats},
    )

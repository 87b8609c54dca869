"""Carries over what is hidden and published, which the earlier work named by its own ids."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.base.roles import Role
from core.frames.roster import Roster
from core.intake.set_up.model import SetUp
from core.intake.set_up.renaming import renamed_scores, scores_named_after
from core.project.pick import LAPSED, Pick
from core.project.publish_options import Letterhead
from core.project.publishing import (
    COLUMN_TAG,
    NamedPublication,
    Publishing,
    more_concealing,
    tags_of,
)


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


def _for_next_term(letterhead: Letterhead) -> Letterhead:
    """A title or a date that was typed into the letterhead is last term's."""
    return replace(letterhead, title="", date="")


def _pick(earlier: Pick, tags: _Tags) -> Pick:
    """The ids of last term's people are now others', so the user must choose again."""
    if earlier.kind == "people":
        return LAPSED
    column = min(tags.carried(frozenset({earlier.column})), default="")
    return replace(earlier, column=column)


def _publication(earlier: NamedPublication, tags: _Tags, present: Publishing) -> NamedPublication:
    """It forgets where it was saved, so that last term's file is not replaced.

    It forgets its key too, or last term's links would open on other pupils.
    """
    layout = replace(
        earlier.layout,
        letterhead=_for_next_term(earlier.layout.letterhead),
        class_column=tags.column_id(earlier.layout.class_column),
    )
    hidden_now = present.hidden | present.out_of_view
    return replace(
        earlier.without_file(),
        pick=_pick(earlier.pick, tags),
        layout=layout,
        unticked=tags.carried(earlier.unticked) | present.hidden,
        inherited=tags.carried(earlier.inherited),
        ticked=tags.carried(earlier.ticked) - hidden_now,
        ticked_though_private=tags.carried(earlier.ticked_though_private) - hidden_now,
        names=more_concealing(earlier.names, present.names),
        address_key="",
    )


def _joined(
    present: Publishing, carried: Sequence[NamedPublication]
) -> tuple[NamedPublication, ...]:
    """One that is here already stays. Another that merely has the same number gets a new one."""
    names_here = {publication.name for publication in present.publications if publication.name}
    for publication in carried:
        is_id_taken = present.find(publication.id) is not None
        if publication.name in names_here or (is_id_taken and not publication.name):
            continue
        new_id = present.unused_id() if is_id_taken else publication.id
        present = present.with_publication(replace(publication, id=new_id))
    return present.publications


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
    carried = [_publication(publication, tags, present) for publication in earlier.publications]
    # A later term's column must take over what the set-up hides, so it counts as new again.
    known_now = frozenset(tag for tag in present.known if not tag.startswith(COLUMN_TAG))
    has_letterhead = present.letterhead != Letterhead()
    return Publishing(
        hidden=present.hidden | tags.carried(earlier.hidden),
        out_of_view=out_of_view,
        known=known_now | tags.carried(earlier.known),
        names=more_concealing(present.names, earlier.names),
        letterhead=present.letterhead if has_letterhead else _for_next_term(earlier.letterhead),
        publications=_joined(present, carried),
    )

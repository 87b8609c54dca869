"""A later file's column starts as hidden as the one with the same header in an earlier file.

So a hidden Comment does not come back as Comment Term 2. From then on, each has its own tick.
"""

from dataclasses import replace

from core.base.roles import Role
from core.frames.roster import Roster
from core.project.publishing import COLUMN_TAG, NamedPublication, Publishing, tags_of


def with_later_parts(publishing: Publishing, known: frozenset[str], roster: Roster) -> Publishing:
    """Those that were not `known` take over what is hidden, and are known from now on."""
    namesakes = {COLUMN_TAG + column_id: names for column_id, names in roster.namesakes.items()}
    new = {tag: names for tag, names in namesakes.items() if tag not in known}
    tags_by_name = {name: tags_of((Role.CELL, name), roster) for name in set().union(*new.values())}

    def heirs(tags: frozenset[str]) -> set[str]:
        hidden = {name for name, own_tags in tags_by_name.items() if own_tags & tags}
        return {tag for tag, names in new.items() if names & hidden}

    def handed_down(saved: NamedPublication) -> NamedPublication:
        unticked = heirs(saved.unticked - saved.ticked - saved.ticked_though_private)
        return replace(
            saved,
            unticked=saved.unticked | unticked,
            inherited=saved.inherited | (unticked - heirs(saved.hidden_here)),
        )

    return replace(
        publishing.with_each(handed_down),
        hidden=publishing.hidden | heirs(publishing.hidden),
        out_of_view=publishing.out_of_view | heirs(publishing.out_of_view),
        known=publishing.known.union(namesakes),
    )

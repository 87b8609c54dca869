"""What the user has chosen to publish and to hide. It is kept apart from undo.

Columns and standings are named here by *tags* that outlast a rename where they can:
`column:0:Maths` for a roster's column, by its table and its id, and `score:Total`, `band:` or
`standing:Schools` for the rest. `core.export.ticks` turns them into `PublishOptions`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.base.roles import ColumnKey, Role
from core.frames.roster import Roster
from core.project.publish_options import Layout, Names

COLUMN_TAG = "column:"


@dataclass(frozen=True)
class FormatChoices:
    """What holds for one format alone: a comment that suits a card does not suit the web."""

    layout: Layout | None = None
    """None until the format is published."""
    ticked: frozenset[str] = frozenset()
    ticked_though_private: frozenset[str] = frozenset()
    """Kept apart, so that a tick lapses if its column becomes private later."""
    names: Names | None = None
    has_reasons: bool | None = None
    """None for either follows what is hidden in all formats."""
    has_decline_reasons: bool = False


@dataclass(frozen=True)
class Publishing:
    """Hiding holds across formats, and showing does not."""

    hidden: frozenset[str] = frozenset()
    out_of_view: frozenset[str] = frozenset()
    """Hidden in the window's tables."""
    known: frozenset[str] = frozenset()
    """The scores and standings that there were when something was last hidden."""
    names: Names = "names"
    formats: Mapping[str, FormatChoices] = field(default_factory=dict)

    def hides_only_as(self, *others: "Publishing") -> bool:
        """Whether all that is hidden here is hidden in the same way in one of these."""
        hidden = {tag for other in others for tag in other.hidden}
        out_of_view = {tag for other in others for tag in other.out_of_view}
        return self.hidden <= hidden and self.out_of_view <= out_of_view


def tags_of(key: ColumnKey, roster: Roster) -> frozenset[str]:
    role, name = key
    if role is Role.CELL and name in roster.columns:
        return frozenset(COLUMN_TAG + column_id for column_id in roster.column_ids(name))
    return frozenset({f"{role}:{name}"})


def standing_tag(name: str) -> str:
    return f"standing:{name}"

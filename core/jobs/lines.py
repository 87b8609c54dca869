"""The job of drawing the lines: bands by a share, a count or a mark, and the groups they go by."""

from dataclasses import dataclass

from core.base.messages import excerpt, msg
from core.base.problems import fault
from core.jobs.context import JobContext
from core.jobs.naming import listed
from core.jobs.order import listed_by
from core.jobs.rule_editor import RuleEditor
from core.project.model import Project
from core.rules.band_settings import ByGroup, Figure
from core.rules.model import Band


@dataclass(frozen=True)
class Prize:
    """One band, as far as the dialog can say it."""

    name: str
    top: ByGroup[Figure] | None = None
    line: ByGroup[Figure] | None = None
    band: Band | None = None
    """The band in the rules that it stands for, whose `when` and `ties` stay. None if it is new."""

    @property
    def is_by_group(self) -> bool:
        return any(setting and setting.named for setting in (self.top, self.line))


@dataclass(frozen=True)
class Prizes:
    """The dialog's values."""

    bands: tuple[Prize, ...]
    """Those that the rules have keep their order, and new ones follow."""
    apart: tuple[str, ...]
    """The columns that the groups go by."""


def suits(context: JobContext) -> bool:
    return bool(context.rules.order and context.measures)


def is_set_up(context: JobContext) -> bool:
    return any(band.top or band.line for band in context.rules.bands)


def read(context: JobContext) -> Prizes:
    bands = tuple(Prize(band.name, band.top, band.line, band) for band in context.rules.bands)
    return Prizes(bands, tuple(listed_by(context)))


def _keys(prize: Prize) -> dict[str, object]:
    """Those that differ from what the rules have. None removes one."""
    from core.jobs.group_tables import as_written

    band = prize.band or Band("", None, (), ByGroup())
    keys: dict[str, object] = {} if prize.name == band.name else {"name": prize.name}
    for key, wanted, before in (("top", prize.top, band.top), ("line", prize.line, band.line)):
        if wanted != before:
            keys[key] = as_written(wanted)
    if band.top and not prize.top:
        keys["ties"] = None
    return keys


def _regroup(editor: RuleEditor, prizes: Prizes) -> None:
    """What was settled for one of the old groups means nothing for the new ones."""
    for prize in prizes.bands:
        if prize.is_by_group:
            text = msg(
                "“{band}” has a line for each of the present groups. To change the groups, give it "
                "one share, count or mark for all.",
                band=excerpt(prize.name),
            )
            raise fault(text)
        if prize.band and prize.band.ties.named:
            editor.set((*prize.band.path[-2:], "ties"), None)
    editor.set(("group_by",), listed(prizes.apart) or None)


def write(context: JobContext, prizes: Prizes) -> Project:
    before = read(context)
    if prizes == before:
        return context.project
    editor = RuleEditor(context)
    if prizes.apart != before.apart:
        _regroup(editor, prizes)
    for prize in prizes.bands:
        if prize.band:
            path = prize.band.path[-2:]
            editor.set_all({(*path, key): value for key, value in _keys(prize).items()})
        else:
            editor.append(("band",), _keys(prize))
    kept = {prize.band.path for prize in prizes.bands if prize.band}
    for band in reversed(context.rules.bands):
        if band.path not in kept:
            editor.set(band.path[-2:], None)
    return editor.finish()

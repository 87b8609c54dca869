"""Chooses what the adopted rules rank by."""

from dataclasses import dataclass, replace

from core.adopting.drafting import Drafts
from core.adopting.model import Choices
from core.adopting.survey import FormulaColumn
from core.adopting.translating import expressions as ex
from core.adopting.translating.causes import Untranslatable
from core.adopting.translating.ranks import RANKS, rank_column
from core.adopting.translating.site import Key, Notes, Site
from core.readers.sheet_formulas.tree import Call, Reference, walk
from core.values.kinds import Kind


@dataclass(frozen=True)
class Order:
    """The rules' `order`, and the column that it comes from."""

    column: str
    keys: tuple[Key, ...]
    is_guess: bool = False
    style: str = "1224"


def _by(name: str, is_descending: bool) -> Order:
    return Order(name, (Key(ex.name(name), is_descending),), is_guess=True)


def _own_rank(drafts: Drafts, name: str) -> Order | None:
    """A rank that leaves some out is ranked by as it is, which puts them last."""
    draft = drafts.adopted.get(name)
    rank = draft.rank if draft else None
    if draft is None or rank is None or rank.within:
        return None
    formula = draft.scores[name].formula
    if rank.among or (formula and formula.has(ex.BLANK)):
        return Order(name, (Key(ex.name(name), False),), style=rank.style)
    return Order(name, rank.keys, style=rank.style)


def _behind_kept_rank(drafts: Drafts, column: FormulaColumn) -> Order | None:
    """The figure that a rank which could not be adopted goes by."""
    sheet = drafts.work.survey.sheets[0]
    for node in walk(column.tree):
        if isinstance(node, Call) and node.function in RANKS and len(node.arguments) > 1:
            try:
                cells, is_descending = rank_column(Site(drafts.work, sheet, column, Notes()), node)
            except Untranslatable:
                return None
            if isinstance(cells, Reference) and cells.left in sheet.names:
                return _by(sheet.names[cells.left], is_descending)
    return None


def _is_rank(drafts: Drafts, column: FormulaColumn) -> bool:
    if column.name in drafts.adopted:
        return drafts.adopted[column.name].rank is not None
    return any(isinstance(node, Call) and node.function in RANKS for node in walk(column.tree))


def _has_numbers(drafts: Drafts, name: str) -> bool:
    if name in drafts.adopted:
        return drafts.adopted[name].kind is Kind.NUMBER
    contents = drafts.work.contents(name)
    return contents.numbers > len(contents.texts) and not contents.error


def _guess(drafts: Drafts, columns: list[FormulaColumn]) -> Order:
    """`columns` are from right to left."""
    for column in columns:
        if column.name in drafts.kept and (order := _behind_kept_rank(drafts, column)):
            return order
    figures = [column for column in columns if _has_numbers(drafts, column.name)]
    for column in sorted(figures, key=lambda column: column.name in drafts.kept):
        if not _is_rank(drafts, column):
            return _by(column.name, True)
    if figures:
        return _by(figures[0].name, False)
    names = list(drafts.work.survey.sheets[0].names.values())
    read = [name for column in columns for name in drafts.reads[column.name].names]
    marks = [name for name in (*read, *reversed(names)) if _has_numbers(drafts, name)]
    return _by(marks[0], True) if marks else _by(names[0], False)


def choose_order(drafts: Drafts, choices: Choices) -> Order:
    columns = list(reversed(drafts.work.survey.sheets[0].formula_columns))
    for column in columns:
        if order := _own_rank(drafts, column.name):
            return order
    if choices.order:
        return replace(_by(*choices.order), is_guess=False)
    return _guess(drafts, columns)

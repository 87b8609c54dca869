"""Further ranks: overall within each class, and in each subject."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

from core.base.messages import tr
from core.jobs.column_scores import ColumnScore, add_for_columns, column_score, joining, set_columns
from core.jobs.context import JobContext
from core.jobs.naming import listed
from core.jobs.order import listed_by
from core.jobs.rule_editor import RuleEditor
from core.project.model import Project
from core.rules.model import BY_ORDER, Score
from core.rules.parse_formulas import sort_key

OVERALL = ""
"""In place of a subject: by the standing's own order, whatever that becomes."""
EVERYONE = ""
"""In place of a group."""


@dataclass(frozen=True)
class Rank:
    """One column of ranks."""

    subject: str
    within: str


def suits(context: JobContext) -> bool:
    return len(context.subjects) > 1 or bool(context.subjects and context.groups)


def is_set_up(context: JobContext) -> bool:
    return bool(read(context))


def group_of(context: JobContext, score: Score) -> str | None:
    """Whom a rank runs over. None if that is more than one column can say."""
    groups = listed_by(context) if score.within is None else context.names_in(score.within)
    if score.among or len(groups) > 1:
        return None
    return groups[0] if groups else EVERYONE


def _written(context: JobContext) -> Iterator[tuple[ColumnScore, str]]:
    """The scores that are such ranks, each with its group."""
    for score in context.rules.scores:
        within = group_of(context, score)
        if within is None:
            continue
        if score.follows_order and not score.for_each:
            yield ColumnScore(score, (OVERALL,)), within
        elif len(score.rank_by) == 1:
            written = column_score(context, score, score.rank_by[0].formula.root)
            if written:
                yield written, within


def read(context: JobContext) -> list[Rank]:
    ranks = []
    for written, within in _written(context):
        ranks += [Rank(subject, within) for subject in written.columns]
    return list(dict.fromkeys(ranks))


def is_main_rank(context: JobContext, rank: Rank) -> bool:
    """Whether the standing's own Rank column says the same."""
    groups = [rank.within] if rank.within else []
    return rank.subject == OVERALL and groups == listed_by(context)


def overall_rank_name(context: JobContext, within: str) -> str | None:
    """Only in the style 1224 does “at most 3” take everyone who ties for third, and no more."""
    for written, group in _written(context):
        score = written.score
        if score.follows_order and group == within and score.rank_style == "1224":
            return score.name
    return None


def _within_key(within: str) -> list[str]:
    return [] if within == EVERYONE else listed([within])


def add_overall_rank(editor: RuleEditor, within: str) -> str:
    name = tr("Rank in {group}", group=within) if within else tr("Overall rank")
    return editor.add_score(name, {"rank_by": BY_ORDER, "within": _within_key(within)})


def _subject_rank_name(within: str, subject: str) -> str:
    if within:
        return tr("{name} rank in {group}", name=subject, group=within)
    return tr("{name} rank", name=subject)


def _subject_rank_keys(within: str, is_descending: bool, subject: str) -> dict[str, object]:
    return {"rank_by": [sort_key(subject, is_descending)], "within": _within_key(within)}


def write(context: JobContext, wanted: Collection[Rank]) -> Project:
    editor = RuleEditor(context)
    present = read(context)
    batches: dict[tuple[str, bool], list[str]] = {}
    for rank in wanted:
        if rank in present:
            continue
        if rank.subject == OVERALL:
            add_overall_rank(editor, rank.within)
        else:
            way = (rank.within, context.is_highest_first(rank.subject))
            batches.setdefault(way, []).append(rank.subject)

    for written, within in _written(context):
        columns = [subject for subject in written.columns if Rank(subject, within) in wanted]
        if written.score.rank_by:
            waiting = batches.get((within, written.score.rank_by[0].descending), [])
            for subject in joining(editor, written, waiting):
                waiting.remove(subject)
                columns.append(subject)
        set_columns(editor, written, columns)

    for (within, is_descending), subjects in batches.items():
        name_for = partial(_subject_rank_name, within)
        keys_for = partial(_subject_rank_keys, within, is_descending)
        add_for_columns(editor, subjects, name_for, keys_for)
    return editor.finish()


def switch(context: JobContext, ranks: Collection[Rank], is_on: bool) -> Project:
    """Add or remove just these."""
    others = [rank for rank in read(context) if rank not in ranks]
    return write(context, [*others, *ranks] if is_on else others)

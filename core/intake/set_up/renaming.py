"""Gives a subject its new name in the rules, and with it its rank, its grade and its mean."""

from functools import partial

from core.base.names import fold
from core.jobs.following_names import with_word_renamed
from core.jobs.uses import all_scores, is_made_of, lone_name
from core.rules import editing
from core.rules.model import Rules, Score
from core.rules.renaming import with_column_name, with_formulas_rewritten
from core.rules.rewriting import rewritten


def _lists(score: Score, column: str) -> bool:
    return any(lone_name(entry.root) == fold(column) for entry in score.for_each)


def scores_named_after(rules: Rules, column: str) -> list[str]:
    """Those that are made of this column alone, such as its rank and its grade."""
    names = []
    for score in all_scores(rules):
        if _lists(score, column):
            names.append(score.name_for(column))
        elif is_made_of(score, {fold(column)}):
            names.append(score.name)
    return names


def renamed_scores(rules: Rules, old: str, new: str) -> dict[str, str]:
    """The new names of the scores that are called after this column."""
    taken = {fold(score.name) for score in all_scores(rules)}
    names = {}
    for score in all_scores(rules):
        if _lists(score, old):
            names[score.name_for(old)] = score.name_for(new)
        elif is_made_of(score, {fold(old)}):
            name = with_word_renamed(score.name, old, new)
            if fold(name) not in taken and fold(score.name) != fold(old):
                names[score.name] = name
    return names


def _with_score_renamed(rules: Rules, old: str, new: str) -> Rules:
    source = with_formulas_rewritten(
        rules, partial(rewritten, old={fold(old)}, name=new, depth=None)
    )
    source = with_column_name(source, {fold(old)}, new)  # for its mentions outside formulas
    for score in all_scores(rules):
        if score.name == old:
            source = editing.with_value(source, (*score.path, "name"), new)
    return editing.with_source(rules, source)


def with_column_renamed(rules: Rules, old: str, new: str) -> Rules:
    spellings = {fold(old)}
    declared = next((column for column in rules.columns if column.name == old), None)
    if declared:
        spellings.update(map(fold, declared.aliases))
    source = with_column_name(rules.source, spellings, new)
    if declared:
        source = editing.with_value(source, (*declared.path, "name"), new)
    for score in all_scores(rules):
        for entry in score.for_each:
            if lone_name(entry.root) in spellings:
                source = editing.with_value(source, entry.path, new)
    changed = editing.with_source(rules, source)
    for old_score, new_score in renamed_scores(rules, old, new).items():
        changed = _with_score_renamed(changed, old_score, new_score)
    return changed

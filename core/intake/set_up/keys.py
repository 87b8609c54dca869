"""Keeps what was decided about last term's quiz from marking this term's."""

from collections.abc import Sequence

from core.jobs.uses import all_scores
from core.readers.table import Table
from core.rules import editing
from core.rules.model import Rules


def without_last_answers(rules: Rules, tables: Sequence[Table]) -> Rules:
    """The changes to questions go. So does a key, if the new file has a row of its own."""
    has_own_key = any(cells.answer for table in tables for cells in table.columns)
    unwanted = ("amended", "key") if has_own_key else ("amended",)
    scores = [score for score in all_scores(rules) if score.answer_key]
    if not scores:
        return rules
    removals = {(*score.path, key): None for score in scores for key in unwanted}
    return editing.with_source(rules, editing.with_values(rules.source, removals))


def has_written_key(rules: Rules) -> bool:
    """Such a key suits the same test in another class, and no other test."""
    return any(score.answer_key and score.answer_key.key for score in all_scores(rules))

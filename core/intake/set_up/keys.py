"""Keeps what was decided about last term's quiz from marking this term's."""

from collections.abc import Sequence

from core.base.problems import RulePath
from core.jobs.uses import all_scores
from core.readers.table import Table
from core.rules import editing
from core.rules.answer_key import amended_value
from core.rules.model import Rules


def without_last_answers(rules: Rules, tables: Sequence[Table]) -> Rules:
    """The changes to questions go. So does a key, if the new file has a row of its own.

    A key that stays keeps its meaning, such as that the order of a list matters.
    """
    has_own_key = any(any(cells.answers) for table in tables for cells in table.columns)
    scores = [score for score in all_scores(rules) if score.answer_key]
    if not scores:
        return rules
    values: dict[RulePath, object] = {}
    for score in scores:
        assert score.answer_key
        amended = score.answer_key.amended
        meanings = [each.only_its_meaning() for each in amended if not each.version]
        values[(*score.path, "amended")] = None if has_own_key else amended_value(meanings)
        if has_own_key:
            values[(*score.path, "key")] = None
    return editing.with_source(rules, editing.with_values(rules.source, values))


def has_written_key(rules: Rules) -> bool:
    """Such a key suits the same test in another class, and no other test."""
    return any(answer_key.key for answer_key in rules.answer_keys())

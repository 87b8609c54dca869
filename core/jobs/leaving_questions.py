"""Takes a question out of the rules for good, so that the key still fits the other questions."""

from collections.abc import Collection

from core.base.problems import RulePath
from core.formulas import syntax as fx
from core.frames.roster import Roster
from core.jobs.naming import listed
from core.jobs.ranges import columns_in_range
from core.jobs.uses import all_scores, lone_name
from core.rules import editing
from core.rules.model import Rules, Score


def with_questions_listed(rules: Rules, roster: Roster, column: str) -> Rules:
    """A range of questions that holds the column becomes a list, from which it can be removed."""
    source = rules.source
    for score in all_scores(rules):
        for formula in score.answer_key.answers if score.answer_key else ():
            if isinstance(formula.root, fx.Range):
                columns = columns_in_range(rules, roster, formula.root)
                if column in columns:
                    source = editing.with_value(source, formula.path, listed(columns))
    return editing.with_source(rules, source)


def paths_of_question(score: Score, names: Collection[str]) -> list[RulePath]:
    """All that is written of the first question with one of these folded names, the last first."""
    key = score.answer_key
    if key is None:
        return []
    named = [lone_name(formula.root) in names for formula in key.answers]
    if not any(named):
        return []
    position = named.index(True)
    paths = [each.path for each in reversed(key.amended) if lone_name(each.question.root) in names]
    lists = {"answers": key.answers, "key": key.key, "right": key.right, "wrong": key.wrong}
    for name, entries in lists.items():
        if isinstance(entries, tuple) and position < len(entries):
            paths.append((*score.path, name, position))
    return paths

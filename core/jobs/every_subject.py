"""A subject that joins an average also gets the rank, grade and mean that all the others have."""

from collections.abc import Collection

from core.base.names import fold
from core.formulas import syntax as fx
from core.jobs.naming import listed
from core.rules import editing
from core.rules.model import Rules, Score


def _grades_bare_marks(score: Score) -> bool:
    """Such a scale would give a test out of 10 the lowest grade."""
    root = score.formula.root if score.formula else None
    return (
        isinstance(root, fx.Call) and root.function == "step" and isinstance(root.args[0], fx.Name)
    )


def with_every_subject(
    source: str, rules: Rules, subjects: Collection[str], name: str, has_their_maximum: bool
) -> str:
    """Adds the column to each `for_each` that lists all of these subjects."""
    wanted = set(map(fold, subjects))
    for standing in rules.standings:
        for score in standing.scores:
            names = {fold(entry.source) for entry in score.for_each}
            if not wanted or not wanted <= names or fold(name) in names:
                continue
            if has_their_maximum or not _grades_bare_marks(score):
                source = editing.with_item(source, (*score.path, "for_each"), listed([name])[0])
    return source

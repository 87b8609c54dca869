"""Names that are made of another follow it: “Rank in Class” becomes “Rank in Form”."""

import re
from collections.abc import Iterable

from core.base.names import fold
from core.jobs.uses import folded_names
from core.project import column_edits, edits
from core.project.model import Project
from core.project.placements import keeping_teams
from core.rules.model import Formula, StandingRules
from core.rules.renaming import with_score_name, with_standing_name


def _uses(formulas: Iterable[Formula], name: str) -> bool:
    return any(fold(name) in folded_names(formula) for formula in formulas)


def _is_made_by(standing: StandingRules, name: str) -> bool:
    per = standing.derivation.per if standing.derivation else ()
    return _uses(per, name) or fold(name) in map(fold, standing.group_by)


def with_word_renamed(text: str, old: str, new: str) -> str:
    """Only as a whole word. A Korean particle may follow it."""
    return re.sub(rf"(?<!\w){re.escape(old)}(?![^\W가-힣])", lambda _: new, text, count=1)


def with_names_following(project: Project, old: str, new: str) -> Project:
    """The column or score is called `new` already. A name that would be taken stays as it is."""
    rules = project.rules
    source = rules.source
    taken = {fold(score.name) for standing in rules.standings for score in standing.scores}
    taken |= {fold(standing.name) for standing in rules.standings}
    taken |= edits.roster_of(project).spellings.keys()
    for standing in rules.standings:
        for score in standing.scores:
            name = with_word_renamed(score.name, old, new)
            if _uses(score.formulas(), new) and not score.for_each and fold(name) not in taken:
                source = with_score_name(source, score.path, name)
        name = with_word_renamed(standing.name, old, new)
        if standing.derivation and _is_made_by(standing, new) and fold(name) not in taken:
            source = with_standing_name(source, standing.path, name)
    if source == rules.source:
        return project
    return keeping_teams(project, edits.change_rules(project, source))


def rename_column(project: Project, name: str, new: str) -> Project:
    renamed = column_edits.rename_column(project, name, new)
    return project if renamed is project else with_names_following(renamed, name, new.strip())

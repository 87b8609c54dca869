"""All that the window shows of a workbook's formulas before they become its project's rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.adopting.adoption import adopt
from core.adopting.model import Adoption, Choices
from core.adopting.survey import Survey
from core.adopting.surveying import survey_project
from core.auditing.auditor import audit
from core.auditing.earlier import Earlier, earlier_corrections, with_earlier
from core.auditing.model import Audit
from core.base.messages import Message, msg
from core.base.problems import CutlineError, fault
from core.explain.score_words import score_in_words
from core.formulas.inference import outcomes
from core.formulas.syntax import Text
from core.project import edits
from core.project.model import Project
from core.rules.model import FORMAT, Rules, Score
from core.rules.parse import parse_rules


@dataclass(frozen=True, eq=False)
class Review:
    """In its adoption, missing marks count as in the sheet, so that the figures can be compared."""

    survey: Survey
    adoption: Adoption
    audit: Audit
    words: Mapping[str, Sequence[Message]]
    """What each adopted column works out, and then the steps that this names."""
    rankable: Sequence[str]
    """The adopted columns of numbers, and any other that the order was guessed from."""
    path: str
    """Of the one file that was looked at, or '' if it was the whole project."""
    earlier: Earlier
    other_forms: Sequence[Rules] = ()
    """The same formulas, as they would be written had missing marks been met in another way."""


def _gives_numbers(score: Score) -> bool:
    leaves = outcomes(score.formula.root) if score.formula else ()
    return not any(isinstance(leaf, Text) and leaf.value for leaf in leaves)


def _words(adoption: Adoption) -> dict[str, list[Message]]:
    """A formula may need scores of its own, which come just before its column's."""
    columns = {column.name for column in adoption.columns}
    words = {}
    steps: list[Message] = []
    for score in adoption.project.rules.top.scores:
        meaning = score_in_words(score)
        if score.name in columns:
            words[score.name] = [meaning, *steps]
            steps = []
        else:
            steps.append(msg("“{name}” is {formula}.", name=score.name, formula=meaning))
    return words


def _reviewed(survey: Survey, choices: Choices, path: str, earlier: Earlier) -> Review:
    adoption = adopt(survey, choices)
    by_name = {score.name: score for score in adoption.project.rules.top.scores}
    scores = [by_name[column.name] for column in adoption.columns]
    rankable = [score.name for score in scores if _gives_numbers(score)]
    return Review(
        survey=survey,
        adoption=adoption,
        audit=with_earlier(audit(survey, adoption), earlier),
        words=_words(adoption),
        rankable=list(dict.fromkeys([*rankable, adoption.ranked_by])),
        path=path,
        earlier=earlier,
    )


def _workings(rules: Rules) -> set[tuple[str, str]]:
    return {(score.name, score.formula.source) for score in rules.top.scores if score.formula}


def _other_forms(ours: Rules, seen: Review) -> list[Rules]:
    """With each blank asked about, and with the absences that the sheet may have had before."""
    if not ours.replaced_columns or _workings(seen.adoption.project.rules) <= _workings(ours):
        return []
    ways = (Choices(keeps_blanks=False), Choices(earlier_words=frozenset(ours.blank_marks)))
    return [adopt(seen.survey, choices).project.rules for choices in ways]


def review(project: Project, path: str = "") -> Review:
    """The columns go by their headers, as the present rules' names for them would go too."""
    if edits.roster_of(project).is_merged:
        text = msg(
            "Formulas cannot be taken from sheets or files that are merged. Open one alone and "
            "use its formulas, and then add the others."
        )
        raise fault(text)
    plain = parse_rules(f'format = {FORMAT}\norder = ["row() asc"]', "")
    tables = tuple(table for table in project.tables if path in ("", table.origin.path))
    survey = survey_project(replace(project, rules=plain, tables=tables))
    try:
        earlier = earlier_corrections(project, survey, path)
    except CutlineError:  # rules that no longer fit the sheet must not bar the way to new ones
        earlier = {}
    seen = _reviewed(survey, Choices(), path, earlier)
    return replace(seen, other_forms=_other_forms(project.rules, seen))


def in_another_order(before: Review, order: tuple[str, bool] | None) -> Review:
    seen = _reviewed(before.survey, Choices(order=order), before.path, before.earlier)
    return replace(seen, other_forms=before.other_forms)

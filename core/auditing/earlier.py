"""Holds the corrections that a project has already against what its sheet says now."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from core.adopting.survey import Survey
from core.auditing.cells import names_of
from core.auditing.corrections import indices_of_cells, scored, without_corrections
from core.auditing.figures import figure_texts
from core.auditing.model import Audit, Finding
from core.auditing.questions import can_be_kept, number_in
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.exact.digits import SHEET_ERROR
from core.frames.roster import Roster
from core.project import edits
from core.project.model import Project
from core.readers.sheet_formulas.tree import Address
from core.rules.model import Score
from core.standings.scope import Scope


@dataclass(frozen=True)
class EarlierCorrection:
    """One candidate's correction of one score."""

    candidate: int
    row: int
    """Their row of the roster, from 1."""
    name: str
    score: str
    cells: Mapping[str, str]
    """What it is, by the column that holds it. An override comes last."""
    is_override: bool
    corrected: str
    uncorrected: str
    """The score with the correction, and without it."""

    def explains(self, finding: Finding) -> bool:
        """Whether it is the sheet's typed value, even if a mark was edited in the window since."""
        texts = (finding.stored, finding.exact, self.corrected, self.uncorrected)
        numbers = [Fraction(number) for text in texts if (number := number_in(text)) is not None]
        if len(numbers) < len(texts):
            return finding.stored.strip() == self.corrected
        typed, exact, corrected, uncorrected = numbers
        from_sheet = corrected if self.is_override else exact + corrected - uncorrected
        return abs(typed - from_sheet) <= SHEET_ERROR


Earlier = Mapping[Address, EarlierCorrection]
"""By the sheet's cell for that candidate and score."""


def _texts(scope: Scope, name: str) -> list[str]:
    is_text = name in scope.text_scores
    return figure_texts(scope.text_scores[name] if is_text else scope.scores[name])


def _cells_of(survey: Survey, score: Score) -> list[Address]:
    return [
        Address(sheet.name, row, column)
        for sheet in survey.sheets
        for column, name in sheet.names.items()
        if fold(name) == fold(score.name)
        for row in sheet.rows
    ]


def _of_score(
    project: Project, scope: Scope, roster: Roster, survey: Survey, path: str, score: Score
) -> Iterator[tuple[Address, EarlierCorrection]]:
    corrected = _texts(scope, score.name)
    uncorrected = _texts(scored(without_corrections(project, score))[0], score.name)
    names = names_of(roster)
    named = filter(None, (score.corrected_by, score.overridden_by))
    columns = [column for column in map(roster.find, named) if column]
    for cell, at in indices_of_cells(roster, _cells_of(survey, score), path).items():
        if filled := {column: text for column in columns if (text := roster.cell(at, column))}:
            correction = EarlierCorrection(
                candidate=roster.ids[at],
                row=at + 1,
                name=names[at],
                score=score.name,
                cells=filled,
                is_override=roster.find(score.overridden_by or "") in filled,
                corrected=corrected[at],
                uncorrected=uncorrected[at],
            )
            yield cell, correction


def earlier_corrections(project: Project, survey: Survey, path: str) -> Earlier:
    """Those of the candidates who come from the file at this path."""
    scores = [one for one in project.rules.top.scores if one.corrected_by or one.overridden_by]
    if not scores:
        return {}
    scope, roster = scored(project)
    of_score = partial(_of_score, project, scope, roster, survey, path)
    return dict(pair for score in scores for pair in of_score(score))


def _not_in_sheet(cell: Address, correction: EarlierCorrection) -> Finding:
    text = msg(
        "“{column}” for {who} has a correction in Cutline, which the sheet does not have. It "
        "is {corrected} with it, and {exact} without.",
        column=excerpt(correction.score),
        who=excerpt(correction.name) or msg("No. {row}", row=correction.row),
        corrected=excerpt(correction.corrected),
        exact=excerpt(correction.uncorrected) or msg("blank"),
    )
    whose = (correction.row, correction.name)
    return Finding(cell, "corrected", correction.score, text, *whose, exact=correction.uncorrected)


def with_earlier(audit: Audit, earlier: Earlier) -> Audit:
    """A correction is a finding too where the sheet has no typed value, or has it no longer."""
    typed = {finding.cell for finding in audit.findings if can_be_kept(finding, audit)}
    more = [_not_in_sheet(cell, one) for cell, one in earlier.items() if cell not in typed]
    return replace(audit, findings=[*more, *audit.findings])


def questions_of(audit: Audit, earlier: Earlier) -> list[Finding]:
    """The findings that only the user can settle."""

    def is_open(finding: Finding) -> bool:
        if finding.kind == "corrected":
            return True
        correction = earlier.get(finding.cell)
        return can_be_kept(finding, audit) and not (correction and correction.explains(finding))

    return list(filter(is_open, audit.findings))


def without_earlier(project: Project, dropped: Sequence[EarlierCorrection]) -> Project:
    changes = {(one.candidate, column): "" for one in dropped for column in one.cells}
    return edits.set_cells(project, changes) if changes else project

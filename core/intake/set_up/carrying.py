"""Brings a set-up over to the open project, as the user has settled the differences."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal

from core.base.messages import excerpt, msg
from core.base.problems import CutlineError, fault
from core.exact.digits import as_decimal
from core.intake.counting import source_with_subject
from core.intake.set_up.comparing import Comparison
from core.intake.set_up.figures import ChangedFigure
from core.intake.set_up.keys import without_last_answers
from core.intake.set_up.lookups import with_columns_renamed
from core.intake.set_up.lots import with_kept_seed, with_new_seeds
from core.intake.set_up.missing_marks import MissingMarks, missing_marks, provide_for
from core.intake.set_up.model import SetUp
from core.intake.set_up.publishing import carried_publishing
from core.intake.set_up.renaming import with_column_renamed
from core.jobs.leaving_out import without_column
from core.jobs.more_wishes import source_with_wishes
from core.jobs.uses import parts_of
from core.project import column_edits, edits
from core.project.declaring import set_column_key
from core.project.equal_keys import match_equal_keys
from core.project.model import Project
from core.rules import editing
from core.rules.model import Rules
from core.standings.maxima import sheet_maxima
from core.values.percentages import are_percentages


@dataclass(frozen=True)
class Counted:
    """A new column of marks that is to count."""

    name: str
    out_of: Decimal
    weight: Decimal


@dataclass(frozen=True)
class Settlement:
    """What becomes of each difference."""

    partners: Mapping[str, str] = field(default_factory=dict)
    left_out: tuple[str, ...] = ()
    added_empty: tuple[str, ...] = ()
    """Each column that is gone is in one of these three."""
    figures: Mapping[ChangedFigure, Decimal] = field(default_factory=dict)
    counted: tuple[Counted, ...] = ()
    wishes: tuple[str, ...] = ()
    """The new columns of choices or of friends that are to count."""
    missing: MissingMarks | None = None
    """Those that are to mean what the set-up's other missing marks do."""


@dataclass(frozen=True)
class Proposal:
    """The differences, each settled in the likeliest way."""

    comparison: Comparison
    settlement: Settlement
    has_differences: bool


def _without_candidates(set_up: SetUp, project: Project) -> Rules:
    """The rules without what they say of the earlier file: its name, spellings, seeds and key."""
    rules = without_last_answers(with_new_seeds(set_up.rules), project.tables)
    source = rules.source
    if rules.same:
        source = editing.with_value(source, ("same",), None)
    if rules.title and rules.title == set_up.file_stem:
        source = editing.with_value(source, ("title",), project.tables[0].stem)
    return editing.with_source(rules, source)


def _with_maximum(trial: Project, name: str, maximum: Decimal) -> Project:
    """It is declared unless the sheet gives it, so that a grade by `percent` has it too."""
    roster = edits.roster_of(trial)
    is_declared = any(c.max and roster.find(c.name) == name for c in trial.rules.columns)
    in_sheets = sheet_maxima(roster, name, False)
    is_given = maximum in in_sheets or are_percentages(roster.columns[name])
    if is_given and not is_declared:
        return trial
    return set_column_key(trial, "max", {name: maximum})


def _with_figure(trial: Project, figure: ChangedFigure, number: Decimal) -> Project:
    source = trial.rules.source
    for part in parts_of(trial.rules, figure.column):
        source = editing.with_value(source, (*part.of.path[:-1], figure.key), number)
    trial = edits.change_rules(trial, source)
    if figure.is_now_percent:  # the rules were written for marks, so 85% is to be 85
        trial = set_column_key(trial, "percent", {figure.column: "points"})
        return set_column_key(trial, "max", {figure.column: number})
    return _with_maximum(trial, figure.column, number) if figure.key == "out_of" else trial


def _without(trial: Project, name: str) -> Project:
    rules = without_column(trial.rules, name)
    if rules is None:
        raise fault(msg("The rules cannot do without “{name}”.", name=excerpt(name)))
    return replace(trial, rules=rules)


def _fitted(project: Project, comparison: Comparison, settlement: Settlement) -> Project:
    """The rules and the tables, fitted to each other in a project whose log is thrown away."""
    rules = _without_candidates(comparison.set_up, project)
    for old, new in settlement.partners.items():
        rules = with_column_renamed(rules, old, new)
    tables = with_columns_renamed(comparison.lookup_tables, settlement.partners)
    trial = Project(rules, comparison.tables, lookup_tables=tables)
    for name in settlement.added_empty:
        trial = edits.add_column(trial, name)
    for figure, number in settlement.figures.items():
        trial = _with_figure(trial, figure, number)
    for counted in settlement.counted:
        source = source_with_subject(trial, counted.name, counted.out_of, counted.weight)
        trial = edits.change_rules(trial, source)
        if comparison.has_weights:
            trial = _with_maximum(trial, counted.name, counted.out_of)
    for name in settlement.wishes:
        source = source_with_wishes(trial.rules, edits.roster_of(trial), name)
        trial = edits.change_rules(trial, source)
    for name in settlement.left_out:
        trial = _without(trial, name)
    return trial


def _with_purposes(project: Project, set_up: SetUp, partners: Mapping[str, str]) -> Project:
    roster = edits.roster_of(project)
    for column in set_up.columns:
        name = roster.find(partners.get(column.name, column.name))
        if name and column.is_purpose_corrected:
            project = column_edits.set_purpose(project, name, column.purpose)
    return project


def carry_over(comparison: Comparison, settlement: Settlement, project: Project) -> Project:
    """`project` is the one that was compared. It keeps its candidates and all work on them."""
    edits.refuse_draft(project)
    set_up = comparison.set_up
    partners = settlement.partners
    trial = _fitted(project, comparison, settlement)
    project = replace(project, tables=trial.tables, lookup_tables=trial.lookup_tables)
    project = edits.choose_rules(project, trial.rules)
    project = with_kept_seed(match_equal_keys(project))
    project = _with_purposes(project, set_up, partners)
    if settlement.missing:
        project = provide_for(settlement.missing, project)
    roster = edits.roster_of(project)
    counted = {column.name for column in settlement.counted}
    unwanted = (header for header in set_up.removed_headers if roster.find(header) not in counted)
    set_up = replace(set_up, removed_headers=tuple(unwanted))
    publishing = carried_publishing(
        project.publishing, set_up, roster, partners, settlement.left_out
    )
    return replace(project, publishing=publishing)


def _likeliest(comparison: Comparison) -> Settlement:
    partners = {gone.name: gone.likely_partner for gone in comparison.gone if gone.likely_partner}
    unpartnered = [gone for gone in comparison.gone if not gone.likely_partner]
    figures = comparison.changed_figures(partners)
    return Settlement(
        partners=partners,
        left_out=tuple(gone.name for gone in unpartnered if gone.can_be_left_out),
        added_empty=tuple(gone.name for gone in unpartnered if not gone.can_be_left_out),
        figures={figure: as_decimal(figure.proposed) for figure in figures},
    )


def propose(project: Project, set_up: SetUp) -> Proposal:
    edits.refuse_draft(project)
    comparison = Comparison(project, set_up)
    settlement = _likeliest(comparison)
    with suppress(CutlineError):  # the user has to settle the columns in another way
        if not settlement.added_empty:
            missing = missing_marks(_fitted(project, comparison, settlement))
            settlement = replace(settlement, missing=missing)
    new_marks = comparison.new_marks(settlement.partners)
    new_wishes = comparison.new_wishes(settlement.partners)
    differences = (comparison.gone, settlement.figures, new_marks, new_wishes, settlement.missing)
    return Proposal(comparison, settlement, any(differences))

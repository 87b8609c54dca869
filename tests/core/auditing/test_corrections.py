"""Values that were typed over a formula, and are kept. Every name here is made up."""

from dataclasses import replace
from pathlib import Path

import pytest

import core
from core.auditing import earlier
from core.auditing.corrections import Correction, scored, with_corrections
from core.base.problems import CutlineError
from core.base.roles import Role
from core.explain.explanation import explanation_text
from core.explain.needed import number_columns
from core.export import exporting
from core.export.choosing.presets import usual_publication
from core.export.choosing.ticks import Ticks
from core.export.formats import FORMATS
from core.export.publishing import make_publication
from core.intake.set_up.carrying import carry_over, propose
from core.intake.set_up.model import set_up_of
from core.jobs.context import context_of
from core.margins.search import find_margins
from core.project import column_edits, edits, removing, storage
from core.project.publish_options import Layout
from core.project.publishing import Publishing
from core.readers.sheet_formulas.tree import Address
from core.standings.evaluate import evaluate
from tests.core.adopting.books import F, surveyed
from tests.core.export.test_formats import everything

ROSTER = "Name,Maths,Art,PE\nAda,40,40,20\nBen,30,35,30\nCai,20,20,21\n"
RULES = """format = 1
order = ["Total desc"]
band = [{ name = "Pass", when = "Total >= 95" }]
[blanks]
means = "unranked"
[[score]]
name = "Total"
formula = "sum(Maths:PE)"
[[score]]
name = "Mean"
formula = "Total / 3"
rounding = "none"
[[score]]
name = "Whole"
formula = "Total / 2"
decimals = 0
[[score]]
name = "Grade"
formula = "step(Total, 90, 'A', 'B')"
[[score]]
name = "Place"
rank_by = ["Total desc"]
"""


def opened(roster=ROSTER, rules=RULES):
    Path("in.csv").write_text(roster, "utf-8")
    Path("rules.toml").write_text(rules, "utf-8")
    return core.load("in.csv", rules="rules.toml")


def keep(row, column, value, reason="Phone in the exam"):
    return Correction(Address("Marks", row, 4), row, column, value, reason)


def penalised():
    return with_corrections(opened(), [keep(1, "Total", "90"), keep(3, "Grade", "A", "Ill")])


def scores(project, name):
    result = evaluate(project)
    assert result.obstacle is None
    standing = result.standing()
    return standing.score_text(standing.score_named(name), result.roster.ids.arg_sort()).to_list()


def options(project, form, names="names"):
    result, form = evaluate(project), FORMATS[form]
    usual = usual_publication(Publishing(), form.name, result.roster)
    written = exporting.written_standings(result, form)
    return Ticks(result, written, form, replace(usual, names=names)).options()


def publication(project, form="html", names="names"):
    standings = [evaluate(project).standing()]
    with_appeals = replace(options(project, form, names), layout=Layout())
    return make_publication(standings, with_appeals, project.log)


def test_a_number_is_kept_as_a_difference_so_a_later_mark_counts():
    project = penalised()
    assert evaluate(project).roster.text("Total correction").to_list() == ["-10", None, None]
    assert scores(project, "Total") == ["90", "95", "61"]
    assert scores(project, "Place") == ["2", "1", "3"]
    assert scores(edits.set_cells(project, {(0, "Art"): "42"}), "Total")[0] == "92"
    assert scores(edits.set_cells(project, {(0, "Total correction"): ""}), "Total")[0] == "100"


def test_a_text_overrides_its_formula():
    assert scores(penalised(), "Grade") == ["A", "A", "A"]


@pytest.mark.parametrize(
    ("name", "value", "column", "cell", "shown"),
    [
        ("Mean", "30", "Mean by hand", "30", "30"),
        ("Mean", "28.333333333333336", "Mean correction", "-5", "28.333333333333"),
        ("Whole", "47.5", "Whole correction", "-2.5", "47.5"),
        ("Total", "98.875", "Total correction", "-1.1250", "98.875"),
    ],
)
def test_the_kept_value_is_exact(name, value, column, cell, shown):
    project = with_corrections(opened(), [keep(1, name, value)])
    assert evaluate(project).roster.cell(0, column) == cell
    assert scores(project, name) == [shown, *scores(opened(), name)[1:]]


def test_a_score_that_reads_a_corrected_one_keeps_its_own_value_too():
    project = with_corrections(opened(), [keep(1, "Mean", "29"), keep(1, "Total", "90")])
    assert (scores(project, "Total")[0], scores(project, "Mean")[0]) == ("90", "29")


def test_it_reaches_its_person_after_another_was_removed():
    smaller = removing.remove_candidates(opened(), [0])
    project = with_corrections(smaller, [keep(1, "Total", "1"), keep(3, "Total", "60")])
    assert scores(project, "Total") == ["95", "60"]


@pytest.mark.parametrize(
    ("correction", "why"),
    [
        (keep(1, "Place", "2"), "by a formula"),
        (keep(1, "Total", "absent"), "holds numbers"),
        (keep(1, "Total", "90", " "), "needs a reason"),
    ],
)
def test_what_cannot_be_kept_is_refused_with_its_cell(correction, why):
    with pytest.raises(CutlineError, match=f"in E2 cannot be kept: .*{why}"):
        with_corrections(opened(), [correction])


def test_why_tells_of_it_only_to_whoever_has_it():
    result = evaluate(penalised())
    ada, ben, cai = (explanation_text(result, result.standing(), i, None, None) for i in range(3))
    assert "Total = sum(Maths:PE) + [Total correction] = " in ada and "-10" in ada
    assert "Total = sum(Maths:PE) = " in ben
    assert "correction" not in ben and "by hand" not in ben and "isblank" not in ada + ben + cai
    assert "Grade = Grade by hand" in cai.replace("[", "").replace("]", "")


def test_a_protocol_lists_it_only_where_it_gives_reasons():
    made = publication(penalised())
    assert [text.partition(", ")[2] for text in made.appeals()] == [
        "Ada: Total was corrected by -10. Reason: Phone in the exam",
        "Cai: Grade was set to A by hand. Reason: Ill",
    ]
    assert made.rules == publication(opened()).rules
    masked = publication(penalised(), names="initials")
    assert list(masked.appeals()) == []
    assert "Grade" in [column.name for column in masked.columns]


def test_a_protocol_is_silent_on_the_correction_of_a_score_that_it_leaves_out():
    project = penalised()
    usual = options(project, "html")
    chosen = replace(usual, layout=Layout(), left_out=usual.left_out | {(Role.SCORE, "Grade")})
    made = make_publication([evaluate(project).standing()], chosen, project.log)
    assert ["Total was corrected" in text for text in made.appeals()] == [True]


@pytest.mark.parametrize("form", ["html", "csv", "text", "slips"])
def test_the_column_is_not_published_unasked(form):
    project = penalised()
    written = "".join(everything(project, form, options(project, form)).values())
    assert "Total correction" not in written and "Grade by hand" not in written
    assert "Total" in written


def test_it_is_no_subject_and_no_mark():
    project = penalised()
    result = evaluate(project)
    assert context_of(project, result, "Ranking").marks == ["Maths", "Art", "PE"]
    assert number_columns(result.standing()) == ["Maths", "Art", "PE"]
    assert [column.name for column in find_margins(result).columns] == ["Maths", "Art", "PE"]
    cards = [list(publication(one, "slips").slips()) for one in (project, opened())]
    subjects = [{card.name: card.subjects for card in made} for made in cards]
    assert subjects[0]["Ada"] == subjects[1]["Ada"] != []


def test_it_outlives_saving_and_renaming():
    storage.save(
        column_edits.rename_column(penalised(), "Total correction", "Fine"), Path("w.cutline")
    )
    project = core.load("w.cutline")
    assert scores(project, "Total") == ["90", "95", "61"]
    assert len(list(publication(project).appeals())) == 2
    assert scores(removing.remove_column(project, "Fine"), "Total") == ["100", "95", "61"]


def test_next_term_needs_no_such_column_and_inherits_nothing():
    autumn = penalised()
    by_rule_file = opened(rules=autumn.rules.source)
    spring = opened(rules='format = 1\norder = ["Art desc"]')
    proposal = propose(spring, set_up_of("autumn", autumn))
    assert not proposal.has_differences
    for project in (by_rule_file, carry_over(proposal.comparison, proposal.settlement, spring)):
        assert scores(project, "Total") == ["100", "95", "61"]
        assert list(evaluate(project).roster.columns) == ["Name", "Maths", "Art", "PE"]


def test_a_file_that_is_added_later_need_not_have_the_column():
    project = penalised()
    later = opened("Name,Maths,Art,PE\nDee,1,2,3\n")
    assert scores(project.with_tables(later.tables), "Total") == ["90", "95", "61", "6"]


def test_only_a_formula_can_be_corrected(rank):
    rules = "order = ['s desc']\n[[score]]\nname = 'r'\nrank_by = ['s desc']\ncorrected_by = 'c'"
    assert "with a formula" in rank("name,s\nAda,1\n", rules).fault


def test_earlier_corrections_score_the_corrected_project_only_once(monkeypatch):
    project, asked = penalised(), []
    monkeypatch.setattr(earlier, "scored", lambda one: asked.append(one) or scored(one))
    header = ["Name", "Maths", "Total", "Grade"]
    rows = [[name, 1, F("=B{r}"), F("=C{r}")] for name in ("Ada", "Ben", "Cai")]
    found = earlier.earlier_corrections(project, surveyed("marks.xlsx", [header, *rows]), "")
    assert [(one.name, one.score, one.corrected) for one in found.values()] == [
        ("Ada", "Total", "90"),
        ("Cai", "Grade", "A"),
    ]
    assert [one is project for one in asked] == [True, False, False]

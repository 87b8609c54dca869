"""A changed sheet's formulas join the rules that the user has built on. Every name is made up."""

from core.project import edits
from tests.core.adopting.books import F
from tests.gui.formulas.test_adopting import PUPILS, USE, adopt, marks, reload
from tests.gui.formulas.test_checking_again import doubled_art, totals

OWN = """
[[score]]
name = "Half"
formula = "Total / 2"

[[band]]
name = "Pass"
when = "Total >= 90"

[[team]]
name = "Squad"
size = 1
"""


def change_rules(user, change):
    user.session.apply("", lambda one: edits.change_rules(one, change(one.rules.source)))
    user.wait()


def build_on(user, rows):
    adopt(user, rows)
    change_rules(user, lambda source: source + OWN)


def take_the_sheets(user, rows, *answers):
    reload(user, rows)
    for title in ("The sheet's formulas", *answers, USE):
        user.press(title)


def results(user):
    return user.cells("ranking", "Pupil", "Total", "Half", "Band", "Team")


def test_a_new_weight_leaves_the_users_scores_bands_and_teams(user):
    build_on(user, marks())
    take_the_sheets(user, doubled_art(marks()))
    assert results(user)[:3] == ["Ben 133 66.5 Pass Squad", "Ada 112 56 Pass", "Dee 83 41.5"]
    source = user.session.project.rules.source
    assert "=B2+2*C2" in source and "SUM" not in source


def test_a_new_column_goes_before_the_score_that_reads_it(user):
    build_on(user, marks(with_rank=False))
    rows = marks(with_rank=False)
    rows[0].append("Bonus")
    for cells in rows[1:]:
        cells[3:] = [F("=B{r}+E{r}", cells[1] + 3 * cells[2]), F("=3*C{r}", 3 * cells[2])]
    take_the_sheets(user, rows)
    assert results(user)[0] == "Ben 177 88.5 Pass Squad"
    assert user.cells("ranking", "Bonus")[0] == "132"


def test_the_order_follows_the_sheets_new_ranks_and_keeps_its_tie_break(user):
    pupils = PUPILS | {"Ada": (33, 41), "Dee": (33, 45), "Cai": (50, 0)}
    build_on(user, marks(pupils))
    change_rules(user, lambda text: text.replace('"Total desc"]', '"Total desc", "Art desc"]', 1))
    rows = marks(pupils)
    for cells, rank in zip(rows[1:], (3, 2, 1, 3), strict=True):
        cells[4] = F("=RANK(B{r},$B$2:$B$5)", rank)
    take_the_sheets(user, rows)
    assert user.cells("ranking", "Pupil", "Team") == ["Cai Squad", "Ben", "Dee", "Ada"]


def test_a_new_absence_counts_as_the_user_answers(user):
    build_on(user, marks(with_rank=False))
    rows = doubled_art(marks(with_rank=False))
    rows[3][2:] = [None, rows[3][3]._replace(value=12)]
    take_the_sheets(user, rows, "Count them as the sheet does")
    assert results(user)[-1] == "Cai 12 6"


def test_a_renamed_score_cannot_go_on_ranking_by_the_old_weight(user):
    adopt(user, marks(with_rank=False))
    change_rules(user, lambda text: text.replace('= "Total"', '= "S"').replace("Total d", "S d"))
    reload(user, doubled_art(marks(with_rank=False)))
    user.press("The sheet's formulas")
    assert "will replace your rules" in user.dialog().about_rules.text()
    user.press(USE)
    assert totals(user)[0] == "Ben 133"


def test_a_tie_can_be_broken_by_another_of_the_sheets_formula_columns(user):
    rows = marks(PUPILS | {"Ada": (49, 40)})
    rows[0].append("Best")
    for cells in rows[1:]:
        cells.append(F("=MAX(B{r}:C{r})", max(cells[1:3])))
    build_on(user, rows)
    user.press("Decide…", user.tab("teams"))
    user.dialog().by_rule.click()
    user.choose(user.dialog().key, "Best")
    user.press("Decide")
    assert user.cells("ranking", "Pupil", "Team")[:2] == ["Ada Squad", "Ben"]

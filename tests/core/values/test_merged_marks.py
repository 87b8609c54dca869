"""A number that a sheet merges down across candidates."""

import io

import openpyxl
import pytest

PAIRS = [("North", "Ada", "Ben", 45), ("South", "Cai", "Dee", 12), ("East", "Eli", "Fay", 30)]
PER = "\n[[standing]]\nname = 'More'\norder = ['t desc']\nper = ['{}']\n"
BEST = "score = [{ name = 't', formula = 'max(each(Score))' }]"


def workbook(pairs=PAIRS):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Pair", "Name", "Seat", "Age", "Score"])
    for pair, first, second, score in pairs:
        sheet.append([pair, first, "bow", 11, score])
        sheet.append([None, second, "stern", 14, None])
        for column in "AE":
            sheet.merge_cells(f"{column}{sheet.max_row - 1}:{column}{sheet.max_row}")
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(
    "rules",
    [
        "order = ['Score desc']",
        "order = ['t desc']\nscore = [{ name = 't', formula = 'Score + Age' }]",
        PER.format("Seat") + BEST,
        "score = [{ name = 'own', formula = 'Score' }]"
        + PER.format("Seat")
        + BEST.replace("Score", "own"),
    ],
)
def test_ranking_by_it_is_asked_about(rank, rules):
    assert "45 for Ada, Ben" in rank(workbook(), rules, name="in.xlsx").doubt("merged")


def test_accepted_each_has_the_number(rank):
    run = rank(
        workbook(), "order = ['Score desc']", "--accept", "merged", "--strict", name="in.xlsx"
    )
    assert run.by_row("rank") == [1, 1, 5, 5, 3, 3]


@pytest.mark.parametrize(
    "rules",
    [
        "order = ['Age desc']\nlist_ties_by = ['Score desc']",
        "order = ['Score desc']" + PER.format("Pair") + BEST,
    ],
)
def test_it_is_not_if_it_decides_nothing_or_a_standing_explains_it(rank, rules):
    assert rank(workbook(), rules, "--strict", name="in.xlsx").code == 0

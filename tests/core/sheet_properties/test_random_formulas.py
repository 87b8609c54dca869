"""Adopted rules give what LibreOffice calculates, for random formulas."""

from fractions import Fraction
from random import Random

import pytest
from python_calamine import CalamineWorkbook

from tests.core.sheet_properties.libreoffice import SEEDS, calculated, needs_libreoffice
from tests.core.sheet_properties.random_formulas import RandomBook

pytestmark = needs_libreoffice
BOOKS = 12
"""To a call of LibreOffice, which is slow to start."""
HARMLESS = {"blank", "left_out"}
"""The findings that random formulas rightly get. With these, the rule does as the sheet does."""


def stored_columns(path, made):
    sheet = CalamineWorkbook.from_path(str(path)).get_sheet_by_name("Marks")
    header, *rows = sheet.to_python(skip_empty_area=False)[made.sheet.header_row - 1 :]
    return {name: [row[header.index(name)] for row in rows] for name in made.headers}


def agree(score, stored):
    if isinstance(stored, str) or score in (None, ""):
        return score == stored
    return abs(Fraction(score) - Fraction(stored)) <= Fraction(1, 10_000)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("batch", range(SEEDS))
def test_adopted_scores_equal_the_spreadsheets(cutline, folder, suffix, batch):
    seeds = [f"{suffix}-{batch}-{number}" for number in range(BOOKS)]
    made = {seed: RandomBook(Random(seed)) for seed in seeds}
    paths = calculated({seed: each.book for seed, each in made.items()}, folder, suffix)
    for seed, path in paths.items():
        adopted = cutline("adopt", path, "-o", f"{seed}.toml")
        assert adopted.code == 0, (seed, adopted.err)
        audit = cutline("audit", path, "--format", "json").json
        assert audit["not_adopted"] == [], (seed, adopted.err)
        assert {finding["kind"] for finding in audit["findings"]} <= HARMLESS, (seed, audit)
        ranked = cutline("rank", path, "--rules", f"{seed}.toml", "--format", "json")
        for name, stored in stored_columns(path, made[seed]).items():
            scores = ranked.by_row("scores", name)
            assert len(scores) == len(stored), seed
            assert all(map(agree, scores, stored)), (seed, name, scores, stored)

"""A workbook's settings can change what its formulas give."""

import zipfile

import openpyxl
import pytest

from tests.core.sheet_properties.libreoffice import calculated, needs_libreoffice


def thirds(is_as_shown):
    book = openpyxl.Workbook()
    book.calculation.fullPrecision = not is_as_shown
    book.active.append(["Name", "Sum", "Mean", "Place"])
    for row, (name, total) in enumerate([("Ada", 20), ("Ben", 22), ("Cai", 10)], 2):
        book.active.append([name, total, f"=B{row}/3", f"=RANK(C{row},C$2:C$4)"])
        book.active.cell(row, 3).number_format = "0"
    return book


@pytest.mark.parametrize(("is_as_shown", "kept"), [(True, ["Mean", "Place"]), (False, [])])
def test_precision_as_displayed_keeps_every_column(cutline, folder, is_as_shown, kept):
    thirds(is_as_shown).save(folder / "in.xlsx")
    assert cutline("audit", "in.xlsx", "--format", "json").json["not_adopted"] == kept


@needs_libreoffice
def test_an_ods_with_precision_as_displayed_keeps_its_own_ranks(cutline, folder):
    path = calculated({"in": thirds(True)}, folder, "ods")["in"]
    assert "precision as displayed" in cutline("adopt", path, "-o", "rules.toml").err
    assert cutline("audit", path, "--format", "json").json["findings"] == []
    ranked = cutline("rank", path, "--rules", "rules.toml", "--format", "json")
    assert ranked.by_row("rank") == [1, 1, 3]


@needs_libreoffice
def test_letter_case_counts_only_where_the_ods_says_so(cutline, folder):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Sport", "Bonus", "Malus"])
    for row, cells in enumerate([("Ada", "yes"), ("Ben", "Yes"), ("Cai", "no")], 2):
        book.active.append([*cells, f'=IF(B{row}="yes",5,0)', f'=IF(B{row}="no",1,0)'])
    path = calculated({"in": book}, folder, "ods")["in"]
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(folder / "cases.ods", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b' table:case-sensitive="false"', b""))
    assert cutline("audit", path, "--format", "json").json["not_adopted"] == []
    assert cutline("audit", "cases.ods", "--format", "json").json["not_adopted"] == ["Bonus"]

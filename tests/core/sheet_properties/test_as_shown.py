"""With “precision as displayed”, formats round the figures, which no formula tells of."""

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
def test_no_column_of_such_an_xlsx_is_adopted(cutline, folder, is_as_shown, kept):
    thirds(is_as_shown).save(folder / "in.xlsx")
    assert cutline("audit", "in.xlsx", "--format", "json").json["not_adopted"] == kept


@needs_libreoffice
def test_such_an_ods_keeps_its_own_ranks(cutline, folder):
    path = calculated({"in": thirds(True)}, folder, "ods")["in"]
    assert "precision as displayed" in cutline("adopt", path, "-o", "rules.toml").err
    assert cutline("audit", path, "--format", "json").json["findings"] == []
    ranked = cutline("rank", path, "--rules", "rules.toml", "--format", "json")
    assert ranked.by_row("rank") == [1, 1, 3]

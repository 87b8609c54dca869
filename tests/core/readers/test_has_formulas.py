"""Whether a sheet has formulas to take over is known from reading it as usual."""

from zipfile import ZipFile

import pytest

from core.intake.opening import begin, finish
from core.readers.source import Source
from tests.core.adopting.books import F, write_book

HEADER = ["Name", "Test", "Twice"]
PUPILS = [["Ada", 7], ["Ben", 5], ["Cy", 9]]
TWICE = F("=2*B{r}", 12)
LABELS = ["Total", "Average", "Maximum", "Minimum", "Median"]


def answers(path):
    intake = begin([Source.of(path)])
    return intake.drafts[0].has_formulas, finish(intake).tables[0].has_formulas


@pytest.mark.parametrize(
    ("cells", "footer", "expected"),
    [
        ([TWICE, TWICE, 18], [], True),
        ([TWICE, 10, 18], [], False),
        ([F("{=2*B2:B4}", 14, spills="C2:C4"), 10, 18], [], True),
        ([14, 10, 18], [[label, F("=B2", 7), F("=C2", 14)] for label in LABELS], False),
    ],
)
def test_most_candidates_must_have_a_formula_in_one_column(tmp_path, cells, footer, expected):
    rows = [[*pupil, cell] for pupil, cell in zip(PUPILS, cells, strict=True)]
    path = write_book(tmp_path / "in.xlsx", [HEADER, *rows, [], *footer])
    assert answers(path) == (expected, expected)


@pytest.mark.parametrize("formula", ['table:formula="of:=2*[.B2]"', ""])
def test_ods_tells_it_too(tmp_path, formula):
    def row(*cells):
        tags = (f"<table:table-cell {more}><p>{it}</p></table:table-cell>" for it, more in cells)
        return f"<table:table-row>{''.join(tags)}</table:table-row>"

    rows = [row(*((name, "") for name in HEADER))]
    rows += [row((name, ""), (mark, ""), (2 * mark, formula)) for name, mark in PUPILS]
    with ZipFile(tmp_path / "in.ods", "w") as archive:
        archive.writestr("content.xml", f"<a><table:table>{''.join(rows)}</table:table></a>")
    assert answers(tmp_path / "in.ods") == (bool(formula), bool(formula))

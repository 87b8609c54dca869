from tests.core.adopting.books import write_book
from tests.core.auditing.sheets import Sheet, gradebook


def test_the_json_has_the_findings_and_the_ranks(cutline):
    path = write_book("in.xlsx", {"7A": gradebook(E3=90, G7=None).rows})
    result = cutline("audit", path, "--format", "json").json
    assert [(one["sheet"], one["cell"], one["kind"]) for one in result.pop("findings")] == [
        ("7A", "E3", "typed"),
        ("7A", "G7", "typed"),
    ]
    assert result == {
        "format": 1,
        "moved": [
            {"row": 1, "was": 2, "rank": 1},
            {"row": 2, "was": 1, "rank": 2},
            {"row": 6, "was": None, "rank": 6},
        ],
        "not_adopted": [],
    }


def test_the_text_groups_the_findings_and_says_what_was_not_adopted(cutline, folder):
    sheet = gradebook(E3=90).add("Bonus", "=FACT(B{r})", lambda row, _: 1)
    before = write_book(folder / "in.xlsx", sheet.rows).read_bytes()
    run = cutline("audit", "in.xlsx")
    *lines, cause = run.out.splitlines()
    assert lines == [
        "in.xlsx: 1 finding in 3 adopted columns for 6 candidates, and 2 wrong ranks.",
        "",
        "Typed over a formula",
        "  E3: “Total” for Ben is typed in as 90, where the others have a formula. The rule gives "
        "74, and not 90.",
        "    It changed ranks: Ben 1 → 2, Ada 2 → 1.",
        "",
        "Ranks, in the sheet → by the rule",
        "  Ada: 2 → 1",
        "  Ben: 1 → 2",
        "",
        "Not adopted, so their values were not checked",
    ]
    assert cause.startswith("  Bonus: ") and "FACT" in cause
    assert (run.code, (folder / "in.xlsx").read_bytes()) == (0, before)


def test_a_cell_cannot_break_a_line_or_drive_the_terminal(cutline):
    path = write_book("in.xlsx", gradebook(A3="Ben\n{who}\x9b2J", F3="a\nb").rows)
    [line] = [line for line in cutline("audit", path).out.splitlines() if "{who}" in line]
    assert "\x9b" not in line and line.endswith("and not a b.")


def test_a_sheet_with_no_formulas_is_a_fault(cutline):
    assert "formula" in cutline("audit", write_book("in.xlsx", Sheet().rows)).fault

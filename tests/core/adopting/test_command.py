from tests.core.adopting.books import F, write_book

TOTAL = "=SUM(B{r}:D{r})"
RANK = "=RANK(E{r},$E$3:$E$5)"
MARKS = [
    ["Made-up spring test"],
    ["Name", "Round 1", "Round 2", "Round 3", "Total", "Place"],
    ["Ada", 1, 2, 3, F(TOTAL, 6), F(RANK, 3)],
    ["Ben", 4, 5, 9, F(TOTAL, 18), F(RANK, 1)],
    ["Cai", 7, 2, 1, F(TOTAL, 10), F(RANK, 2)],
]


def test_the_rules_read_as_a_person_would_write_them(cutline, folder):
    write_book(folder / "in.xlsx", MARKS)
    lines = cutline("adopt", "in.xlsx").out.splitlines()
    assert [line for line in lines if line and not line.startswith("#")] == [
        "format = 1",
        'title = "Made-up spring test"',
        'label = "Name"',
        'order = ["Total desc"]',
        'replaced_columns = ["Total", "Place"]',
        "[[score]]",
        'name = "Total"',
        'formula = "sum([Round 1]:[Round 3])"',
        "[[score]]",
        'name = "Place"',
        'rank_by = ["Total desc"]',
    ]


def test_the_rules_rank_next_terms_marks(cutline, folder):
    write_book(folder / "in.xlsx", MARKS)
    (folder / "next.csv").write_text("Name,Round 1,Round 2,Round 3\nDee,1,1,1\nEli,2,2,2\n")
    assert cutline("adopt", "in.xlsx", "-o", "rules.toml").code == 0
    ranked = cutline("rank", "next.csv", "--rules", "rules.toml", "--format", "csv")
    assert ranked.out.splitlines()[1:] == ["1,Eli,2,2,2,6", "2,Dee,1,1,1,3"]


def test_the_workbook_is_never_written_over(cutline, folder):
    before = write_book(folder / "in.xlsx", MARKS).read_bytes()
    run = cutline("adopt", "in.xlsx", "-o", "./in.xlsx")
    assert run.code == 1 and "one of the input files" in run.err
    assert (folder / "in.xlsx").read_bytes() == before

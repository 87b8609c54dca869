"""A quote never swallows a row that is whole without it."""

import csv
import io
import random

import pytest

from core.readers import source


def cells(run):
    return [list(row.values()) for row in run.by_row("cells")]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", " "])
@pytest.mark.parametrize(
    "rows",
    [
        'Ada,70,North,x/Ben,80,North,"/Cai,95,South,"/Dee,75,South,y',
        'Ada,70,North,x/Ben,80,",y/Cai,95,",y/Dee,75,",y',
        'Ada,70,North,x/Ben,80,","/Cai,95,South,y',
        'Ada,70,North,x/Ben,80,",y/Cai,95,South,z/Dee,75,West,"',
        'Ada,70,North,x/Ben,80,South,y/Cai,95,West,"',
        'Ada,70,North,x/Ben,80,",y/Cai,95,West,z',
        'Ada,70,North,x/Ben,80,South,"/Cai,95,",z',
    ],
)
def test_ditto_marks_are_cells(rank, rows, separator):
    roster = f"name,s,school,town/{rows}".replace(",", separator).replace("/", "\n")
    run = rank(roster, "order = ['s desc']", "--strict")
    assert cells(run) == [row.split(",") for row in rows.split("/")]


def test_a_ditto_mark_beside_real_quotes_and_marks_for_blanks(rank):
    roster = 'name,s,school\n"Lee, Ada",70,North\n"Oak, Ben",80,"\nCai,abs,"\nDee,5,"Far\nWest"\n'
    run = rank(roster, "order = ['s desc']\nblanks = { marks = ['abs'], means = 'zero' }")
    assert cells(run)[1:] == [
        ["Oak, Ben", "80", '"'],
        ["Cai", "abs", '"'],
        ["Dee", "5", "Far\nWest"],
    ]


def test_a_quoted_separator_in_a_row_with_far_too_many_cells_is_a_plain_fault(rank):
    roster = 'name,s\nAda,1\nBen,2\nCai,3\nDee,,",E,",x\n'
    assert "stands beyond the last column" in rank(roster, "order = ['s desc']").fault


def test_ditto_marks_in_short_rows(rank):
    run = rank('name,s,school,remark\nAda,70,North\nBen,80,"\nCai,95,"\n')
    assert run.by_row("rank") == [3, 2, 1]


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    "rows",
    [
        'Ben,80,"/Cai,95,",b',
        'Ben,80,",b/Cai,95,"',
        'Ben,80,"/Cai,95,West,"',
        'Ben,80,West,"/Cai,95,"',
    ],
)
def test_ditto_marks_beside_a_short_row(rank, rows, separator):
    roster = f"name,s,school,note/Ada,70,North,a/{rows}/Dee,75,South,c"
    run = rank(roster.replace(",", separator).replace("/", "\n"), "order = ['s desc']", "--strict")
    assert run.by_row("cells", "name") == ["Ada", "Ben", "Cai", "Dee"]


@pytest.mark.parametrize("opening", ['Ada, 70, "Best', '"Ada, 70, Best'])
def test_a_stray_quote_in_a_file_with_spaces_after_its_separators(rank, opening):
    run = rank(f'name, s, remark\n{opening}\nBen, 80, Fine\nCai, 95, tall 6"\n')
    assert run.by_row("cells", "s") == ["70", "80", "95"]


def test_a_file_that_quotes_all_text_has_no_bare_rows(rank):
    roster = '"name","s","remark"\n"Ada",70,"Marks:\nQ1,5,good\nQ2,7,fine"\n"Ben",80,"Fine"\n'
    assert rank(roster, "order = ['s desc']", "--strict").by_row("rank") == [2, 1]


def test_a_ditto_mark_is_no_number(rank):
    fault = rank('name,s,school\nAda,70,North\nBen,",South\nCai,",West\n').fault
    assert "in.csv:3: s:" in fault
    assert "in.csv:4: s:" in fault


@pytest.mark.parametrize("last", ['tall 6"', "tall"])
def test_another_stray_quote_is_text_and_is_reported(rank, last):
    run = rank(f'name,s,remark\nAda,70,"Best\nBen,80,Fine\nCai,95,{last}\n')
    assert run.by_row("cells", "remark") == ['"Best', "Fine", last]
    assert [warning[:9] for warning in run.json["warnings"]] == ["in.csv:2:"]


def test_a_comment_that_is_never_closed_is_a_fault(rank):
    fault = rank('name,s,remark\nAda,70,"Good.\nReads widely\nBen,80,Fine\n').fault
    assert fault.startswith("in.csv:2: a quote opens here")


COMMENTS = [
    "Good.\nReads widely, and well",
    "Good.\nReads, writes, counts",
    "\nReads, writes, counts",
    "Good, mostly,\n",
    "\nGood\n",
    'Said "no",\n\nthen, "yes", twice',
    ", and so on,",
    "Good start.\nRedo questions 3, 4, 7",
    "Redo questions 3, 4, 7\nGood start.",
    "Marks:\nQ1, 5, good\nQ2, 7, fine",
    "Flat 2\nYork, North, 12\nUK",
    '"',
    "",
]


@pytest.mark.parametrize("column", range(3))
@pytest.mark.parametrize("comment", COMMENTS)
def test_a_real_comment_is_one_cell(rank, comment, column):
    rows = [["name", "s"], ["Ada", "70"], ["Ben", "80"], ["Cai", "5"]]
    for row, text in zip(rows, ["comment", comment, "Fine", comment], strict=True):
        row.insert(column, text)
    roster = io.StringIO()
    csv.writer(roster).writerows(rows)
    run = rank(roster.getvalue(), "order = ['s desc']", "--strict")
    assert run.by_row("cells", "comment") == [comment.strip(), "Fine", comment.strip()]


@pytest.mark.parametrize("seed", range(20))
def test_random_ditto_marks_and_comments_in_a_file_of_many_blocks(rank, monkeypatch, seed):
    monkeypatch.setattr(source, "_BLOCK_CHARS", 60)
    chance = random.Random(seed)
    texts = {"North": "North", '"': '"', '"Far, far"': "Far, far"}
    lines, expected = ["name,a,b,s,c"], []
    for number in range(30):
        a, b, c = chance.choices(list(texts), [12, 1 + seed % 5, 2], k=3)
        mark = str(chance.randrange(100))
        row = [f"Pupil {chr(65 + number)}", texts[a], texts[b], mark, texts[c]]
        if '"' not in (a, b) and chance.random() < 0.1:
            c, row[4] = '"Good,\nand kind"', "Good,\nand kind"
        lines.append(f"{row[0]},{a},{b},{mark},{c}")
        expected.append(row)
    roster = "\n".join(lines) + "\n"
    assert cells(rank(roster)) == expected
    last_line = roster.count("\n") + 1
    assert rank(roster + "Zoe,x,x,8O,x\n").fault.startswith(f"in.csv:{last_line}: s:")

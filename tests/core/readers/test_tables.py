from pathlib import Path

import pytest

from core.readers import source
from tests.helpers import VALUE, values


@pytest.mark.parametrize(
    "roster",
    [
        "name,s\nAda Lee,8.5\nBen,9\n",
        "Finals, spring\n\n,,\n name ; S \nAda Lee;8,5\n;\nBen;9\n",
        "sep=|\nname|s\nAda Lee|8.5\nBen|9",
        "name\ts\t\nAda Lee\t8,5\t\nBen\t9\t\n",
        '"name", "s"\n"Ada Lee", "8,5"\n"Ben", "9"\n',
        ",name,,s\n,Ada Lee,,8.5\n,Ben,,9\n",
        'name,s,note\nAda Lee,8.5,5" tall\nBen,9\n',
        "name,s\nAda Lee,8.5,,\nname,s\nBen,9\n",
        "name,s,\nAda Lee,8.5,a remark\nBen,9,\n",
        "2\nname,s\nAda Lee,８．５\nBen,9E+00\n",
    ],
)
def test_dialects_give_the_same_result(rank, roster):
    run = rank(roster, VALUE, "--strict")
    assert (run.by_row("cells", "name"), values(run)) == (["Ada Lee", "Ben"], ["8.5", "9"])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp949", "김똠별, 박지우, 최하은"),
        ("cp1251", "Ёлкина Вера, Жуков Павел"),
        ("cp1252", "Jürgen Müller, José García, Inés Ávila"),
    ],
)
def test_a_guessed_encoding_warns_and_a_named_one_does_not(rank, encoding, names):
    data = ("name;s\n" + "".join(f"{name};1\n" for name in names.split(", "))).encode(encoding)
    run = rank(data)
    assert run.by_row("cells", "name") == names.split(", ")
    assert "which is a guess" in run.err and "--encoding" in run.err
    assert rank(data, "order = ['s desc']", "--encoding", encoding).err == ""
    assert "--encoding" in rank(data, "order = ['s desc']", "--encoding", "utf-8").fault


@pytest.mark.parametrize(
    ("rows", "names", "is_warned"),
    [
        ("Out of,50,50\nAda,40,30\nBen,20,45\nИтого:,60,75", "Ada Ben", True),
        ("Max,35,50\nAda,40,30\nMin,21,30", "Max Ada Min", False),
        ("Ada,40,30\nBen,20,45\nClass A average,30,37.5\n총 합계,60,-", "Ada Ben", True),
        ("Ada,40,30\nBen,20,45\nTotal Eclipse,1,2", "Ada Ben Total Eclipse", False),
        ("Ada,40,30\nBen,20,45\n,30,37.5", "Ada Ben", True),
    ],
)
def test_summary_rows(rank, rows, names, is_warned):
    run = rank(f"name,a,b\n{rows}\n", "order = ['a + b desc']")
    assert (" ".join(run.by_row("cells", "name")), bool(run.err)) == (names, is_warned)


@pytest.mark.parametrize(
    ("roster", "count"),
    [
        ("Athlete,Nation,s\nA,x,5\nB,y,7\nTotal,All,12", 2),
        ("id,name,s\nX,A,5\nY,B,7\nTotal,2,12", 2),
        ("no,name,school,s\n1,A,x,5\n2,B,y,7\n3,,Total,12", 2),
        ('name,s\n"Ada,9\nBen,8\nCai,7\nDee,1\n', 4),
    ],
)
def test_what_may_be_misread_is_never_silent(rank, roster, count):
    run = rank(roster)
    assert (len(run.by_row("rank")), len(run.json["warnings"])) == (count, 1)


def test_a_remark_is_no_summary_label(rank):
    assert rank("level,name,s\nAverage,Ada,1\nGood,Ben,2\n").by_row("rank") == [2, 1]


@pytest.mark.parametrize(
    ("roster", "start"),
    [
        ('T\n\nname,s\n"two\nlines",9\nBen,x\n', "in.csv:6: s:"),
        ("name,s\nAda,9\nBen,8,5\n", "in.csv:3: “5” stands beyond"),
        ("name,s,\nAda,9,\nBen,8,5\n", "in.csv:3: “5” stands beyond"),
        ('name,s\n"Ada\nBen,8\nCai,7\nDee,1\n', "in.csv:2: a quote"),
        ("name,s,S\nAda,1,2\n", "in.csv:1: s: two columns"),
        ("name,s\n", "in.csv: the file has no candidates"),
        (
            ",".join(["s", *(f"c{n}" for n in range(2000))]) + "\n1\n",
            "in.csv:1: a table may have at most 2,000",
        ),
    ],
)
def test_faults_in_a_table(rank, roster, start):
    assert rank(roster).fault.startswith(start)


def test_a_file_of_many_blocks_keeps_its_cells_and_lines(rank, monkeypatch):
    monkeypatch.setattr(source, "_BLOCK_CHARS", 40)
    rows = "".join(f'"A\n{n}",{n if n != 30 else "030"}\n' for n in range(50))
    assert rank(f"name,s\n{rows}").by_row("cells", "s")[29:32] == ["29", "030", "31"]
    assert rank(f"name,s\n{rows}B,x\n").fault.startswith("in.csv:102:")


def test_the_limits_of_size(rank, cutline, monkeypatch):
    with Path("huge.csv").open("wb") as stream:
        stream.truncate(4 * 2**30 + 1)
    assert "4 GiB" in cutline("rank", "huge.csv").fault
    monkeypatch.setattr("core.base.limits.CANDIDATES", 2)
    assert "at most 2 candidates" in rank("name,s\nA,1\nB,2\nC,5\n").fault

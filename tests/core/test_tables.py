from pathlib import Path

import pytest

from core.readers import source

VALUE = "order = ['t desc']\nscore = [{ name = 't', formula = 's', decimals = 12 }]"
DATES = "order = ['d asc']"


def values(run):
    return [text.rstrip("0").rstrip(".") for text in run.by_row("scores", "t")]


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
    assert encoding in run.err and "--encoding" in run.err
    assert rank(data, "order = ['s desc']", "--encoding", encoding).err == ""
    assert "--encoding" in rank(data, "order = ['s desc']", "--encoding", "utf-8").fault


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234.5", "1,234"], ["1234.5", "1234"]),
        (["1 234,5", "1,234"], ["1234.5", "1.234"]),
        (["1.234,5", "1.234"], ["1234.5", "1234"]),
        (["0,125", "−4", "+3", ",5"], ["0.125", "-4", "3", "0.5"]),
        (["85%", "12,5 %"], ["0.85", "0.125"]),
        (["12,34,567", "1.5E-03"], ["1234567", "0.0015"]),
    ],
)
def test_numbers(rank, cells, expected):
    assert values(rank("name;s\n" + "".join(f"A;{cell}\n" for cell in cells), VALUE)) == expected


def test_another_column_settles_the_decimal_mark(rank):
    rules = VALUE.replace("'s'", "'s + 0 * u'")
    assert values(rank("name;s;u\nA;1,234;2,5\n", rules)) == ["1.234"]
    assert values(rank("name;s;u\nA;1,234;2.5\n", rules)) == ["1234"]


@pytest.mark.parametrize(
    ("cell", "piece"),
    [
        *(
            (cell, "not a number")
            for cell in ["#N/A", "8O", "nan", "inf", "1e3", "8²", "1 2", "2009-07-01", "--1"]
        ),
        ("1,234", "decimal_mark"),
        ("1.234", "decimal_mark"),
        ("1" * 31, "30 digits"),
        ("", "blank"),
    ],
)
def test_a_faulty_number_is_named_at_its_cell(rank, cell, piece):
    fault = rank(f"name;s\nA;1\nB;{cell}\n", VALUE).fault
    assert fault.startswith("in.csv:3: s:") and piece in fault


def test_both_decimal_marks_in_one_column(rank):
    assert rank("name;s\nA;1,5\nB;2,5\nC;3.5\n").fault.startswith(
        "in.csv:4: s: “3.5”: its decimal mark"
    )


def test_mixed_percentages_warn(rank):
    assert "in.csv:3: s: warning" in rank("name,s\nA,70\nB,85%\n").err


@pytest.mark.parametrize(
    "cells",
    [
        ["2009-04-03", "2009-03-25"],
        ["03.04.2009", "25.03.2009"],
        ["4/3/09", "3/25/09"],
        ["3 Apr 2009", "March 25, 2009"],
        ["2009년 4월 3일", "2009. 3. 25."],
        ["3 апреля 2009", "25 марта 2009 г."],
        ["2009-03-25 14:00", "2009-03-25T09:30:00"],
    ],
)
def test_dates_sort_as_dates(rank, cells):
    assert rank(f"name;d\nA;{cells[0]}\nB;{cells[1]}\n", DATES).by_row("rank") == [2, 1]


@pytest.mark.parametrize(
    "cells", [["03/04/2009", "04/03/2009"], ["25/03/2009", "03/25/2009"], ["09.03.25", "09.04.03"]]
)
def test_doubtful_dates_ask_for_their_format(rank, cells):
    assert "date_format" in rank(f"name;d\nA;{cells[0]}\nB;{cells[1]}\n", DATES).fault


def test_date_format_settles_them(rank):
    rules = DATES + "\ncolumn = [{ name = 'd', type = 'date', date_format = '%d/%m/%Y' }]"
    assert rank("name,d\nA,03/04/2009\nB,04/03/2009\n", rules).by_row("rank") == [2, 1]


@pytest.mark.parametrize("cell", ["1:02:03", "85/100"])
def test_times_and_shares_ask_for_a_type(rank, cell):
    assert "type" in rank(f"name,s\nA,{cell}\n").fault


@pytest.mark.parametrize(
    ("rows", "names", "is_warned"),
    [
        ("Out of,50,50\nAda,40,30\nBen,20,45\nИтого:,60,75", "Ada Ben", True),
        ("Max,50,50\nAda,40,30\nBen,20,45", "Ada Ben", True),
        ("Ada,40,30\nBen,20,45\nMin,20,30\nMax,40,45", "Ada Ben", True),
        ("Max,35,50\nAda,40,30\nMin,21,30", "Max Ada Min", False),
        ("Max,47,48\nAda,40,30", "Max Ada", False),
        ("Max,100,95\nAda,40,30", "Max Ada", True),
        ("Ada,40,30\nBen,20,45\nClass A average,30,37.5\n총 합계,60,-", "Ada Ben", True),
        ("Ada,40,30\nBen,20,45\nTotal Eclipse,1,2", "Ada Ben Total Eclipse", True),
        ("Ada,40,30\nBen,20,45\n,30,37.5", "Ada Ben ", True),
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
        ("surname,first,s\nKim,A,5\nLee,B,7\nMean,Sok,95", 3),
        ('name,school,s\nA,North,5\nB,",7\nC,",9', 2),
        ("name,s\nA,9 pts\nB,85 pts", 2),
    ],
)
def test_what_may_be_misread_is_never_silent(rank, roster, count):
    run = rank(roster)
    assert (len(run.by_row("rank")), len(run.json["warnings"])) == (count, 1)


def test_an_error_cell_is_no_text_either(rank):
    assert rank("name,s\nA,#N/A\nB,#N/A\n").fault.startswith("in.csv:2: s:")
    rules = "order = ['s desc']\nranked = \"g <> 'yes'\""
    assert rank("name,s,g\nA,1,no\nB,2,#REF!\n", rules).fault.startswith("in.csv:3: g:")


def test_an_empty_text_key_comes_last(rank):
    assert rank("name,g\nA,\nB,x\n", "order = ['g asc']").by_row("rank") == [2, 1]


def test_a_remark_is_no_summary_label(rank):
    assert rank("level,name,s\nAverage,Ada,1\nGood,Ben,2\n").by_row("rank") == [2, 1]


@pytest.mark.parametrize(
    ("roster", "start"),
    [
        ('T\n\nname,s\n"two\nlines",9\nBen,x\n', "in.csv:6: s:"),
        ("name,s\nAda,9\nBen,8,5\n", "in.csv:3: “5” stands beyond"),
        ("name,s,\nAda,9,\nBen,8,5\n", "in.csv:3: “5” stands beyond"),
        ('name,s\n"Ada,9\nBen,8\n"Cai,7\nDee,1\n', "in.csv:2: a quote"),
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


class TestSeveralFiles:
    KEYED = "key = 'id'\norder = ['s desc']"

    def run(self, rank, first, second, rules):
        Path("b.csv").write_text(second)
        return rank(first, rules, "b.csv")

    def test_each_file_has_its_own_decimal_mark(self, rank):
        assert values(self.run(rank, "name,s\nA,1.5\n", "S;x\n2,5;y\n", VALUE)) == ["1.5", "2.5"]

    def test_appended_files_need_the_columns(self, rank):
        assert (
            "b.csv has no column “s”"
            in self.run(rank, "name,s\nA,1\n", "name,u\nB,2\n", VALUE).fault
        )

    def test_the_same_number_spelled_twice_agrees(self, rank):
        assert self.run(rank, "id,s\nA,1.5\n", "id;s\nA;1,50\n", self.KEYED).err == ""

    def test_a_range_must_mean_the_same_in_each(self, rank):
        rules = "order = ['sum(r1:r3) desc']"
        assert (
            "do not agree" in self.run(rank, "r1,r2,r3\n1,9,4\n", "r1,r3,r2\n2,4,0\n", rules).fault
        )
        rules += "\nkey = 'id'"
        assert "do not agree" in self.run(rank, "id,r1,age\nA,1,9\n", "id,r3\nA,2\n", rules).fault
        assert self.run(rank, "id,r1,r2\nA,1,9\n", "id,r3\nA,2\n", rules).code == 0
        assert "one name" in rank("r1,r2,r2,r3\n1,2,3,4\n", "order = ['sum(r1:r3) desc']").fault

    def test_percentages_in_only_one_warn(self, rank):
        assert "% sign" in self.run(rank, "name,s\nA,70\n", "name,s\nB,85%\n", VALUE).err

    def test_disagreement(self, rank):
        assert self.run(rank, "id,s\nA,1\n", "id,s\nA,2\n", self.KEYED).fault.startswith(
            "b.csv:2: s:"
        )
        run = self.run(rank, "id,s,n\nA,1,x\n", "id,n\nA,y\n", self.KEYED)
        assert run.by_row("cells", "n") == ["x"] and "b.csv:2: n: warning" in run.err

    def test_someone_missing(self, rank):
        run = self.run(
            rank, "id,n\nA,x\nB,y\n", "id,s\nC,1\nA,2\n", self.KEYED + "\nblanks.means = 'skip'"
        )
        assert run.by_row("rank") == [1, 3, 2]
        assert "“B” is not in this file" in run.err and "“C” is not in this file" in run.err

    def test_a_faulty_key_is_not_also_called_missing(self, rank):
        fault = self.run(rank, "id,s\nA,1\n", "id,s\nA,1\nA,1\n,1\n", self.KEYED).fault
        assert "also on line" in fault and "not in this file" not in fault

    def test_a_key_twice_or_empty(self, rank):
        fault = self.run(rank, "id,s\nA,1\n", "id,s\nB,1\n,3\nB,2\n", self.KEYED).fault
        assert (
            "b.csv:4: id: “B” is also on line 2" in fault
            and "b.csv:3: id: the key is empty" in fault
        )

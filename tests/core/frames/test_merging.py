"""Appending files, and merging them by a key."""

from pathlib import Path

from tests.helpers import VALUE, values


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

    def test_percentages_in_only_one_are_asked_about(self, rank):
        assert self.run(rank, "name,s\nA,70\n", "name,s\nB,85%\n", VALUE).doubt("scale")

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

    def test_keys_that_differ_in_case_match_and_a_likely_partner_is_asked_about(self, rank):
        rules = self.KEYED + "\nblanks.means = 'skip'"
        run = self.run(rank, "id,n\nAda,x\nJosé Silva,y\n", "id,s\nADA,1\nSilva Jose,2\n", rules)
        assert "b.csv has “Silva Jose”" in run.doubt("look_alike")
        run = rank(None, rules, "b.csv", "--accept", "look_alike")
        assert run.by_row("cells", "s") == ["1", "", "2"]
        assert "letter case" in run.err and "the same candidate" not in run.err


def test_a_hyphen_hides_no_partner(rank):
    Path("b.csv").write_text("id,s\nMinjun Kim,2\n")
    run = rank(
        "id,n\nKim Min-jun,1\n", "key = 'id'\norder = ['n desc']\nblanks.means = 'skip'", "b.csv"
    )
    assert 'same = [["Kim Min-jun", "Minjun Kim"]]' in run.doubt("look_alike")

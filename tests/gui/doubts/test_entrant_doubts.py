"""Answers `look_alike`, `names` and `twice` in the window."""

from pathlib import Path

import pytest

QUOTA = (
    "order = ['s desc']\nblanks.means = 'skip'\n"
    "team = [{ name = 'T', size = 2, at_most = [{ count = 1, per = 'school' }] }]"
)
SCHOOLS = "name,school,s\nAda,St. Ann,9\nBen,St Ann,8\nCai,St Ann,\nDee,Hill,6\n"
FORM = (
    "Timestamp,email,name,class,s\n"
    "10/2/2026 7:30:12,ada@x.example,Ada Oak,7A,9\n"
    "9/14/2026 8:05:00,ben@x.example,Ben Elm,7A,6\n"
    "9/30/2026 9:00:00,ada@x.example,Ada Oak,7A,4\n"
    "9/15/2026 8:00:00,ben@x.example,Ben Elm,7B,5\n"
)
MERGED = "order = ['a + b desc']\nblanks.means = 'zero'\n"


def reload(user, text, name="in.csv"):
    Path(name).write_text(text, "utf-8")
    user.do("reload")
    user.press("Reload")


def open_two(user, first, second, rules):
    Path("in.csv").write_text(first, "utf-8")
    Path("b.csv").write_text(second, "utf-8")
    Path("rules.toml").write_text(f"format = 1\n{rules}\n", "utf-8")
    user.window.opening.open_files(["in.csv", "b.csv", "rules.toml"])
    user.wait()
    while preview := user.dialog():
        preview.ok.click()
        user.wait()


def answer_for_good(user, title):
    """It is one step of undo, and is saved."""
    asked = user.asked()
    user.answer(title)
    assert user.asked() == asked[1:]
    user.do("undo")
    assert user.asked() == asked
    user.do("redo")
    user.do("save")
    user.pick("p.cutline")
    user.do("open")
    user.pick("p.cutline")
    assert user.asked() == asked[1:]


@pytest.mark.parametrize(("title", "second"), [("The same", "Dee"), ("Different", "Ben")])
def test_values_that_look_alike(user, title, second):
    user.open(SCHOOLS, QUOTA)
    assert user.asked() == ["“school” has both “St Ann” and “St. Ann”. Are they the same?"]
    answer_for_good(user, title)
    reload(user, SCHOOLS + "Eli,St. Ann,1\nFay,Hill.,2\n")
    assert user.asked() == ["“school” has both “Hill” and “Hill.”. Are they the same?"]
    seated = [row for row in user.cells("ranking", "name", "Team") if row.endswith("T")]
    assert seated == ["Ada T", f"{second} T"]


@pytest.mark.parametrize(("title", "count"), [("All the same", 30), ("All different", 60)])
def test_many_likely_partners_are_answered_at_once(user, title, count):
    Path("b.csv").write_text("id,b\n" + "".join(f"{4100 + 7 * n},1\n" for n in range(30)))
    first = "id,a\n" + "".join(f"0{4100 + 7 * n},{n}\n" for n in range(30))
    user.open(first, "key = 'id'\norder = ['a desc']\nblanks.means = 'skip'")
    user.do("add-files")
    user.pick("b.csv")
    user.press("Add")
    [question] = user.asked()
    assert "29 more pairs" in question
    user.answer(title)
    assert user.asked() == [] and len(user.session.result.roster) == count


def test_three_spellings_become_one_at_once(user):
    user.open("name,school,s\nAda,St. Ann,5\nBen,St Ann,4\nCai,StAnn,1\n", QUOTA)
    user.answer("All the same")
    assert user.asked() == [] and set(user.cells("candidates", "school")) == {"St. Ann"}


def test_each_pair_is_answered_by_itself(user):
    user.open(SCHOOLS + "Eli,Hill.,2\n", QUOTA)
    user.answer("Different")
    user.answer("The same")
    assert user.asked() == []
    assert user.cells("candidates", "school") == ["St. Ann", "St Ann", "St Ann", "Hill", "Hill"]


@pytest.mark.parametrize(
    ("title", "names"),
    [("The same", ["Jon Smith", "Ben Ode"]), ("Different", ["Ben Ode", "Jon Smith", "John Smith"])],
)
def test_a_key_with_a_likely_partner(user, title, names):
    first = "name,a\nJon Smith,9\nBen Ode,6\n"
    open_two(user, first, "name,b\nBen Ode,7\nJohn Smith,8\n", MERGED + "key = 'name'")
    assert user.asked() == [
        "in.csv has “Jon Smith”, and b.csv has “John Smith”. Are they the same candidate?"
    ]
    answer_for_good(user, title)
    assert user.cells("ranking", "name") == names
    reload(user, first.replace("6", "5"))
    assert user.asked() == []


class TestNames:
    FIRST = "id,name,a\n11,Ada Oak,9\n15,Ben Elm,6\n19,Cai Ash,1\n"
    SECOND = "id,name,b\n11,Ben Elm,7\n15,Ada Oak,1\n19,Cai Ash,2\n24,Dee Fir,1\n"

    def open(self, user):
        open_two(user, self.FIRST, self.SECOND, MERGED + "key = 'id'")
        [asked] = user.asked()
        assert asked.startswith("id “11” is Ada Oak in in.csv, but Ben Elm in b.csv.")

    def test_matching_by_name(self, user):
        self.open(user)
        answer_for_good(user, "Match by name")
        assert user.cells("ranking", "name", "a", "b")[:2] == ["Ben Elm 6 7", "Ada Oak 9 1"]

    def test_the_first_files_name_covers_only_those_keys(self, user):
        self.open(user)
        user.answer("Show")
        answer_for_good(user, "Yes, use the first file's name")
        assert user.cells("ranking", "name", "a", "b")[0] == "Ada Oak 9 7"
        reload(user, self.FIRST + "24,Eli Yew,3\n")
        assert user.asked() == [
            "id “24” is Eli Yew in in.csv, but Dee Fir in b.csv. Is that one candidate?"
        ]


@pytest.mark.parametrize(
    ("title", "ranked"),
    [
        ("Only the latest", ["1 9", "2 6", "4", "1 5"]),
        ("Only the first", ["1 6", "2 4", "9", "1 5"]),
        ("Count both", ["1 9", "2 6", "3 4", "1 5"]),
    ],
)
def test_a_form_that_was_answered_twice(user, title, ranked):
    user.open(FORM, "order = ['s desc']\ngroup_by = ['class']")
    assert user.asked() == [
        "The same name and “email” come more than once: Ada Oak (rows 1, 3). Which rows count?"
    ]
    answer_for_good(user, title)
    assert [row.strip("–— ") for row in user.cells("ranking", "Rank", "s")] == ranked
    reload(user, FORM + "10/5/2026 8:00:00,ben@x.example,Ben Elm,7B,7\n")
    [asked] = user.asked()
    assert "Ben Elm (rows 4, 5)" in asked and "Ada" not in asked


@pytest.mark.parametrize(("title", "count"), [("Remove the copy", 2), ("Count both", 4)])
def test_a_file_and_its_copy(user, title, count):
    roster = "id,name,s\n17,Ada Oak,9\n12,Ben Elm,6\n"
    open_two(user, roster, roster, "order = ['s desc']")
    assert user.asked() == ["b.csv has the same rows as in.csv. Should they count twice?"]
    answer_for_good(user, title)
    reload(user, roster + "\n", "b.csv")
    assert user.asked() == [] and len(user.cells("ranking")) == count


@pytest.mark.parametrize(
    ("upper", "lower", "title", "kept"),
    [
        ("05.03.2026", "02.03.2026", "Only the latest", "71"),
        ("1/3/2027 10:00:00", "1/2/2027 10:00:00", "Only the latest", "71"),
        ("1/3/2027", "2/1/2027", "Only the lower row", "93"),
    ],
)
def test_the_latest_goes_by_date_only_if_both_readings_agree(user, upper, lower, title, kept):
    rows = f"{upper},Ann Oak,a@x.example,71\n{lower},Ann Oak,a@x.example,93\n"
    user.open(f"sent,name,email,s\n{rows}{upper},Ben Elm,b@x.example,5\n", "order = ['s desc']")
    user.answer(title)
    assert user.cells("ranking", "s")[0] == kept


def test_a_rank_within_schools_asks_about_their_spellings(user):
    rules = (
        "order = ['s desc']\nscore = [{ name = 'r', rank_by = ['s desc'], within = ['school'] }]"
    )
    user.open("name,school,s\nAda,St. Mary,5\nBen,St Mary,4\nCai,Oak,1\n", rules)
    user.answer("The same")
    assert user.cells("ranking", "r") == ["1", "2", "1"]

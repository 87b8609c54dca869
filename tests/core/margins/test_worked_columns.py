"""Marks that count through a column which only the sheet can work out."""

ROSTER = "Name,a,b,c,Bonus,Extra\nAda,5,5,5,1,1\nBen,5,5,4,1,1\n"
RULES = """order = ["{order} desc"]
team = [{{ name = "First", size = 1 }}]
column = [
  {{ name = "Bonus", worked_from = ["Extra"] }},
  {{ name = "Extra", worked_from = ["Part"] }},
]
[[score]]
name = "Part"
weights = [{{ of = "a" }}, {{ of = "b" }}]
"""


def margins(rank, order, *more):
    return rank(ROSTER, RULES.format(order=order), *more, command="margins")


def test_close_calls_leave_them_out_and_say_so(rank):
    found = margins(rank, "Part + c + Bonus").json
    assert {mark["column"] for mark in found["marks"]} == {"c", "Bonus"}
    assert (found["weights"], found["untried"]) == ([], ["a", "b", "Extra", "Part"])
    text = margins(rank, "Part + c + Bonus", "--format", "text").out
    assert text.startswith("Not tried: “a”, “b”, “Extra”, “Part”. Only the sheet knows")


def test_a_column_that_no_rule_reads_hides_no_close_call(rank):
    found = margins(rank, "a + b + c").json
    assert {mark["column"] for mark in found["marks"]} == {"a", "b", "c"}
    assert "untried" not in found


def test_with_no_mark_left_nothing_is_claimed(rank):
    rules = """order = ["a desc"]
team = [{ name = "First", size = 1, eligible = "Bonus > 0" }]
column = [{ name = "Bonus", worked_from = ["a"] }]"""
    text = rank("Name,a,Bonus\nAda,5,1\nBen,4,1\n", rules, "--format", "text", command="margins")
    assert text.out.strip() == "Not tried: “a”. Only the sheet knows their effect on “Bonus”."


def test_what_is_needed_is_not_guessed(rank):
    asking = ["--row", "2", "--team", "First", "--vary"]
    rules = RULES.format(order="Part + c + Bonus")
    assert "only the sheet has" in rank(ROSTER, rules, *asking, "a", command="explain").fault
    assert rank(ROSTER, rules, *asking, "c", command="explain").json["needed"] == "6"

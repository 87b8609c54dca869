"""How well each question tells the best from the worst."""

from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.explain.questions import analyse
from core.standings.evaluate import evaluate
from tests.core.frames.projects import opened

RULES = """order = ["marks desc"]
ranked = "guest <> 'yes'"
score = [{ name = "marks", answers = "q1:q3", key = ["A", "A", "A"] }]
"""


def analyses(sheets):
    rows = [f"{101 + number},no,{','.join(sheet)}" for number, sheet in enumerate(sheets)]
    roster = "\n".join(["id,guest,q1,q2,q3", *rows, "999,yes,A,A,A"]) + "\n"
    [standing] = evaluate(opened(RULES, roster)).standings.values()
    [score] = standing.rules.scores
    return analyse(standing, score, score.answer_key.versions[0])


def share_over_every_order(sheets, question, is_best):
    """The mean over all ways to break the ties, with the last place counted in part."""
    size = Fraction(27, 100) * len(sheets)
    shares = []
    for shuffled in permutations(sheets):
        listed = sorted(shuffled, key=lambda sheet: sheet.count("A"), reverse=is_best)
        parts = (max(0, min(1, size - place)) for place in range(len(listed)))
        right = sum(part for part, row in zip(parts, listed, strict=True) if row[question] == "A")
        shares.append(right / size)
    return sum(shares) / len(shares)


@settings(max_examples=20)
@given(st.lists(st.tuples(*[st.sampled_from(["A", "B", ""])] * 3), min_size=1, max_size=5))
def test_a_tie_is_shared_as_if_every_order_were_tried(sheets):
    for question, analysis in enumerate(analyses(sheets)):
        best = share_over_every_order(sheets, question, is_best=True)
        worst = share_over_every_order(sheets, question, is_best=False)
        assert analysis.separation == best - worst
        right = sum(sheet[question] == "A" for sheet in sheets)
        assert analysis.share_right == Fraction(right, len(sheets))


def test_a_question_that_the_best_miss_is_pointed_out_with_their_answer():
    first, _, third = analyses(["AAC", "AAc", "ABB", "BBA", "BBA", ("B", "A", "")])
    assert third.is_suspect and not first.is_suspect
    assert [answer.text for answer in third.answers_of_the_best] == ["C"]
    counts = {answer.text: answer.tally.count for answer in third.answers}
    assert counts == {"A": 2, "C": 2, "B": 1, "": 1}


def test_a_question_on_which_the_best_agree_against_the_key_is_pointed_out():
    *_, third = analyses(["AAA", *["AAC"] * 4, *["ABB"] * 3, *["BBB"] * 4])
    assert third.separation > 0
    assert third.is_suspect and third.rival.text == "C"


@pytest.mark.parametrize("best", [["AAC"], ["AAB", "AAC", "AAD", "AAC"]])
def test_one_alone_or_a_half_is_no_agreement(best):
    *_, third = analyses([*best, *["BBB"] * (2 * len(best))])
    assert not third.is_suspect

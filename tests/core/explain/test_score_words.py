"""Scores in words, as they stand beside a sheet's own formulas."""

import pytest

from core.explain.score_words import score_in_words
from core.rules.parse import parse_rules


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('formula = "sum([Task 1]:[Task 4])"', "the sum of Task 1 to Task 4"),
        ('formula = "a / 3"\ndecimals = 1', "a ÷ 3, rounded to 1 decimal"),
        ('formula = "round(a / 3, 1)"', "a ÷ 3, rounded to 1 decimal"),
        ('formula = "a / 3"\ndecimals = 0\nrounding = "up"', "a ÷ 3, rounded up"),
        ("formula = \"ifs(a = 'x', 1, a = 'y', 2)\"", "1 if a is “x”; 2 if a is “y”"),
        ('formula = "step(a, 5, 2, 0, 1, blank())"', "by a: 2 from 5, 1 from 0"),
        ("formula = \"if(a = '', 0, 1)\"", "0 if a is blank, or else 1"),
        ('formula = "if(not (a < 10), 1, 0)"', "1 if a is not below 10, or else 0"),
        (
            'rank_by = ["a desc", "b asc"]\nwithin = ["c"]',
            "the rank by a, highest first; if level, by b, lowest first, within each c",
        ),
    ],
)
def test_a_score_reads_as_a_teacher_would_say_it(keys, words):
    rules = parse_rules(f'format = 1\norder = ["s desc"]\n[[score]]\nname = "s"\n{keys}', "")
    assert str(score_in_words(rules.top.scores[0])) == words

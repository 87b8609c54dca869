import pytest

from core.explain.wording import worded
from core.formulas.grammar import parse_formula


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("rank() <= 3", "the rank is at most 3"),
        ("(a + b) * 30% - c / 2", "(a + b) × 30% − c ÷ 2"),
        ("a - (b - c)", "a − (b − c)"),
        ("a / (b * c)", "a ÷ (b × c)"),
        ("-(a + b)", "−(a + b)"),
        ("(a > 1 or b > 1) and c = 'x'", "(a is above 1 or b is above 1) and c is “x”"),
        ("not (a > 1 or b > 1)", "it is not so that (a is above 1 or b is above 1)"),
        ("sum(a, b) / 2", "(the sum of a, b) ÷ 2"),
        ("step(a, 90, 'A', 80, 'B', 'C')", "by a: “A” from 90, “B” from 80, or else “C”"),
        ("sum_highest(2, each(s))", "the sum of the highest 2 of the members' s"),
        ("sum_lowest(3, each(rank()))", "the sum of the lowest 3 of the members' ranks"),
        ("max(each(sum(a, b)))", "the highest of the sum of a, b for each member"),
        ("a + floor(b)", "a + (b, rounded down)"),
        ("abs(a) - b", "(the size of a) − b"),
        ("not(a > 1) and b > 2", "(a is not above 1) and b is above 2"),
        ("-a + b", "−a + b"),
        ("group_mean(rank())", "the group's mean of the rank"),
        ("best_first(2, a, b)", "a countback of the best 2 of a, b"),
    ],
)
def test_a_formula_in_words_keeps_its_meaning(formula, words):
    assert str(worded(parse_formula(formula), formula)) == words

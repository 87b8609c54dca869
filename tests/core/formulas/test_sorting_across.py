import random

import pytest

from core.exact.ints import Ints, sorted_across


@pytest.mark.parametrize("descending", [False, True])
@pytest.mark.parametrize("size", [9, 2**100])
def test_many_rows_are_sorted_across_as_few_are_with_blanks_last(descending, size):
    rng = random.Random(1)
    rows = [
        [rng.choice([None, 0, rng.randint(-size, size)]) for _ in range(5)] for _ in range(2000)
    ]
    columns = sorted_across([Ints.of(column) for column in zip(*rows, strict=True)], descending)
    for row, *in_order in zip(rows, *(column.to_list() for column in columns), strict=True):
        numbers = sorted((value for value in row if value is not None), reverse=descending)
        assert in_order == numbers + [None] * row.count(None)

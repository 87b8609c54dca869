import random

import polars as pl

from core.values.text import collated


def test_plain_texts_have_the_order_that_they_have_beside_accented_ones():
    rng = random.Random(1)
    texts = ["".join(rng.choices("aAbBzZ09 .-", k=rng.randint(0, 5))) for _ in range(3_000)]
    alone = collated(pl.Series(texts), "unicode")
    beside = collated(pl.Series([*texts, "Ёж"]), "unicode")
    assert alone.to_list() == beside.to_list()[:-1]

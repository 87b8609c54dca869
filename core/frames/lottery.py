"""A draw that anyone can repeat: by the SHA-256 of `seed:ticket`, lowest first."""

import hashlib

import polars as pl

from core.base.progress import checkpoint

_BATCH = 100_000


def places_in_draw(tickets: pl.Series, seed: str) -> pl.Series:
    """From 1."""
    digests = [pl.Series(dtype=pl.Binary)]
    for start in range(0, len(tickets), _BATCH):
        checkpoint()
        texts = (f"{seed}:" + tickets.slice(start, _BATCH).fill_null("")).cast(pl.Binary)
        digests.append(pl.Series([hashlib.sha256(text).digest() for text in texts.to_list()]))
    return pl.concat(digests).rank("min")

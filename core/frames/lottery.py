"""A draw that anyone can repeat: by the SHA-256 of `seed:ticket`, lowest first."""

import hashlib

import polars as pl

from core.base.cache import Cache
from core.base.progress import checkpoint
from core.base.purposes import Purpose
from core.frames.frame import Frame

_BATCH = 100_000
"""Tickets hashed between checkpoints. More take more memory, and Cancel waits longer."""


def places_in_draw(tickets: pl.Series, seed: str) -> pl.Series:
    """Each ticket's place in the draw, from 1. Equal tickets share a place."""
    digests = [pl.Series(dtype=pl.Binary)]
    for start in range(0, len(tickets), _BATCH):
        checkpoint()
        texts = (f"{seed}:" + tickets.slice(start, _BATCH).fill_null("")).cast(pl.Binary)
        digests.append(pl.Series([hashlib.sha256(text).digest() for text in texts.to_list()]))
    return pl.concat(digests).rank("min")


def places_by_lot(frame: Frame, seed: str, cache: Cache) -> pl.Series:
    """Each entrant's place under `lot()`. With '' for the seed, row order decides nothing."""
    deciding = frame.key_columns
    if not (seed or deciding):
        deciding = (*frame.ticket_columns, *frame.columns_for(Purpose.ID))
    sources = [frame.ids, *(frame.columns[name] for name in deciding)]

    def draw() -> pl.Series:
        if seed:
            return places_in_draw(frame.tickets(), seed)
        return places_in_draw(frame.tickets_or_names(), frame.default_seed)

    return cache.get(("lots", frame.name, seed, frame.kept_seed), sources, draw)

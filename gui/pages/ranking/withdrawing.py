"""Whom it takes to withdraw an entrant of a standing that is derived from another."""

import polars as pl

from core.standings.standing import Standing


def is_made_of_matches(standing: Standing) -> bool:
    derivations = [level.rules.derivation for level in standing.with_sources()]
    return any(derivation and derivation.sides for derivation in derivations)


def roster_ids(standing: Standing, entrants: pl.Series) -> list[int]:
    """The roster's rows that the entrants at these indices are made of, through every roll-up."""
    standings = standing.with_sources()
    rows = entrants
    for level in standings:
        if level.derived_from:
            rows = level.derived_from.of(rows).rows
    return standings[-1].frame.ids.gather(rows).to_list()

"""The seeds of a project: new random ones, and the one that it was placed with."""

import json
import secrets

from core.project.model import Placement, Project


def random_seed() -> str:
    """Six digits, which are easy to read out."""
    return str(secrets.randbelow(900_000) + 100_000)


def holding_seed(seed: str) -> Placement:
    """For a project that has no teams to store, but must keep its seed."""
    return Placement(f"lot {seed}", {})


def stored_seed(placement: Placement | None) -> str:
    """What the stored teams were drawn with, or ''.

    A basis is either a JSON list that begins with the seed, or a word, a space and the seed.
    """
    if placement is None:
        return ""
    if not placement.basis.startswith("["):
        return placement.basis.partition(" ")[2]
    try:
        return str(json.loads(placement.basis)[0])
    except (ValueError, IndexError):
        return ""


def kept_seed(project: Project) -> str:
    """The stored seed, unless it is one that the rules give for drawing the teams."""
    way = project.rules.top.way
    if way.is_drawn and way.seed:
        return ""
    return stored_seed(project.placement)

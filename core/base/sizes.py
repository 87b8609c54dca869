"""Refuses a roster that is past a stated limit."""

from core.base import limits
from core.base.messages import msg
from core.base.problems import fault


def check_candidates(count: int, file: str, line: int | None = None) -> None:
    if count > limits.CANDIDATES:
        limit = f"{limits.CANDIDATES:,}"
        raise fault(msg("Cutline ranks at most {limit} candidates.", limit=limit), file, line)


def check_columns(count: int, file: str, line: int | None = None) -> None:
    if count > limits.COLUMNS:
        limit = f"{limits.COLUMNS:,}"
        raise fault(msg("a table may have at most {limit} columns.", limit=limit), file, line)

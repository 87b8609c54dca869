"""Hands an edition to the writer of its format."""

from importlib import import_module
from typing import BinaryIO

from core.edition import Choices, Edition
from core.engine.result import Result

_WRITERS = {"csv": "csv_table", "xlsx": "xlsx", "html": "html", "slips": "slips"}


def publish(result: Result, form: str, stream: BinaryIO, choices: Choices | None = None) -> None:
    """While a seat is undecided, what is written is marked as provisional."""
    if error := result.error:
        raise error
    import_module(f"core.writers.{_WRITERS[form]}").write(Edition(result, choices), stream)

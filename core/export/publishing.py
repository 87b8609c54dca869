"""Hands an edition to the writer of its format."""

from typing import BinaryIO

from core.export.publication import Choices, Edition
from core.export.writers import csv_table, html, slips, xlsx
from core.standings.result import Result

_WRITERS = {"csv": csv_table.write, "xlsx": xlsx.write, "html": html.write, "slips": slips.write}


def publish(result: Result, form: str, stream: BinaryIO, choices: Choices | None = None) -> None:
    """While a seat is undecided, what is written is marked as provisional."""
    if error := result.error:
        raise error
    _WRITERS[form](Edition(result, choices), stream)

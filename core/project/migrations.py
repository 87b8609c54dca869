"""Brings the data of an older `project.json` up to today's format, one format at a time."""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]


def _from_1(data: Data) -> Data:
    for table in data["tables"]:
        table["columns"] = [{"header": header} for header in table.pop("headers")]
        options = table["origin"]["options"]
        sheet, line = options.pop("sheet"), options.pop("header_line")
        options["sheets"] = [] if sheet is None else [sheet]
        options["header"] = [] if line is None else [{"first": line, "last": line}]
    return data


_STEPS: dict[int, Callable[[Data], Data]] = {1: _from_1}
FORMAT = len(_STEPS) + 1


def migrate(data: Data, version: int) -> Data:
    for step in range(version, FORMAT):
        data = _STEPS[step](data)
    return data

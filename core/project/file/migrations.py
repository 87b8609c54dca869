"""Brings the data of an older `project.json` up to today's format, one format at a time."""

from collections.abc import Callable
from typing import Any

from core.readers.table import fingerprint, unused_id

Data = dict[str, Any]


def _from_1(data: Data) -> Data:
    for table in data["tables"]:
        table["columns"] = [{"header": header} for header in table.pop("headers")]
        options = table["origin"]["options"]
        sheet = options.pop("sheet")
        line = options.pop("header_line")
        options["sheets"] = [] if sheet is None else [sheet]
        options["header"] = [] if line is None else [{"first": line, "last": line}]
    return data


_OPTIONS_OF_2 = {"all_sheets": False, "skip": [], "keep": [], "keep_summaries": False}
_ENTRY_OF_2 = {"subject": "", "column": "", "old": "", "new": "", "reason": "", "candidate": None}
"""What a file of format 1 or 2 may leave out."""
_SEED_OF_2 = {"basis": "lot 1", "teams": {}, "needs_mending": False}
"""Where the rules gave no seed, it was 1."""
_EVERY_LINE = {"first": 1, "last": 2**32 - 1, "where": "", "text": ""}


def _file_headers(headers: list[str], renamed: list[list[str]]) -> tuple[list[str], list[str]]:
    """What the file calls each column, and the removed ones. The renamings are undone in turn."""
    present = list(headers)
    removed: list[str] = []
    for old, new in reversed(renamed):
        if not new:
            removed.append(old)
        elif new in present:
            last = max(number for number, header in enumerate(present) if header == new)
            present[last] = old
        elif new in removed:
            removed[removed.index(new)] = old
    return present, removed


def _table_from_2(table: Data) -> None:
    origin = table["origin"]
    headers = [column["header"] for column in table["columns"]]
    in_file, removed = _file_headers(headers, origin.pop("renamed", []))
    ids: list[str] = []
    for header in [*in_file, *removed]:
        ids.append(unused_id(header, ids))
    table["columns"] = [
        {"aliases": [], "out_of": "", "weight": ""}
        | column
        | {"id": ids[number], "file_header": in_file[number], "is_hidden": False, "purpose": None}
        for number, column in enumerate(table["columns"])
    ]
    removed_columns = dict(zip(ids[len(in_file) :], removed, strict=True))
    table["differences"] = {"cells": {}, "removed_rows": [], "removed_columns": removed_columns}
    table["notes"] = [{"is_about_sheet": True} | note for note in table["notes"]]
    table.setdefault("sheet", "")
    table.setdefault("partners", {})
    origin["known_sheets"] = []
    options = origin["options"] = _OPTIONS_OF_2 | origin["options"]
    options["header"] = [{"where": "", "text": ""} | lines for lines in options["header"]]
    for lines in [*options["skip"], *options["keep"]]:
        lines["text"] = fingerprint(lines["text"]) if lines["text"] else ""
    if options.pop("keep_summaries"):
        options["keep"] = [*options["keep"], _EVERY_LINE]
    options |= {"has_no_header": False, "is_sideways": False, "block": 0}
    table["unsettled"] = []


def _tags(columns: list[list[str]]) -> list[str]:
    return [f"{role}:{name}" for role, name in columns]


def _publishing_from_2(publications: dict[str, Data]) -> Data:
    """What any format hid is hidden, unless a format had it ticked."""
    hidden = set()
    names = "names"
    formats = {}
    for form, chosen in publications.items():
        left_out = _tags(chosen.pop("left_out"))
        hidden.update(left_out)
        if chosen["names"] != "names":
            names = chosen["names"]
        del chosen["most_rows"]
        formats[form] = {
            "ticked": [tag for tag in _tags(chosen.pop("ticked")) if tag not in left_out],
            "ticked_though_private": [],
            "names": chosen.pop("names"),
            "has_reasons": chosen.pop("has_reasons"),
            "layout": chosen,
        }
    known = hidden.union(*(chosen["ticked"] for chosen in formats.values()))
    return {
        "hidden": sorted(hidden),
        "out_of_view": [],
        "known": sorted(known),
        "names": names,
        "formats": formats,
    }


def _from_2(data: Data) -> Data:
    """`recovering.py` does the rest, which needs the rows."""
    for table in data["tables"]:
        _table_from_2(table)
    data["decisions"] = [{"standing": ""} | decision for decision in data["decisions"]]
    data["log"] = [_ENTRY_OF_2 | entry | {"column_id": ""} for entry in data["log"]]
    data["publishing"] = _publishing_from_2(data.pop("publications", {}))
    data.setdefault("draft", None)
    data["placement"] = data.get("placement") or _SEED_OF_2
    data["accepted"] = []
    data["are_rules_guessed"] = False
    return data


def _from_3(data: Data) -> Data:
    for table in data["tables"]:
        for column in table["columns"]:
            column["answers"] = []
    for decision in data["decisions"]:
        decision["after_declines"] = 0
    data["declines"] = []
    for chosen in data["publishing"]["formats"].values():
        chosen["has_decline_reasons"] = False
    return data


_PRESETS_OF_4 = {
    "pdf": "protocol",
    "slips-pdf": "cards",
    "slips": "cards",
    "html": "web",
    "xlsx": "workbook",
    "csv": "table",
}
_NO_LETTERHEAD = {"heading": "", "logo": "", "place": "", "date": "", "signers": [], "title": ""}
_LAYOUT_OF_4 = {
    "separator": ",",
    "paper": "A4",
    "letterhead": _NO_LETTERHEAD,
    "has_page_each": False,
    "per_page": 1,
    "figures": ["grade", "mean", "out_of", "rank"],
    "class_column": "",
    "has_working": False,
}
"""For a format that was never published. Like an unused preset's, it is filled in when used."""
_SECTIONS_OF_4 = "appeals charts decisions declines outcome ranking rules signatures teams".split()
"""Nothing said who had withdrawn."""
_UNCHOSEN_OF_4: Data = {
    "layout": None,
    "ticked": [],
    "ticked_though_private": [],
    "names": None,
    "has_reasons": None,
    "has_decline_reasons": False,
}


def _publication_from_4(form: str, chosen: Data, publishing: Data) -> Data:
    """What was hidden in every format is now unticked in each publication."""
    preset = _PRESETS_OF_4.get(form, "")
    is_second_of_preset = form == "slips" and "slips-pdf" in publishing["formats"]
    added = {
        "sections": _SECTIONS_OF_4,
        "has_file_each": False,
        "template": "",
        "family_name": "guessed",
    }
    if form == "html":  # a web page listed no appeals
        added["sections"] = [section for section in _SECTIONS_OF_4 if section != "appeals"]
    return chosen | {
        "id": "1" if is_second_of_preset else preset or form,
        "preset": preset,
        "format": form,
        "name": "",
        "standing": "",
        "pick": {"kind": "everyone", "options": [], "column": "", "last_rank": 0, "people": []},
        "layout": (chosen["layout"] or _LAYOUT_OF_4) | added,
        "unticked": publishing["hidden"],
        "inherited": [],
        "is_from_none": False,
        "names": chosen["names"] or publishing["names"],
        "has_own_names": (chosen["names"] or publishing["names"]) != "names",
        "address_key": "",
        "is_published": chosen["layout"] is not None,
        "saved_to": "",
        "contents": {"tags": [], "reasons": [], "language": ""},
    }


def _from_4(data: Data) -> Data:
    data["lookups"] = []
    publishing = data["publishing"]
    formats = publishing["formats"]
    if formats or publishing["hidden"] or publishing["names"] != "names":
        # The presets would tell more than these did: who withdrew, and on cards the names.
        cards = "slips" if "slips" in formats else "slips-pdf"
        for form in ("pdf", cards, "html"):
            formats.setdefault(form, _UNCHOSEN_OF_4)
    publishing["publications"] = [
        _publication_from_4(form, chosen, publishing) for form, chosen in formats.items()
    ]
    del publishing["formats"]
    publishing["letterhead"] = _NO_LETTERHEAD
    for publication in publishing["publications"]:
        if publication["layout"]["letterhead"] != _NO_LETTERHEAD:
            publishing["letterhead"] = publication["layout"]["letterhead"]
    return data


_STEPS: dict[int, Callable[[Data], Data]] = {1: _from_1, 2: _from_2, 3: _from_3, 4: _from_4}
FORMAT = len(_STEPS) + 1


def migrate(data: Data, version: int) -> Data:
    for step in range(version, FORMAT):
        data = _STEPS[step](data)
    return data

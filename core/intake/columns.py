"""Makes the rules' names fit a table's headers, as the user matched them."""

from collections.abc import Mapping

from core.base.names import fold, unused_name
from core.project import table_edits
from core.readers.table import Table
from core.rules import editing
from core.rules.editing import with_source
from core.rules.model import Rules
from core.rules.needs import needs_of


def match_columns(rules: Rules, table: Table, chosen: Mapping[str, int]) -> tuple[Rules, Table]:
    """Make each needed name match just the column chosen for it, by its position.

    A declared column gains an alias, so that the rules fit next year's file too.
    """
    source, headers = rules.source, table.headers
    needs = [need for need in needs_of(rules) if need.name in chosen]
    taken = set(map(fold, headers)) | {name for need in needs_of(rules) for name in need.spellings}
    final = list(headers)
    for at, header in enumerate(headers):
        mine = next((need for need in needs if chosen[need.name] == at), None)
        is_contested = any(fold(header) in n.spellings and chosen[n.name] != at for n in needs)
        takes_alias = mine and mine.is_declared and (header[-1:] == "1" or not mine.is_numbered)
        if mine and (is_contested or not (takes_alias or fold(header) in mine.spellings)):
            final[at] = mine.name
        elif is_contested:
            final[at] = unused_name(header, taken)
            taken.add(fold(final[at]))
        elif mine and fold(header) not in mine.spellings:
            source = editing.with_item(
                source,
                (*mine.path[:2], "aliases"),
                header[:-1].strip() if mine.is_numbered else header,
            )
    if final != headers:
        table = table_edits.with_headers(table, final)
    return with_source(rules, source), table

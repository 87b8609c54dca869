"""Makes the rules' names fit a table's headers, as the user matched them."""

from collections.abc import Mapping, Sequence

from core.base.names import fold, unused_name
from core.project import table_edits
from core.readers.table import Table
from core.rules import editing
from core.rules.editing import with_source
from core.rules.model import Rules
from core.rules.needs import Need, needs_of


def _can_take_alias(need: Need, header: str) -> bool:
    """A numbered column's alias is a stem, which only a header that ends in 1 shows."""
    return need.is_declared and (header.endswith("1") or not need.is_numbered)


def _with_alias(source: str, need: Need, header: str) -> str:
    alias = header[:-1].strip() if need.is_numbered else header
    return editing.with_item(source, (*need.path[:2], "aliases"), alias)


def _is_contested(
    header: str, position: int, needs: Sequence[Need], chosen: Mapping[str, int]
) -> bool:
    """Whether the header would match a name for which the user chose another column."""
    return any(fold(header) in need.spellings and chosen[need.name] != position for need in needs)


def match_columns(rules: Rules, table: Table, chosen: Mapping[str, int]) -> tuple[Rules, Table]:
    """Make each needed name match just the column chosen for it, by its position.

    A declared column gains an alias, so that the rules fit next year's file too. Any other
    column is renamed.
    """
    all_needs = needs_of(rules)
    needs = [need for need in all_needs if need.name in chosen]
    need_by_position = {chosen[need.name]: need for need in reversed(needs)}
    taken = set(map(fold, table.headers)).union(*(need.spellings for need in all_needs))
    source = rules.source
    headers = table.headers
    for position, header in enumerate(table.headers):
        need = need_by_position.get(position)
        if _is_contested(header, position, needs, chosen):
            headers[position] = need.name if need else unused_name(header, taken)
            taken.add(fold(headers[position]))
        elif need is None or fold(header) in need.spellings:
            continue
        elif _can_take_alias(need, header):
            source = _with_alias(source, need, header)
        else:
            headers[position] = need.name
    if headers != table.headers:
        table = table_edits.with_headers(table, headers)
    return with_source(rules, source), table

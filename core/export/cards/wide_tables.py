"""Cuts a table of subjects that is too wide for its card into narrower ones."""

from collections.abc import Callable

from core.export.cards.slip import SubjectHead, SubjectRow, SubjectTable


def _term_spans(head: SubjectHead, start: int, end: int) -> tuple[tuple[str, int], ...]:
    spans = []
    first = 0
    for name, count in head.terms:
        kept = min(first + count, end) - max(first, start)
        if kept > 0:
            spans.append((name, kept))
        first += count
    return (("", 1), *spans) if spans else ()


def _part(table: SubjectTable, start: int, end: int) -> SubjectTable:
    """The subjects, with the columns from `start` to before `end`. The last has the comments."""
    head = table.head
    places = [0, *range(start, end)]
    is_last = end == len(head.titles)
    part_head = SubjectHead(
        titles=tuple(head.titles[place] for place in places),
        terms=_term_spans(head, start, end),
        is_mark=tuple(head.is_mark[place] for place in places),
    )
    rows = [
        SubjectRow(tuple(row.cells[place] for place in places), row.comment if is_last else "")
        for row in table.rows
    ]
    return SubjectTable(part_head, rows)


def fitting_parts(table: SubjectTable, fits: Callable[[SubjectTable], bool]) -> list[SubjectTable]:
    """Each takes as many whole terms as fit, or failing that as many columns."""
    count = len(table.head.titles)
    if fits(table) or not fits(_part(table, 1, 2)):  # the subjects' own names may be too wide
        return [table]
    term_ends = [count, *reversed(list(table.head.term_starts)[1:])]
    parts = []
    start = 1
    while start < count:
        ends = (end for end in (*term_ends, *range(count, start, -1)) if end > start)
        end = next((end for end in ends if fits(_part(table, start, end))), start + 1)
        parts.append(_part(table, start, end))
        start = end
    return parts

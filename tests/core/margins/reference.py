"""Close calls by brute force: every value is typed into its cell, and the project evaluated."""

import re
from dataclasses import replace
from fractions import Fraction

from core.base.cache import Cache
from core.exact.digits import fraction_text
from core.project import edits
from core.rules.editing import with_source
from core.standings.evaluate import evaluate


def outcome(result):
    """Who has which band, seat or place in an open tie. None if there is a fault."""
    if result.error:
        return None
    standing = result.standing()
    facts = set()
    for aspect, numbers in (("BAND", standing.bands), ("SEAT", standing.allocation.seat)):
        facts |= {(aspect, number, index) for index, number in enumerate(numbers)}
    facts |= {("TIE", tie.team, index) for tie in standing.undecided for index in tie.contenders}
    return {fact for fact in facts if fact[1] is not None}


def first_change(today, values, project_with):
    """The first value that changes the outcome, who comes in, and who goes out."""
    cache = Cache()
    for value in values:
        after = outcome(evaluate(project_with(value), cache))
        if after is not None and after != today:
            return value, after - today, today - after
    return None


def mark_calls(result, steps_by_column, within):
    """By index, column and direction. A value past `min` or `max` gives a fault by itself."""
    standing = result.standing()
    roster = result.roster
    today = outcome(result)
    calls = {}
    for column, step in steps_by_column.items():
        cells = roster.text(column).fill_null("")
        has_no_floor = (
            roster.typed[column].spec.min is not None or cells.str.contains(r"^-\d").any()
        )
        for index, cell in enumerate(cells):
            if not (standing.ranked[index] and re.fullmatch(r"-?[0-9.]+", cell)):
                continue

            def project_with(value, cell=(roster.ids[index], column)):
                return edits.set_cells(result.project, {cell: fraction_text(value)})

            for direction in (-1, 1):
                values = [Fraction(cell) + direction * n * step for n in range(1, within + 1)]
                allowed = [value for value in values if value >= 0 or has_no_floor]
                if change := first_change(today, allowed, project_with):
                    calls[index, column, direction] = change
    return calls


def weight_calls(result):
    """By the weight's number and direction. Each is written as `weight = 3`, in one score."""
    project = result.project
    source = project.rules.source
    written = list(re.finditer(r"(?<=weight = )[0-9.]+", source))
    step = sum(Fraction(match[0]) for match in written) / 100
    calls = {}
    for number, match in enumerate(written):

        def project_with(value, match=match):
            text = source[: match.start()] + fraction_text(value) + source[match.end() :]
            return replace(project, rules=with_source(project.rules, text))

        for direction in (-1, 1):
            values = [Fraction(match[0]) + direction * n * step for n in range(1, 101)]
            above_zero = [value for value in values if value > 0]
            if change := first_change(outcome(result), above_zero, project_with):
                calls[number, direction] = change
    return calls

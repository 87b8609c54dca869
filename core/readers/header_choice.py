"""Checks what a user says of the header, for the command line and for `core.load`."""

from collections.abc import Sequence

from core.base.line_spans import Span
from core.base.messages import msg
from core.base.problems import fault

MOST_HEADER_ROWS = 3


def check_header_choice(header: Sequence[Span], has_no_header: bool) -> None:
    if any(not 0 <= last - first < MOST_HEADER_ROWS for first, last, _ in header):
        raise fault(msg("a header has one to three rows."))
    if has_no_header and header:
        raise fault(msg("--no-header and --header contradict each other."))

"""The stated limits. Input past one of them is refused by name."""

CANDIDATES = 20_000_000
COLUMNS = 2_000
FILE_BYTES = 4 * 2**30
RULE_BYTES = 2**20
NESTING = 100
DIGITS = 30
SHEET_CELLS = 100_000_000
"""A sheet is read as a full rectangle, so one stray cell far away would exhaust memory."""
LINE_CHARS = 2**24
LISTED = 20
"""How many problems are listed before the rest are counted."""

"""The stated limits. Input past one of them is refused by name."""

CANDIDATES = 20_000_000
COLUMNS = 2_000
FILE_BYTES = 4 * 2**30
RULE_BYTES = 2**20
NESTING = 100
DIGITS = 30
SHEET_CELLS = 100_000_000
"""A sheet's filled rows times its filled columns, which are all held in memory."""
SPARSE_CELLS = 5_000_000
"""The same, for a sheet in which fewer than one in twenty of those cells is filled."""
LINE_CHARS = 2**24
SPLIT_CANDIDATES = 100_000
SPLIT_TEAMS = 2_000
SPLIT_CELLS = 50_000_000
"""A split's candidates times its teams, tags and values to spread, which are held as tables."""
TIMETABLE_CELLS = 2_000_000
"""The candidates times the teams of a placement with slots, minimums and the like."""
SOLVER_STEPS = 1_500_000
SOLVER_SECONDS = 300
"""For all the solver's runs in one evaluation together. `core.allocation.effort` counts them."""
READERS = 1_000
"""How many readers can be evened out, and how many readings one applicant may then have."""
CLOSE_CALL_STEPS = 100
CLOSE_CALL_WORK = 1_000_000_000
"""The candidates that a search for close calls may rank, in all its trials together."""
TEMPLATE_BYTES = 50 * 2**20
"""A Word template, both as a file and unpacked."""
TEMPLATE_XML_BYTES = 8 * 2**20
TEMPLATE_PARTS = 500
TEMPLATE_TAGS = 200_000
"""The tags in its XML, about a hundred pages. Reading takes time for each."""
TEMPLATE_FIELDS = 2_000
"""In one part of it, such as the body."""
FIELD_CHARS = 5_000
"""The code of one field, or the XML of one run's format, which filling repeats."""
TEMPLATE_COPIES = 20_000
"""In one document, where each may add several parts to the archive."""
DOCUMENT_XML_BYTES = 512 * 2**20
"""Word opens no more."""
LISTED = 20
"""How many problems are listed before the rest are counted."""

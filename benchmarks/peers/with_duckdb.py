import sys

import duckdb

duckdb.execute("SET enable_progress_bar = false")
duckdb.execute(
    """COPY (SELECT name FROM read_csv(?, delim = ' ', skip = 1, header = false,
             columns = {'name': 'VARCHAR', 'k': 'UTINYINT', 'e': 'UTINYINT', 'm': 'UTINYINT'},
             auto_detect = false)
       ORDER BY k DESC, e, m DESC, name) TO '/dev/stdout' (HEADER false, USE_TMP_FILE false)""",
    [sys.argv[1]],
)

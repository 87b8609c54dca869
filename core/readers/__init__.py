"""From bytes to tables of text whose rows know their lines.

`document.Document` is the way in. A file goes through these steps:

1. `source` gives its bytes, and the encoding of a text.
2. `opened_file` makes a `Grid` of each sheet (`workbooks`), or of the text as split by each likely
   separator (`delimited`).
3. `header_search` finds each grid's header (`shape`), and chooses the grids to read.
4. `sheet_reading` reads the rows below a header, and leaves out those that are no candidates.
5. `sheet_tables` makes a `Table` of each. What could not be settled waits in `Table.unsettled`,
   until `row_doubts` and `layout_doubts` turn it into questions.

Counted text has no header, so `counted` and `reading` take it straight from step 2 to a table.
"""

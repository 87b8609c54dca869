"""The formulas of an XLSX or ODS workbook, as trees. Nothing here is calculated, run or fetched.

1. `xlsx` or `ods` gives the workbook's `parts`: cells, names and tables, all in Excel's spelling.
2. `patterns` finds the cells that hold one formula, filled down, so that it is parsed only once.
3. `parsing` makes its `tree`, and `references` says which cells each name in it stands for.

`opening.open_formulas` is the way in.
"""

"""Turns one column's spreadsheet formula into a formula of the rules, exactly or not at all.

- `expressions` and `conditions` write the rules' formulas.
- A `Term` is such a formula, with the conditions under which the sheet has no value there.
- `contents` says what a typed column holds, and `blanks` how the rules read its gaps.
- `references` and `column_ranges` give the terms of cells and ranges.
- `translator` hands each operator and function to the module that knows it, with its `Site`.

Whatever cannot be exact raises `Untranslatable`, with a cause from `causes`.
"""

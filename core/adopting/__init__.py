"""Takes over a workbook's own formulas as rules.

1. `surveying` finds each sheet's formula columns, which makes a `Survey`.
2. `adoption` translates them exactly or not at all, and writes the rule file.
"""

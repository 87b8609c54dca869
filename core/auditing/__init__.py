"""Holds a workbook against its adopted rules. `auditor` is the way in.

1. `cells` finds each candidate's cells, and `working` has the engine work out any one score.
2. `tracing` works each column out from what the sheet has before it. A cell that is not that
   figure *departs*, so a cell that only follows from a wrong one does not. `excuses` has the cases
   in which the engine cannot tell.
3. `overwritten`, `ranges`, `left_out`, `text_numbers`, `blanks` and `differences` each make a
   family of findings.
4. `moves` says whose rank is not the rule's, and `blame` which finding did that.
"""

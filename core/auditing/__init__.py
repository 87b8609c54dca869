"""Holds a workbook against its adopted rules. `auditor` is the way in."""

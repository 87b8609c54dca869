"""Takes over the formulas of a workbook, and shows what they get wrong."""

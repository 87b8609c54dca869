"""The formulas of an XLSX or ODS workbook, as trees. Nothing here is calculated, run or fetched."""

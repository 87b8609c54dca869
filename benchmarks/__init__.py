"""Measures Cutline beside other tools. See docs/performance.md."""

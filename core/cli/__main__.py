"""Runs as `python -m core.cli`."""

from core.cli.main import run

run()

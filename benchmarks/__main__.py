"""Runs as `python -m benchmarks`."""

import argparse
import tempfile
from pathlib import Path

from benchmarks import commands, teams
from benchmarks.answer_keys import answer_keys
from benchmarks.cards import cards
from benchmarks.corners import corners
from benchmarks.diplomas import diplomas
from benchmarks.formulas import formulas
from benchmarks.lines import lines
from benchmarks.lookups import lookups
from benchmarks.margins import margins
from benchmarks.nesting import nesting
from benchmarks.page import page
from benchmarks.panels import panels
from benchmarks.reading import reading
from benchmarks.reloading import reloading
from benchmarks.standings import standings
from benchmarks.timing import Bench
from benchmarks.window import window

PARTS = {
    "single": commands.single,
    "reading": reading,
    "corners": corners,
    "reloading": reloading,
    "peers": commands.peers,
    "scaling": commands.scaling,
    "formulas": formulas,
    "standings": standings,
    "lookups": lookups,
    "panels": panels,
    "answer_keys": answer_keys,
    "choices": teams.choices,
    "split": teams.split,
    "margins": margins,
    "page": page,
    "nesting": nesting,
    "diplomas": diplomas,
    "window": window,
    "lines": lines,
    "cards": cards,
}

parser = argparse.ArgumentParser(prog="start.py benchmark", description="Prints Markdown tables.")
parser.add_argument("--only", choices=PARTS, action="append", help="default: every part")
parser.add_argument("--largest", type=int, default=13_000_000, help="the most rows to try")
parser.add_argument("--runs", type=int, default=7)
parser.add_argument("--folder", type=Path, help="keep the data here, for the next run")
args = parser.parse_args()
with tempfile.TemporaryDirectory() as scratch:
    bench = Bench(args.folder or Path(scratch), args.runs)
    bench.folder.mkdir(exist_ok=True)
    for name in args.only or PARTS:
        PARTS[name](bench, args.largest)

"""The bundle's programs share this script, and are told apart by their names."""

import sys
from pathlib import Path

from core.cli import main
from gui import app
from tools import self_check

PROGRAMS = {"cutline": main.run, "cutline-check": self_check.run}
PROGRAMS.get(Path(sys.executable).stem, app.run)()

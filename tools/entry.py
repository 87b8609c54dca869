"""The bundle's two programs share this script, and are told apart by their names."""

import sys
from pathlib import Path

from core.cli import main
from gui import app

(main.run if Path(sys.executable).stem == "cutline" else app.run)()

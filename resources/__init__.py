"""Files that ship with Cutline: built-in rules, samples, icons and translations."""

from pathlib import Path

ROOT = Path(__file__).parent

"""Where the files that ship with Cutline are: built-in rules, samples, icons and translations.

They are data, never imported, so that a user's own `resources.py` cannot hide them.
"""

from pathlib import Path

APP_ID = "org.cutline.Cutline"
_CORE = Path(__file__).parents[1]
_PACKED = _CORE / "data"
"""Where a wheel or a bundle carries them. A checkout has `resources` and `docs` instead."""

ROOT = _PACKED if _PACKED.is_dir() else _CORE.parent / "resources"
MANUAL = _PACKED / "manual" if _PACKED.is_dir() else _CORE.parent / "docs"

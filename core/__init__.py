"""Cutline's engine. Only the names in `__all__` are kept compatible between releases.

>>> result = core.rank(core.load("class.txt"))  # doctest: +SKIP
>>> core.write_text(result, "sorted.txt")  # doctest: +SKIP
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.api import list_warnings, load, rank, to_text, write_text
    from core.base.problems import CutlineError
    from core.export.exporting import UndecidedError

__version__ = "0.5.0"
__all__ = [
    "CutlineError",
    "UndecidedError",
    "list_warnings",
    "load",
    "rank",
    "to_text",
    "write_text",
]


def __getattr__(name: str) -> object:
    """Loads Polars on first use, so that the window and `--help` do not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'core' has no attribute {name!r}")
    if name == "CutlineError":
        return getattr(import_module("core.base.problems"), name)
    import_module("core.base.processor").load_polars()
    home = "core.export.exporting" if name == "UndecidedError" else "core.api"
    return getattr(import_module(home), name)

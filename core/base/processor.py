"""Has Polars load a build that this processor can run.

Two builds are installed. Polars only warns if the processor lacks what one needs, and then dies.
It does go on to the next build if loading one fails, so here that warning becomes such a failure.
"""

import os
import sys
import warnings
from importlib import import_module
from typing import Any

from core.base.messages import msg
from core.base.problems import fault

_WARNING = "Missing required CPU features"
_PREFERENCE = "POLARS_PREFER_PKG"
_NEEDED_BY_BOTH = ("sse3", "sse4", "popcnt", "cmpxchg16b")


def guard_polars() -> None:
    """For Cutline's own processes, before Polars is imported. It lasts as long as the process.

    Without it, the build for old processors is used.
    """
    show = warnings.showwarning

    def show_or_refuse(warning: Warning | str, *rest: Any, **more: Any) -> None:
        if not str(warning).startswith(_WARNING):
            show(warning, *rest, **more)
        elif any(feature in str(warning) for feature in _NEEDED_BY_BOTH):
            raise fault(msg("This computer's processor is too old for Cutline: it lacks SSE4.2."))
        else:
            raise ImportError(warning)

    warnings.showwarning = show_or_refuse  # type: ignore[assignment]
    warnings.filterwarnings("always", _WARNING)
    os.environ.setdefault(_PREFERENCE, "32")  # the faster one


def load_polars() -> None:
    """For another's program: import Polars under the guard, and then take the guard away."""
    if "polars" in sys.modules:
        return
    had_preference = _PREFERENCE in os.environ
    try:
        with warnings.catch_warnings():  # it puts back the filters and `showwarning`
            guard_polars()
            import_module("polars")
    finally:
        if not had_preference:
            os.environ.pop(_PREFERENCE, None)

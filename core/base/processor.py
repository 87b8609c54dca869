"""Has Polars load a build that this processor can run.

Two builds are installed. Polars only warns if the processor lacks what one needs, and then dies.
It does go on to the next build if loading one fails, so here that warning becomes such a failure.
"""

import os
import warnings
from functools import cache
from typing import Any

from core.base.messages import msg
from core.base.problems import fault

_WARNING = "Missing required CPU features"
_NEEDED_BY_BOTH = ("sse3", "sse4", "popcnt", "cmpxchg16b")


@cache
def guard_polars() -> None:
    """Call it before Polars is imported. Without it, the build for old processors is used."""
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
    os.environ.setdefault("POLARS_PREFER_PKG", "32")  # the faster one

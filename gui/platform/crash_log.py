"""Records an unexpected error: its kind and where in the code. Its text may quote a roster."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from core import __version__
from gui.platform import settings


def write(error: BaseException) -> Path | None:
    lines = [f"{datetime.now():%Y-%m-%d %H:%M:%S} Cutline {__version__} on {platform.platform()}"]
    for frame, line in traceback.walk_tb(error.__traceback__):
        lines.append(f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_name}")
    try:
        path = settings.data_folder() / "errors.log"
        with path.open("a", encoding="utf-8") as stream:
            stream.write("\n".join([*lines, type(error).__name__, "", ""]))
    except OSError:
        return None
    return path

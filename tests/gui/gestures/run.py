"""How many gestures are made, and which."""

import os

COUNT = int(os.environ.get("CUTLINE_GESTURES", 200))
SEED = os.environ.get("CUTLINE_SEED", "1")
IS_LONG = COUNT >= 5_000

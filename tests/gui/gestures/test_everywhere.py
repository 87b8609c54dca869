"""Random gestures over all the tabs and dialogs.

`CUTLINE_GESTURES=5000` makes it a long run, which must use every one of them, and so needs all of
this file in one process. A short run takes only a few of the starts. `CUTLINE_SEED` gives other
gestures, and `-k` repeats those of one start.
"""

import math
import random

import pytest

from tests.gui.gestures.ending import compare_on_the_way, save_and_compare
from tests.gui.gestures.reach import Reach, every_place
from tests.gui.gestures.run import COUNT, IS_LONG, SEED
from tests.gui.gestures.starts import STARTS

NAMES = list(STARTS) if IS_LONG else random.Random(SEED).sample(list(STARTS), 5)
LEG = 20


@pytest.fixture(scope="module")
def reach():
    return Reach()


@pytest.mark.parametrize("name", NAMES)
def test_the_window_ends_with_the_result_of_the_saved_project(wanderer_for, reach, name):
    wanderer = wanderer_for(f"{SEED} {name}", reach)
    STARTS[name](wanderer.user)
    wanderer.settle()
    for _ in range(math.ceil(COUNT / len(NAMES) / LEG)):
        wanderer.wander(LEG)
        compare_on_the_way(wanderer.user.session)
    save_and_compare(wanderer)


if IS_LONG:

    def test_every_tab_and_dialog_was_used(reach):
        print({place: reach.used[place] for place in sorted(every_place())})
        assert reach.missed() == []

"""A doubt as the window shows it: one sentence, and a button for each answer."""

from collections.abc import Callable
from functools import partial

from core.base.answers import Answer
from core.base.doubts import Doubt
from gui.widgets.notices import Banner


def doubt_banner(doubt: Doubt, answered: Callable[[Doubt, Answer], object]) -> Banner:
    offers = [(one.title.local(), partial(answered, doubt, one)) for one in doubt.answers]
    return Banner(doubt.message.local(), "warning", offers)

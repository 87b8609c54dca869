"""A doubt as the window shows it: one sentence, and a button for each answer."""

from collections.abc import Callable, Sequence
from functools import partial

from core.base.answers import Answer
from core.base.doubts import Doubt
from core.base.messages import excerpt
from gui.widgets.basic import literal
from gui.widgets.notices import Banner, Offer

_LONGEST_TITLE = 40


def doubt_banner(
    doubt: Doubt, answered: Callable[[Doubt, Answer], object], more: Sequence[Offer] = ()
) -> Banner:
    offers: list[Offer] = []
    for answer in doubt.answers:
        title = literal(excerpt(answer.title.local(), _LONGEST_TITLE))
        offers.append((title, partial(answered, doubt, answer)))
    return Banner(doubt.message.local(), "warning", [*offers, *more])

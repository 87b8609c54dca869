"""Every view of the Charts tab. A new one is a module beside this file, and an entry here."""

from collections.abc import Callable
from dataclasses import dataclass

from core.base.messages import Message, msg
from core.standings.standing import Standing


@dataclass(frozen=True)
class View:
    """All that the tab needs to know to offer a view."""

    name: str
    title: Message
    widget: str
    """`module:class` of a `ChartsView`. It loads only when the view is first chosen."""
    suits: Callable[[Standing], bool]
    """Whether it is offered while this standing is picked. It must be quick."""


def _is_of_a_panel(standing: Standing) -> bool:
    """Whether it has a panel's readings, or its applicants."""
    rules = standing.all_rules
    if len(rules.standings) == 1:
        return False
    from core.rules.panel import panel_of

    panel = panel_of(rules)
    return panel is not None and standing.name in (rules.top.name, panel.applicants.name)


def _can_have_close_calls(standing: Standing) -> bool:
    """Whether it is the roster's own, with bands or with teams from the top."""
    rules = standing.rules
    has_outcome = bool(rules.bands or rules.teams)
    return has_outcome and rules.way.is_selection and not standing.derived_from


def _has_an_answer_key(standing: Standing) -> bool:
    return any(score.answer_key for score in standing.rules.scores)


FIRST = View(
    "scores", msg("Scores and lines"), "gui.pages.charts.scores:ScoresView", lambda _: True
)
VIEWS = (
    FIRST,
    View(
        "close_calls",
        msg("Close calls"),
        "gui.pages.charts.close_calls:CloseCallsView",
        _can_have_close_calls,
    ),
    View(
        "questions",
        msg("Questions"),
        "gui.pages.charts.questions:QuestionsView",
        _has_an_answer_key,
    ),
    View("readers", msg("Readers"), "gui.pages.charts.readers:ReadersView", _is_of_a_panel),
)

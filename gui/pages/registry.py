"""Every tab of the window. A new one is a folder beside this file, and an entry here."""

from dataclasses import dataclass

from core.base.messages import Message, msg


@dataclass(frozen=True)
class Page:
    """All that the menus and the workspace need to know of a tab."""

    name: str
    title: Message
    tab: str
    """`module:class` of a `Tab` that takes the session and the commands. It loads Polars."""
    has_why_panel: bool = False


PAGES = (
    Page("candidates", msg("Candidates"), "gui.pages.candidates.tab:CandidatesTab", True),
    Page("rules", msg("Rules"), "gui.pages.rules.tab:RulesTab"),
    Page("ranking", msg("Ranking"), "gui.pages.ranking.tab:RankingTab", True),
    Page("teams", msg("Teams"), "gui.pages.teams.tab:TeamsTab", True),
    Page("charts", msg("Charts"), "gui.pages.charts.tab:ChartsTab"),
    Page("output", msg("Output"), "gui.pages.output.tab:OutputTab"),
)

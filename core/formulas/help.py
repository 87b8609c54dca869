"""What users are told of a function: how it is called, what it does, and an example.

The formula field and `docs/functions.md` both show these. A test ranks every example, so its
results are true.
"""

from collections.abc import Mapping
from enum import Enum
from typing import Literal, NamedTuple

from core.base.messages import Message, msg


class Topic(Enum):
    """The headings that functions are listed under, in this order."""

    SEVERAL = msg("Totals and averages")
    NUMBERS = msg("Numbers and dates")
    CHOOSING = msg("Conditions and scales")
    GROUP = msg("Figures of the whole group")
    PLACE = msg("A candidate's place")
    TIES = msg("Breaking ties")
    MEMBERS = msg("Members and matches")


class Setting(NamedTuple):
    """Where in the rules an example's formula stands."""

    caption: Message
    """Says that in words, and leads up to the formula."""
    rules: str
    """A rule file without its `format` line, and with FORMULA in place of the formula."""
    outcome: Literal["result", "rank", "band", "team"] = "result"
    """What the example's results are. A `result` is the value of the score of that name."""


SCORE_RULES = """
order = ["row() asc"]
score = [{ name = "result", formula = "FORMULA" }]
"""
SCHOOL_RULES = """
[[standing]]
name = "Schools"
per = ["school"]
order = ["result desc"]
score = [{ name = "result", formula = "FORMULA" }]
"""
AS_SCORE = Setting(msg("As a score:"), SCORE_RULES)
WITH_BLANKS = Setting(
    msg("As a score, with blanks left out:"), SCORE_RULES + 'blanks.means = "skip"'
)
AS_SORT_KEY = Setting(msg("As a sort key, highest first:"), 'order = ["FORMULA desc"]', "rank")

ROUNDS = ("name,r1,r2,r3", "Ada,8,6,10", "Ben,5,9,7")
POINTS = ("name,points", "Ada,9", "Ben,7", "Cai,7", "Dee,1")
SCHOOLS = ("name,school,points", "Ada,North,9", "Ben,North,7", "Cai,South,4")


class Example(NamedTuple):
    """A formula, a small made-up roster, and what the formula gives there."""

    formula: str
    roster: tuple[str, ...]
    """The lines of a CSV file without quotes, from its header on."""
    results: Mapping[str, str]
    """By each entrant's name. A blank is ''."""
    setting: Setting = AS_SCORE

    def tables(self) -> list[list[list[str]]]:
        """The roster and the results as rows of cells, each table with its header first.

        The results are the last column of the last table. That is the roster, if they are for its
        rows, and a second table if they are for schools or for the sides of matches.
        """
        titles = {
            "result": msg("Result"),
            "rank": msg("Rank"),
            "band": msg("Band"),
            "team": msg("Team"),
        }
        title = titles[self.setting.outcome].local()
        header, *rows = [line.split(",") for line in self.roster]
        if [row[0] for row in rows] == list(self.results):
            return [[[*header, title], *([*row, self.results[row[0]]] for row in rows)]]
        results = [[name, result] for name, result in self.results.items()]
        return [[header, *rows], [["", title], *results]]


class Help(NamedTuple):
    """One function's entry in the formula field and in the manual."""

    topic: Topic
    call: Message
    """With a word for each argument, and … after one that may be repeated or be a range."""
    text: Message
    """What it does, for someone who knows spreadsheets and no programming."""
    example: Example

"""The job that a new table is plainly made for, which is then offered before anything else."""

from core.base.purposes import Purpose
from core.frames.roster import Roster
from core.readers.purposes.questions import is_surely_a_quiz
from core.readers.purposes.readings import guess_reading_columns, says_reader
from core.standings.result import Result


def _is_a_panel(roster: Roster) -> bool:
    """Only by a header that says who read, as names may repeat for other reasons."""
    if not any(map(says_reader, roster.columns)):
        return False
    has_marks = bool(roster.columns_for(Purpose.MARK))
    return has_marks and guess_reading_columns(roster.columns, roster.guesses) is not None


def leading_job(result: Result) -> str:
    """Its name, or ''. No job leads once the table has rules of the user's."""
    if not result.project.are_rules_guessed or result.rules.description:
        return ""
    roster = result.roster
    if _is_a_panel(roster):
        return "readings"
    return "answer_key" if is_surely_a_quiz(roster.guesses, roster.keyed_columns) else ""

"""What a score is called in tables and sentences."""

from core.base.messages import Message, msg
from core.base.names import fold, unbracketed
from core.rules.model import Score
from core.standings.standing import Standing


def is_the_sheets(score: Score, standing: Standing) -> bool:
    return fold(score.name) in map(fold, standing.all_rules.replaced_columns)


def score_title(score: Score, standing: Standing) -> Message:
    """A sheet's own Rank that means something else, such as a rank in class, says so."""
    rank = msg("Rank")
    is_namesake = fold(score.name) in (fold(str(rank)), fold(rank.local()))
    if not (is_namesake and is_the_sheets(score, standing)):
        return msg("{text}", text=score.name)
    if score.within:
        columns = [unbracketed(formula.source) for formula in score.within]
        return msg("{name} within {columns}", name=score.name, columns=columns)
    return msg("{name} (by the sheet's formula)", name=score.name)

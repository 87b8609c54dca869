"""What a standing's entrants are called. It is only for wording, and never changes a result."""

from core.base.purposes import Purpose
from core.frames.derived import DerivedFrame
from core.frames.frame import Frame
from core.readers.purposes.nouns import noun_in, says_side
from core.rules.model import Derivation, Noun, Rules

_FEWEST_DISTINCT = 0.6
"""With a smaller share of distinct names, each name has several rows. The rest allows namesakes."""


def noun_of(frame: Frame, rules: Rules) -> Noun:
    """What the rules say, or else the guess."""
    standing = rules.standing(frame.name)
    if standing and standing.entrants:
        return standing.entrants
    if not (isinstance(frame, DerivedFrame) and standing and standing.derivation):
        return _of_roster(frame, rules)
    if standing.derivation.sides:
        return _of_sides(frame, standing.derivation)
    if standing.derivation.per:
        return _of_roll_up(frame)
    return noun_of(frame.source, rules)


def _of_roster(roster: Frame, rules: Rules) -> Noun:
    derivations = [standing.derivation for standing in rules.standings if standing.derivation]
    from_roster = [derivation for derivation in derivations if derivation.source == roster.name]
    names = roster.name_columns
    if any(derivation.sides for derivation in from_roster) or any(map(says_side, names)):
        return "matches"
    noun = _first_noun([*names, *_distinct_ids(roster)])
    is_rolled_up = any(derivation.per for derivation in from_roster)
    if _has_several_rows_each(roster) and (noun or is_rolled_up):
        return "rows"  # 300 marks by 10 readers are not 300 readers
    return noun or "candidates"


def _first_noun(headers: list[str]) -> Noun | None:
    return next(filter(None, map(noun_in, headers)), None)


def _distinct_ids(frame: Frame) -> list[str]:
    """Beside a plain "Name", a column such as "Student ID" tells what the entrants are."""
    ids = frame.columns_for(Purpose.ID)
    return [name for name in ids if frame.guesses[name].sample.distinct == 1]


def _has_several_rows_each(roster: Frame) -> bool:
    samples = [roster.guesses[name].sample for name in roster.name_columns]
    return bool(samples) and all(
        sample.is_mostly_filled and sample.distinct < _FEWEST_DISTINCT for sample in samples
    )


def _of_sides(frame: DerivedFrame, derivation: Derivation) -> Noun:
    """With `per` as well, a side is an entrant once in each season, say, and is counted so."""
    if derivation.per and not _tells_apart(frame, frame.named_by[-1]):
        return "entries"
    return _first_noun([side.source for side in derivation.sides]) or "entries"


def _of_roll_up(frame: DerivedFrame) -> Noun:
    """By the last column of `per` that names the entrants on its own."""
    if noun_in(frame.named_by[-1]) == "classes":  # two schools may each have a 7A
        return "classes"
    naming = [name for name in reversed(frame.named_by) if _tells_apart(frame, name)]
    return _first_noun(naming) or "entries"


def _tells_apart(frame: DerivedFrame, name: str) -> bool:
    return len(frame.named_by) == 1 or frame.columns[name].n_unique() == len(frame)

"""Decides what one row below a header is: a candidate, no candidate, or in doubt.

Dropping a real pupil is as bad as ranking a total. So a row that has a name or an id, and fills
what the others fill, is skipped only for its label. Any other row takes two signs. What the signs
do not settle is asked. `judging` gathers each row's `Facts`, and `decide` weighs them.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from core.base.messages import Message, msg
from core.readers.shape.facts import Facts
from core.readers.shape.figures import Figure
from core.readers.shape.labels import Label, figures_named


class Fate(Enum):
    """What becomes of a row that is not plainly a candidate."""

    REPEAT = auto()
    """The header or its title again. It is skipped without a word."""
    SKIPPED = auto()
    IN_DOUBT = auto()
    KEPT = auto()
    """By the user's word."""


class Cause(StrEnum):
    """Why a row is in doubt. These words are saved in projects, so they never change."""

    HIDDEN = "hidden"
    NAMELESS = "nameless"
    MAXIMA = "maxima"
    """It could be a person, but stands first and has marks that nobody exceeds."""
    FIGURES = "figures"
    """It could be a person, but has the others' means, extremes or the like."""
    SUM = "sum"
    LABEL = "label"
    """It is labelled as a total, and does not add up."""
    FOOTER = "footer"
    """It could be a person, but stands among totals and notes."""
    BARE = "bare"
    """It has only a name, as a heading or an absent newcomer would."""


@dataclass(frozen=True)
class Verdict:
    """A row's fate, and the reason for it."""

    fate: Fate
    reason: Message
    cause: Cause | None = None
    """Only for a row in doubt."""

    @property
    def is_out(self) -> bool:
        return self.fate in (Fate.REPEAT, Fate.SKIPPED)


def in_doubt(cause: Cause) -> Verdict:
    reasons = {
        Cause.HIDDEN: msg("it is hidden in the sheet"),
        Cause.NAMELESS: msg("it has no name"),
        Cause.MAXIMA: msg("its marks could be the highest possible ones"),
        Cause.FIGURES: msg("its marks could be worked out from the other rows"),
        Cause.SUM: msg("its marks are the sums of other rows"),
        Cause.LABEL: msg("it is named like a total, but does not add up"),
        Cause.FOOTER: msg("it stands apart from the candidates"),
        Cause.BARE: msg("it has nothing but a name"),
    }
    return Verdict(Fate.IN_DOUBT, reasons[cause], cause)


def _skipped(reason: Message) -> Verdict:
    return Verdict(Fate.SKIPPED, reason)


def _skipped_for_label() -> Verdict:
    return _skipped(msg("its label is not a candidate's name"))


def _skipped_as_a_note() -> Verdict:
    return _skipped(msg("it is a note or a heading, with no marks"))


def _skipped_for_figures(row: Facts) -> Verdict:
    if row.holds(Figure.SUM):
        return _skipped(msg("its marks are the sums of other rows"))
    if row.may_be_maxima or row.may_be_weights:
        return _skipped(msg("it gives the maxima or the weights"))
    return _skipped(msg("its marks are worked out from the other rows"))


def doubt_for_figures(row: Facts) -> Verdict:
    if row.holds(Figure.SUM):
        return in_doubt(Cause.SUM)
    return in_doubt(Cause.MAXIMA if row.may_be_maxima else Cause.FIGURES)


def decide(row: Facts) -> Verdict | None:
    """None is a candidate."""
    if row.is_at_top and row.numbers_the_columns:
        return _skipped(msg("it numbers the columns"))
    if row.has_own_id:
        return _decide_with_an_id(row)
    if row.label is Label.PLAIN:
        return _decide_plainly_labelled(row)
    if row.is_a_note:
        return in_doubt(Cause.BARE) if row.stands_as_a_candidate else _skipped_as_a_note()
    if row.label is Label.SUGGESTIVE:
        return _decide_labelled(row)
    if row.is_nameless:
        return _decide_nameless(row)
    if row.lacks_an_id or row.lacks_a_text:
        return _decide_incomplete(row)
    return _decide_complete(row)


def _decide_with_an_id(row: Facts) -> Verdict | None:
    """It is a candidate, even if called Max, unless the numbering ran on past the candidates."""
    if row.label is Label.PLAIN and row.is_label_a_name:
        if row.has_sure_figures or row.holds(Figure.SUM) or row.holds(Figure.MEAN):
            return _skipped_for_label()
        return in_doubt(Cause.LABEL)
    if row.is_a_spare_line:
        if row.is_one_cell and row.has_only_a_row_number:
            return _skipped(msg("it has no name and no marks"))
        return in_doubt(Cause.NAMELESS)
    if row.label is Label.SUGGESTIVE and row.has_sure_figures:
        return doubt_for_figures(row)
    if row.has_striking_figures or row.sums_a_small_table:
        return doubt_for_figures(row)
    return None


def _decide_plainly_labelled(row: Facts) -> Verdict:
    """Filled in as the candidates are, it could be a team called Total, or a Mr Mean."""
    if row.has_unlikely_figures or row.holds(Figure.SUM) or row.holds(Figure.MEAN):
        return _skipped_for_label()
    if row.lacks_cells and (row.is_beyond or not row.fills_several_names):
        return _skipped_for_label()
    is_at_an_edge = row.is_at_an_end or row.is_beside_a_break
    if is_at_an_edge and not row.fills_several_names and (row.match or not row.has_other_words):
        return _skipped_for_label()
    return _doubt_for_label(row)


def _doubt_for_label(row: Facts) -> Verdict:
    return doubt_for_figures(row) if row.match else in_doubt(Cause.LABEL)


def _decide_labelled(row: Facts) -> Verdict:
    """The label is one sign."""
    if row.has_more_than_a_label:
        return _decide_partly_labelled(row)
    if row.lacks_cells or row.has_sure_figures:
        return _skipped_for_label()
    is_at_an_edge = row.is_at_an_end or row.is_beside_a_break
    if is_at_an_edge and (row.has_no_marks or _holds_what_it_says(row)):
        return _skipped_for_label()
    if row.is_at_an_end and row.is_beside_a_break:
        return _skipped_for_label()
    return _doubt_for_label(row)


def _holds_what_it_says(row: Facts) -> bool:
    """Being above the others is not enough, as the first of a sorted list is."""
    return row.match is not None and row.match.figures != {Figure.CEILING}


def _decide_partly_labelled(row: Facts) -> Verdict:
    """It could be a title or a person, so the second sign must be good."""
    if row.has_unlikely_figures or (row.is_beyond and (row.lacks_cells or row.match)):
        return _skipped_for_label()
    is_a_summary = row.holds(Figure.SUM) or row.holds(Figure.MEAN)
    if row.lacks_cells and is_a_summary and not row.fills_several_names:
        return _skipped_for_label()
    return _doubt_for_label(row)


def _decide_nameless(row: Facts) -> Verdict:
    """Having no name is one sign."""
    if row.has_no_marks or row.is_one_word:
        return _skipped(msg("it has no name and no marks"))
    if row.has_sure_figures or (row.match and row.lacks_an_id):
        return _skipped_for_figures(row)
    if row.is_beyond or (row.lacks_an_id and row.is_beside_a_break):
        return _skipped(msg("it has no name, and stands apart from the candidates"))
    return in_doubt(Cause.NAMELESS)


def _decide_incomplete(row: Facts) -> Verdict | None:
    """A missing id or class is one sign. A newcomer has it too, so the second must be good."""
    if row.is_one_cell and not row.is_a_lone_mark:
        return _decide_bare(row)
    is_telling = row.lacks_an_id and row.has_a_telling_gap and not row.has_a_usual_full_name
    if row.has_conclusive_figures and (is_telling or row.has_striking_figures or row.is_beyond):
        return _skipped_for_figures(row)
    if row.is_beyond:
        return _decide_incomplete_and_apart(row)
    if row.has_a_telling_gap and (row.has_unlikely_figures or row.may_be_weights):
        return doubt_for_figures(row)
    is_at_an_edge = row.is_at_an_end or row.is_beside_a_break
    if is_telling and is_at_an_edge and row.has_suggestive_figures:
        return doubt_for_figures(row)
    return _decide_complete(row)


def _decide_incomplete_and_apart(row: Facts) -> Verdict | None:
    if row.has_sure_figures and not row.has_a_usual_full_name:
        return _skipped_for_figures(row)
    if row.towers or row.is_inside_footer:
        return _skipped(msg("it lacks a cell that the others fill, and stands apart from them"))
    if row.match:
        return doubt_for_figures(row)
    return in_doubt(Cause.FOOTER) if row.lacks_an_id else _decide_complete(row)


def _decide_bare(row: Facts) -> Verdict | None:
    """It is a heading or a signature, unless it is an absent newcomer."""
    if row.is_beyond or row.is_like_a_heading:
        return _skipped_as_a_note()
    if row.may_lack_only_marks or row.has_a_usual_full_name or not row.has_a_telling_gap:
        return None
    return in_doubt(Cause.BARE)


def _decide_complete(row: Facts) -> Verdict | None:
    """It looks like any candidate, so it is never skipped for its figures or its neighbours."""
    if row.has_striking_figures:
        return _skipped_for_label() if row.is_named_a_total else doubt_for_figures(row)
    if row.looks_like_maxima or row.sums_a_small_table or _could_be_a_label(row):
        return doubt_for_figures(row)
    if row.label is Label.IN_A_NAME and row.towers:
        return in_doubt(Cause.LABEL)
    if row.is_a_stale_total:
        return in_doubt(Cause.FIGURES)
    if row.is_in_the_footer:
        return doubt_for_figures(row) if row.match else in_doubt(Cause.FOOTER)
    return None


def _could_be_a_label(row: Facts) -> bool:
    """Max may be the maxima, but only where he stands as they would, and has their figures."""
    if not row.match:
        return False
    if row.label is Label.IN_A_NAME:
        return row.has_sure_figures or row.is_beside_a_break
    if not figures_named(row.text) & row.match.figures:
        return False
    return row.is_at_an_end or row.is_beside_a_break or row.has_sure_figures

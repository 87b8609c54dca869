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
    """The user said that it is a candidate."""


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
    KEY = "key"
    """It could be a person, but is named as a quiz's row of correct answers is."""
    LIKE_KEY = "like_key"
    """It is named so too, but is asked about only if the rules mark by a key."""


KEY_CAUSES = (Cause.KEY, Cause.LIKE_KEY)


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
        Cause.KEY: msg("it could be the answer key"),
    }
    return Verdict(Fate.IN_DOUBT, reasons[cause], cause)


def _skipped(reason: Message) -> Verdict:
    return Verdict(Fate.SKIPPED, reason)


def _skipped_for_label() -> Verdict:
    return _skipped(msg("its label is not a candidate's name"))


def _skipped_as_a_note() -> Verdict:
    return _skipped(msg("it is a note or a heading, with no marks"))


def _skipped_as_empty() -> Verdict:
    return _skipped(msg("it has no name and no marks"))


def _skipped_for_figures(row: Facts) -> Verdict:
    if row.figures.are_sums:
        return _skipped(msg("its marks are the sums of other rows"))
    if row.figures.may_be_maxima or row.figures.may_be_weights:
        return _skipped(msg("it gives the maxima or the weights"))
    return _skipped(msg("its marks are worked out from the other rows"))


def doubt_for_figures(row: Facts) -> Verdict:
    if row.figures.are_sums:
        return in_doubt(Cause.SUM)
    return in_doubt(Cause.MAXIMA if row.figures.may_be_maxima else Cause.FIGURES)


def _doubt_for_label(row: Facts) -> Verdict:
    return doubt_for_figures(row) if row.figures.match else in_doubt(Cause.LABEL)


def decide(row: Facts) -> Verdict | None:
    """The verdict on a row, or None for a candidate. Its strongest sign picks the rule."""
    cells = row.cells
    if row.position.is_at_top and cells.numbers_the_columns:
        return _skipped(msg("it numbers the columns"))
    if cells.is_a_response:
        return None
    if cells.has_own_id:
        return _decide_with_an_id(row)
    if cells.label is Label.PLAIN:
        return _decide_plainly_labelled(row)
    if cells.is_a_note:
        return in_doubt(Cause.BARE) if cells.stands_as_a_candidate else _skipped_as_a_note()
    if cells.label is Label.SUGGESTIVE:
        return _decide_labelled(row)
    if cells.is_nameless:
        return _decide_nameless(row)
    if cells.lacks_an_id or cells.lacks_a_text:
        return _decide_incomplete(row)
    return _decide_complete(row)


def _decide_with_an_id(row: Facts) -> Verdict | None:
    """A row with its own id is a candidate, unless the numbering ran on past the candidates."""
    if row.cells.label is Label.PLAIN and row.is_label_a_name:
        if row.figures.are_sure or row.figures.are_sums_or_means:
            return _skipped_for_label()
        return in_doubt(Cause.LABEL)
    if row.cells.is_a_spare_line:
        if row.cells.has_only_a_row_number:
            return _skipped_as_empty()
        return in_doubt(Cause.NAMELESS)
    if row.cells.label is Label.SUGGESTIVE and row.figures.are_sure:
        return doubt_for_figures(row)
    if row.figures.are_striking or row.figures.sum_a_small_table:
        return doubt_for_figures(row)
    return None


def _decide_plainly_labelled(row: Facts) -> Verdict:
    """A row called Total is skipped, unless it is filled in as a team of that name would be."""
    cells = row.cells
    if row.figures.are_unlikely or row.figures.are_sums_or_means:
        return _skipped_for_label()
    if cells.lacks_cells and (row.position.is_beyond or not cells.fills_several_names):
        return _skipped_for_label()
    is_label_at_an_edge = row.position.is_at_an_edge and not cells.fills_several_names
    if is_label_at_an_edge and (row.figures.match or not cells.has_other_words):
        return _skipped_for_label()
    return _doubt_for_label(row)


def _decide_labelled(row: Facts) -> Verdict:
    """A label such as Highest is one sign, so the row is skipped if it has any other."""
    if row.cells.has_more_than_a_label:
        return _decide_partly_labelled(row)
    if row.cells.lacks_cells or row.figures.are_sure:
        return _skipped_for_label()
    if row.position.is_at_an_edge and (row.cells.has_no_marks or _holds_what_it_says(row)):
        return _skipped_for_label()
    if row.position.is_at_an_end and row.position.is_beside_a_break:
        return _skipped_for_label()
    return _doubt_for_label(row)


def _holds_what_it_says(row: Facts) -> bool:
    """Being above the others is not enough, as the first of a sorted list is."""
    match = row.figures.match
    return match is not None and match.figures != {Figure.CEILING}


def _decide_partly_labelled(row: Facts) -> Verdict:
    """A name that contains a label could be a title or a person, so a second sign must be good."""
    cells = row.cells
    if row.figures.are_unlikely:
        return _skipped_for_label()
    if row.position.is_beyond and (cells.lacks_cells or row.figures.match):
        return _skipped_for_label()
    if cells.lacks_cells and row.figures.are_sums_or_means and not cells.fills_several_names:
        return _skipped_for_label()
    return _doubt_for_label(row)


def _decide_nameless(row: Facts) -> Verdict:
    """Having no name is one sign, so the row is skipped if it has another."""
    if row.cells.has_no_marks or row.cells.is_one_word:
        return _skipped_as_empty()
    if row.figures.are_sure or (row.figures.match and row.cells.lacks_an_id):
        return _skipped_for_figures(row)
    if row.position.is_beyond or (row.cells.lacks_an_id and row.position.is_beside_a_break):
        return _skipped(msg("it has no name, and stands apart from the candidates"))
    return in_doubt(Cause.NAMELESS)


def _decide_incomplete(row: Facts) -> Verdict | None:
    """A missing id or class is one sign. A newcomer has it too, so the second must be good."""
    if row.cells.is_one_cell and not row.cells.is_a_lone_mark:
        return _decide_bare(row)
    if row.position.is_beyond:
        return _decide_incomplete_and_apart(row)
    return _decide_incomplete_among_candidates(row)


def _decide_incomplete_among_candidates(row: Facts) -> Verdict | None:
    figures = row.figures
    if figures.are_conclusive and (row.cells.is_anonymous or figures.are_striking):
        if row.cells.lacks_only_a_text and not figures.are_towering:  # a mean can be met by chance
            return doubt_for_figures(row)
        return _skipped_for_figures(row)
    if row.cells.has_a_telling_gap and (figures.are_unlikely or figures.may_be_weights):
        return doubt_for_figures(row)
    if row.cells.is_anonymous and row.position.is_at_an_edge and figures.are_suggestive:
        return doubt_for_figures(row)
    return _decide_complete(row)


def _decide_incomplete_and_apart(row: Facts) -> Verdict | None:
    figures = row.figures
    if figures.are_conclusive or (figures.are_sure and not row.cells.has_a_usual_full_name):
        return _skipped_for_figures(row)
    if figures.are_towering or row.is_inside_footer:
        return _skipped(msg("it lacks a cell that the others fill, and stands apart from them"))
    if figures.match:
        return doubt_for_figures(row)
    if row.cells.lacks_an_id:
        return in_doubt(Cause.FOOTER)
    return _decide_complete(row)


def _decide_bare(row: Facts) -> Verdict | None:
    """A row of one cell is a heading or a signature, unless it is an absent newcomer."""
    cells = row.cells
    if row.position.is_beyond or cells.is_like_a_heading:
        return _skipped_as_a_note()
    if cells.may_lack_only_marks or cells.has_a_usual_full_name or not cells.has_a_telling_gap:
        return None
    return in_doubt(Cause.BARE)


def _decide_complete(row: Facts) -> Verdict | None:
    """A row that looks like any candidate is never skipped for its figures or position alone."""
    figures = row.figures
    if figures.are_striking:
        return _skipped_for_label() if row.is_named_a_total else doubt_for_figures(row)
    if figures.look_like_maxima or figures.sum_a_small_table or _could_be_a_label(row):
        return doubt_for_figures(row)
    if row.cells.label is Label.IN_A_NAME and figures.are_towering:
        return in_doubt(Cause.LABEL)
    if figures.are_stale_totals:
        return in_doubt(Cause.FIGURES)
    if row.seems_part_of_footer:
        return doubt_for_figures(row) if figures.match else in_doubt(Cause.FOOTER)
    return None


def _could_be_a_label(row: Facts) -> bool:
    """Max may be the maxima, but only where he stands as they would, and has their figures."""
    match = row.figures.match
    if not match:
        return False
    if row.cells.label is Label.IN_A_NAME:
        return row.figures.are_sure or row.position.is_beside_a_break
    if not figures_named(row.cells.text) & match.figures:
        return False
    return row.position.is_at_an_edge or row.figures.are_sure

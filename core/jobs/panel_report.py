"""What a jury sees of its readers: how harsh each is, where they disagree, and who would move.

The project is ranked both as marked and evened out, whichever of the two its rules say.
"""

import operator
from dataclasses import dataclass, replace
from fractions import Fraction

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.entrants import EntrantRef
from core.base.messages import excerpt
from core.base.sorting import Key, sort_rows
from core.exact.digits import fraction_text
from core.exact.ratio import Ratio
from core.exact.several import Grouped
from core.explain.members import member_rows
from core.explain.readings import figures_of
from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.jobs import evening
from core.jobs.evening import Evenness
from core.rules import editing
from core.rules.panel import Panel, panel_of
from core.standings.evaluate import evaluate
from core.standings.leniency import Reader, compare_readers
from core.standings.result import Result
from core.standings.standing import Standing
from core.tables.listing import noted_team_text

MOST_LISTED = 200
"""Applicants in each list. More would take longer to show than anyone would read."""
_LONGEST_NAME = 24
_NEAR = 3
"""So many places on each side of a cut are near it."""


@dataclass(frozen=True)
class Reading:
    """One reader's mark for an applicant, as it was given."""

    ref: EntrantRef
    reader: str
    mark: str


@dataclass(frozen=True)
class Disagreement:
    """An applicant's lowest and highest reading."""

    name: str
    lowest: Reading
    highest: Reading
    gap: str
    evened_gap: str
    is_near_a_cut: bool


@dataclass(frozen=True)
class Move:
    """An applicant whose rank or outcome changes. Each pair is as marked, and then evened out."""

    ref: EntrantRef
    name: str
    ranks: tuple[str, str]
    outcomes: tuple[str, str]


@dataclass(frozen=True)
class PanelReport:
    """The lists are cut short at `MOST_LISTED`."""

    sub_panels: list[list[Reader]]
    decimals: int
    is_descending: bool
    mark_column: str
    """Where a click on a reading leads."""
    disagreements: list[Disagreement]
    """The widest gap comes first. Those near a cut are listed however small theirs is."""
    moves: list[Move]
    """Those whose outcome changes come first."""
    moved_count: int


def _as_marked(result: Result, panel: Panel) -> Result:
    """Only the mean changes, as other rules may use the evened marks."""
    if panel.evening is None:
        return result
    formulas = {
        (*panel.mean.path, "formula"): evening.mean_formula(panel.mark),
        (*panel.evening.leniency.path, "formula"): "0",
    }
    rules = editing.with_source(result.rules, editing.with_values(result.rules.source, formulas))
    return evaluate(replace(result.project, rules=rules))


def _evened_out(result: Result, panel: Panel) -> Result:
    """Within sub-panels, which is the same for a whole panel and never a fault."""
    if panel.evening and panel.applicants.name in result.standings:
        return result
    return evaluate(evening.set_evenness(Evenness.SUB_PANELS, replace(result.project, draft=None)))


def _outcomes(standing: Standing) -> pl.Series:
    rows = arrays.indices(len(standing.frame))
    teams = noted_team_text(standing, rows)
    both = pl.concat_str(standing.band_text(rows), teams, separator=", ", ignore_nulls=True)
    return pl.select(both).to_series()


def _near_a_cut(standing: Standing) -> pl.Series:
    """True for those within a few places of another outcome, and for all who tie at a cut.

    Those who declined make no cut.
    """
    order = standing.ranking.order
    order = order.filter(~standing.have_declined(order))
    listing = pl.DataFrame(
        {"outcome": _outcomes(standing).gather(order), "group": standing.groups.every(order)}
    )
    outcome = pl.col("outcome")
    differs = [outcome != outcome.shift(step).over("group") for step in range(-_NEAR, _NEAR + 1)]
    near = order.filter(listing.select(pl.any_horizontal(differs)).to_series())
    is_near = arrays.flags(False, len(standing.frame)).scatter(near.sort(), True)
    for tie in standing.undecided:
        is_near = is_near.scatter(tie.contenders.sort(), True)
    return is_near & standing.ranked


def _gaps(applicants: Standing, marks: Ratio) -> Ratio:
    """Blank for an applicant with fewer than two marks."""
    members = applicants.derived_from
    assert members
    readings = Grouped(marks.gather(members.rows), members.owners, len(applicants.frame))
    gaps = readings.extreme(highest=True) - readings.extreme(highest=False)
    return gaps.only(readings.count().compare(operator.gt, Ratio.constant(1)))


def _name(applicants: Frame, index: int) -> str:
    """With the id, if they have one, as two may have the same name."""
    name = excerpt(applicants.label(index).local(), _LONGEST_NAME)
    [key] = applicants.key_columns
    if key in applicants.label_columns:
        return name
    return f"{name} ({excerpt(applicants.cell(index, key), _LONGEST_NAME)})"


def _decimals_needed(marks: Ratio, most: int) -> int:
    """The fewest that show every mark, so that a column of them lines up."""
    fractions = marks.text(most).str.extract(r"\.(\d+)").drop_nulls().unique()
    return max(map(len, fractions), default=0)


def _disagreements(shown: Standing, evened: Standing, panel: Panel) -> list[Disagreement]:
    """`shown` is the applicants' standing in force, whose cuts count."""
    assert panel.evening
    source = evened.with_sources()[-1]
    marks = figures_of(source, panel.mark)
    gaps = _gaps(evened, marks)
    evened_gaps = _gaps(evened, figures_of(source, panel.evening.evened.name))
    is_near = evened.frame.ids.is_in(shown.frame.ids.filter(_near_a_cut(shown)).implode())
    widest = sort_rows([Key(gaps.sortable(), True)], len(gaps))
    widest = widest.filter(~gaps.is_blank().gather(widest))
    is_listed = (arrays.indices(len(widest)) < MOST_LISTED) | is_near.gather(widest)
    reader_column = source.frame.find(panel.reader) or ""

    places = panel.mean.places
    mark_places = _decimals_needed(marks, places)

    def text(value: Fraction | None, decimals: int = mark_places) -> str:
        return "" if value is None else fraction_text(value, decimals, decimals)

    def reading(row: int) -> Reading:
        reader = source.frame.cell(row, reader_column)
        return Reading(source.frame.ref(row), reader, text(marks[row]))

    disagreements = []
    for index in widest.filter(is_listed).head(2 * MOST_LISTED):
        rows = member_rows(evened, index)
        rows = rows.filter(~marks.gather(rows).is_blank())
        ascending = rows.gather(marks.gather(rows).sortable().arg_sort())
        disagreements.append(
            Disagreement(
                _name(evened.frame, index),
                reading(ascending[0]),
                reading(ascending[-1]),
                text(gaps[index]),
                text(evened_gaps[index], places),
                is_near[index],
            )
        )
    return disagreements


def _places(standing: Standing) -> pl.DataFrame:
    rows = arrays.indices(len(standing.frame))
    return pl.DataFrame(
        {
            "id": standing.frame.ids,
            "index": rows,
            "place": standing.ranking.position,
            "rank": standing.rank_text(rows).fill_null(""),
            "outcome": _outcomes(standing),
        }
    )


def _moves(marked: Standing, evened: Standing) -> tuple[list[Move], int]:
    """The first of them, and how many there are."""
    both = _places(evened).join(_places(marked), "id", suffix=" before")
    stays = pl.col("outcome") == pl.col("outcome before")
    moved = both.filter(~stays | (pl.col("rank") != pl.col("rank before"))).sort(stays, "place")
    moves = [
        Move(
            evened.frame.ref(row["index"]),
            _name(evened.frame, row["index"]),
            (row["rank before"], row["rank"]),
            (row["outcome before"], row["outcome"]),
        )
        for row in moved.head(MOST_LISTED).iter_rows(named=True)
    ]
    return moves, len(moved)


def _sub_panels(readings: Standing, panel: Panel) -> list[list[Reader]]:
    assert panel.evening
    call = readings.plan.nodes_of(readings.score_named(panel.evening.leniency.name))[0]
    assert isinstance(call, fx.Call)
    marks = figures_of(readings, panel.mark)
    return compare_readers(readings, call, marks, readings.peers[call], Cache()).sub_panels


def _first_criterion(readings: Standing, panel: Panel) -> str:
    if column := readings.frame.find(panel.mark):
        return column
    behind = readings.plan.columns_behind(fx.ScoreRef(0, 0, panel.mark))
    return next((name for name in readings.frame.columns if name in behind), "")


def panel_report(result: Result) -> PanelReport | None:
    """None if the rules have no panel, or if a fault keeps it from being ranked either way."""
    panel = panel_of(result.rules)
    if panel is None:
        return None
    name = panel.applicants.name
    evened_result = _evened_out(result, panel)
    evened_panel = panel_of(evened_result.rules)
    evened = evened_result.standings.get(name)
    marked = _as_marked(result, panel).standings.get(name)
    if not (evened and marked and evened_panel):
        return None
    readings = evened.with_sources()[-1]
    moves, moved_count = _moves(marked, evened)
    return PanelReport(
        sub_panels=_sub_panels(readings, evened_panel),
        decimals=panel.mean.places,
        is_descending=panel.is_descending,
        mark_column=_first_criterion(readings, panel),
        disagreements=_disagreements(evened if panel.evening else marked, evened, evened_panel),
        moves=moves,
        moved_count=moved_count,
    )

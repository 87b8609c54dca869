"""The ranking as columns of text, which the window's tables and every export share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import Message, msg, tr
from core.base.names import fold, unused_name
from core.base.progress import checkpoint
from core.standings.result import Result

RANK, ROW, CELL, SCORE, BAND, TEAM = "rank", "row", "cell", "score", "band", "team"
_TITLES = {RANK: msg("Rank"), ROW: msg("No."), BAND: msg("Band"), TEAM: msg("Team")}
_BATCH = 250_000


@dataclass(frozen=True, eq=False)
class ListedColumn:
    role: str
    name: str
    """The roster column or the score; else ''."""
    title: Message
    is_number: bool
    text: Callable[[pl.Series], pl.Series]
    """From candidates' indices to what is shown; null for a blank."""

    @property
    def key(self) -> tuple[str, str]:
        return self.role, self.name

    def longest(self, rows: pl.Series, count: int) -> list[str]:
        """The longest few of these rows' texts, to size the column by."""
        text = self.text(rows).drop_nulls()
        return text.gather(text.str.len_bytes().arg_sort(descending=True).head(count)).to_list()


def _is_number(result: Result, name: str) -> bool:
    if result.record and name in result.record.plan.kinds:
        return result.record.plan.kinds[name] == "number"
    head = result.roster.columns[name].values.head(50).drop_nulls().cast(pl.String)
    is_figure = head.str.contains(r"^[-−]?(0|[1-9]\d*)([.,]\d+)?%?$")
    return len(head) > 0 and is_figure.all() and name != result.roster.key


def row_text(rows: pl.Series) -> pl.Series:
    return (rows + 1).cast(pl.String)


def row_column(result: Result) -> ListedColumn:
    is_taken = result.roster.find(str(_TITLES[ROW])) or result.roster.find(_TITLES[ROW].local())
    return ListedColumn(
        ROW, "", msg("{text}", text="#") if is_taken else _TITLES[ROW], True, row_text
    )


def cell_column(result: Result, name: str, title: Message | None = None) -> ListedColumn:
    title = title or msg("{text}", text=name)
    return ListedColumn(
        CELL, name, title, _is_number(result, name), partial(result.roster.text, name)
    )


def rank_text(result: Result, rows: pl.Series) -> pl.Series:
    return result.ranking.shown_rank(result.ranking.position.gather(rows))


def _team_text(result: Result, rows: pl.Series) -> pl.Series:
    text = result.team_text(rows)
    for tie in result.undecided:
        note = tr("{team} (undecided)", team=result.rules.teams[tie.team].name)
        is_tied = rows.is_in(tie.contenders.implode())
        text = arrays.repeat(note, len(rows), pl.String).zip_with(is_tied, text)
    return text


def listed_columns(result: Result, *, with_row: bool = False) -> list[ListedColumn]:
    """Rank, the roster's columns, the scores, then Band and Team where the rules have them."""
    rules = result.rules
    lead = [ListedColumn(RANK, "", _TITLES[RANK], True, partial(rank_text, result))]
    lead += [row_column(result)] if with_row else []
    rest = [
        ListedColumn(SCORE, s.name, msg("{text}", text=s.name), True, partial(result.score_text, s))
        for s in rules.scores
    ]
    rest += [ListedColumn(BAND, "", _TITLES[BAND], False, result.band_text)] * bool(rules.bands)
    rest += [ListedColumn(TEAM, "", _TITLES[TEAM], False, partial(_team_text, result))] * bool(
        rules.teams
    )
    own = {fold(str(column.title)) for column in lead + rest}
    taken = own | set(map(fold, result.roster.columns))
    cells = []
    for name in result.roster.columns:
        title = None
        if fold(name) in own:
            title = msg("{name} (as given)", name=name)
            if fold(str(title)) in taken:
                title = msg("{text}", text=unused_name(str(title), taken))
        cells.append(cell_column(result, name, title))
    return lead + cells + rest


def batches(rows: pl.Series, size: int = _BATCH) -> Iterator[pl.Series]:
    """The rows in pieces, reporting progress."""
    for start in range(0, len(rows), size):
        checkpoint(None, start / len(rows))
        yield rows.slice(start, size)


def frame_of(columns: list[ListedColumn], rows: pl.Series) -> pl.DataFrame:
    return pl.DataFrame({str(at): column.text(rows) for at, column in enumerate(columns)})

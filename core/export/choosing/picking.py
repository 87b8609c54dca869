"""Works out whom a stored pick means in today's result. If that is in doubt, it raises."""

from collections.abc import Sequence

import polars as pl

from core.base import arrays
from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import fault
from core.explain.awards import is_award_by_name
from core.explain.outcome import is_unsettled
from core.export.cards.ranks import is_rank, rank_groups
from core.export.choosing.care import roster_under
from core.export.formats import Format, Preview
from core.project.pick import Option, Pick
from core.project.publishing import tags_of
from core.rules.model import Band, Team
from core.standings.standing import Standing
from core.tables import listing
from core.tables.listing import ListedColumn
from core.values.text import folded


def _band_definition(band: Band) -> str:
    figures = []
    for setting in (band.top, band.line):
        figures.append(" ".join(figure.text for figure in setting.values()) if setting else "")
    return ";".join([band.when.source if band.when else "", *figures])


def _team_definition(team: Team | None) -> str:
    if team is None:
        return ""
    size = team.size_from.source if team.size_from else team.size
    return f"{size};{team.eligible.source if team.eligible else ''}"


def band_options(standing: Standing) -> list[Option]:
    return [Option(band.name, False, _band_definition(band)) for band in standing.rules.bands]


def team_options(standing: Standing) -> list[Option]:
    in_rules = {team.name: team for team in standing.rules.teams}
    return [
        Option(name, False, _team_definition(in_rules.get(name))) for name in standing.team_names
    ]


def name_now(option: Option, then: Sequence[Option], now: Sequence[Option]) -> str | None:
    """What a band or a team is called now. None if it is gone.

    It counts as renamed only if a new name stands in its place, and the rules say the same of it.
    Nothing is stored at a rename, so Undo needs no care.
    """
    for present in now:
        if fold(present.name) == fold(option.name):
            return present.name
    for earlier, present in zip(then, now, strict=False):
        is_new = fold(present.name) not in (fold(other.name) for other in then)
        is_same = len(then) <= len(now) and earlier.definition == present.definition
        if earlier == option and is_new and is_same:
            return present.name
    return None


def _gone(pick: Pick, name: str) -> Message:
    shown = excerpt(name) or msg("not given")
    if pick.kind == "teams":
        return msg("There is no team “{name}” any more. Choose again whom this is for.", name=shown)
    if pick.kind == "groups":
        return msg("Nobody is in “{name}” any more. Choose again whom this is for.", name=shown)
    return msg("There is no band “{name}” any more. Choose again whom this is for.", name=shown)


def picked_names(pick: Pick, standing: Standing) -> list[str]:
    """Today's names of the bands or teams that are picked. Medallists gain any new medal."""
    now = team_options(standing) if pick.kind == "teams" else band_options(standing)
    names = set()
    for option in pick.options:
        name = name_now(option, pick.options, now)
        if option.is_picked and name is None:
            raise fault(_gone(pick, option.name))
        if option.is_picked:
            names.add(name)
    if pick.kind == "medallists":
        names.update(option.name for option in now if is_award_by_name(option.name))
    return [option.name for option in now if option.name in names]


def tagged_column(standing: Standing, tag: str) -> ListedColumn | None:
    roster = roster_under(standing)
    columns = listing.listed_columns(standing)
    return next((column for column in columns if tag in tags_of(column.key, roster)), None)


def _in_groups(pick: Pick, standing: Standing) -> pl.Series:
    column = tagged_column(standing, pick.column)
    if column is None:
        raise fault(msg("The column of the groups is gone. Choose again whom this is for."))
    texts = folded(column.text(arrays.indices(len(standing.frame)))).fill_null("")
    present = set(texts.unique())
    for name in pick.names:
        if fold(name) not in present:
            raise fault(_gone(pick, name))
    return texts.is_in([fold(name) for name in pick.names])


def _ranks_of_score(column: ListedColumn, standing: Standing) -> pl.Series:
    ranks = standing.scores[column.name].sortable()
    table = pl.DataFrame({"rank": ranks, "group": rank_groups(column, standing).every()})
    is_dense = standing.score_named(column.name).rank_style == "1223"
    best = pl.col("rank").rank("dense" if is_dense else "min")
    return table.select(best.over("group")).to_series()


def _ranks(pick: Pick, standing: Standing) -> pl.Series:
    """A tie is never split: in the styles that would, the better rank counts."""
    column = tagged_column(standing, pick.column)
    if column and is_rank(column, standing):
        return _ranks_of_score(column, standing)
    if pick.column or not standing.rules.order:
        raise fault(msg("There are no ranks any more. Choose again whom this is for."))
    if standing.rules.rank_style == "1223":
        return standing.rank_text(arrays.indices(len(standing.frame))).cast(pl.Int64)
    return standing.ranking.ranks


def _have_left(standing: Standing) -> pl.Series:
    """True for those who withdrew or declined. Nobody refused them, so they are not the rest."""
    return ~standing.present | standing.have_declined(arrays.indices(len(standing.frame)))


def _have_no_band(standing: Standing) -> pl.Series:
    if not standing.rules.bands:
        raise fault(msg("There are no bands any more. Choose again whom this is for."))
    return standing.bands.is_null()


def _have_no_team(standing: Standing) -> pl.Series:
    """Without those who may yet get a seat that is undecided."""
    if not standing.team_names:
        raise fault(msg("There are no teams any more. Choose again whom this is for."))
    everyone = arrays.indices(len(standing.frame))
    return standing.team_text(everyone).is_null() & ~is_unsettled(standing, everyone)


def count_leavers(pick: Pick, standing: Standing, shown: pl.Series | None) -> int:
    """How many of those `shown` have no band or no team, but are not picked as they have left."""
    if pick.kind not in ("no-band", "no-team"):
        return 0
    everyone = arrays.indices(len(standing.frame))
    held = standing.bands if pick.kind == "no-band" else standing.team_text(everyone)
    return len(arrays.among((held.is_null() & _have_left(standing)).arg_true(), shown))


def chosen_people(pick: Pick, standing: Standing) -> pl.Series:
    """True for those of the pick's people who are still there, even if their rows were joined."""
    frame = standing.frame
    ids = [entrant for entrant in pick.people if frame.could_have(entrant)]
    if not frame.has_roll_up_ids:
        roster = roster_under(standing)
        indices = roster.indices_of_rows([int(entrant) for entrant in ids])
        ids = roster.ids.gather(pl.Series(indices.values(), dtype=pl.UInt32)).to_list()
    return frame.ids.is_in(pl.Series(ids, dtype=frame.ids.dtype).implode())


def _is_picked(pick: Pick, standing: Standing) -> pl.Series:
    everyone = arrays.indices(len(standing.frame))
    match pick.kind:
        case "medallists" | "bands":
            return standing.band_text(everyone).is_in(picked_names(pick, standing))
        case "teams":
            names = picked_names(pick, standing)
            by_seat = [teams.is_in(names) for teams in standing.teams_by_seat(everyone)]
            return pl.select(pl.any_horizontal(by_seat)).to_series()
        case "no-band":
            return _have_no_band(standing) & ~_have_left(standing)
        case "no-team":
            return _have_no_team(standing) & ~_have_left(standing)
        case "groups":
            return _in_groups(pick, standing)
        case "ranks":
            return _ranks(pick, standing) <= pick.last_rank
        case "people":
            return chosen_people(pick, standing)
        case _:
            raise fault(msg("This was for some of another list. Choose again whom it is for."))


def picked_rows(pick: Pick, standing: Standing) -> pl.Series | None:
    """The indices of those who are picked, of whom there is one at least. None for everyone."""
    if pick.kind == "everyone":
        return None
    rows = _is_picked(pick, standing).fill_null(False).arg_true()
    if rows.is_empty():
        raise fault(msg("Nobody is picked. Choose whom this is for."))
    return rows


def skips_withdrawn(pick: Pick, form: Format) -> bool:
    """A list says who withdrew, but a diploma or a letter would address them as if they had not."""
    return form.preview is Preview.TEMPLATE and pick.kind != "people"


def without_withdrawn(standing: Standing, rows: pl.Series | None) -> pl.Series | None:
    """None stands for everyone, here and in the result."""
    if standing.present.all():
        return rows
    return arrays.among(standing.present.arg_true(), rows)


def recipients(
    pick: Pick, standing: Standing, form: Format, shown: pl.Series | None
) -> pl.Series | None:
    """Like `picked_rows`, but among those `shown`, and only those who get this kind of file."""
    rows = picked_rows(pick, standing)
    if shown is not None:
        rows = arrays.among(shown, rows)
        if rows.is_empty():
            raise fault(msg("None of those who are shown is picked."))
    if skips_withdrawn(pick, form):
        rows = without_withdrawn(standing, rows)
        if rows is not None and rows.is_empty():
            raise fault(msg("The withdrawn get this only if they are chosen one by one."))
    return rows

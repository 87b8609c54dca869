"""What is published of options in a timetable: slots, unchosen seats, and the lists by class."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import polars as pl

from core.base import arrays
from core.base.messages import msg, tr, trn
from core.base.roles import TEAM, Role
from core.explain.timetable import names_its_slot, teams_by_slot
from core.export.cards.school_classes import published_class
from core.export.choosing.picking import picked_names
from core.export.disclosure import Disclosure
from core.export.lists.parts import TeamList
from core.export.publication import PublishedColumn
from core.export.sheet_cells import for_sheets
from core.standings.group_names import value_heading
from core.standings.standing import joined_seats
from core.tables.listing import ListedColumn
from core.values.natural import natural_sort_values
from core.values.text import folded


class Timetable:
    """Which choice a seat was, and that it was none, is told only if Choice is published."""

    def __init__(self, disclosure: Disclosure) -> None:
        standing = disclosure.standing
        assert standing.allocation
        self._disclosure = disclosure
        self._standing = standing
        self._allocation = standing.allocation
        [self._choice] = standing.rules.way.added_columns
        self._has_choices = self._choice.key in disclosure.allowed.columns
        self._by_slot = teams_by_slot(standing.rules.teams)
        self._slots = {team: slot for slot, teams in self._by_slot.items() for team in teams}
        self.has_several_seats = standing.has_several_seats and disclosure.has_teams
        self.class_column = self._class_column()
        """Set if the list of everyone is parted by class."""

    def _choice_texts(self, rows: pl.Series, teams: pl.Series) -> pl.Series:
        """Which choice each of these seats was. Null where there is no team."""
        numbers = self._allocation.seat_values(self._choice, rows, teams)
        texts = numbers.cast(pl.String).fill_null(tr("not chosen"))
        return arrays.null_unless(texts, teams.is_not_null())

    def _all_choices(self, rows: pl.Series) -> pl.Series:
        seats = self._allocation.all_seats
        return joined_seats([self._choice_texts(rows, seat.gather(rows)) for seat in seats])

    def _choices_in(self, team: int, rows: pl.Series) -> pl.Series:
        return self._choice_texts(rows, arrays.repeat(team, len(rows), pl.UInt16))

    def for_pages(self, column: PublishedColumn) -> PublishedColumn:
        """A blank under Choice would look like a slip, so an unchosen seat says what it is."""
        return replace(column, text=self._all_choices) if column.key == self._choice.key else column

    def for_cards(self, column: PublishedColumn) -> PublishedColumn:
        """A card has no column of teams for several choices to follow, so each names its team."""
        if column.key != self._choice.key or not self.has_several_seats:
            return self.for_pages(column)
        return replace(column, text=partial(self._seats_among, list(self._slots)))

    def is_listed(self, team: int) -> bool:
        """Those who are picked for one team have others too, whose lists would only be parts."""
        pick = self._disclosure.options.pick
        if pick.kind != "teams":
            return True
        return self._standing.team_names[team] in picked_names(pick, self._standing)

    def option_list(self, listed: TeamList, team: int) -> TeamList:
        """With the slot in its heading, and under Choice what this team was to each member."""
        minimum = self._standing.rules.teams[team].minimum
        slot = self._slots[team]
        text = partial(self._choices_in, team)
        choices = for_sheets(ListedColumn(*self._choice.key, self._choice.title, True, text))
        if minimum > 1 and not len(listed.members):
            note = trn(
                "Does not run: it needs at least {n} member.",
                "Does not run: it needs at least {n} members.",
                minimum,
            )
            listed = replace(listed, count="", note=note)
        title = listed.title
        if slot and not names_its_slot(self._standing.rules.teams[team]):
            title = f"{title} · {slot}"
        return replace(listed, title=title, slot=slot, own_columns=[choices])

    def counts(self, wanting: pl.Series) -> Iterator[tuple[str, int]]:
        """For the outcome: of these entrants, how many have some seats but not all, and so on."""
        seats = [seat.gather(wanting) for seat in self._allocation.all_seats]
        if short := int((seats[0].is_not_null() & seats[-1].is_null()).sum()):
            yield tr("Placed, but short of seats"), short
        if not self._has_choices:
            return
        unchosen = 0
        for teams in seats:
            numbers = self._allocation.seat_values(self._choice, wanting, teams)
            unchosen += numbers.null_count() - teams.null_count()
        if unchosen:
            yield tr("Seats that were not chosen"), unchosen

    def _seats_among(self, teams: Sequence[int], rows: pl.Series) -> pl.Series:
        """Each entrant's teams of these, in the rules' order, with which choice each was."""
        everyone = pl.DataFrame({"place": arrays.indices(len(rows)), "index": rows})
        seats = self._allocation.all_seats
        held = pl.concat(everyone.with_columns(team=seat.gather(rows)) for seat in seats)
        held = held.filter(pl.col("team").is_in(teams)).sort("team")
        texts = pl.Series(self._standing.team_names).gather(held["team"])
        if self._has_choices:
            texts = texts + " (" + self._choice_texts(held["index"], held["team"]) + ")"
        cells = held.with_columns(text=texts).group_by("place").agg(pl.col("text").str.join("; "))
        return everyone.join(cells, "place", "left", maintain_order="left")["text"]

    def _slot_text(self, slot: str, whole: PublishedColumn, rows: pl.Series) -> pl.Series:
        """Why someone has no seat at all stands under the first slot."""
        texts = self._seats_among(self._by_slot[slot], rows).fill_null("—")
        has_seat = self._allocation.seat.gather(rows).is_not_null()
        if slot == next(iter(self._by_slot)):
            return texts.zip_with(has_seat, whole.text(rows))
        return arrays.null_unless(texts, has_seat)

    def _slot_columns(self, whole: PublishedColumn) -> Iterator[PublishedColumn]:
        unslotted = msg("No slot") if any(self._by_slot) else whole.title
        for slot in self._by_slot:
            title = msg("{text}", text=slot) if slot else unslotted
            text = partial(self._slot_text, slot, whole)
            yield replace(whole, name=slot, title=title, text=text)

    def by_slot(self, columns: Sequence[PublishedColumn]) -> list[PublishedColumn]:
        """For the list of everyone: a column for each slot, in place of Team and Choice."""
        if not self.has_several_seats:
            return list(columns)
        spread: list[PublishedColumn] = []
        for column in columns:
            if column.key == TEAM:
                spread += self._slot_columns(column)
            elif column.role is not Role.WAY:
                spread.append(column)
        return spread

    def seat_names(self, rows: pl.Series) -> pl.Series:
        """For each of these entrants, a list of their teams' names, in alphabetical order."""
        return self._standing.team_lists(rows).list.sort()

    def _class_column(self) -> PublishedColumn | None:
        disclosure = self._disclosure
        shown = disclosure.shown
        column = published_class(self._standing, disclosure.options.layout, shown.page, shown.name)
        if column is None or column.key in self._standing.groups.keys:
            return None
        return column if disclosure.goes_by_name else None

    def classes(self, title: str, rows: pl.Series) -> Iterator[tuple[str, pl.Series]]:
        """One group's part of the list of everyone, class by class, each under its heading."""
        column = self.class_column
        if column is None or rows.is_empty():
            yield title, rows
            return
        texts = column.text(rows).fill_null("")
        listed = pl.DataFrame({"index": rows, "text": texts, "folded": folded(texts)})
        classes = listed.group_by("folded", maintain_order=True).agg("index", pl.first("text"))
        classes = classes.sort(classes["text"] == "", natural_sort_values(classes["text"]))
        for text, of_class in zip(classes["text"], classes["index"], strict=True):
            yield " · ".join(filter(None, [title, value_heading(column.name, text)])), of_class

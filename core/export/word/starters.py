"""A diploma, a letter and a card to start from, made for a publication's columns and language."""

from dataclasses import replace
from functools import partial

import polars as pl
from docx.enum.text import WD_ALIGN_PARAGRAPH

from core.base.messages import tr
from core.base.purposes import Purpose
from core.base.roles import BAND, RANK, TEAM, ColumnKey, Role
from core.export.cards.small_groups import SmallGroups
from core.export.publication import Publication
from core.export.word.fields import Fields, Source
from core.export.word.markup import GOLD, INK, SOFT
from core.export.word.places import places
from core.export.word.stationery import Fill, Look, Stationery
from core.standings.standing import Standing

_MOST_GROUPS = 3
"""Beside the name. More would crowd the line."""

_centred = partial(Look, alignment=WD_ALIGN_PARAGRAPH.CENTER)
_FOOT = {"Signer": _centred(10, before=3, colour=SOFT), "Closing": _centred(10, 14, colour=SOFT)}
_DIPLOMA = _FOOT | {
    "Letterhead": _centred(14, before=8, colour=SOFT),
    "Document": _centred(48, before=54, after=6, colour=INK, is_bold=True),
    "Event": _centred(18, after=44, colour=INK),
    "Words": _centred(13, after=10, colour=SOFT),
    "Recipient": _centred(30, after=8, is_bold=True),
    "Group": _centred(15, after=34, colour=SOFT),
    "Award": _centred(26, after=10, colour=GOLD, is_bold=True),
    "Place": _centred(20, after=10, colour=INK, is_bold=True),
    "Result": _centred(14, after=4),
}
_PAGE = _FOOT | {
    "Letterhead": Look(13, after=6, colour=INK, is_bold=True),
    "Document": Look(20, before=12, colour=INK, is_bold=True),
    "Event": Look(12, before=14, after=12, colour=INK, is_bold=True),
    "Recipient": Look(15, before=14, is_bold=True),
    "Group": Look(11, after=14, colour=SOFT),
    "Words": Look(11, before=10, after=10),
    "News": Look(11, before=6, after=10, line_spacing=1.4),
    "Dateline": Look(11, after=24, colour=SOFT, alignment=WD_ALIGN_PARAGRAPH.RIGHT),
    "Sender": Look(11, before=30),
}


def _are_words(texts: pl.Series) -> bool:
    return texts.str.contains(r"\p{L}{2}").all()


class _Designer:
    """Names only the columns that the publication shows anyway."""

    def __init__(self, standing: Standing, publication: Publication) -> None:
        self._standing = standing
        self._frame = standing.frame
        self._publication = publication
        self._layout = publication.options.layout
        self._fields = Fields(standing, publication)
        self._shown = {
            source.key: source
            for source in self._fields.usable().values()
            if source.key and source.is_ticked and not self._fields.is_name_part(source)
        }
        self._shown.pop(publication.name_column.key, None)
        self._has_title = bool(self._layout.letterhead.title or standing.all_rules.title)
        ranks = places(standing, publication.options.pick)
        self._places = [key for key in ranks if key in self._shown]
        within = [*standing.groups.keys, *(key for place in self._places for key in ranks[place])]
        ranked_within = [key for key in within if key in self._shown]
        groups = dict.fromkeys([*ranked_within, *self._cells_for(Purpose.GROUP)])
        self._groups = list(groups)[:_MOST_GROUPS]

    def _cells_for(self, purpose: Purpose) -> list[ColumnKey]:
        keys = [(Role.CELL, name) for name in self._frame.columns_for(purpose)]
        return [key for key in keys if key in self._shown]

    def _fill(self, source: Source, before: str = "", after: str = "") -> Fill:
        return Fill(self._fields.name_of(source), before, after)

    def _own(self, name: str, after: str = "") -> Fill:
        return self._fill(self._fields.of_document(name), after=after)

    def _label(self, key: ColumnKey) -> str:
        """With a capital, unless it has one elsewhere, as "pH" has."""
        if key == RANK and len(self._places) > 1 and not self._standing.groups.keys:
            return tr("Overall rank")
        title = self._shown[key].title
        return title.capitalize() if title.islower() else title

    def _labelled(self, key: ColumnKey) -> Fill:
        return self._fill(self._shown[key], before=f"{self._label(key)}: ")

    def _name(self) -> Fill:
        """If the name is unticked, what the publication calls entrants by, such as an id."""
        if self._fields.name.is_ticked:
            return self._fill(self._fields.name)
        key = self._publication.name_column.key
        sources = [source for source in self._fields.sources if source.key == key]
        return self._fill(sources[0]) if sources else self._own("Row")

    def _group_line(self) -> list[str | Fill]:
        """A group that is only a code, such as "7" or "7A", has its column's title."""
        line: list[str | Fill] = []
        for key in self._groups:
            role, name = key
            is_code = role is not Role.CELL or not _are_words(self._frame.text(name))
            fill = self._labelled(key) if is_code else self._fill(self._shown[key])
            line.append(replace(fill, before=f"  ·  {fill.before}") if line else fill)
        return line

    def _award(self) -> list[Fill]:
        """The band, or else the team. One that is only a code, such as "1", gets its title."""
        key = BAND if BAND in self._shown else TEAM
        if key not in self._shown:
            return []
        names = (
            [band.name for band in self._standing.rules.bands]
            if key == BAND
            else self._standing.team_names
        )
        are_words = _are_words(pl.Series(names, dtype=pl.String))
        return [self._fill(self._shown[key]) if are_words else self._labelled(key)]

    def _results(self) -> list[ColumnKey]:
        main = self._publication.main_column
        keys = dict.fromkeys([*([main.key] if main else []), *self._places])
        return [key for key in keys if key in self._shown]

    def _begin(self, font: str, looks: dict[str, Look]) -> Stationery:
        page = Stationery(self._layout.paper, font, looks)
        if self._layout.letterhead.logo:
            page.add_logo("Letterhead", self._layout.letterhead.logo)
        page.add("Letterhead", self._own("Heading"))
        return page

    def _dateline(self) -> list[Fill]:
        return [self._own("Place", after=", "), self._own("Date")]

    def _finish(self, page: Stationery) -> bytes:
        signers = self._layout.letterhead.signers or [tr("Signature")]
        page.add_signatures(signers, *self._dateline())
        return page.saved()

    def _add_recipient(self, page: Stationery) -> None:
        page.add("Recipient", self._name())
        page.add("Group", *self._group_line())

    def _tells_of_others(self, key: ColumnKey) -> bool:
        """Whether it is a figure of a group so small that it gives someone else's mark away."""
        role, name = key
        small_groups = SmallGroups(self._standing)
        withheld = map(small_groups.withheld, self._publication.rows)
        return role is Role.SCORE and any(name in each.figures for each in withheld)

    def _has_outcome(self) -> bool:
        return TEAM in self._shown and self._publication.outcome is not None

    def _opening(self) -> str | Fill:
        if self._has_outcome():
            return self._own("Outcome sentence")
        return tr("We are writing to let you know your result.")

    def _figure(self, key: ColumnKey) -> Fill:
        """After an outcome, a bare rank would read as a number on the waiting list."""
        if key == RANK and self._has_outcome():
            return self._fill(self._shown[key], before=f"{tr('Position in the ranking')}: ")
        return self._labelled(key)

    def _news(self) -> list[Fill]:
        """Each brings its own line break, so that a blank leaves no empty line."""
        keys = [key for key in self._results() if not self._tells_of_others(key)]
        lines = [self._figure(key) for key in [*keys, BAND] if key in self._shown]
        if not self._has_outcome():  # then the figures are the news
            lines = [replace(line, is_bold=True) for line in [*lines, self._own("Status")]]
        news = [replace(line, before=f"\n{line.before}") for line in lines]
        for comment in map(self._labelled, self._cells_for(Purpose.COMMENT)):
            news.append(replace(comment, before=f"\n{comment.before}"))
        return news

    def diploma(self) -> bytes:
        page = self._begin("Georgia", _DIPLOMA)
        page.frame(room_above=0 if self._layout.letterhead.logo else 18)
        page.add("Document", tr("Diploma"))
        page.add("Event", *([self._own("Title")] if self._has_title else []))
        page.add("Words", tr("is awarded to"))
        self._add_recipient(page)
        award = self._award()
        if award:
            page.add("Award", *award)
        place = self._places[:1]
        for key in place:
            page.add("Place" if award else "Award", self._labelled(key))
        for key in self._results():
            if key not in place:
                page.add("Result", self._labelled(key))
        page.add("Result", self._own("Status"))
        return self._finish(page)

    def letter(self) -> bytes:
        page = self._begin("Calibri", _PAGE)
        page.add("Dateline", *self._dateline())
        self._add_recipient(page)
        if self._has_title:
            page.add("Event", self._own("Title"))
        opening, _, ending = tr("Dear {name},", name="\0").partition("\0")
        page.add("Words", opening, self._name(), ending)
        page.add("News", self._opening(), *self._news())
        page.add("Words", tr("If you have any questions, please get in touch with us."))
        page.add("Words", tr("Yours sincerely,"))
        for signer in self._layout.letterhead.signers:
            page.add("Sender", signer)
        return page.saved()

    def card(self) -> bytes:
        page = self._begin("Calibri", _PAGE)
        page.add("Document", tr("Report card"))
        if self._has_title:
            page.add("Normal", self._own("Title"))
        page.add("Recipient", self._name())
        page.add("Normal", self._own("Report card"))
        return self._finish(page)


def starter_bytes(standing: Standing, publication: Publication) -> bytes:
    """The template that the layout names, as a file. A layout that names none gets the card."""
    designer = _Designer(standing, publication)
    designs = {"diploma": designer.diploma, "letter": designer.letter}
    return designs.get(publication.options.layout.template, designer.card)()

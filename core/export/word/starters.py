"""A diploma, a letter and a card to start from, made for a publication's columns and language."""

from dataclasses import replace
from functools import partial

import polars as pl
from docx.enum.text import WD_ALIGN_PARAGRAPH

from core.base.messages import tr
from core.base.purposes import Purpose
from core.base.roles import BAND, RANK, TEAM, ColumnKey, Role
from core.export.publication import Publication
from core.export.word.fields import Fields, Source
from core.export.word.stationery import GOLD, INK, SOFT, Fill, Look, Stationery
from core.standings.standing import Standing

_MOST_GROUPS = 3
"""Beside the name. More would crowd the line."""
_MOST_IN_ONE_COLUMN = 12
"""Rows of a card's table. With more, it is set in two columns, to stay on its page."""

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
    "Result": _centred(14, after=4),
}
_PAGE = _FOOT | {
    "Letterhead": Look(13, after=6, colour=INK, is_bold=True),
    "Document": Look(20, before=12, colour=INK, is_bold=True),
    "Event": Look(12, before=14, after=12, colour=INK, is_bold=True),
    "Recipient": Look(15, before=14, is_bold=True),
    "Group": Look(11, after=14, colour=SOFT),
    "Words": Look(11, before=10, after=10),
    "Label": Look(10.5, before=3, after=3),
    "Value": Look(10.5, 3, 3, is_bold=True, alignment=WD_ALIGN_PARAGRAPH.RIGHT),
    "Dateline": Look(11, after=24, colour=SOFT, alignment=WD_ALIGN_PARAGRAPH.RIGHT),
    "Sender": Look(11, before=30),
    "Remark": Look(11, before=14, after=3, colour=INK, is_bold=True),
}


def _are_words(texts: pl.Series) -> bool:
    return texts.str.contains(r"\p{L}{2}").all()


def _are_long_percentages(texts: pl.Series) -> bool:
    """Such as the 90.8333333333333% that a spreadsheet works out for attendance."""
    return (
        texts.str.contains(r"^[0-9]+(\.[0-9]+)?%$").all() and texts.str.contains(r"\.\d{4}").any()
    )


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
        ranked_within = [key for key in standing.groups.keys if key in self._shown]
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
        title = self._shown[key].title
        return title.capitalize() if title.islower() else title

    def _labelled(self, key: ColumnKey) -> Fill:
        return self._fill(self._shown[key], before=f"{self._label(key)}: ")

    def _pair(self, key: ColumnKey) -> tuple[str, Fill]:
        role, name = key
        fill = self._fill(self._shown[key])
        if role is Role.CELL and _are_long_percentages(self._frame.text(name)):
            fill = replace(fill, picture="0.#%")
        return self._label(key), fill

    def _name(self) -> Fill:
        """If the name is unticked, what the publication calls entrants by, such as an id."""
        if self._fields.name.is_ticked:
            return self._fill(self._fields.name)
        key = self._publication.name_column.key
        sources = [source for source in self._fields.sources if source.key == key]
        return self._fill(sources[0]) if sources else self._own("Row")

    def _group_line(self, has_titles: bool) -> list[str | Fill]:
        """A group that is only a code, such as "7" or "7A", always has its column's title."""
        line: list[str | Fill] = []
        for key in self._groups:
            role, name = key
            is_code = role is not Role.CELL or not _are_words(self._frame.text(name))
            fill = self._labelled(key) if is_code or has_titles else self._fill(self._shown[key])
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
        keys = dict.fromkeys([*([main.key] if main else []), RANK])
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

    def _add_recipient(self, page: Stationery, *, has_titles: bool = False) -> None:
        page.add("Recipient", self._name())
        page.add("Group", *self._group_line(has_titles))

    def _add_remarks(self, page: Stationery) -> None:
        for key in self._cells_for(Purpose.COMMENT):
            page.add("Remark", self._label(key))
            page.add("Normal", self._fill(self._shown[key]))

    def diploma(self) -> bytes:
        page = self._begin("Georgia", _DIPLOMA)
        page.frame(room_above=0 if self._layout.letterhead.logo else 18)
        page.add("Document", tr("Diploma"))
        page.add("Event", *([self._own("Title")] if self._has_title else []))
        page.add("Words", tr("is awarded to"))
        self._add_recipient(page)
        page.add("Award", *self._award())
        for key in self._results():
            page.add("Result", self._labelled(key))
        return self._finish(page)

    def letter(self) -> bytes:
        page = self._begin("Calibri", _PAGE)
        page.add("Dateline", *self._dateline())
        self._add_recipient(page)
        page.add("Event", self._own("Title"))
        opening, _, ending = tr("Dear {name},", name="\0").partition("\0")
        page.add("Words", opening, self._name(), ending)
        page.add("Words", tr("Thank you for taking part. We are writing to give you your result."))
        keys = self._results() + ([BAND] if BAND in self._shown else [])
        pairs = list(map(self._pair, keys))
        if TEAM in self._shown and self._publication.outcome:
            pairs.append((tr("Outcome"), self._own("Outcome")))
        if pairs:
            page.add_pairs(pairs, side_by_side=1)
        self._add_remarks(page)
        page.add("Words", tr("If you have any questions, please get in touch with us."))
        page.add("Words", tr("Yours sincerely,"))
        for signer in self._layout.letterhead.signers:
            page.add("Sender", signer)
        return page.saved()

    def card(self) -> bytes:
        page = self._begin("Calibri", _PAGE)
        page.add("Document", tr("Report card"))
        page.add("Normal", self._own("Title"))
        self._add_recipient(page, has_titles=True)
        apart = {*self._groups, *self._cells_for(Purpose.COMMENT)}
        keys = [key for key in self._shown if key not in apart]
        keys.sort(key=lambda key: key in (RANK, BAND, TEAM))
        if keys:
            side_by_side = 1 if len(keys) <= _MOST_IN_ONE_COLUMN else 2
            page.add_pairs(list(map(self._pair, keys)), side_by_side)
        self._add_remarks(page)
        return self._finish(page)


def starter_bytes(standing: Standing, publication: Publication) -> bytes:
    """The template that the layout names, as a file. A layout that names none gets the card."""
    designer = _Designer(standing, publication)
    designs = {"diploma": designer.diploma, "letter": designer.letter}
    return designs.get(publication.options.layout.template, designer.card)()

"""Finds out what to untick, when a card is too full to share its page."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import polars as pl

from core.base.messages import excerpt, msg, tr
from core.base.problems import Problem
from core.base.purposes import Purpose
from core.base.roles import ColumnKey, Role
from core.export.cards.columns import is_attendance
from core.export.cards.slip import Slip
from core.export.cards.subjects import figure_titles
from core.export.publication import Publication
from core.frames.frame import Frame
from core.project.publish_options import Figure, PublishOptions
from gui.publish.cards.pages import TooFullError, fits_its_share


@dataclass(frozen=True)
class _Extra:
    """Something that a card can do without, under the title of its tick."""

    title: str
    leave_out: Callable[[PublishOptions], PublishOptions]


def _without_columns(keys: set[ColumnKey], options: PublishOptions) -> PublishOptions:
    return replace(options, left_out=options.left_out | keys)


def _without_figure(figure: Figure, options: PublishOptions) -> PublishOptions:
    layout = replace(options.layout, figures=options.layout.figures - {figure})
    return replace(options, layout=layout)


def _without_working(options: PublishOptions) -> PublishOptions:
    return replace(options, layout=replace(options.layout, has_working=False))


def _extras(frame: Frame) -> Iterator[_Extra]:
    """The dearest to a parent come first."""
    comments = {(Role.CELL, name) for name in frame.columns_for(Purpose.COMMENT)}
    yield _Extra(tr("Add the teachers' comments"), partial(_without_columns, comments))
    attendance = {(Role.CELL, name) for name in frame.columns if is_attendance(frame, name)}
    yield _Extra(tr("Add the attendance"), partial(_without_columns, attendance))
    tab = tr("Layout")  # a column may be called Rank too
    for figure, title in figure_titles().items():
        yield _Extra(f"{tab} > {title}", partial(_without_figure, figure))
    yield _Extra(f"{tab} > " + tr("Show the working, with formulas"), _without_working)


def with_advice(
    error: TooFullError,
    frame: Frame,
    publish: Callable[[PublishOptions], Publication],
    options: PublishOptions,
) -> TooFullError:
    """It names only ticks that were tried, and no more of them than that card needs."""

    def card(tried: PublishOptions) -> tuple[Publication, Slip]:
        publication = publish(tried)
        (slip,) = publication.slips_of(pl.Series([error.index], dtype=publication.rows.dtype))
        return publication, slip

    def fits_without(extras: Iterable[_Extra]) -> bool:
        tried = options
        for extra in extras:
            tried = extra.leave_out(tried)
        return fits_its_share(*card(tried))

    to_untick = list(_extras(frame))
    if not fits_without(to_untick):
        return error
    for extra in list(to_untick):
        others = [other for other in to_untick if other is not extra]
        if fits_without(others):
            to_untick = others
    _, slip = card(options)
    text = msg(
        "The card of “{name}” is too full to be read at {count} to a page. It fits if you untick "
        "{ticks}.",
        name=excerpt(slip.name),
        count=options.layout.per_page,
        ticks=[msg("“{name}”", name=extra.title) for extra in to_untick],
    )
    return TooFullError([Problem(text)], error.index)

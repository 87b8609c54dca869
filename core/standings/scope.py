"""What a standing's formulas can name."""

from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from functools import partial
from typing import TYPE_CHECKING

import polars as pl

from core.base import arrays
from core.base.cache import Cache
from core.base.frozen import Frozen
from core.base.roles import Role
from core.exact.ratio import Ratio
from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.ordering.groups import Divider, Groups, value_codes
from core.ordering.ranking import Ranking
from core.rules.model import BlankPolicy, Rules, Score, StandingRules
from core.standings.plan import Plan
from core.values.guards import unguarded
from core.values.kinds import Kind
from core.values.text import Categories, folded
from core.values.time import clock_text

if TYPE_CHECKING:
    from core.allocation.decliner import Decliner


def _spelling(texts: pl.Series) -> pl.Series:
    return folded(unguarded(texts))


class Members(Frozen):
    """The rows of the source that make a standing's entrants. A match is here twice."""

    source: "Scope"
    rows: pl.Series
    owners: pl.Series
    """Each member's entrant, as an index in this standing."""
    scored: Ratio | None = None
    conceded: Ratio | None = None
    opponents: pl.Series | None = None
    """Each member's opponent, as an index in this standing."""

    def gather(self, places: pl.Series) -> "Members":
        return Members(
            self.source,
            self.rows.gather(places),
            self.owners.gather(places),
            None if self.scored is None else self.scored.gather(places),
            None if self.conceded is None else self.conceded.gather(places),
            None if self.opponents is None else self.opponents.gather(places),
        )

    def of(self, entrants: pl.Series) -> "Members":
        """These entrants' members. An owner is then a position in `entrants`, and no index."""
        if len(entrants) == 1:
            members = self.gather((self.owners == entrants[0]).arg_true())
            return replace(members, owners=arrays.repeat(0, len(members.rows), pl.UInt32))
        wanted = entrants.alias("owner").to_frame().with_row_index("turn")
        pairs = self.owners.alias("owner").to_frame().with_row_index().join(wanted, "owner")
        return replace(self.gather(pairs["index"]), owners=pairs["turn"])


class Peers(Frozen):
    """Whom a group function or a rank runs over."""

    groups: Groups
    counted: pl.Series


class ShortSum(Frozen):
    """Those for whom a call added some values, but fewer than it should."""

    call: fx.Call
    rows: pl.Series


class Scope(Frozen, kw_only=True):
    """A standing as far as it has been worked out. Each step makes a fuller one."""

    frame: Frame
    all_rules: Rules
    plan: Plan
    groups: Groups
    present: pl.Series
    """False for those who are withdrawn."""
    derived_from: Members | None = None
    newcomers: pl.Series | None = None
    """True for those who are here only through a decline in an earlier standing."""
    leavers: tuple["Decliner", ...] = ()
    """Those whom such a decline has taken out. They keep all but their seats."""
    columns: Mapping[str, Ratio] = field(default_factory=dict)
    """Number and date columns, with words and blanks as the rules read them."""
    scores: Mapping[str, Ratio] = field(default_factory=dict)
    text_scores: Mapping[str, pl.Series] = field(default_factory=dict)
    peers: Mapping[fx.Node, Peers] = field(default_factory=dict)
    """For each group function in a score with `within` or `among`."""
    tie_sizes: Mapping[str, Ratio] = field(default_factory=dict)
    """For each `rank_by` score in style 2.5: how many share each entrant's place."""
    short_sums: tuple[ShortSum, ...] = ()
    """The sums in the scores that lack values."""
    entered: pl.Series | None = None
    """Those who would be ranked, if no blank took them out."""
    ranked: pl.Series | None = None
    ranking: Ranking | None = None
    bands: pl.Series | None = None

    @property
    def rules(self) -> StandingRules:
        return self.plan.rules

    @property
    def corrections(self) -> dict[str, str]:
        """From each column that corrects a score to that score's name."""
        named = self.all_rules.corrections().items()
        return {column: score for name, score in named if (column := self.frame.find(name))}

    def _blanks_by_meaning(self, column: str) -> Iterator[tuple[BlankPolicy, pl.Series]]:
        """A column's blank cells, in parts that mean one thing each.

        A mark's own meaning comes first, then the column's `blank`, and then `[blanks]`.
        """
        rules = self.all_rules
        typed = self.frame.typed[column]
        blanks = typed.is_blank()
        if not blanks.any():
            return
        if column in self.plan.results or self.derived_from:
            yield "skip", blanks
            return
        is_empty = self.frame.columns[column].is_null()
        yield typed.spec.blank or rules.empty_means or rules.blank_means, blanks & is_empty
        marked = blanks & ~is_empty
        if rules.mark_meanings:
            rows = marked.arg_true()
            texts = _spelling(self.frame.text(column, rows))
            for mark, policy in rules.mark_meanings:
                with_mark = rows.filter(texts == _spelling(pl.Series([mark])).item())
                mask = arrays.flags(False, len(blanks)).scatter(with_mark, True)
                yield policy, mask
                marked = marked & ~mask
        yield typed.spec.blank or rules.blank_means, marked

    def blanks_that_mean(self, policy: BlankPolicy) -> dict[str, pl.Series]:
        """For each column that has such blanks: which cells they are."""
        masks: dict[str, pl.Series] = {}
        for name in self.frame.typed:
            for meaning, mask in self._blanks_by_meaning(name):
                if meaning == "zero" and self.frame.kind(name) is Kind.DATE:
                    meaning = "error"
                if meaning == policy and mask.any():
                    masks[name] = masks[name] | mask if name in masks else mask
        return masks

    def score_named(self, name: str) -> Score:
        return next(score for score in self.rules.scores if score.name == name)

    def is_declared_text(self, node: fx.Node) -> bool:
        if not isinstance(node, fx.ColumnRef):
            return False
        declared = (column for column in self.all_rules.columns if column.type == "text")
        return any(self.frame.find(column.name) == node.name for column in declared)

    def sharers(self, node: fx.Node) -> Ratio | None:
        """If the node is a rank in style 2.5: how many share each entrant's place."""
        if isinstance(node, fx.ScoreRef) and node.name in self.tie_sizes:
            return self.tie_sizes[node.name]
        if isinstance(node, fx.ScoreRef):
            score = self.score_named(node.name)
            if score.formula:
                return self.sharers(self.plan.nodes[score.formula])
            return self._sharers_in_source(node) if score.is_carried else None
        if isinstance(node, fx.ColumnRef) and node.name in self.plan.carried:
            return self._sharers_in_source(self.plan.carried[node.name])
        return None

    def _sharers_in_source(self, node: fx.Node) -> Ratio | None:
        from core.frames.derived import DerivedFrame

        assert self.derived_from and isinstance(self.frame, DerivedFrame)
        sizes = self.derived_from.source.sharers(node)
        return None if sizes is None else sizes.gather(self.frame.first)

    def score_text(self, score: Score, rows: pl.Series, *, as_seconds: bool = False) -> pl.Series:
        if score.name in self.text_scores:
            return self.text_scores[score.name].gather(rows)
        value = self.scores[score.name].gather(rows)
        if self.score_named(score.name).is_exact:
            from core.standings.exact_texts import exact_texts

            return exact_texts(self.plan, score, value, as_seconds)
        padded = score.decimals is not None
        if score.is_time and not as_seconds:
            return clock_text(value, score.places, padded=padded)
        return value.text(score.places, padded=padded)

    def band_text(self, rows: pl.Series) -> pl.Series:
        return names_at([band.name for band in self.rules.bands], self.bands, rows)

    def team_text(self, rows: pl.Series) -> pl.Series:
        """Nobody has a team until the scope has become a `Standing`."""
        return names_at([], None, rows)

    def teams_by_seat(self, rows: pl.Series) -> list[pl.Series]:
        """The names of these entrants' first teams, then of their second, and so on."""
        return [self.team_text(rows)]

    def before_declines(self) -> "Scope":
        """As a later standing's formulas see it: `team()` is as if nobody had declined."""
        return self

    def divider(self, ref: fx.Node, cache: Cache, *, is_ordered: bool = False) -> Divider:
        """A column or a score, for grouping. If `is_ordered`, its codes ascend as its values do."""
        assert isinstance(ref, fx.Ref)
        alphabet = self.all_rules.alphabet if is_ordered else None
        if isinstance(ref, fx.ColumnRef):
            codes = value_codes(self.frame, ref.name, alphabet, cache)
            if ref.name in self.frame.typed:
                codes = arrays.null_unless(codes, ~self.frame.typed[ref.name].is_blank())
            return Divider((Role.CELL, ref.name), codes, partial(self.frame.text, ref.name))
        if ref.name in self.scores:
            codes = self.scores[ref.name].sortable()
        else:
            texts = Categories.of(self.text_scores[ref.name])
            codes = texts.order(alphabet) if alphabet else texts.codes
        text = partial(self.score_text, self.score_named(ref.name))
        return Divider((Role.SCORE, ref.name), codes, text)


def names_at(names: list[str], numbers: pl.Series | None, rows: pl.Series) -> pl.Series:
    """For these rows, the names that their numbers stand for."""
    if numbers is None or not names:
        return arrays.repeat(None, len(rows), pl.String)
    return pl.Series(names).gather(numbers.gather(rows))

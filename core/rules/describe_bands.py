"""A standing's bands in plain words."""

from dataclasses import replace

from core.base.group_titles import group_title
from core.base.messages import Message, Quote, excerpt, msg, msgn, quote
from core.base.names import fold
from core.base.roles import BAND
from core.rules.band_settings import ByGroup, Figure
from core.rules.describe import Quoting
from core.rules.model import Band, BandTies, StandingRules


def top_phrase(top: Figure) -> Message:
    if top.is_percent:
        return msg("the top {share}", share=quote(top.text, BAND))
    if top.value == 1:
        return msg("the top place")
    return msgn("the top {n} place", "the top {n} places", int(top.value))


def line_phrase(line: Quote, is_descending: bool) -> Message:
    if is_descending:
        return msg("at least {line}", line=line)
    return msg("at most {line}", line=line)


def _ties_phrase(ties: BandTies) -> Message:
    if ties == "none":
        return msg("none of them gets it")
    return msg("all of them get it")


def _given(band: Band, condition: Message | Quote) -> Message:
    name = quote(band.name, BAND)
    return msg("“{band}” is given where {condition}.", band=name, condition=condition)


class _Describer:
    """Puts the bands of one standing into sentences."""

    def __init__(self, rules: StandingRules, quoting: Quoting) -> None:
        self._rules = rules
        self._quoting = quoting

    def _group(self, name: str) -> Quote:
        column = self._quoting.column(self._rules.group_by[0])
        return Quote(group_title(str(column), excerpt(name)), column.about, is_replaceable=True)

    def _in_group(self, phrase: Message, name: str) -> Message:
        return msg("{phrase} for {group}", phrase=phrase, group=self._group(name))

    def _top(self, top: ByGroup[Figure]) -> Message:
        if top.for_all:
            places = [top_phrase(top.for_all)]
        else:
            places = [
                self._in_group(top_phrase(figure), name) for name, figure in top.named if figure
            ]
        return msg("the rank is within {places}", places=places)

    def _line(self, line: ByGroup[Figure]) -> Message:
        first = self._rules.order[0]
        key = self._quoting.formula(first.formula)

        def phrase(figure: Figure) -> Message:
            return line_phrase(Quote(figure.text, key.about, is_replaceable=True), first.descending)

        if line.for_all:
            lines = [phrase(line.for_all)]
        else:
            lines = [self._in_group(phrase(figure), name) for name, figure in line.named if figure]
        return msg("{name} is {value}", name=key, value=lines)

    def _ties(self, band: Band) -> Message:
        outcomes = [
            self._in_group(_ties_phrase(ties), name) for name, ties in band.ties.named if ties
        ]
        usual = _ties_phrase(band.ties.for_all or "all")
        outcomes.append(msg("otherwise {outcome}", outcome=usual) if outcomes else usual)
        return msg(
            "If several tie across the last place of “{band}”, {outcome}.",
            band=quote(band.name, BAND),
            outcome=outcomes,
        )

    def _condition(self, band: Band) -> Message | Quote | None:
        parts: list[Message | Quote] = []
        if band.top and band.top.values():
            parts.append(self._top(band.top))
        if band.line and band.line.values():
            parts.append(self._line(band.line))
        if band.when:
            parts.append(self._quoting.formula(band.when))
        if not parts:  # it is free of everything, which is a fault
            return None
        condition = parts[0]
        for part in parts[1:]:
            condition = msg("{first}, and {second}", first=condition, second=part)
        return condition

    def _given_by_group(
        self, band: Band, top: ByGroup[Figure], line: ByGroup[Figure]
    ) -> list[Message]:
        """Two tables in one sentence could not be read, so each group has its own."""
        tops = {fold(name): figure for name, figure in top.named}
        lines = {fold(name): figure for name, figure in line.named}
        names = {fold(name): name for name, _ in (*top.named, *line.named)}
        sentences = []
        for key, name in names.items():
            alone = replace(band, top=ByGroup(tops.get(key)), line=ByGroup(lines.get(key)))
            if condition := self._condition(alone):
                given = _given(band, condition)
                sentences.append(msg("{who}: {what}", who=self._group(name), what=given))
        return sentences

    def sentences(self, band: Band) -> list[Message]:
        if band.top and band.top.named and band.line and band.line.named:
            given = self._given_by_group(band, band.top, band.line)
        elif condition := self._condition(band):
            given = [_given(band, condition)]
        else:
            return []
        return [*given, self._ties(band)] if band.top else given


def about_bands(rules: StandingRules, quoting: Quoting) -> list[Message]:
    sentences = []
    if len(rules.bands) > 1:
        sentences.append(msg("The first band that applies is given."))
    describer = _Describer(rules, quoting)
    for band in rules.bands:
        sentences += describer.sentences(band)
    tops = [figure for band in rules.bands if band.top for figure in band.top.values()]
    if any(band.top for band in rules.bands[1:]):
        sentences.append(msg("Places are counted from the top, with those of earlier bands."))
    if any(figure.is_percent for figure in tops):
        sentences.append(msg("A share is of those who are ranked, and is rounded down."))
    return sentences

"""What a score works out, in words that need no roster."""

from dataclasses import replace

from core.base.messages import Message, Quote, msg, msgn
from core.explain.wording import worded
from core.formulas import syntax as fx
from core.rules.describe import Quoting, key_phrase, part_phrase, style_example, with_peers
from core.rules.model import Formula, Score


class _InWords(Quoting):
    def formula(self, formula: Formula) -> Quote:
        return replace(super().formula(formula), value=worded(formula.root, formula.source))


def _rounded(what: object, decimals: int) -> Message:
    if decimals == 0:
        return msg("{what}, rounded to a whole number", what=what)
    return msgn(
        "{what}, rounded to {n} decimal", "{what}, rounded to {n} decimals", decimals, what=what
    )


def _of_formula(formula: Formula) -> object:
    """A last `round` reads as the score's own rounding does."""
    root = formula.root
    if fx.is_call_of(root, "round") and len(root.args) == 2:
        decimals = fx.constant(root.args[1])
        if decimals is not None and decimals >= 0:
            return _rounded(worded(root.args[0], formula.source), int(decimals))
    return worded(root, formula.source)


def _unrounded(score: Score, quoting: Quoting) -> object:
    if score.formula:
        return _of_formula(score.formula)
    if score.weights:
        parts = [part_phrase(part, quoting) for part in score.weights]
        return msg("the weighted percentage of {parts}", parts=parts)
    first, *tie_breaks = (key_phrase(key, quoting) for key in score.rank_by)
    rank = msg("the rank by {keys}", keys=first)
    for key in tie_breaks:
        rank = msg("{rank}; if level, by {key}", rank=rank, key=key)
    if score.rank_style == "1224":
        return rank
    return msg("{rank}, with ties as in {style}", rank=rank, style=style_example(score.rank_style))


def _with_rounding(words: object, score: Score) -> object:
    if score.decimals is None:
        return words
    if score.decimals == 0 and score.rounding == "down":
        return msg("{first}, rounded down", first=words)
    if score.decimals == 0 and score.rounding == "up":
        return msg("{first}, rounded up", first=words)
    if score.rounding == "down":
        return msg("{what}, rounded down to {places} decimals", what=words, places=score.decimals)
    if score.rounding == "up":
        return msg("{what}, rounded up to {places} decimals", what=words, places=score.decimals)
    return _rounded(words, score.decimals)


def score_in_words(score: Score) -> Message:
    """For a score with a formula, weights or its own `rank_by`."""
    quoting = _InWords()
    words = _with_rounding(_unrounded(score, quoting), score)
    return msg("{text}", text=with_peers(words, score, quoting))

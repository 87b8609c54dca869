"""Asks whether two spellings are one entrant."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.base.answers import Accept, AcceptFirst, AddSpellings, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import NAMED, Doubt, Suspicion
from core.base.messages import Message, excerpt, msg, msgn, some_things
from core.base.names import fold
from core.base.problems import Problem
from core.values.text import is_ascii

_ACCENTS = "[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655]"
"""Not every combining mark: those of Japanese, Thai and the scripts of India make other letters."""
_STROKED = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h"}
_NUMBER = r"(?:^\.)?\d+(?:\.\d+)*"


def without_accents(forms: pl.Series) -> pl.Series:
    """Folded texts without their accents."""
    if is_ascii(forms):
        return forms
    bare = forms.str.normalize("NFD").str.replace_all(_ACCENTS, "")
    return bare.str.replace_many(_STROKED).str.normalize("NFC")


def letters_of(forms: pl.Series) -> pl.Series:
    """Folded texts without their accents, full stops and spaces."""
    return without_accents(forms).str.replace_many([".", " "], [""])


def looks_of(forms: pl.Series) -> pl.Series:
    """Equal for look-alikes. The numbers are kept whole, so that 1.5 is not 15."""
    return letters_of(forms) + " " + forms.str.extract_all(_NUMBER).list.join(" ")


@dataclass(frozen=True)
class LookAlike:
    """Two spellings. If they are the same, `shown` is the one that stays."""

    shown: str
    variant: str
    question: Callable[[], Problem]


def suspect_look_alikes(pairs: Sequence[LookAlike]) -> Suspicion:
    """One suspicion for all the pairs, which are answered one by one or all at once."""
    by_subject: dict[str, LookAlike] = {}
    for pair in pairs:
        subject = "\n".join(["spellings", *sorted([fold(pair.shown), fold(pair.variant)])])
        by_subject.setdefault(subject, pair)
    describe = partial(_doubt, list(by_subject.values()))
    return Suspicion(DoubtKind.LOOK_ALIKE, list(by_subject), describe)


def _with_the_rest(question: Message, rest: Sequence[LookAlike]) -> Message:
    named = [
        msg("“{first}” and “{second}”", first=excerpt(pair.shown), second=excerpt(pair.variant))
        for pair in rest[:NAMED]
    ]
    return msgn(
        "{question} {n} more pair is alike: {pairs}.",
        "{question} {n} more pairs are alike: {pairs}.",
        len(rest),
        question=question,
        pairs=some_things(named, len(rest)),
    )


def _doubt(pairs: Sequence[LookAlike], still_open: Sequence[int]) -> Doubt:
    first, *rest = (pairs[position] for position in still_open)
    asked = first.question()
    spellings = tuple((pair.shown, pair.variant) for pair in (first, *rest))
    answers = [
        answer(msg("The same"), AddSpellings(spellings[:1])),
        answer(msg("Different"), AcceptFirst()),
    ]
    if rest:
        answers.append(answer(msg("All the same"), AddSpellings(spellings)))
        answers.append(answer(msg("All different"), Accept()))
    return Doubt(
        _with_the_rest(asked.message, rest) if rest else asked.message,
        asked.place,
        asked.entrant,
        advice=msg(
            "If so, say it in the rules: same = [{spellings}].",
            spellings=json.dumps(spellings[0], ensure_ascii=False),
        ),
        answers=tuple(answers),
    )

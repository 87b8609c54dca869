"""Asks whether two spellings are one entrant."""

import json
from collections.abc import Callable

import polars as pl

from core.base.answers import Accept, AddToRule, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion
from core.base.messages import msg
from core.base.names import fold
from core.base.problems import Problem
from core.values.text import is_ascii

_ACCENTS = "[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655]"
"""Not every combining mark: those of Japanese, Thai and the scripts of India make other letters."""
_STROKED = {"ł": "l", "ø": "o", "đ": "d", "ħ": "h"}
_NUMBER = r"(?:^\.)?\d+(?:\.\d+)*"


def without_accents(forms: pl.Series) -> pl.Series:
    """`forms` are folded."""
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


def suspect_look_alike(shown: str, other: str, question: Callable[[], Problem]) -> Suspicion:
    """If they are the same, `shown` is the spelling that stays."""

    def describe(_: object) -> Doubt:
        asked = question()
        return Doubt(
            asked.message,
            asked.place,
            asked.entrant,
            advice=msg(
                "If so, say it in the rules: same = [{spellings}].",
                spellings=json.dumps([shown, other], ensure_ascii=False),
            ),
            answers=(
                answer(msg("The same"), AddToRule(("same",), [shown, other])),
                answer(msg("Different"), Accept()),
            ),
        )

    subject = "\n".join(["spellings", *sorted([fold(shown), fold(other)])])
    return Suspicion(DoubtKind.LOOK_ALIKE, [subject], describe)

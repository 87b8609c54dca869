"""A doubt is a fault that has answers. The command line and the window show the same one.

Whoever finds one reports a `Suspicion`, without knowing what was answered before. `sift` then
leaves out the subjects that were, and has a `Doubt` made of the rest.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from core.base.doubt_kinds import DoubtKind
from core.base.frozen import Frozen
from core.base.messages import Message, excerpt, msg, some_things
from core.base.problems import Problem

if TYPE_CHECKING:
    from core.base.answers import Answer

NAMED = 5
"""How many of its subjects a doubt's sentence names."""
UNANSWERED = msg("The result is provisional. First answer the questions at the foot of the window.")


class Doubt(Problem, kw_only=True):
    """Its `message` is a question that a teacher understands, with no flag or key in it."""

    answers: "tuple[Answer, ...]"
    advice: Message | None = None
    """For the command line: the flags and keys that answer it, apart from `--accept`."""
    kind: DoubtKind | None = None
    subjects: tuple[str, ...] = ()
    """`sift` fills in these two, from the suspicion."""

    def __str__(self) -> str:
        if self.kind is None:
            return f"{super().__str__()} Open the project in the window, and answer it there."
        parts = [super().__str__(), self.advice, f"To take it as it is: --accept {self.kind}."]
        return " ".join(str(part) for part in parts if part)


class Suspicion(Frozen):
    """The things that are in doubt for one cause, and so are answered together."""

    kind: DoubtKind | None
    subjects: Sequence[str]
    """What an answer covers: a text for each row or value, which outlives a rename and a reload."""
    describe: Callable[[Sequence[int]], Doubt]
    """Makes the doubt, given the positions of the subjects that are still open."""


def token(kind: DoubtKind | None, subject: str) -> str:
    """What a project keeps of an accepted subject. It is a digest, and so quotes no cell."""
    text = f"{kind or ''}\n{subject}"
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def tokens(doubt: Doubt | Suspicion) -> frozenset[str]:
    return frozenset(token(doubt.kind, subject) for subject in doubt.subjects)


def sift(suspicions: Iterable[Suspicion], accepted: Collection[str]) -> list[Doubt]:
    """The open doubts. `accepted` has tokens, and the names of kinds that are accepted whole."""
    doubts = []
    asked: set[tuple[DoubtKind | None, str]] = set()
    for suspicion in suspicions:
        kind = suspicion.kind
        subjects = suspicion.subjects
        if kind in accepted:
            continue
        positions = []
        for position, subject in enumerate(subjects):
            is_accepted = bool(accepted) and token(kind, subject) in accepted
            if not is_accepted and (kind, subject) not in asked:
                positions.append(position)
        if positions:
            still_open = tuple(subjects[position] for position in positions)
            asked.update((kind, subject) for subject in still_open)
            doubts.append(replace(suspicion.describe(positions), kind=kind, subjects=still_open))
    return doubts


def quoted(texts: Iterable[object], total: int) -> list[object]:
    """The first few of the users' texts in quotes, and a count of the rest."""
    first = islice(texts, NAMED)
    return some_things([msg("“{text}”", text=excerpt(text)) for text in first], total)

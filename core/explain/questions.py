"""How each question of a quiz was answered, and how well it tells the best from the worst.

This is Kelley's index of discrimination: the share of the best 27% who got a question right, less
that of the worst 27%. Each of those groups is exactly 27% of the candidates. Those who tie at its
edge share the room that is left equally, so no row's position decides who is in it.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import polars as pl

from core.base.progress import checkpoint
from core.rules.answer_key import Question, Version
from core.rules.model import Rules, Score
from core.standings.answer_cells import answer_cells
from core.standings.marking import Marker, Verdict, sitters
from core.standings.standing import Standing
from core.values.answers import plain_answer

GROUP_SHARE = Fraction(27, 100)


@dataclass(frozen=True)
class Tally:
    """How many gave an answer, and what share of the best and of the worst did."""

    count: int = 0
    of_best: Fraction = Fraction(0)
    of_worst: Fraction = Fraction(0)
    among_best: int = 0
    """How many of them are among the best, wholly or in part."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.count + other.count,
            self.of_best + other.of_best,
            self.of_worst + other.of_worst,
            self.among_best + other.among_best,
        )


@dataclass(frozen=True)
class Answer:
    """One answer, in its commonest spelling. The text of a blank is ''."""

    text: str
    verdict: Verdict
    tally: Tally


@dataclass(frozen=True)
class Analysis:
    """One question's figures. They go by its key, even while it is taken out."""

    question: Question
    answers: tuple[Answer, ...]
    """The commonest first."""
    right: Tally
    sitters: int

    @property
    def share_right(self) -> Fraction | None:
        if not (self.question.has_key and self.sitters):
            return None
        return Fraction(self.right.count, self.sitters)

    @property
    def separation(self) -> Fraction | None:
        """From -1 to 1."""
        return None if self.share_right is None else self.right.of_best - self.right.of_worst

    @property
    def rival(self) -> Answer | None:
        """The wrong answer that most of the best agree on. One alone agrees with nobody."""
        for answer in self.answers_of_the_best:
            if answer.tally.of_best > Fraction(1, 2) and answer.tally.among_best > 1:
                return answer
        return None

    @property
    def is_reversed(self) -> bool:
        """Whether the best do worse on it than the worst."""
        return (self.separation or 0) < 0

    @property
    def is_suspect(self) -> bool:
        """Whether it counts, though the answers of the best speak against its key."""
        return self.question.counts == "usual" and (self.is_reversed or self.rival is not None)

    @property
    def answers_of_the_best(self) -> list[Answer]:
        """The wrong answer that the best gave most often, or those that tie for it."""
        wrong = [answer for answer in self.answers if answer.verdict is Verdict.WRONG]
        most = max((answer.tally.of_best for answer in wrong), default=0)
        return [answer for answer in wrong if most and answer.tally.of_best == most]


@dataclass(frozen=True, eq=False)
class _Group:
    """The best or the worst."""

    is_inside: pl.Series
    is_at_edge: pl.Series
    size: Fraction
    part_at_edge: Fraction
    """How much of each of those at its edge is in it."""

    def share(self, inside: int, at_edge: int) -> Fraction:
        return (inside + at_edge * self.part_at_edge) / self.size


def _group(marks: pl.Series, is_best: bool) -> _Group:
    size = GROUP_SHARE * len(marks)
    edge = marks.sort(descending=is_best)[int(size)]
    is_inside = marks > edge if is_best else marks < edge
    is_at_edge = marks == edge
    part = (size - int(is_inside.sum())) / int(is_at_edge.sum())
    return _Group(is_inside, is_at_edge, size, part)


def _tallies(cells: pl.Series, best: _Group, worst: _Group) -> list[tuple[object, Tally]]:
    """For each spelling, the commonest first."""
    table = pl.DataFrame(
        {
            "cell": cells,
            "best": best.is_inside,
            "best edge": best.is_at_edge,
            "worst": worst.is_inside,
            "worst edge": worst.is_at_edge,
        }
    )
    counts = table.group_by("cell").agg(pl.len(), pl.all().sum())
    tallies = []
    for cell, count, *in_groups in counts.sort("len", "cell", descending=[True, False]).rows():
        in_best = in_groups[:2]
        tally = Tally(count, best.share(*in_best), worst.share(*in_groups[2:]), sum(in_best))
        tallies.append((cell, tally))
    return tallies


def _analysis(
    question: Question, tallies: Sequence[tuple[object, Tally]], rules: Rules
) -> Analysis:
    marker = Marker(question, rules)
    spellings: dict[str, tuple[str, Verdict]] = {}
    totals: dict[str, Tally] = defaultdict(Tally)
    for cell, tally in tallies:
        verdict = marker.verdict(cell)
        text = "" if verdict is Verdict.BLANK else str(cell)
        spellings.setdefault(plain_answer(text), (text, verdict))
        totals[plain_answer(text)] += tally
    answers = [Answer(*spellings[plain], tally) for plain, tally in totals.items()]
    answers.sort(key=lambda answer: -answer.tally.count)
    right = sum((answer.tally for answer in answers if answer.verdict is Verdict.RIGHT), Tally())
    return Analysis(question, tuple(answers), right, sum(tally.count for _, tally in tallies))


def analyse(standing: Standing, score: Score, version: Version) -> list[Analysis]:
    """Over the ranked entrants who sat this version. The best are those with most of its marks."""
    rows = (standing.ranked & sitters(standing.frame, version)).arg_true()
    if rows.is_empty():
        return [Analysis(question, (), Tally(), 0) for question in version.questions]
    marks = standing.scores[score.name].gather(rows).sortable().rank("dense")
    best = _group(marks, is_best=True)
    worst = _group(marks, is_best=False)
    rules = standing.all_rules
    analyses = []
    for question in version.questions:
        checkpoint()
        cells = answer_cells(standing.frame, question.column, rules.decimal_mark).gather(rows)
        analyses.append(_analysis(question, _tallies(cells, best, worst), rules))
    return analyses

"""Seeded rosters, clean and dressed in rows that are nobody, and a quick way to read them."""

import statistics
from dataclasses import dataclass
from pathlib import Path

from core.readers.document import Document
from core.readers.source import Source
from core.readers.table import ReadOptions

GIVEN = "Ada Ben Cai Dee Eli Fay Gus Hana Ivo Jun Kai Lea Mio Noa Oli Pia Rui Sia Teo Uma".split()
FAMILY = ["", " Oak", " Elm", " Ash", " Birch", " Kim", " Kim 2"]
NAMES = [given + family for given in GIVEN for family in FAMILY]
NAMES += ["Max", "Min", "Sum", "Media", "Mean Sok", "Max Oak", "김가온", "Вера", "Ёлкин", "张一"]
SUMMARIES = {
    "Razem": sum,
    "Yhteensä": sum,
    "Toplam 7A": sum,
    "Total": sum,
    "Total for year 7": sum,
    "Keskiarvo": statistics.mean,
    "Ortalama": statistics.mean,
    "Average": statistics.mean,
    "Korkein": max,
    "Highest": max,
    "Alin": min,
}
KNOWN = {"Total", "Total for year 7", "Average", "Highest"}
NOTES = ["Signed: ______", "Page 1 of 2", "```", "Wydrukowano 2026-05-01"]


@dataclass
class Roster:
    """`leading` headers stand before the name, and `trailing` ones between it and the marks."""

    leading: list
    name: str
    trailing: list
    most: int
    rows: list
    marks: list

    @property
    def header(self):
        subjects = [f"q{at}" for at in range(1, len(self.marks[0]) + 1)]
        return [*self.leading, self.name, *self.trailing, *subjects]

    def other_row(self, label, figures):
        return [*[""] * len(self.leading), label, *[""] * len(self.trailing), *figures]


def clean_roster(rng, fewest=2, scales=(7, 10, 20, 50, 100)):
    count, width, most = rng.randint(fewest, 40), rng.randint(1, 6), rng.choice(scales)
    absent, word = rng.choice([0, 0, 0.1]), rng.choice(["", "abs"])
    marks = []
    for _ in range(count):
        row = [word if rng.random() < absent else rng.randint(0, most) for _ in range(width)]
        marks.append([word] * width if rng.random() < absent / 2 else row)
    leading = rng.choice([[], [], ["No"], ["id"]])
    trailing = rng.choice([[], [], ["Class"]])
    ids = range(1, count + 1) if leading == ["No"] else rng.sample(range(1000, 9999), count)
    rows = []
    for at, name in enumerate(rng.sample(NAMES, count)):
        group = [rng.choice(["7A", "7B"])] * len(trailing)
        rows.append([*[ids[at]] * len(leading), name, *group, *marks[at]])
    return Roster(leading, rng.choice(["Name", "Oppilas"]), trailing, most, rows, marks)


def _full_names(rng, count):
    return rng.sample([given + family for given in GIVEN for family in FAMILY[1:6]], count)


def _unless_missing(rng, cell):
    return "" if rng.random() < 0.12 else cell


def _cell(rng, column):
    cells = {
        "id": lambda: _unless_missing(rng, rng.randint(1000, 9999)),
        "club": lambda: _unless_missing(rng, rng.choice(["North", "South", "East", "Hill"])),
        "email": lambda: _unless_missing(rng, f"{rng.choice(GIVEN)}.{rng.choice(GIVEN)}@x.org"),
        "exam": lambda: rng.randint(30, 100),
        "essay": lambda: rng.randint(0, 100),
        "quiz": lambda: rng.randint(0, 20),
        "oral": lambda: rng.randint(0, 10),
        "retake": lambda: _unless_missing(rng, rng.randint(30, 100)),
        "halves": lambda: rng.randint(8, 18) + rng.choice([0] * 9 + [0.5]),
        "chess": lambda: rng.randint(0, 10) / 2,
        "votes": lambda: int(3 * rng.paretovariate(1)),
        "raised": lambda: f"${rng.randint(5, 200)}",
        "time": lambda: f"{rng.randint(1, 3)}:{rng.randint(0, 59):02}",
    }
    return cells[column]()


SHAPES = [
    "name club exam",
    "id name exam",
    "id name quiz",
    "id name exam essay",
    "name email quiz",
    "name club retake",
    "name exam essay",
    "name quiz oral",
    "name halves",
    "name chess",
    "name votes",
    "name raised",
    "name time",
]


def everyday_rows(rng, shape, is_sorted, has_full_names=True):
    """With its header. Ids, clubs and addresses are sometimes missing."""
    header, count = shape.split(), rng.randint(5, 20)
    names = _full_names(rng, count) if has_full_names else rng.sample(GIVEN, count)
    rows = [[name if one == "name" else _cell(rng, one) for one in header] for name in names]
    if is_sorted:
        marks = slice(header.index("name") + 1, None)
        rows.sort(key=lambda row: -sum(cell for cell in row[marks] if not isinstance(cell, str)))
    return [header, *rows]


def clean_matches(rng):
    sides = rng.sample(NAMES, rng.randint(3, 10))
    rows = [["home", "away", "for", "against"]]
    for _ in range(rng.randint(2, 40)):
        rows.append([*rng.sample(sides, 2), rng.randint(0, 4), rng.randint(0, 4)])
    return rows


def summary_row(roster, label, marks):
    figures = []
    for column in zip(*marks, strict=True):
        numbers = [mark for mark in column if isinstance(mark, int)]
        figures.append(f"{SUMMARIES[label](numbers):.4g}" if numbers else "")
    return roster.other_row(label, figures)


def dressed_rows(rng, roster):
    """Only what can be told from a pupil at all.

    In a roster of names and marks alone, a row with an unknown label and the highest marks, or a
    whole mean, is just what a good or a middling pupil has. Small marks are like that anywhere.
    """
    has_gaps = bool(roster.leading) and len(roster.marks[0]) > 1
    sums = [label for label, figure in SUMMARIES.items() if figure is sum]
    labels = [label for label in SUMMARIES if has_gaps or label in KNOWN or label in sums]
    rows = []
    if rng.random() < 0.3:
        label = rng.choice(["Out of", "Max", *["Pisteet"] * bool(roster.leading)])
        rows.append(roster.other_row(label, [roster.most] * len(roster.marks[0])))
    if rng.random() < 0.1:
        rows.append(summary_row(roster, rng.choice(sums), roster.marks))
    count = len(roster.rows)
    if count >= 10 and rng.random() < 0.4:
        cut, label = rng.randint(5, count - 5), rng.choice(sums)
        for block in (slice(cut), slice(cut, None)):
            rows += [*roster.rows[block], summary_row(roster, label, roster.marks[block])]
            rows += [[]] * rng.randint(0, 1)
    else:
        rows += [*roster.rows, *[[]] * rng.randint(0, 1)]
    for label in rng.sample(labels, rng.randint(0, min(6, len(labels)))):
        rows.append(summary_row(roster, label, roster.marks))
    return rows + [[note] for note in rng.sample(NOTES, rng.randint(0, 2))]


def as_csv(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def read_rows(rows):
    Path("in.csv").write_text(as_csv(rows), "utf-8")
    options = ReadOptions(separator=",")
    [reading] = Document(Source.of("in.csv"), options).read(None)
    return reading.table

"""Clean rosters are not asked about their header, and others are, with rules and without."""

import random

import pytest

from core.base.doubt_kinds import DoubtKind
from core.readers.document import Document
from core.readers.source import Source
from core.readers.table import ReadOptions
from core.rules.parse import parse_rules

SYLLABLES = "ka lo mi ren ta vu sel dor ni pa gu zo".split()
NAME_HEADERS = ["Name", "Pupil", "ФИО", "이름", "Nimi", "Nama Siswa", "Öğrenci", "Jméno"]
SUBJECTS = ["Maths", "Art", "Fizik", "Sejarah", "Long Jump", "Kemia", "국어", "Музыка", "Latin"]
MARK_HEADERS = {
    "subjects": lambda rng, n: rng.sample(SUBJECTS, n),
    "codes": lambda rng, n: [f"Q{at + 1}" for at in range(n)],
    "years": lambda rng, n: [str(2019 + at) for at in range(n)],
    "tasks": lambda rng, n: [str(at + 1) for at in range(max(n, 3))],
    "parts": lambda rng, n: [f"{at // 2 + 1}.{at % 2 + 1}" for at in range(max(n, 3))],
    "dates": lambda rng, n: [f"2026-09-{at * 3 + 10}" for at in range(n)],
    "days": lambda rng, n: [f"{at * 3 + 10}.09" for at in range(n)],
}


def people(rng, count):
    words, names = rng.choice([1, 2]), set()
    while len(names) < count:
        names.add(" ".join("".join(rng.sample(SYLLABLES, 3)).title() for _ in range(words)))
    return rng.sample(sorted(names), count)


def roster(rng, kind, least=2):
    """The header, the rows, and the header of the last mark."""
    names = people(rng, rng.choice([least, 5, 12, 30]))
    columns = [[rng.choice(NAME_HEADERS), *names]]
    if rng.random() < 0.3:
        columns.insert(0, [rng.choice(["No", "Sıra"]), *map(str, range(1, len(names) + 1))])
    if rng.random() < 0.4:
        columns.append([rng.choice(["Class", "Luokka"]), *rng.choices(["7A", "7B"], k=len(names))])
    if kind == "text":
        columns.append(["Kerho", *rng.choices(["Chess", "Art", "Judo"], k=len(names))])
    else:
        most = rng.choice([5, 7, 20, 100])
        for header in MARK_HEADERS[kind](rng, rng.randint(1, 6)):
            marks = [str(rng.randint(0, most)) for _ in names]
            columns.append([header, *(mark if rng.random() > 0.03 else "abs" for mark in marks)])
    header, *rows = map(list, zip(*columns, strict=True))
    return header, rows


def is_asked(rows, key=None):
    text = "".join(",".join(row) + "\n" for row in rows)
    rules = key and parse_rules(f"format = 1\norder = ['[{key}] desc']", "rules")
    document = Document(Source("in.csv", None, text.encode()), ReadOptions(encoding="utf-8"))
    unsettled = document.unsettled_header(document.header(rules), rules)
    return any(one.kind is DoubtKind.HEADER for one in unsettled)


@pytest.mark.parametrize("kind", [*MARK_HEADERS, "text"])
def test_a_clean_roster_is_not_asked(kind):
    rng, asked = random.Random(kind), []
    for _ in range(150):
        header, rows = roster(rng, kind)
        above = rng.choice([[], [], [["Results of 2026"]]])
        if kind in ("tasks", "codes") and rng.random() < 0.3:
            first = next(at for at, name in enumerate(header) if name in ("1", "Q1"))
            above = [[*header[:first], "Tehtävä", *[""] * (len(header) - first - 1)]]
            header = [*[""] * first, *header[first:]]
        for key in (None, header[-1]):
            if is_asked([*above, header, *rows], key):
                asked.append((key, above, header, rows[:3]))
    assert len(asked) <= 1, asked  # an absentee just under an unknown word and one lone figure


def test_a_roster_with_no_header_is_asked():
    rng, missed = random.Random(1), []
    for _ in range(400):
        _, rows = roster(rng, "subjects", least=4)
        if not (is_asked(rows) and is_asked(rows, "Maths")):
            missed.append(rows[:4])
    # Only a lone mark that is a word, or marks of just 1, 2, 3, cannot be told from a header.
    assert [rows for rows in missed if "abs" not in rows[0] and rows[0][-3:] != list("123")] == []
    assert len(missed) <= 4


def test_a_sideways_roster_is_asked_under_its_rules():
    rng = random.Random(2)
    for _ in range(300):
        header, rows = roster(rng, rng.choice(["subjects", "codes", "text"]), least=3)
        turned = list(map(list, zip(header, *rows, strict=True)))
        assert is_asked(turned, header[-1]), turned


@pytest.mark.parametrize(
    "text",
    [
        "Nimi,Ada,Ben,Cai,Dee\nKoe 1,3,5,4,2\nKoe 2,4,5,2,1",
        "Name,Ada,Ben\n2026-09-01,3,4\n2026-09-08,5,4",
        "Name,Ada,Ben\nClass,7A,7B\nMaths,4,5",
        "Name,Ada Oak,Ben Elm,Cai Ash\nMaths,3,5,4\nArt,4,5,2\nLatin,1,1,2\nMusic,3,3,3",
        "Name,Ada,Ben,Cai,Dee\nScore,3,5,4,2",
        "Nimi,Ada,Ben,Cai,Dee\nKemia,3,5,4,2\nArvosana,B,A,C,D",
    ],
)
def test_a_sideways_roster_is_noticed_with_no_rules(text):
    assert is_asked([line.split(",") for line in text.splitlines()])

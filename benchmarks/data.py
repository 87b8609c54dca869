"""Seeded, made-up rosters. Run as: python -m benchmarks.data KIND PATH SIZE..."""

import sys
from pathlib import Path
from string import ascii_letters

import numpy as np
import polars as pl

rng = np.random.default_rng(2026)


def _labels(prefix: str, values: object) -> pl.Series:
    return prefix + pl.Series(np.asarray(values)).cast(pl.String).str.zfill(4)


def students(path: Path, rows: int, is_faulty: int = 0) -> None:
    """Names of 3 to 10 random letters, and marks from 1 to 100."""
    alphabet = np.frombuffer(ascii_letters.encode(), np.uint8)
    letters = alphabet[rng.integers(0, 52, (rows, 10), np.uint8)]
    letters[np.arange(10) >= rng.integers(3, 11, (rows, 1))] = 0
    names = pl.Series(letters.view("S10").ravel()).cast(pl.String)
    frame = pl.DataFrame({"name": names, **{mark: rng.integers(1, 101, rows) for mark in "kem"}})
    if is_faulty:
        frame = frame.with_columns(e=pl.col("e").cast(pl.String) + "x1")
    with path.open("wb") as stream:
        stream.write(f"{rows}\n".encode())
        stream.flush()
        frame.write_csv(stream, separator=" ", include_header=False)


def exam(path: Path, rows: int, groups: int) -> None:
    marks = {
        name: rng.normal(600, 150, rows).clip(0, 1000).round() / 10
        for name in ("exam", "essay", "oral")
    }
    pl.DataFrame(
        {
            "id": rng.permutation(rows) + 1,
            "region": _labels("R", rng.integers(0, groups, rows)),
            "school": _labels("S", rng.integers(0, 2000, rows)),
            **marks,
        }
    ).write_csv(path)


def wide(path: Path, rows: int, columns: int) -> None:
    pl.DataFrame({f"c{index}": rng.integers(0, 101, rows) for index in range(columns)}).write_csv(
        path
    )


def results(path: Path, rows: int, people: int) -> None:
    """Several marks for each person, and a school for every fifty people."""
    person = rng.integers(0, people, rows)
    school = rng.integers(0, people // 50, people)[person]
    marks = rng.integers(0, 1001, rows) / 10
    columns = {"person": _labels("P", person), "school": _labels("S", school), "mark": marks}
    pl.DataFrame(columns).write_csv(path)


def _random_words(count: int) -> list[str]:
    return ["".join(rng.choice(list("aeioulmnrstkd"), 7)) for _ in range(count)]


def misspelt(path: Path, rows: int, turn: int) -> None:
    """The same random names in each turn, but in turn 1 reversed and with a letter more."""
    first_names = _random_words(rows)
    surnames = _random_words(rows)
    pairs = zip(first_names, surnames, strict=True)
    if turn == 0:
        names = [f"{first} {last}" for first, last in pairs]
    else:
        names = [f"{last}y {first}" for first, last in pairs]
    mark = "a" if turn == 0 else "b"
    pl.DataFrame({"name": names, mark: rng.integers(0, 100, rows)}).write_csv(path)


def quotas(path: Path, rows: int) -> None:
    """Those whom the minimums need score lower, so taking the best first gets stuck."""
    school = rng.zipf(1.15, rows) % 2000
    region = rng.integers(0, 20, rows)
    is_junior = rng.random(rows) < np.where(school < 300, 0.15, 0)
    merit = rng.normal(0, 1, rows) - is_junior * 1.5 - region / 8 - school / 600
    pl.DataFrame(
        {
            "school": _labels("S", school),
            "region": _labels("R", region),
            "junior": np.where(is_junior, "yes", "no"),
            "merit": merit.argsort().argsort(),
        }
    ).write_csv(path)


def choices(path: Path, rows: int, teams: int, count: int) -> None:
    """No two have the same mark, and some teams are wanted far more than others."""
    popular = (rng.random(rows) ** 2 * teams).astype(int)
    steps = rng.integers(1, max(2, teams // count), (rows, count))
    picks = (popular[:, None] + steps.cumsum(1) - steps[:, :1]) % teams
    columns = {f"c{index}": _labels("T", picks[:, index]) for index in range(count)}
    pl.DataFrame({"mark": rng.permutation(rows), **columns}).write_csv(path)


def options(path: Path, rows: int, teams: int) -> None:
    """Five choices each, some far more popular than others. One in 25 gave no answer."""
    appeal = 1 / rng.permutation(np.arange(1, teams + 1))
    picks = [rng.choice(teams, 5, replace=False, p=appeal / appeal.sum()) for _ in range(rows)]
    wishes = [";".join(f"T{team:04}" for team in five) for five in picks]
    answers = np.where(rng.random(rows) < 1 / 25, "", wishes)
    pl.DataFrame({"id": np.arange(rows), "wishes": answers}).write_csv(path)


def year(path: Path, rows: int) -> None:
    """Three related marks, two categories, 20 pairs to keep apart, and three random friends."""
    ability = rng.normal(0, 1, rows)
    marks = {n: (65 + 9 * ability + rng.normal(0, 9, rows)).round().astype(int) for n in "abc"}
    friends = [(index + 1 + rng.choice(rows - 1, 3, replace=False)) % rows for index in range(rows)]
    pl.DataFrame(
        {
            "id": [f"P{index}" for index in range(rows)],
            **marks,
            "sex": rng.choice(["F", "M"], rows),
            "old": _labels("C", rng.integers(0, 4, rows)),
            "apart": [f"pair{index // 2}" if index < 40 else None for index in range(rows)],
            "friends": [";".join(f"P{friend}" for friend in three) for three in friends],
        }
    ).write_csv(path)


def readings(path: Path, rows: int, readers: int, each: int) -> None:
    """Three criteria, marked by `each` of the readers, some of whom are harsh."""
    applicant = np.arange(rows) // each
    count = applicant[-1] + 1
    steps = rng.integers(1, max(2, readers // each), (count, each)).cumsum(1)
    reader = ((rng.integers(0, readers, (count, 1)) + steps) % readers).ravel()[:rows]
    level = rng.normal(60, 10, count)[applicant] + rng.normal(0, 5, readers)[reader]
    marks = {name: rng.normal(level, 4).astype(int) for name in ("merit", "plan", "impact")}
    names = {"applicant": _labels("A", applicant), "reader": _labels("R", reader)}
    pl.DataFrame({**names, **marks}).write_csv(path)


def answers(path: Path, rows: int, questions: int) -> None:
    """A row with the key, and then sheets of letters, of which one in thirty is left blank."""
    key = rng.integers(0, 5, questions)
    knows = rng.random((rows, questions)) < rng.uniform(0.2, 0.9, (rows, 1))
    given = np.where(knows, key, rng.integers(0, 5, (rows, questions)))
    given[rng.random((rows, questions)) < 1 / 30] = 5
    letters = pl.Series([*"ABCDE", None])
    sheets = np.vstack([key, given])
    columns = {f"q{number + 1}": letters.gather(sheets[:, number]) for number in range(questions)}
    ids = pl.concat([pl.Series(["KEY"]), _labels("S", np.arange(rows) + 100_000)])
    pl.DataFrame({"id": ids, **columns}).write_csv(path)


def contest(path: Path, rows: int) -> None:
    """Six problems, each marked from 0 to 7, in three year groups."""
    ability = rng.normal(3.2, 1.3, rows)
    marks = {f"p{n}": rng.normal(ability, 2).round().clip(0, 7).astype(int) for n in range(1, 7)}
    about = {
        "name": _labels("Contestant ", np.arange(rows)),
        "year": rng.integers(9, 12, rows),
        "school": _labels("S", rng.integers(0, rows // 10, rows)),
    }
    pl.DataFrame({**about, **marks}).write_csv(path)


def _credits_of(courses: pl.Series) -> pl.Series:
    return (courses % 11 + 1) / 2


def course_credits(path: Path, courses: int) -> None:
    numbers = pl.Series(np.arange(courses))
    columns = {"course": _labels("Course ", numbers), "credits": _credits_of(numbers)}
    pl.DataFrame(columns).write_csv(path)


def enrolments(path: Path, rows: int, courses: int, has_credits: int) -> None:
    """A row for each course that somebody took, with or without that course's credits."""
    numbers = pl.Series(rng.integers(0, courses, rows))
    columns = {"id": np.arange(rows) + 1, "course": _labels("Course ", numbers)}
    frame = pl.DataFrame({**columns, "points": rng.integers(0, 11, rows)})
    (frame.with_columns(credits=_credits_of(numbers)) if has_credits else frame).write_csv(path)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]), *map(int, sys.argv[3:]))

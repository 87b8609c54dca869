"""Small inputs of awkward shapes, beside a run on one small file. The data is made up."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.commands import CUTLINE
from benchmarks.timing import Bench, Command, line, table, verdict

PUPILS = 30
FILES = 80
SHEETS = 120
MARKS = 10
COLUMNS = 600
SEATS = 40
_SYLLABLES = ("ka", "mi", "ro", "su", "be", "na", "to", "li", "ver", "dan", "sho", "pel", "gru")
_CAPS = ", ".join(f"{{ count = 1, per = '{name}' }}" for name in "abc")
_BY_MARK = "format = 1\norder = ['m0 desc']\n"
_QUOTAS = f"{_BY_MARK}team = [{{ name = 'Team', size = {SEATS}, at_most = [{_CAPS}] }}]\n"

Rows = Iterable[Sequence[object]]
rng = random.Random(2026)


def _names(count: int) -> list[str]:
    def word() -> str:
        return "".join(rng.choices(_SYLLABLES, k=4)).title()

    return [f"{word()} {word()}" for _ in range(count)]


def _with_marks(names: Sequence[str], marks: int) -> Rows:
    return ([name, *(rng.randint(20, 100) for _ in range(marks))] for name in names)


def _csv(path: Path, header: Sequence[str], rows: Rows) -> Path:
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in [header, *rows]), "utf-8")
    return path


def _workbook(path: Path) -> Path:
    import xlsxwriter

    with xlsxwriter.Workbook(path) as book:
        for number in range(SHEETS):
            sheet = book.add_worksheet(f"Class {number + 1}")
            sheet.write_row(0, 0, ["name", *(f"m{mark}" for mark in range(MARKS))])
            for row, cells in enumerate(_with_marks(_names(PUPILS), MARKS), 1):
                sheet.write_row(row, 0, cells)
    return path


def _by_total(marks: int, key: str = "") -> str:
    total = f"sum({', '.join(f'm{mark}' for mark in range(marks))})"
    rules = f"order = ['total desc']\nscore = [{{ name = 'total', formula = '{total}' }}]\n"
    return f"format = 1\n{key}\n{rules}"


def _crossing(path: Path) -> Path:
    """Each of three columns has just as many values as the team has seats."""
    names = enumerate(_names(20 * SEATS))
    rows = ([name, mark, *(f"v{rng.randrange(SEATS)}" for _ in "abc")] for mark, name in names)
    return _csv(path, ["name", "m0", "a", "b", "c"], rows)


def corners(bench: Bench, largest: int) -> None:
    folder = bench.folder
    pupils = _names(PUPILS)
    tests = []
    classes = []
    for number in range(FILES):
        test = _with_marks(rng.sample(pupils, PUPILS), 1)
        tests.append(_csv(folder / f"test-{number}.csv", ["name", f"m{number}"], test))
        others = _with_marks(_names(PUPILS), 1)
        classes.append(_csv(folder / f"class-{number}.csv", ["name", "m0"], others))
    header = ["name", "m0", *["mark"] * COLUMNS]
    wide = _csv(folder / "wide.csv", header, _with_marks(pupils, 1 + COLUMNS))

    def ranking(rules: str, *inputs: str | Path) -> Command:
        return [*CUTLINE, *inputs, "--rules", bench.rules(rules), "--format", "csv"]

    sheets = ranking(_by_total(MARKS), _workbook(folder / "classes.xlsx"), "--all-sheets")
    work: dict[str, tuple[Command, int | None]] = {
        f"One file of {PUPILS} pupils": (ranking(_BY_MARK, tests[0]), None),
        f"{FILES} files merged by name": (ranking(_by_total(FILES, "key = 'name'"), *tests), 6),
        f"{FILES} files appended": (ranking(_BY_MARK, *classes), 6),
        f"{SHEETS} sheets with {MARKS} marks": (sheets, 4),
        f"{COLUMNS} columns of one name": (ranking(_BY_MARK, wide), None),
        f"{SEATS} seats under three tight quotas": (
            ranking(_QUOTAS, _crossing(folder / "crossing.csv")),
            None,
        ),
    }
    timings = bench.side_by_side({title: command for title, (command, _) in work.items()})
    one_file = next(iter(timings.values())).seconds
    table("Work", "Seconds", "Times one file", "Target")
    for title, (_, most) in work.items():
        times = timings[title].seconds / one_file
        target = f"at most {most} times: {verdict(times <= most)}" if most else ""
        line(title, f"{timings[title].seconds:.2f}", f"{times:.1f}", target)

"""The files of a made-up school, written into the current folder."""

import random
from pathlib import Path

import xlsxwriter

CLASSES = {
    "7A": ["Ada Oak", "Ben Hazel", "Cora Rowan", "Dan Larch", "Elif Cedar", "Finn Maple"],
    "7B": ["Gita Birch", "Hugo Alder", "Ines Willow", "John Aspen", "Kira Holly", "Leo Pine"],
    "7C": ["Mina Sorrel", "Noah Linden", "Olga Yew", "Pia Juniper", "Ravi Elm", "Sam Beech"],
}
PUPILS = [pupil for pupils in CLASSES.values() for pupil in pupils]
AUTUMN = {"Maths": (100, 2), "English": (100, 2), "Science": (80, 1), "PE": (20, 1)}
"""Each subject's highest mark and weight."""
SPRING = {"Mathematics": (100, 2), "English": (100, 2), "Science": (60, 1), "PE": (20, 1),
          "Music": (40, 1)}  # fmt: skip
_MISSING = {("Ben Hazel", "PE"): "exempt", ("Hugo Alder", "Science"): "abs"}


def _mark(pupil: str, subject: str, highest: int) -> int | str:
    """A pupil does about as well in every subject, and the same in every run."""
    if (pupil, subject) in _MISSING:
        return _MISSING[pupil, subject]
    ability = random.Random(pupil).uniform(0.5, 0.88)
    luck = random.Random(pupil + subject).uniform(-0.12, 0.12)
    return round(highest * (ability + luck))


def write_term(name: str, subjects: dict[str, tuple[int, int]]) -> str:
    """A workbook with a sheet for each class, and rows around the pupils that are nobody."""
    with xlsxwriter.Workbook(name) as book:
        for class_name, pupils in CLASSES.items():
            rows: list[list[int | str]] = [
                [f"Made-up School, {class_name}"],
                ["Pupil", *subjects],
                ["Max marks", *(highest for highest, _ in subjects.values())],
                ["Weight", *(weight for _, weight in subjects.values())],
            ]
            for pupil in pupils:
                marks = [_mark(pupil, subject, most) for subject, (most, _) in subjects.items()]
                rows.append([pupil, *marks])
            sheet = book.add_worksheet(class_name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return name


def write_lines(name: str, *lines: str) -> str:
    Path(name).write_text("\n".join(lines) + "\n", "utf-8")
    return name


def write_choices() -> str:
    """One pupil has misspelt a club."""
    lines = ["Pupil,Average,Choice 1,Choice 2"]
    for pupil in PUPILS:
        clubs = random.Random(pupil).sample(["Art", "Band", "Chess"], 2)
        lines.append(f"{pupil},{_mark(pupil, 'Average', 100)},{','.join(clubs)}")
    lines[-1] = "Sam Beech,58,Bnad,Art"
    return write_lines("clubs.csv", *lines)


def write_year_group() -> str:
    lines = ["Pupil,Sex,Average,Friend"]
    for number, pupil in enumerate(PUPILS):
        friend = PUPILS[(number + 9) % len(PUPILS)]
        lines.append(f"{pupil},{'FM'[number % 2]},{_mark(pupil, 'Average', 100)},{friend}")
    return write_lines("year-group.csv", *lines)

"""The scene of the how-to page on quizzes, with a made-up form's export."""

import random

from tools.pictures import school
from tools.pictures.teacher import Teacher

QUESTIONS = {
    "Which planet is the largest?": ["Jupiter", "Saturn", "Earth"],
    "Which gas do plants take in?": ["Carbon dioxide", "Oxygen", "Nitrogen"],
    "Which planet is the hottest?": ["Venus", "Mercury", "Mars"],
    "How many legs has a spider?": ["8", "6", "10"],
    "Which metal is a liquid?": ["Mercury", "Lead", "Tin"],
    "Which is a mammal?": ["Whale", "Shark", "Penguin"],
    "What pulls things down?": ["Gravity", "Friction", "Magnetism"],
    "Which organ pumps blood?": ["Heart", "Liver", "Lung"],
}
"""The right option comes first."""
_MISKEYED = "Which planet is the hottest?"


def _write_export() -> str:
    """The teacher has filled in the form as “Answer key”, and has made one slip."""
    key = [options[name == _MISKEYED] for name, options in QUESTIONS.items()]
    lines = [["Timestamp", "Name", *QUESTIONS], ["2026-10-05 08:30:00", "Answer key", *key]]
    for minute, pupil in enumerate(school.PUPILS, 10):
        luck = random.Random(pupil)
        ability = luck.uniform(0.25, 1)
        answers = [
            options[0 if luck.random() < ability else luck.choice([1, 1, 2])]
            for options in QUESTIONS.values()
        ]
        lines.append([f"2026-10-05 09:{minute}:00", pupil, *answers])
    return school.write_lines("science-quiz.csv", *map(",".join, lines))


def quiz(teacher: Teacher) -> None:
    teacher.open(_write_export())
    if teacher.front is not teacher.window:
        teacher.press("Open")
    teacher.press("Score by an answer key…")
    teacher.snap("answer-key", height=520)
    teacher.press("Add", "Dismiss")
    workspace = teacher.window.workspace
    workspace.charts.show_view("questions")
    workspace.show_tab(workspace.charts)
    teacher.wait()
    workspace.news.dismiss("moved")
    teacher.snap("questions", height=580)
    teacher.press("Accept “Venus” too")

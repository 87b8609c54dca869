"""Makes report cards for made-up pupils, in a process of its own that `cards` times."""

import csv
import random
import sys
from itertools import accumulate
from pathlib import Path

from PySide6.QtGui import QGuiApplication

import core
from core.export.publication import Publication
from core.export.publishing import make_publication
from core.project.publish_options import Layout, PublishOptions
from core.standings.evaluate import evaluate
from gui.platform.language import Language
from gui.publish.cards import pages

_SUBJECTS = {
    "en": ["Maths", "English", "Science", "History", "Geography", "French", "Music", "Art"],
    "ko": ["국어", "수학", "영어", "과학", "사회", "역사", "음악", "미술"],
}
_SYLLABLES = {
    "en": [first + second for first in "bdfghklmnprstvwz" for second in "aeiou"],
    "ko": [chr(ord("가") + 7 * step) for step in range(1_500)],
}
_CLASS_SIZE = 30
_WORDS_IN_A_COMMENT = 50
_RULES = """format = 1
order = ["average desc"]
[[score]]
name = "average"
formula = "mean(SUBJECTS)"
[[score]]
for_each = [QUOTED]
name = "{it} grade"
formula = "step(it, 90, 'A', 80, 'B', 70, 'C', 'D')"
"""


def _write_roster(path: Path, language: str, count: int) -> None:
    chance = random.Random(1)
    syllables = _SYLLABLES[language]
    zipf = list(accumulate(1 / rank for rank in range(1, len(syllables) + 1)))

    def word() -> str:
        """As in a real language, a few syllables are common and most are rare."""
        return "".join(chance.choices(syllables, cum_weights=zipf, k=3))

    def words(how_many: int) -> str:
        return " ".join(word() for _ in range(how_many))

    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream)
        writer.writerow(["Name", "Class", *_SUBJECTS[language], "Attendance", "Comment"])
        for pupil in range(count):
            who = [words(2).title(), f"{pupil // _CLASS_SIZE + 1}A"]
            marks = [chance.randint(40, 100) for _ in _SUBJECTS[language]]
            attendance = f"{chance.randint(100, 120) / 1.2:.13f}%"
            writer.writerow([*who, *marks, attendance, words(_WORDS_IN_A_COMMENT)])


def _publication(folder: Path, language: str, count: int) -> Publication:
    subjects = _SUBJECTS[language]
    text = _RULES.replace("SUBJECTS", ", ".join(subjects))
    rules = folder / "cards.toml"
    rules.write_text(text.replace("[QUOTED]", str(subjects)), "utf-8")
    _write_roster(folder / "cards.csv", language, count)
    result = evaluate(core.load(folder / "cards.csv", rules=rules))
    if result.obstacle:
        raise result.obstacle
    layout = Layout(class_column=result.roster.column_ids("Class")[0], has_file_each=True)
    return make_publication([result.standing(None)], PublishOptions(layout=layout))


def main() -> None:
    folder, language, count, what = sys.argv[1:]
    application = QGuiApplication([])
    Language(application).choose(language)
    publication = _publication(Path(folder), language, int(count))
    if what == "pages":
        pages.lay_out_cards(publication)
        return
    with Path(folder, "cards.zip").open("wb") as stream:
        pages.write(publication, stream)


if __name__ == "__main__":
    main()

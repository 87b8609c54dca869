"""Writes `docs/functions.md` from the help in each function's own entry."""

from core.base import resources
from core.formulas.function import help_by_topic
from core.formulas.help import Help

PAGE = resources.ROOT.parent / "docs" / "functions.md"
_INTRODUCTION = """\
# Functions

These are all the functions that a formula can use. In the window, click in a formula on the Rules
tab, and then on **Insert a function…** (the *fx* at the end of the field) to see the same list.

An argument that ends in … may be repeated. The examples' data is made up.
[Rules](rules.md#formulas) says how formulas are written, and what they do with blanks and rounding.
[Standings](standings.md) explains members and matches.
"""
_FOOTER = "<!-- Made by `python -m tools.function_reference`. Edit core/formulas/functions. -->\n"


def _table(rows: list[list[str]]) -> str:
    header, *body = rows
    lines = [header, ["---"] * len(header), *body]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def _entry(name: str, entry: Help) -> list[str]:
    example = entry.example
    return [
        f"### {name}\n",
        f"`{entry.call}`\n",
        f"{entry.text}\n",
        f"{example.setting.caption} `{example.formula}`\n",
        *map(_table, example.tables()),
    ]


def text() -> str:
    topics = help_by_topic()
    contents = [["Topic", "Functions"]]
    sections = []
    for topic, entries in topics.items():
        links = ", ".join(f"[`{name}`](#{name})" for name in entries)
        contents.append([str(topic.value), links])
        sections.append(f"## {topic.value}\n")
        for name, entry in entries.items():
            sections += _entry(name, entry)
    return "\n".join([_INTRODUCTION, _table(contents), *sections, _FOOTER])


if __name__ == "__main__":
    PAGE.write_text(text(), "utf-8", newline="\n")

"""Opens rosters that are given as text."""

from pathlib import Path

import core


def opened(rules, *rosters):
    """The files are a.csv, b.csv and so on."""
    names = [f"{letter}.csv" for letter, _ in zip("abcd", rosters, strict=False)]
    for name, roster in zip(names, rosters, strict=True):
        Path(name).write_text(roster, "utf-8")
    Path("rules.toml").write_text(f"format = 1\n{rules}\n", "utf-8")
    return core.load(*names, rules="rules.toml")

"""Rosters and rules that several tests use."""

from pathlib import Path

import core
from core.project import edits


def table(rows):
    return "".join(
        ",".join(map(str, line)) + "\n" for line in [rows[0], *(r.values() for r in rows)]
    )


def score(formula):
    return f'order = ["t desc"]\n[[score]]\nname = "t"\nformula = "{formula}"'


VALUE = "order = ['t desc']\nscore = [{ name = 't', formula = 's', decimals = 12 }]"


def values(run):
    return [text.rstrip("0").rstrip(".") for text in run.by_row("scores", "t")]


ROSTER = "name,a,b,d\nAda,1,2,2009-01-01\nBen,3,0,2010-01-01\n"

ONE_SEAT = (
    "format = 1\norder = ['s desc']\nteam = [{ name = 'A', size = 2 }]\ntext.team = '{members}'\n"
)


def project(roster, rules=ONE_SEAT):
    Path("in.csv").write_text(roster)
    Path("rules.toml").write_text(rules)
    return core.load("in.csv", rules="rules.toml")


def decide(project, team, indices, reason):
    return edits.decide(project, edits.roster_of(project), team, indices, reason)

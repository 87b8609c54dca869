from pathlib import Path

import pytest

from tests.core.export.word.templates import ROSTER, RULES


@pytest.fixture
def fill(cutline):
    """Fills t.docx through the command."""

    def run(*more, roster=ROSTER, rules=RULES, template="t.docx", output="out.docx"):
        Path("in.csv").write_text(roster, "utf-8", newline="")
        Path("rules.toml").write_text(f"format = 1\n{rules}", "utf-8")
        flags = ("--rules", "rules.toml", "--template", template, "-o", output)
        return cutline("rank", "in.csv", *flags, *more)

    return run

"""A function is one file, and a format two."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from core.export import exporting
from core.export.formats import FORMATS
from core.formulas import functions as package
from core.formulas.function import functions
from core.standings.evaluate import evaluate
from tests.helpers import ROSTER, project, score
from tools import function_reference

SPREAD = """
from core.base.messages import msg
from core.formulas.function import Function
from core.formulas.help import ROUNDS, Example, Help, Topic

def spread(args):
    return args.several().extreme(highest=True) - args.several().extreme(highest=False)

HELP = Help(
    Topic.SEVERAL,
    msg("spread(values…)"),
    msg("The highest value less the lowest."),
    Example("spread(r1:r3)", ROUNDS, {"Ada": "4", "Ben": "4"}),
)
FUNCTIONS = [Function("spread", spread, is_several=True, help=HELP)]
"""


@pytest.fixture
def with_spread(folder, monkeypatch):
    Path("spread.py").write_text(SPREAD, "utf-8")
    monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
    functions.cache_clear()
    yield
    functions.cache_clear()
    del sys.modules[f"{package.__name__}.spread"]


def test_one_new_file_is_a_whole_function(rank, with_spread):
    assert rank(ROSTER, score("spread(a:b)")).by_row("scores", "t") == ["1", "3"]
    explained = rank(
        ROSTER, score("spread(a:b)"), "--row", "2", "--format", "text", command="explain"
    )
    assert "t = spread(a:b) = spread(3, 0) = 3" in explained.out
    assert "a number is needed" in rank(ROSTER, score("spread(a > 1)")).fault
    assert "The highest value less the lowest." in function_reference.text()


def test_a_writer_and_an_entry_are_a_whole_format(folder, monkeypatch):
    Path("names_writer.py").write_text(
        "def write(publication, stream):\n"
        "    stream.write(' '.join(publication.name_column.text(publication.rows)).encode())"
    )
    monkeypatch.syspath_prepend(folder)
    form = replace(FORMATS["csv"], name="names", writer="names_writer:write")
    exporting.save(evaluate(project("name,s\nAda,1\nBen,2\n")), form, Path("out"))
    assert Path("out").read_text() == "Ben Ada"

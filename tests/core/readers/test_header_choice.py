"""The command line and `core.load` refuse the same headers."""

import pytest

import core


@pytest.mark.parametrize(
    ("header", "no_header", "complaint"),
    [("1", True, "contradict"), ("1-5", False, "one to three"), ("2-1", False, "one to three")],
)
def test_an_impossible_header(rank, header, no_header, complaint):
    flags = ["--header", header, *(["--no-header"] if no_header else [])]
    run = rank("name,s\nAda,1\n", "order = ['s desc']", *flags)
    assert run.code == 2 and complaint in run.err
    with pytest.raises(core.CutlineError, match=complaint):
        core.load("in.csv", header=header, no_header=no_header)

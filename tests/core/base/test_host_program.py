"""A program that uses `core` keeps its own settings."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HOST = """
import os, warnings
import core

def settings():
    return warnings.showwarning, list(warnings.filters), os.environ.get("POLARS_PREFER_PKG")

before = settings()
core.CutlineError, core.UndecidedError
try:
    print(core.to_text(core.rank(core.load("in.txt"))), end="")
finally:
    assert settings() == before
"""


def run_host(*before_python):
    Path("in.txt").write_text("2\nbo 50 60 70\nCy 90 1 1\n")
    environment = {name: value for name, value in os.environ.items() if name != "POLARS_PREFER_PKG"}
    command = [*before_python, sys.executable, "-c", HOST]
    return subprocess.run(command, capture_output=True, text=True, env=environment)


def test_its_warnings_and_environment_are_left_alone():
    run = run_host()
    assert (run.returncode, run.stdout, run.stderr) == (0, "Cy\nbo\n", "")


@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="it needs QEMU")
@pytest.mark.skipif(platform.machine() != "x86_64", reason="does not apply to this processor")
def test_it_still_gets_the_build_that_an_old_processor_can_run():
    run = run_host("qemu-x86_64", "-cpu", "Nehalem")
    assert (run.returncode, run.stdout) == (0, "Cy\nbo\n"), run.stderr

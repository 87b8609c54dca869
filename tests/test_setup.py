"""Setting up and running on other computers."""

import os
import platform
import shutil
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

import start

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("facts", "said"),
    [
        ({"system": "Darwin", "mac_ver": ("13.6", "", "")}, "macOS 14"),
        ({"system": "Darwin", "mac_ver": ("14.0", "", "")}, ""),
        ({"system": "Windows", "version": "6.1.7601"}, "Windows 10"),
        ({"system": "Windows", "version": "10.0.17134"}, "build 17763"),
        ({"system": "Windows", "version": "10.0.17763"}, ""),
        ({"system": "Windows", "version": "10.0.26100"}, ""),
        ({"system": "Windows", "machine": "x86"}, "64-bit"),
        ({"system": "Linux", "libc_ver": ("glibc", "2.31")}, "glibc 2.34"),
        ({"system": "Linux", "libc_ver": ("glibc", "2.36"), "machine": "aarch64"}, "glibc 2.39"),
    ],
)
def test_a_computer_that_cannot_run_it_is_told_so(monkeypatch, facts, said):
    for name, value in {"machine": "x86_64", **facts}.items():
        monkeypatch.setattr(platform, name, lambda value=value: value)
    assert said in start.obstacle() and bool(said) == bool(start.obstacle())


def test_the_tests_run_on_the_polars_build_that_was_asked_for():
    """Polars falls back to another build without a word."""
    build = f"_polars_runtime_{os.environ['POLARS_PREFER_PKG']}"
    if not find_spec(build):
        pytest.skip("does not apply where Polars has only one build")
    assert import_module("polars._plr").__name__.startswith(build)


@pytest.mark.skipif(not shutil.which("qemu-x86_64"), reason="it needs QEMU")
@pytest.mark.skipif(platform.machine() != "x86_64", reason="does not apply to this processor")
@pytest.mark.parametrize(
    ("processor", "code", "said"), [("Nehalem", 0, "Cy\nbo\n"), ("Conroe", 1, "too old")]
)
def test_an_old_processor_runs_it_or_is_told_why_not(processor, code, said):
    Path("in.txt").write_text("2\nbo 50 60 70\nCy 90 1 1\n")
    command = ["qemu-x86_64", "-cpu", processor, sys.executable, "-m", "core.cli", "rank", "in.txt"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == code and said in run.stdout + run.stderr


def test_the_bundles_check_passes_on_the_source():
    run = subprocess.run([sys.executable, ROOT / "tools" / "self_check.py"], capture_output=True)
    jobs = 9 if platform.machine() == "ARM64" else 10  # Windows on Arm cannot read formulas
    assert run.returncode == 0 and run.stdout.count(b": right") == jobs, run.stderr


def test_a_save_waits_for_a_program_that_has_the_file_open(rank, monkeypatch):
    refusals, rename = [PermissionError()] * 2, os.replace

    def busy(*names):
        if refusals:
            raise refusals.pop()
        rename(*names)

    monkeypatch.setattr(os, "replace", busy)
    assert rank("name,s\nAda,1\n", "order = ['s desc']", "-o", "out.txt").code == 0
    assert "Ada" in Path("out.txt").read_text()

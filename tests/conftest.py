import io
import json
import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from core.cli.main import main

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.setdefault("POLARS_PREFER_PKG", "compat")  # it runs on any processor; .ci/run has both
if sys.platform == "win32":  # there the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.join(os.environ["WINDIR"], "Fonts"))
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test runs in an empty folder, with user folders of its own."""
    work = tmp_path / "work"
    work.mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return work


@dataclass
class Run:
    code: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode()

    @property
    def json(self):
        assert self.code in (0, 3), self.err
        return json.loads(self.data)

    def by_row(self, *path):
        found = sorted(self.json["candidates"], key=lambda candidate: candidate["row"])
        for key in path:
            found = [item[key] for item in found]
        return found

    @property
    def fault(self):
        assert (self.code, self.data) == (1, b""), self.out
        return self.err

    def doubt(self, kind):
        """The line that asks about this kind."""
        return next(line for line in self.fault.splitlines() if f"--accept {kind}." in line)


@pytest.fixture
def cutline(capsysbinary, monkeypatch):
    """Runs the command in this process."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        out, err = capsysbinary.readouterr()
        assert b"unexpected error" not in err, err
        return Run(code, out, err.decode())

    return run


@pytest.fixture
def rank(cutline, folder):
    """Ranks a roster under rules that are given without their `format` line."""

    def run(roster, rules="order = ['s desc']", *more, name="in.csv", command="rank"):
        if roster is not None:
            (folder / name).write_bytes(roster if isinstance(roster, bytes) else roster.encode())
        (folder / "rules.toml").write_bytes(f"format = 1\n{rules}\n".encode())
        form = [] if {"--format", "-o"} & set(more) else ["--format", "json"]
        return cutline(command, name, "--rules", "rules.toml", *form, *more)

    return run

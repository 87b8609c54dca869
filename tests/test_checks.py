"""The checks that CI relies on can fail."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

import start
from tools import complexity

ROOT = Path(__file__).parents[1]


def function_of(paths, branch="if x: pass"):
    return "def tangled(x):\n" + f"    {branch}\n" * (paths - 1)


def inside(opening, source):
    return f"{opening}:\n{textwrap.indent(source, '    ')}"


@pytest.mark.parametrize("branch", ["if x: pass", "1 if x else 2", "[y for y in x]", "x or 1"])
@pytest.mark.parametrize(
    "openings", [[], ["class A"], ["def outer()"], ["class A", "def outer()"]], ids=str
)
def test_a_function_over_15_fails_wherever_it_is(branch, openings):
    def check(paths):
        source = function_of(paths, branch)
        for opening in openings:
            source = inside(opening, source)
        Path("top/deep/module.py").write_text(source)
        complexity.main(["top"])

    Path("top/deep").mkdir(parents=True)
    check(15)
    with pytest.raises(SystemExit, match=r"module.py:\d: tangled has a complexity of 16"):
        check(16)


@pytest.mark.parametrize("names", [[], ["empty"], ["a.py", "empty"]])
def test_measuring_nothing_fails(names):
    Path("empty").mkdir()
    Path("a.py").touch()
    with pytest.raises(SystemExit, match=r"no Python file in empty|Name the files"):
        complexity.main(names)


@pytest.fixture
def commands_of(monkeypatch):
    """What start.py would run, with nothing installed or run."""
    commands = []
    monkeypatch.setattr(start, "run", lambda *command: commands.append(list(map(str, command))))
    monkeypatch.setattr(start, "set_up_python", lambda group: None)
    monkeypatch.setattr(start, "set_up_qt", lambda libraries: None)

    def commands_of(*arguments):
        start.main(list(arguments))
        return commands

    return commands_of


@pytest.mark.parametrize("name", "core/a.py gui/a.py tools/a.py benchmarks/a.py start.py".split())
def test_lint_measures_all_of_the_source(commands_of, name):
    [command] = [command for command in commands_of("lint") if "tools.complexity" in command]
    for top in ("core", "gui", "tools", "benchmarks"):
        Path(top).mkdir()
        Path(top, "__init__.py").touch()
    Path("start.py").touch()
    Path(name).write_text(function_of(16))
    with pytest.raises(SystemExit, match="tangled"):
        complexity.main(command[command.index("tools.complexity") + 1 :])


@pytest.mark.parametrize(
    ("arguments", "is_spread"),
    [
        ("", True),
        ("-p tests.no_skips tests/core tests/test_setup.py", True),
        ("tests/test_setup.py -x", False),
        ("tests/test_setup.py::test_a", False),
        ("-k reload", False),
        ("-kreload", False),
        ("-s", False),
        ("-xs tests/core", False),
        ("-rs", True),
        ("--ignore tests/test_setup.py", True),
        ("--deselect tests/test_setup.py::test_a", True),
        ("--ignore tests/core tests/test_setup.py", False),
    ],
)
def test_many_tests_use_every_core_and_a_named_one_starts_at_once(
    commands_of, arguments, is_spread
):
    [command] = commands_of("test", *arguments.split())
    assert ("--numprocesses=auto" in command) == is_spread


@pytest.mark.parametrize(
    ("source", "fails"),
    [
        ("@pytest.mark.skipif(True, reason='needs QEMU')\ndef test_a(): pass", True),
        ("def test_a(): pytest.skip('needs a font')", True),
        ("pytest.importorskip('no_such_browser')", True),
        ("def test_a(): pytest.skip('does not apply to Arm')", False),
    ],
)
def test_in_ci_a_skip_for_a_missing_tool_fails(source, fails):
    Path("test_a.py").write_text(f"import pytest\n{source}\n")
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "tests.no_skips"]
    run = subprocess.run(command, env=environment, capture_output=True)
    assert (run.returncode != 0, b"may not be skipped" in run.stdout) == (fails, fails)


@pytest.mark.skipif(sys.platform == "win32", reason="does not apply to Windows")
def test_ci_passes_for_a_user_with_one_group():
    Path("one_group.py").write_text("import os\nos.geteuid = lambda: 1000\nos.getgroups = list\n")
    tests = ROOT / "tests/core/base/test_shared_files.py"
    command = [sys.executable, "-m", "pytest", "-p", "tests.no_skips", "-p", "one_group", tests]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    run = subprocess.run(command, env=environment, capture_output=True, check=False)
    assert run.returncode == 0, run.stdout

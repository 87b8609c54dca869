#!/usr/bin/env python3
"""Sets Cutline up in .venv, with nothing but Python, and then runs it.

python3 start.py [FILE...]    the window
python3 start.py test         the tests; further arguments go to pytest
python3 start.py lint         ruff, mypy, the import rules and the limit on complexity
python3 start.py benchmark    the benchmark; add --help for its options
python3 start.py bundle       a folder in dist/ that runs without Python
python3 start.py wine         on Debian: the tests, the bundle and the installer under Wine
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BIN = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
CPU_INFO = Path("/proc/cpuinfo")
IS_LINUX = sys.platform.startswith("linux")
PATH_OPTIONS = ("--ignore", "--ignore-glob", "--deselect", "--rootdir", "--basetemp", "-c")
"""The options of pytest that are followed by a path, which is no test to run."""

# The shared libraries that Qt needs without a screen and with one, and each one's Debian package.
OFFSCREEN = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW = {
    **OFFSCREEN,
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def _python_obstacle(machine: str) -> str:
    if not (3, 11) <= sys.version_info[:2] <= (3, 15):
        return f"Cutline needs Python 3.11 to 3.15, and this is {platform.python_version()}."
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "Cutline needs the usual build of Python, not the free-threaded one."
    if sys.maxsize < 2**32 or machine not in ("x86_64", "amd64", "arm64", "aarch64"):
        return "Cutline needs a 64-bit Python, on a 64-bit Intel, AMD or Arm computer."
    return ""


def _windows_obstacle() -> str:
    if _numbers(platform.version()) < (10, 0, 17763):
        return "Cutline needs Windows 10 version 1809 (build 17763) or newer."
    return ""


def _macos_obstacle() -> str:
    version = _numbers(platform.mac_ver()[0])[:2]
    if version == (10, 16):  # what a Python that was built for an old macOS calls every newer one
        return ""
    if version < (14,):
        return "Cutline needs macOS 14 or newer."
    return ""


def _linux_obstacle(machine: str) -> str:
    floor = "2.34" if machine == "x86_64" else "2.39"
    library, version = platform.libc_ver()
    if library != "glibc" or _numbers(version) < _numbers(floor):
        return f"Cutline needs a Linux with glibc {floor} or newer."
    if machine == "x86_64" and CPU_INFO.exists() and "sse4_2" not in CPU_INFO.read_text():
        return "This computer's processor is too old for Cutline: it lacks SSE4.2."
    return ""


def obstacle() -> str:
    """Why Cutline cannot run here, or ''. The floors are those of Qt, Polars and NumPy."""
    machine = platform.machine().lower()
    if reason := _python_obstacle(machine):
        return reason
    system = platform.system()
    if system == "Windows":
        return _windows_obstacle()
    if system == "Darwin":
        return _macos_obstacle()
    if system == "Linux":
        return _linux_obstacle(machine)
    return ""


def run(*command: str | Path) -> None:
    """Run a command in the project's folder, and stop with its exit code if it fails."""
    if code := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(code)


def _installing_steps(packages: list[str], libraries: list[str]) -> list[list[str]]:
    """apt is given Debian's packages, and dnf the names of the libraries themselves."""
    if shutil.which("apt-get"):
        install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
        return [["apt-get", "update"], install]
    if shutil.which("dnf") and libraries:
        return [["dnf", "install", "-y", *(f"{name}()(64bit)" for name in libraries)]]
    sys.exit(f"Install these with your package manager: {' '.join(libraries or packages)}")


def install_system(packages: list[str], libraries: list[str]) -> None:
    """Install where that needs no password; else stop, and print the exact command."""
    steps = _installing_steps(packages, libraries)
    is_root = os.geteuid() == 0
    if is_root or shutil.which("sudo"):
        print("Installing system packages:", *packages, flush=True)
        prefix = [] if is_root else ["sudo", "-n"]
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        codes = [subprocess.call(prefix + step, env=environment) for step in steps]
        if codes[-1] == 0:  # a failed update does not matter if the packages came
            return
    command = " && ".join(shlex.join(["sudo", *step]) for step in steps)
    sys.exit(f"Cutline needs some system packages. Run this, and then start again:\n\n  {command}")


def is_present(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def set_up_qt(libraries: dict[str, str]) -> None:
    if not IS_LINUX:  # elsewhere, Qt's wheel holds all that it needs
        return
    missing = [name for name in libraries if not is_present(name)]
    if missing:
        fonts = ["fonts-dejavu-core", "fonts-nanum"]
        install_system([libraries[name] for name in missing] + fonts, missing)


def has_usable_venv() -> bool:
    """.venv is unusable if its first set-up failed, or the Python that it was made from is gone."""
    if Path(sys.prefix) == BIN.parent:
        return True
    is_set_up = PYTHON.exists() and any(BIN.parent.glob("*.stamp"))
    return is_set_up and subprocess.call([str(PYTHON), "-S", "-c", ""]) == 0


def point_at_source() -> None:
    """Link .venv to the source by a relative path.

    pip writes the full path into a .pth file, which Python 3.11 misreads if it has Korean letters.
    """
    for link in BIN.parent.glob("[Ll]ib/**/site-packages/*cutline.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent) + "\n")


def make_venv() -> None:
    print("Setting Cutline up. This takes a minute, once.", flush=True)
    command = [sys.executable, "-m", "venv", "--clear", str(BIN.parent)]
    if subprocess.call(command) == 0:
        return
    if not IS_LINUX:
        sys.exit("Python could not make a virtual environment.")
    install_system(["python{}.{}-venv".format(*sys.version_info)], [])  # Debian ships it apart
    run(*command)


def set_up_python(group: str) -> None:
    """Make .venv, and install the group's pinned packages unless they are there.

    A stamp holds a digest of the pins, of pyproject.toml and of this folder's path, so that a
    change to any of them installs again.
    """
    if not has_usable_venv():
        make_venv()
    pins = ROOT / "requirements" / f"{group}.txt"
    state = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    digest = hashlib.sha256(state).hexdigest()
    stamp = BIN.parent / f"{group}.stamp"
    if not stamp.exists() or stamp.read_text() != digest:
        run(PYTHON, "-m", "pip", "install", "--quiet", "-r", pins, "-e", ROOT)
        point_at_source()
        run(PYTHON, "-m", "compileall", "-q", "core", "gui")
        stamp.write_text(digest)


def open_window(arguments: list[str]) -> None:
    set_up_python("app")
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if IS_LINUX and not any(os.environ.get(name) for name in screens):
        command = os.path.relpath(BIN / "cutline")
        sys.exit(f"There is no display to show the window on. Use: {command} rank FILE")
    set_up_qt(WINDOW)
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}  # iCloud hides .pth files from Python
    sys.exit(subprocess.call([str(PYTHON), "-P", "-m", "gui", *arguments], env=environment))


def _named_tests(arguments: list[str]) -> list[str]:
    """The files and folders that pytest is to run, without those that are an option's value."""
    named = []
    previous = ""
    for argument in arguments:
        if previous not in PATH_OPTIONS and os.path.exists(ROOT / argument.split("::")[0]):
            named.append(argument)
        previous = argument
    return named


def _needs_one_process(argument: str) -> bool:
    """Whether it picks tests by name, or shows their output, which other processes would lose."""
    # Short options may be joined, as in -xs and -vkreload.
    is_short = re.match(r"-[lqvx]*[ks]", argument) is not None
    return is_short or argument in ("--capture=no", "--pdb")


def parallel_options(arguments: list[str]) -> list[str]:
    """Spread the tests over the cores, unless they are so few that it would only delay them."""
    if any(map(_needs_one_process, arguments)):
        return []
    named = _named_tests(arguments)
    if len(named) == 1 and ".py" in named[0]:
        return []
    return ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]


def run_tests(arguments: list[str]) -> None:
    set_up_python("test")
    set_up_qt(OFFSCREEN)
    run(PYTHON, "-m", "pytest", *parallel_options(arguments), *arguments)


def lint() -> None:
    set_up_python("test")
    run(PYTHON, "-m", "ruff", "check", ".")
    run(PYTHON, "-m", "ruff", "format", "--check", ".")
    run(PYTHON, "-m", "mypy")
    run(BIN / "lint-imports")
    run(PYTHON, "-m", "tools.complexity", "core", "gui", "tools", "benchmarks", "start.py")


def run_script(group: str, module: str, arguments: list[str]) -> None:
    set_up_python(group)
    set_up_qt(WINDOW)
    run(PYTHON, "-m", module, *arguments)


def run_under_wine(arguments: list[str]) -> None:
    programs = ("wine", "makensis", "objdump", "xvfb-run")
    packages = "wine wine64 fonts-wine fonts-nanum fonts-dejavu-core nsis binutils xvfb xauth"
    if not all(shutil.which(program) for program in programs):
        install_system(packages.split(), [])
    run("xvfb-run", "-a", sys.executable, "-m", "tools.wine", *arguments)


def main(arguments: list[str]) -> None:
    if reason := obstacle():
        sys.exit(reason)
    task = arguments[0] if arguments else ""
    rest = arguments[1:]
    if task in ("-h", "--help"):
        print(__doc__)
    elif task == "test":
        run_tests(rest)
    elif task == "lint":
        lint()
    elif task == "benchmark":
        run_script("benchmark", "benchmarks", rest)
    elif task == "bundle":
        run_script("bundle", "tools.bundle", rest)
    elif task == "wine":
        run_under_wine(rest)
    else:
        open_window(arguments)


if __name__ == "__main__":
    main(sys.argv[1:])

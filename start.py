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

# Qt's shared libraries, and the Debian package of each.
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
_XCB = {"cursor": 0, "icccm": 4, "image": 0, "keysyms": 1, "randr": 0, "render-util": 0}
_XCB.update({"render": 0, "shape": 0, "shm": 0, "sync": 1, "util": 1, "xfixes": 0, "xkb": 1})
WINDOW = {
    **OFFSCREEN,
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    **{f"libxcb-{name}.so.{number}": f"libxcb-{name}{number}" for name, number in _XCB.items()},
}


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2] if part.isdigit())


def obstacle() -> str:
    """Why Cutline cannot run here, or ''. The floors are those of Qt, Polars and NumPy."""
    machine, system = platform.machine().lower(), platform.system()
    if not (3, 11) <= sys.version_info[:2] <= (3, 15):
        return f"Cutline needs Python 3.11 to 3.15, and this is {platform.python_version()}."
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "Cutline needs the usual build of Python, not the free-threaded one."
    if sys.maxsize < 2**32 or machine not in ("x86_64", "amd64", "arm64", "aarch64"):
        return "Cutline needs a 64-bit Python, on a 64-bit Intel, AMD or Arm computer."
    if system == "Windows" and _numbers(platform.version()) < (10,):
        return "Cutline needs Windows 10 or newer."
    # A Python that was built for an old macOS calls every newer one 10.16.
    mac = _numbers(platform.mac_ver()[0])
    if system == "Darwin" and mac < (14,) and mac != (10, 16):
        return "Cutline needs macOS 14 or newer."
    if system == "Linux":
        floor, (library, version) = "2.34" if machine == "x86_64" else "2.39", platform.libc_ver()
        if library != "glibc" or _numbers(version) < _numbers(floor):
            return f"Cutline needs a Linux with glibc {floor} or newer."
        if machine == "x86_64" and CPU_INFO.exists() and "sse4_2" not in CPU_INFO.read_text():
            return "This computer's processor is too old for Cutline: it lacks SSE4.2."
    return ""


def run(*command: str | Path) -> None:
    if code := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(code)


def install_system(packages: list[str], libraries: list[str]) -> None:
    """Install where that needs no password; else stop, and print the exact command."""
    if shutil.which("apt-get"):
        install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
        steps = [["apt-get", "update"], install]
    elif shutil.which("dnf") and libraries:
        steps = [["dnf", "install", "-y", *(f"{name}()(64bit)" for name in libraries)]]
    else:
        sys.exit(f"Install these with your package manager: {' '.join(libraries or packages)}")
    prefix = [] if os.geteuid() == 0 else ["sudo", "-n"]
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    if not prefix or shutil.which("sudo"):
        print("Installing system packages:", *packages, flush=True)
        codes = [subprocess.call(prefix + step, env=quiet) for step in steps]
        if codes[-1] == 0:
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
    if IS_LINUX and (missing := [name for name in libraries if not is_present(name)]):
        fonts = ["fonts-dejavu-core", "fonts-nanum"]
        install_system([libraries[name] for name in missing] + fonts, missing)


def has_usable_venv() -> bool:
    """Not if its first set-up failed, or if the Python that it was made from is gone."""
    if Path(sys.prefix) == BIN.parent:
        return True
    is_set_up = PYTHON.exists() and any(BIN.parent.glob("*.stamp"))
    return is_set_up and subprocess.call([str(PYTHON), "-S", "-c", ""]) == 0


def point_at_source() -> None:
    """By a relative path: Python 3.11 misreads a .pth file that names a Korean folder."""
    for link in BIN.parent.glob("[Ll]ib/**/site-packages/*cutline.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent) + "\n")


def set_up_python(group: str) -> None:
    """Make .venv, and install the group's pinned packages unless they are there."""
    if not has_usable_venv():
        print("Setting Cutline up. This takes a minute, once.", flush=True)
        make = [sys.executable, "-m", "venv", "--clear", str(BIN.parent)]
        if subprocess.call(make):
            if not IS_LINUX:
                sys.exit("Python could not make a virtual environment.")
            install_system(["python{}.{}-venv".format(*sys.version_info)], [])
            run(*make)
    pins = ROOT / "requirements" / f"{group}.txt"
    state = pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp, digest = BIN.parent / f"{group}.stamp", hashlib.sha256(state).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        run(PYTHON, "-m", "pip", "install", "--quiet", "-r", pins, "-e", ROOT)
        point_at_source()
        run(PYTHON, "-m", "compileall", "-q", "core", "gui")
        stamp.write_text(digest)


def window(arguments: list[str]) -> None:
    set_up_python("app")
    if IS_LINUX and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        command = os.path.relpath(BIN / "cutline")
        sys.exit(f"There is no display to show the window on. Use: {command} rank FILE")
    set_up_qt(WINDOW)
    found = {**os.environ, "PYTHONPATH": str(ROOT)}  # iCloud hides .pth files from Python
    sys.exit(subprocess.call([str(PYTHON), "-P", "-m", "gui", *arguments], env=found))


def parallel_options(arguments: list[str]) -> list[str]:
    """Spread the tests over the cores, unless they are so few that it would only delay them."""
    if "-k" in arguments:
        return []
    paths = [argument for argument in arguments if os.path.exists(ROOT / argument.split("::")[0])]
    if len(paths) == 1 and ".py" in paths[0]:
        return []
    return ["--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"]


def main(arguments: list[str]) -> None:
    if reason := obstacle():
        sys.exit(reason)
    task, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if task in ("-h", "--help"):
        print(__doc__)
    elif task == "test":
        set_up_python("test")
        set_up_qt(OFFSCREEN)
        run(PYTHON, "-m", "pytest", *parallel_options(rest), *rest)
    elif task == "lint":
        set_up_python("test")
        run(PYTHON, "-m", "ruff", "check", ".")
        run(PYTHON, "-m", "ruff", "format", "--check", ".")
        run(PYTHON, "-m", "mypy")
        run(BIN / "lint-imports")
        run(PYTHON, "-m", "tools.complexity", "core", "gui", "tools", "benchmarks", "start.py")
    elif task in ("benchmark", "bundle"):
        set_up_python(task)
        set_up_qt(WINDOW)
        run(PYTHON, "-m", "benchmarks" if task == "benchmark" else "tools.bundle", *rest)
    elif task == "wine":
        tools = "wine wine64 fonts-wine fonts-nanum fonts-dejavu-core nsis binutils xvfb xauth"
        if not all(map(shutil.which, ("wine", "makensis", "objdump", "xvfb-run"))):
            install_system(tools.split(), [])
        run("xvfb-run", "-a", sys.executable, "-m", "tools.wine", *rest)
    else:
        window(arguments)


if __name__ == "__main__":
    main(sys.argv[1:])

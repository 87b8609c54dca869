"""Runs the tests, the bundle and the installer under Wine. It needs micromamba, for Python."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from core.base.resources import APP_ID
from tools import wine_dlls
from tools.bundle import ROOT, make_installer

_FOLDER = "김민준 Иван"
"""The name of the project's folder. It is not ASCII, as a user's name in a path may not be."""


def _run(*command: str | Path, cwd: Path | None = None) -> None:
    """Run a command and pass its output on. Wine's programs cannot write to every terminal."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=pipe, stderr=subprocess.STDOUT
    ) as process:
        assert process.stdout
        for line in process.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        sys.exit(f"{command} ended with {process.returncode}")


def _require(is_so: object, what: str) -> None:
    if not is_so:
        sys.exit(f"It is not so that {what}.")
    print(f"Checked: {what}.", flush=True)


class Windows:
    """A Wine prefix with Python, and a copy of the project."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.project = self.drive / _FOLDER
        self._python = self.drive / "py"
        os.environ.update(
            WINEPREFIX=str(folder / "prefix"),
            WINEDEBUG="-all",
            WINEPATH=r"C:\py;C:\py\Library\bin",
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;mscms=n;ucrtbase=n,b",
            LC_ALL="C.UTF-8",
        )

    def _fetch_python(self) -> None:
        conda = ["micromamba", "create", "-qy", "--platform", "win-64", "-c", "conda-forge", "-p"]
        _run(*conda, self._python, "python=3.12", "pip")
        _run(*conda, self._folder / "icu", "icu")
        for name in ("lib", "bin"):  # Linux's spelling of folders that Windows has too
            shutil.rmtree(self._python / name, ignore_errors=True)
        # These two use parts of Windows that Wine 8 lacks.
        (self._python / "DLLs" / "_wmi.pyd").unlink()
        module = self._python / "Lib" / "shutil.py"
        module.write_text(module.read_text().replace('"CopyFile2")', '"not in Wine")'))

    def _fetch_wheels(self) -> None:
        """pip judges markers by the machine that it runs on, so the pins are picked here."""
        pins = {
            line.partition(" ;")[0]
            for group in ("test", "bundle")
            for line in (ROOT / "requirements" / f"{group}.txt").read_text().splitlines()
            if not re.search(r"< '3.12'|== '(linux|darwin)'", line)
        }
        pip = [sys.executable, "-m", "pip", "download", "-q", "-d", str(self.drive / "wheels")]
        pip += ["--only-binary=:all:", "--platform=win_amd64", "--python-version=3.12"]
        _run(*pip, "--no-deps", *pins)
        _run(*pip, "hatchling", "editables")

    def _add_missing_dlls(self) -> None:
        [qt_wheel] = (self.drive / "wheels").glob("pyside6_essentials*")
        shutil.unpack_archive(qt_wheel, self._folder / "qt", "zip")
        system = self.drive / "windows" / "system32"
        wine_dlls.build(system, self._folder / "qt" / "PySide6", self._folder / "icu/Library/bin")
        _run("wineserver", "--wait")
        shutil.copy(self._python / "ucrtbase.dll", system)  # Wine's lacks what NumPy calls

    def _add_fonts(self) -> None:
        for pattern in ("*/DejaVuSans*.ttf", "*/NanumGothic.ttf", "*/NanumGothicBold.ttf"):
            for font in Path("/usr/share/fonts/truetype").glob(pattern):
                shutil.copy(font, self.drive / "windows" / "Fonts")

    def set_up(self) -> None:
        """Make the prefix unless it is ready, copy the project in, and give pip the wheels."""
        if not (self._folder / "ready").exists():
            _run("wine", "wineboot", "-i")
            _run("wine", "winecfg", "-v", "win10")
            self._fetch_python()
            self._fetch_wheels()
            self._add_missing_dlls()
            self._add_fonts()
            (self._folder / "ready").touch()
        unwanted = shutil.ignore_patterns(
            ".git", ".venv", "*_cache", "__pycache__", "build", "dist"
        )
        shutil.copytree(ROOT, self.project, ignore=unwanted, dirs_exist_ok=True)
        for name in [name for name in os.environ if name.startswith("PIP_")]:
            del os.environ[name]
        os.environ.update(
            PIP_NO_INDEX="1",
            PIP_NO_COMPILE="0",  # which, for pip, means not to compile
            PIP_FIND_LINKS=r"C:\wheels",
            CUTLINE_LICENCE_TEXTS=r"Z:\usr\share\common-licenses",
        )

    def start(self, *arguments: str) -> None:
        _run("wine", r"C:\py\python.exe", "start.py", *arguments, cwd=self.project)

    def _has_file_type(self) -> bool:
        query = ["wine", "reg", "query", r"HKCU\Software\Classes\.cutline"]
        return APP_ID.encode() in subprocess.run(query, capture_output=True).stdout

    def try_installer(self) -> None:
        setup = make_installer(self.project / "dist" / "Cutline")
        os.environ["WINEPATH"] = ""  # as on a computer with no Python
        _run("wine", setup, "/S")
        [program] = self.drive.glob("users/*/AppData/Local/Programs/Cutline")
        shortcuts = "users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Cutline.lnk"
        _require(any(self.drive.glob(shortcuts)), "the Start menu has Cutline")
        _require(self._has_file_type(), "the file type is registered")
        _require((program / "licences" / "LGPL-3.txt").exists(), "the licences are installed")
        _run("wine", program / "cutline-check.exe")
        _run("wine", program / "cutline-gui.exe", "--uninstall")
        _require(not self._has_file_type(), "--uninstall removes the file type")
        _run("wine", program / "cutline-gui.exe", "--install")
        _require(self._has_file_type() and any(self.drive.glob(shortcuts)), "--install adds both")
        _run("wine", program / "uninstall.exe", "/S")
        _run("wineserver", "--wait")
        is_left = program.exists() or self._has_file_type() or any(self.drive.glob(shortcuts))
        _require(not is_left, "the uninstaller leaves nothing")
        (ROOT / "dist").mkdir(exist_ok=True)
        print(f"The installer is {shutil.copy(setup, ROOT / 'dist')}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="start.py wine", description=__doc__)
    parser.add_argument("--folder", type=Path, help="keep Wine's files here, for the next run")
    parser.add_argument("--only", choices=["test", "bundle", "installer"], action="append")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.folder or Path(scratch)).absolute()
        folder.mkdir(exist_ok=True)
        windows = Windows(folder)
        windows.set_up()
        for step in args.only or ["test", "bundle", "installer"]:
            if step == "installer":
                windows.try_installer()
            else:
                windows.start(step)


if __name__ == "__main__":
    main()

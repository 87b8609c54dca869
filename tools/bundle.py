"""Builds dist/Cutline, which runs without Python, with the licences of what it contains."""

import argparse
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from core import __version__
from core.base.resources import APP_ID
from tools import licences

ROOT = Path(__file__).parents[1]
DIST = ROOT / "dist"
GATHERED_LICENCES = ROOT / "build" / "licences"
_UNUSED = re.compile(
    r"Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglF|Test)|/qml/|/translations/(?!qtbase_(ko|ru)|cutline)"
    r"|plugins/(tls|networkinformation|egldeviceintegrations|generic|imageformats/(?!(lib)?q(svg|ico|jpeg)))"
    r"|platforms/libq(eglfs|linuxfb|minimal|vkkhr|vnc)|libqgtk3"
)
_SYSTEM = ("/lib", "/usr/lib")
_RARELY_INSTALLED = re.compile(
    r"lib(python|xcb-(cursor|icccm|image|keysyms|render-util|util)|ffi|bz2|lzma|crypto|expat)"
)


def is_wanted(name: str, source: str) -> bool:
    """Leaves out unused parts of Qt, and the libraries that every Linux desktop has."""
    if sys.platform == "linux" and source.startswith(_SYSTEM) and "/python3" not in source:
        return bool(_RARELY_INSTALLED.match(name))
    return not _UNUSED.search(name.replace("\\", "/"))


def make_installer(folder: Path) -> Path:
    """It takes NSIS, on Windows or on Linux."""
    target = folder.with_name("Cutline-setup.exe")
    values = {"BUNDLE": folder, "TARGET": target, "VERSION": __version__, "APP_ID": APP_ID}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", *defines, ROOT / "tools" / "installer.nsi"], check=True)
    return target


def _strip_python(libraries: Path) -> None:
    """Remove the debugging symbols that a Python built from source carries."""
    files = [*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", *files], check=False)


def _build(folder: Path) -> Path:
    """Build the bundle into this folder, and return the folder that has its programs."""
    shutil.rmtree(DIST, ignore_errors=True)
    licences.write_licences(GATHERED_LICENCES)
    command = ["-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", "tools/cutline.spec"]
    subprocess.run([sys.executable, *command], cwd=ROOT, check=True)
    if sys.platform == "darwin":  # the app holds everything, the licences too
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(DIST / "Cutline.app", folder)
        return folder / "Cutline.app" / "Contents" / "MacOS"
    if sys.platform == "linux" and shutil.which("strip"):
        _strip_python(folder / "_internal")
    shutil.copytree(GATHERED_LICENCES, folder / "licences")
    licences.add_system_licences(folder / "licences", folder / "_internal")
    return folder


def _pack(folder: Path) -> None:
    name = f"Cutline-{sys.platform}-{platform.machine()}"
    form = "zip" if sys.platform == "win32" else "gztar"
    shutil.make_archive(str(DIST / name), form, DIST, folder.name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="start.py bundle", description=__doc__)
    parser.add_argument("--archive", action="store_true", help="also pack it into one file")
    wants_archive = parser.parse_args().archive
    folder = DIST / "Cutline"
    programs = _build(folder)
    subprocess.run([programs / "cutline-check"], check=True)
    subprocess.run([programs / "cutline", "--version"], check=True)
    if sys.platform == "win32" and shutil.which("makensis"):
        print(f"The installer is {make_installer(folder).relative_to(ROOT)}")
    if wants_archive:
        _pack(folder)
    # Not the whole path: Windows may have no way to write a folder's name into a log.
    print(f"The bundle is in {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()

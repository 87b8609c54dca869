"""Gathers the licences and notices of all that a bundle contains."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).parents[1]
NOTICES = ROOT / "tools" / "notices"
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_ABOUT_QT = """
Qt and PySide6 are used under the LGPL, version 3, which is LGPL-3.txt together with GPL-3.txt.
They are separate libraries in this bundle, which you may replace. Their source is at
https://download.qt.io. Qt-third-party.txt has the notices of the code of others that Qt contains,
and ICU.txt those of the Unicode library.
"""


def _bundled_packages() -> list[metadata.Distribution]:
    """The app's pinned packages that this system has, and PyInstaller, whose loader is shipped."""
    pins = (ROOT / "requirements" / "app.txt").read_text().splitlines()
    names = {line.partition("==")[0] for line in pins} | {"pyinstaller"}
    return [package for name in sorted(names) for package in metadata.distributions(name=name)]


def _stated_licence(package: metadata.Distribution) -> str:
    """A package names its licence in one of three fields, of which the newest is the most exact."""
    about = package.metadata
    if expressions := about.get_all("License-Expression"):
        return str(expressions[0])
    for classifier in about.get_all("Classifier") or []:
        if "License" in classifier:
            return str(classifier.rpartition(":: ")[2])
    if texts := about.get_all("License"):
        return str(texts[0].splitlines()[0])
    return "?"


def _copy_package_licences(package: metadata.Distribution, folder: Path) -> None:
    for file in package.files or ():
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc"):
            folder.mkdir(exist_ok=True)
            shutil.copy(str(file.locate()), folder / "-".join(file.parts[1:]))


def _copy_python_licence(folder: Path) -> None:
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        text = Path(place, "LICENSE.txt")
        if text.exists():
            shutil.copy(text, folder / "Python.txt")


def _gnu_licence(name: str) -> bytes:
    """Qt's wheels lack these texts. Debian has them, and elsewhere they are fetched."""
    local = Path(os.environ.get("CUTLINE_LICENCE_TEXTS", _COMMON_LICENCES), name)
    if local.exists():
        return local.read_bytes()
    with urlopen(f"https://www.gnu.org/licenses/{name.lower()}.0.txt") as page:
        return bytes(page.read())


def write_licences(folder: Path) -> None:
    """Make the folder anew, with a README.txt that lists each package and its licence."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", folder / "Cutline.txt")
    _copy_python_licence(folder)
    for notice in NOTICES.glob("*.txt"):
        shutil.copy(notice, folder)
    for name in ("LGPL-3", "GPL-3"):
        (folder / f"{name}.txt").write_bytes(_gnu_licence(name))
    lines = [f"Python {platform.python_version()}: PSF-2.0"]
    for package in _bundled_packages():
        lines.append(f"{package.name} {package.version}: {_stated_licence(package)}")
        _copy_package_licences(package, folder / package.name)
    (folder / "README.txt").write_text("\n".join([*lines, _ABOUT_QT]), "utf-8")


def add_system_licences(folder: Path, libraries: Path) -> None:
    """Add Debian's copyright files, for the libraries that were taken from the system."""
    if not shutil.which("dpkg"):
        return
    for library in libraries.glob("lib*.so*"):
        if library.is_symlink():
            continue
        search = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
        package = search.stdout.partition(":")[0]
        text = Path("/usr/share/doc", package, "copyright")
        if text.is_file():
            shutil.copy(text, folder / f"{package}.txt")

"""Builds dist/Cutline, which runs without Python, with the licences of what it contains."""

import argparse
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

from core import __version__
from core.base.resources import APP_ID

ROOT = Path(__file__).parents[1]
_UNUSED = re.compile(
    r"Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglF|Test)|/qml/|/translations/(?!qtbase_(ko|ru)|cutline)"
    r"|plugins/(tls|networkinformation|egldeviceintegrations|generic|imageformats/(?!(lib)?q(svg|ico|jpeg)))"
    r"|platforms/libq(eglfs|linuxfb|minimal|vkkhr|vnc)|libqgtk3"
)
_SYSTEM = ("/lib", "/usr/lib")
_RARELY_INSTALLED = re.compile(
    r"lib(python|xcb-(cursor|icccm|image|keysyms|render-util|util)|ffi|bz2|lzma|crypto|expat)"
)
_COMMON_LICENCES = Path("/usr/share/common-licenses")


def is_wanted(name: str, source: str) -> bool:
    """Leaves out unused parts of Qt, and the libraries that every Linux desktop has."""
    if sys.platform == "linux" and source.startswith(_SYSTEM) and "/python3" not in source:
        return bool(_RARELY_INSTALLED.match(name))
    return not _UNUSED.search(name.replace("\\", "/"))


def _packages() -> list[metadata.Distribution]:
    pins = (ROOT / "requirements" / "app.txt").read_text().splitlines()
    names = {line.partition("==")[0] for line in pins} | {"pyinstaller"}
    return [found for name in sorted(names) for found in metadata.distributions(name=name)]


def _copy_system_licences(folder: Path, libraries: Path) -> None:
    """Debian's copyright files, for the libraries taken from the system."""
    for library in libraries.glob("lib*.so*") if shutil.which("dpkg") else ():
        if not library.is_symlink():
            owners = subprocess.run(
                ["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True
            )
            package = owners.stdout.partition(":")[0]
            if (text := Path("/usr/share/doc", package, "copyright")).is_file():
                shutil.copy(text, folder / f"{package}.txt")


def _gnu_licence(name: str) -> bytes:
    """Qt's wheels lack these texts. Debian has them, and elsewhere they are fetched."""
    local = Path(os.environ.get("CUTLINE_LICENCE_TEXTS", _COMMON_LICENCES), name)
    if local.exists():
        return local.read_bytes()
    with urlopen(f"https://www.gnu.org/licenses/{name.lower()}.0.txt") as page:
        return bytes(page.read())


def make_installer(folder: Path) -> Path:
    """It takes NSIS, on Windows or on Linux."""
    target = folder.with_name("Cutline-setup.exe")
    values = {"BUNDLE": folder, "TARGET": target, "VERSION": __version__, "APP_ID": APP_ID}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", *defines, ROOT / "tools" / "installer.nsi"], check=True)
    return target


def write_licences(folder: Path) -> None:
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "Cutline.txt")
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for text in (place / "LICENSE.txt" for place in places):
        if text.exists():
            shutil.copy(text, folder / "Python.txt")
    lines = [f"Python {platform.python_version()}: PSF-2.0"]
    for package in _packages():
        about = package.metadata
        kinds = [
            c.rpartition(":: ")[2] for c in about.get_all("Classifier") or [] if "License" in c
        ]
        stated = (
            about.get_all("License-Expression") or kinds or about.get_all("License") or ["?"]
        )[0]
        lines.append(f"{package.name} {package.version}: {stated.splitlines()[0]}")
        for file in package.files or ():
            if re.search(r"licen[cs]e|copying|notice", str(file), re.I) and file.suffix not in (
                ".py",
                ".pyc",
            ):
                (folder / package.name).mkdir(exist_ok=True)
                shutil.copy(str(file.locate()), folder / package.name / "-".join(file.parts[1:]))
    for name in ("LGPL-3", "GPL-3"):
        (folder / f"{name}.txt").write_bytes(_gnu_licence(name))
    lines += [
        "",
        "Qt and PySide6 are used under the LGPL, version 3: https://www.gnu.org/licenses/lgpl-3.0",
        "They are separate libraries in this folder, which you may replace. Their source is at",
        "https://download.qt.io. ICU is under the Unicode licence: "
        "https://www.unicode.org/license.txt",
    ]
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="start.py bundle", description=__doc__)
    parser.add_argument("--archive", action="store_true", help="also pack it into one file")
    wants_archive = parser.parse_args().archive
    dist = ROOT / "dist"
    shutil.rmtree(dist, ignore_errors=True)
    build = ["-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", "tools/cutline.spec"]
    subprocess.run([sys.executable, *build], cwd=ROOT, check=True)
    folder = dist / "Cutline"
    if sys.platform == "darwin":  # the app holds all; the licences go beside it
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(dist / "Cutline.app", folder)
    if sys.platform == "linux" and shutil.which("strip"):  # Python's own debugging symbols
        inside = folder / "_internal"
        own = [*inside.glob("libpython*"), *inside.glob("python3*/lib-dynload/*.so")]
        subprocess.run(["strip", *own], check=False)
    write_licences(folder / "licences")
    _copy_system_licences(folder / "licences", folder / "_internal")
    programs = folder / "Cutline.app/Contents/MacOS" if sys.platform == "darwin" else folder
    subprocess.run([programs / "cutline-check"], check=True)
    subprocess.run([programs / "cutline", "--version"], check=True)
    if sys.platform == "win32" and shutil.which("makensis"):
        print(f"The installer is {make_installer(folder).relative_to(ROOT)}")
    if wants_archive:
        form = "zip" if sys.platform == "win32" else "gztar"
        shutil.make_archive(
            str(dist / f"Cutline-{sys.platform}-{platform.machine()}"), form, dist, "Cutline"
        )
    # Not the whole path: Windows may have no way to write a folder's name into a log.
    print(f"The bundle is in {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()

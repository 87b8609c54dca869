# The PyInstaller spec for Linux, Windows and macOS. `python3 start.py bundle` runs it.
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from core import __version__
from core.base.resources import APP_ID
from tools.bundle import GATHERED_LICENCES, is_wanted

datas = [
    (str(path), str("core/data" / path.parent.relative_to(ROOT / "resources")))
    for path in (ROOT / "resources").rglob("*")
    if path.is_file() and path.suffix != ".ts"
]
datas.append((str(ROOT / "docs"), "core/data/manual"))
datas += collect_data_files("docx", includes=["templates/*.*"])  # its empty document
if sys.platform == "darwin":  # now, as a file that is added to the finished app breaks its seal
    datas.append((str(GATHERED_LICENCES), "licences"))

excludes = (
    "tkinter pandas playwright openpyxl pytest hypothesis mypy setuptools pygments rich babel "
    "dateutil tzdata ssl _ssl readline sqlite3 PySide6.QtNetwork PySide6.QtTest "
    "PySide6.QtUiTools PySide6.QtQml PySide6.QtQuick numpy.f2py numpy.testing"
).split()
if find_spec("_polars_runtime_compat"):  # one build of Polars is enough: the one that runs anywhere
    excludes.append("_polars_runtime_32")

analysis = Analysis(
    [str(ROOT / "tools" / "entry.py")],
    pathex=[str(ROOT)],
    datas=datas + copy_metadata("duckdb"),  # it reads its own version from there
    hiddenimports=collect_submodules("core") + collect_submodules("gui"),  # registries load by name
    excludes=excludes,
)
analysis.binaries = [entry for entry in analysis.binaries if is_wanted(entry[0], entry[1])]
analysis.datas = [entry for entry in analysis.datas if is_wanted(entry[0], entry[1])]
# Several wheels carry a DLL of one name. PyInstaller keeps one copy, but each looks for its own.
kept = {Path(entry[0]) for entry in analysis.binaries}
packages = Path(sysconfig.get_path("platlib"))
for library in packages.glob("*.libs/*.dll"):
    name = library.relative_to(packages)
    if name not in kept and any(name.name == path.name for path in kept):
        analysis.binaries.append((str(name), str(library), "BINARY"))
archive = PYZ(analysis.pure)
icons = ROOT / "resources" / "icons"
icon = {"win32": str(icons / "cutline.ico"), "darwin": str(icons / "cutline.icns")}.get(sys.platform)
programs = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("cutline-gui", False), ("cutline", True), ("cutline-check", True))
]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Cutline")

if sys.platform == "darwin":
    project_type = f"{APP_ID}.project"
    BUNDLE(
        folder,
        name="Cutline.app",
        icon=icon,
        bundle_identifier=APP_ID,
        version=__version__,
        info_plist={
            "CFBundleExecutable": "cutline-gui",
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {"CFBundleTypeRole": "Editor", "LSItemContentTypes": [project_type]}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": project_type,
                    "UTTypeDescription": "Cutline project",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["cutline"]},
                }
            ],
        },
    )

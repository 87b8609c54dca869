"""Builds stand-ins for three DLLs of Windows 10 that Wine 8 lacks, or has only in part."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

_RETURN_ZERO = ".globl zero\nzero:\n  xorl %eax, %eax\n  ret\n"


def _imported(program: Path, library: str) -> list[str]:
    """The functions that a Windows program takes from one DLL."""
    dump = subprocess.check_output(["objdump", "-p", program], text=True)
    block = dump.split(f"DLL Name: {library}")[1].split("\n\n")[0]
    return re.findall(r"^\s+[0-9a-f]+\s+\d+\s+(\w+)$", block, re.MULTILINE)


def _link(target: Path, exports: dict[str, str]) -> None:
    """Each export is another DLL's function, or `zero`."""
    with tempfile.TemporaryDirectory() as folder:
        lines = [f"{name} = {source}" for name, source in exports.items()]
        Path(folder, "dll.def").write_text("\n".join([f"LIBRARY {target.name}", "EXPORTS", *lines]))
        Path(folder, "zero.s").write_text(_RETURN_ZERO)
        target.unlink(missing_ok=True)
        for command in (
            ["as", "zero.s", "-o", "zero.o"],
            ["objcopy", "--output-target=pe-x86-64", "zero.o", "zero.obj"],
            ["ld", "-mi386pep", "--shared", "--entry=0", "zero.obj", "dll.def", "-o", str(target)],
        ):
            subprocess.run(command, cwd=folder, check=True)


def build(system: Path, qt: Path, icu: Path) -> None:
    """`qt` is PySide6's folder, and `icu` has a Windows build of ICU, with versioned names."""
    [common] = icu.glob("icuuc[0-9]*.dll")
    version = common.stem.removeprefix("icuuc")
    for library in (common, icu / f"icudt{version}.dll"):
        shutil.copy(library, system)
    wanted = _imported(qt / "Qt6Core.dll", "icuuc.dll")
    _link(system / "icuuc.dll", {name: f"{common.stem}.{name}_{version}" for name in wanted})
    _link(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    # Qt asks for each screen's colour profile, and Wine's own answer is to abort.
    wanted = _imported(qt / "plugins" / "platforms" / "qwindows.dll", "mscms.dll")
    _link(system / "mscms.dll", dict.fromkeys(wanted, "zero"))

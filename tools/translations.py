"""Collects the sentences for users into the .ts files, and compiles those with Qt's tools.

lupdate knows neither `msg` nor its kin, so it is given a file that repeats their literals.
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from core.base import resources
from core.rules.gallery import builtin_names, builtin_summary
from gui.platform.language import CONTEXT, LANGUAGES

ROOT = resources.ROOT.parent
CATALOGUES = [
    resources.ROOT / "translations" / f"cutline_{code}.ts" for code in LANGUAGES if code != "en"
]


def _templates_in(path: Path) -> Iterator[tuple[str, bool]]:
    """The literal templates of a module. Of a singular and a plural, the plural is the key."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name("msg" | "tr"), [ast.Constant(str(template)), *_]):
                yield template, False
            case ast.Call(ast.Name("msgn" | "trn"), [_, ast.Constant(str(template)), *_]):
                yield template, True
            case _:
                pass


def sentences() -> dict[str, bool]:
    """Each template, and whether it has plural forms."""
    templates = {text: False for name in builtin_names() for text in builtin_summary(name)}
    for path in sorted([*(ROOT / "core").rglob("*.py"), *(ROOT / "gui").rglob("*.py")]):
        templates.update(_templates_in(path))
    return templates


def _qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), *arguments], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        literals = Path(folder) / "sentences.cpp"
        lines = []
        for text, is_plural in sorted(sentences().items()):
            quoted = text.replace("\\", "\\\\").replace('"', '\\"')
            macro = "QT_TRANSLATE_N_NOOP" if is_plural else "QT_TRANSLATE_NOOP"
            lines.append(f'{macro}("{CONTEXT}", "{quoted}");\n')
        literals.write_text("".join(lines), "utf-8")
        _qt_tool("lupdate", "-no-obsolete", "-locations", "none", literals, "-ts", *CATALOGUES)
    _qt_tool("lrelease", *CATALOGUES)


if __name__ == "__main__":
    main()

"""Collects the sentences for users into the .ts files, and compiles those with Qt's tools.

lupdate knows neither `msg` nor its kin, so it is given a file that repeats their literals.
"""

import ast
import subprocess
import sys
import tempfile
from pathlib import Path

from core.base import resources
from core.rules.gallery import builtin_names, builtin_summary
from gui.platform.language import CONTEXT, LANGUAGES

ROOT = resources.ROOT.parent
CATALOGUES = [resources.ROOT / "translations" / f"cutline_{c}.ts" for c in LANGUAGES if c != "en"]


def sentences() -> dict[str, bool]:
    """Each template, and whether it has plural forms."""
    found = dict.fromkeys((text for n in builtin_names() for text in builtin_summary(n)), False)
    for path in sorted([*(ROOT / "core").rglob("*.py"), *(ROOT / "gui").rglob("*.py")]):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
            if isinstance(node, ast.Call) and name in ("msg", "tr", "msgn", "trn"):
                template = node.args[name.endswith("n")]
                if isinstance(template, ast.Constant) and isinstance(template.value, str):
                    found[template.value] = name.endswith("n")
    return found


def _qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), *arguments], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        literals = Path(folder) / "sentences.cpp"
        lines = []
        for text, is_plural in sorted(sentences().items()):
            quoted = text.replace("\\", "\\\\").replace('"', '\\"')
            lines.append(f'QT_TRANSLATE_{"N_" * is_plural}NOOP("{CONTEXT}", "{quoted}");\n')
        literals.write_text("".join(lines), "utf-8")
        _qt_tool("lupdate", "-no-obsolete", "-locations", "none", literals, "-ts", *CATALOGUES)
    _qt_tool("lrelease", *CATALOGUES)


if __name__ == "__main__":
    main()

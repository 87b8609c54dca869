"""Fails if a function has more branches than a reader can hold in their head.

The measure is McCabe's cyclomatic complexity as radon counts it: one, and one more for each `if`,
loop, `except`, `case`, `assert`, `and`, `or`, conditional expression and clause of a comprehension.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from radon.visitors import ComplexityVisitor

LIMIT = 15


def _functions_over_limit(path: Path) -> Iterator[str]:
    """Each function is measured on its own, as radon's own list omits those of a local class."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            [function] = ComplexityVisitor.from_ast(node).functions
            if function.complexity > LIMIT:
                yield f"{path}:{node.lineno}: {node.name} has a complexity of {function.complexity}"


def main(names: list[str]) -> None:
    """Each name is that of a Python file, or of a folder of them."""
    if not names:
        sys.exit("Name the files or folders to measure.")
    complaints: list[str] = []
    for place in map(Path, names):
        paths = sorted(place.rglob("*.py")) if place.is_dir() else [place]
        if not paths:
            sys.exit(f"There is no Python file in {place}.")
        for path in paths:
            complaints.extend(_functions_over_limit(path))
    if complaints:
        sys.exit("\n".join([*complaints, f"Break these up: the limit is {LIMIT}."]))
    print(f"No function has a complexity over {LIMIT}.")


if __name__ == "__main__":
    main(sys.argv[1:])

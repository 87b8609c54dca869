"""LibreOffice is the reference for what a spreadsheet makes of a formula."""

import os
import shutil
import subprocess

import pytest

needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
SEEDS = int(os.environ.get("CUTLINE_SEEDS", "1"))
"""How many times as many workbooks to try."""
_AT_ONCE = 100
"""LibreOffice passes over the files beyond some 250."""


def calculated(books, folder, suffix):
    """Saves openpyxl workbooks, which hold no results, and gives the paths of calculated copies."""
    paths = []
    for name, book in books.items():
        paths.append(folder / f"{name}.xlsx")
        book.save(paths[-1])
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", "--headless", profile, "--convert-to", suffix, "--outdir", folder / "out"]
    for start in range(0, len(paths), _AT_ONCE):
        some = paths[start : start + _AT_ONCE]
        subprocess.run([*command, *some], check=True, capture_output=True, timeout=600)
    return {name: folder / "out" / f"{name}.{suffix}" for name in books}

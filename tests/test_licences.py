"""The licences that a bundle carries."""

import re
from pathlib import Path

import PySide6

from tools import licences


def test_a_bundle_gets_the_notices_of_qt_icu_and_each_package(monkeypatch):
    for name in ("LGPL-3", "GPL-3"):
        Path(name).write_text(name)
    monkeypatch.setenv("CUTLINE_LICENCE_TEXTS", ".")
    folder = Path("licences")
    licences.write_licences(folder)
    summary = (folder / "README.txt").read_text("utf-8")
    assert "polars " in summary and ": ?" not in summary
    named = re.findall(r"[\w-]+\.txt", summary)
    assert len(named) == 4 and all((folder / name).exists() for name in named)
    assert "HarfBuzz" in (folder / "Qt-third-party.txt").read_text("utf-8")
    assert any((folder / "numpy").iterdir())


def test_the_notices_are_those_of_the_pinned_qt():
    """tools/notices/README.md says what to renew them from."""
    title = (licences.NOTICES / "Qt-third-party.txt").read_text("utf-8").partition("\n")[0]
    assert title.endswith("Qt {}.{}".format(*PySide6.__version_info__))
    sources = (licences.NOTICES / "README.md").read_text("utf-8")
    for library in Path(PySide6.__file__).parent.glob("Qt/lib/libicuuc.so.*"):
        assert f"ICU {library.name.split('.')[2]}." in sources

import pytest
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics


@pytest.mark.parametrize(
    ("script", "letter"), [("Latin", "É"), ("Cyrillic", "Ё"), ("Korean", "김")]
)
def test_each_language_of_the_window_has_a_font(qapp, script, letter):
    """Tests of printing accept a warning in place of a font. In CI this skip makes that a fault."""
    if not QFontDatabase.families(QFontDatabase.WritingSystem[script]):
        pytest.skip(f"needs a {script} font")
    assert QFontMetrics(QFont()).inFontUcs4(ord(letter))

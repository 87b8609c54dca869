"""Text that an input method, such as Korean's, shows in a field but has not entered yet."""

from PySide6.QtGui import QGuiApplication


def commit_composition() -> None:
    """Enter that text into whichever field has the focus."""
    method = QGuiApplication.inputMethod()
    method.commit()
    method.reset()  # on Windows, Qt enters the text on this call alone

"""Chooses the window's language, and hands Qt's translations to `core.base.messages`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from core.base import messages, resources
from gui.platform import settings

CONTEXT = "Cutline"
LANGUAGES = {"en": "English", "ko": "한국어", "ru": "Русский"}


def language_code() -> str:
    """The one that the user chose, else the system's, else English."""
    of_system = (name[:2] for name in QLocale.system().uiLanguages())
    wanted = [settings.text("language"), *of_system, "en"]
    return next(code for code in wanted if code in LANGUAGES)


class Language(QObject):
    """The translators in use."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cutline_texts = QTranslator(self)
        self._qt_texts = QTranslator(self)
        self._load()

    def choose(self, code: str) -> None:
        """Use this language from now on. An empty code follows the system's."""
        settings.keep("language", code)
        self._load()

    def _load(self) -> None:
        code = language_code()
        QCoreApplication.removeTranslator(self._qt_texts)
        messages.set_translator(None)
        if self._cutline_texts.load(f"cutline_{code}", str(resources.ROOT / "translations")):
            messages.set_translator(self._translate)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._qt_texts.load(f"qtbase_{code}", folder):
                QCoreApplication.installTranslator(self._qt_texts)

    def _translate(self, template: str, count: int) -> str:
        return self._cutline_texts.translate(CONTEXT, template, None, count) or ""

"""Chooses the window's language, and hands Qt's translations to `core.base.messages`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from core.base import messages, resources
from gui.platform import settings

CONTEXT = "Cutline"
LANGUAGES = {"en": "English", "ko": "한국어", "ru": "Русский"}


class Language(QObject):
    """The translators in use."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._own, self._qt = QTranslator(self), QTranslator(self)
        self._load(settings.text("language"))

    def choose(self, code: str) -> None:
        """'' follows the system."""
        settings.keep("language", code)
        self._load(code)

    def _load(self, code: str) -> None:
        wanted = [code, *(name[:2] for name in QLocale.system().uiLanguages()), "en"]
        code = next(name for name in wanted if name in LANGUAGES)
        QCoreApplication.removeTranslator(self._qt)
        messages.set_translator(None)
        if self._own.load(f"cutline_{code}", str(resources.ROOT / "translations")):
            messages.set_translator(self._translate)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._qt.load(f"qtbase_{code}", folder):
                QCoreApplication.installTranslator(self._qt)

    def _translate(self, template: str, count: int) -> str:
        return self._own.translate(CONTEXT, template, None, count) or ""

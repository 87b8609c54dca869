"""Sends finished pages to a printer."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.publish.paper.paged import PagedDocument
from gui.state.session import Session


def ask_and_print(parent: QWidget, session: Session, document: PagedDocument) -> bool:
    """Ask for the printer and the pages, and print on the worker. False if the user cancels."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setFullPage(True)
    printer.setPageLayout(document.layout)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(document.pages))
    if not dialog.exec():
        return False
    last = min(printer.toPage() or len(document.pages), len(document.pages))
    numbers = range(max(printer.fromPage(), 1) - 1, last)
    work = partial(document.print_on, printer, numbers)
    session.worker.submit(session, None, work, lambda _: None)
    return True

import random
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication, QImage, QTextDocument
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QLabel

from core.export import exporting
from core.export.choosing.presets import PRESETS
from core.standings.evaluate import evaluate
from gui.publish.formats import publication_formats
from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.file import FilePanel
from gui.publish.panels.names import NamesPanel
from tests.core.export.test_privacy import planted, secret_options, secrets_in

RULES = "title = 'Finals'\norder = ['s desc']\nteam = [{ name = 'A', size = 3 }]"
ROSTER = "name,phone,s\n" + "".join(f"Pupil{n:03},555{n:03},{n}\n" for n in range(120))


def choose_publication(user, title):
    """Click it in the Publish dialog's list."""
    entries = user.dialog().publications.entries
    titles = [entries.item(row).text() for row in range(entries.count())]
    entries.setCurrentRow(titles.index(title))
    user.clicks += 1
    user.wait()


def publish(user, which, name, before=lambda dialog: None):
    """`which` is a publication's title, or a format, for its first preset."""
    user.do("publish")
    preset = next((preset for preset in PRESETS.values() if which in preset.forms), None)
    choose_publication(user, preset.title.local() if preset else which)
    if preset and len(preset.forms) > 1:
        user.choose(user.dialog().options.panel(FilePanel).form, which)
    before(user.dialog())
    user.wait()
    user.press("Save…")
    user.pick(name)


def pages(name):
    return [" ".join(page.extract_text().split()) for page in PdfReader(name).pages]


def test_the_pdf_has_every_row_repeated_headers_and_page_numbers(user):
    user.open(ROSTER, RULES)
    publish(
        user,
        "pdf",
        "out.pdf",
        lambda d: (
            d.options.panel(ColumnsPanel).columns.item(2).setCheckState(Qt.CheckState.Unchecked)
        ),
    )
    found = pages("out.pdf")
    text = " ".join(found)
    assert [n for n in range(120) if f"{120 - n} Pupil{n:03} {n}" not in text] == []
    assert "Rank name s Team" in found[1] and f"Page 2 of {len(found)}" in found[1]
    assert "Finals" in found[0] and "ranked by s, highest first" in text and "Signature" in text
    assert "555" not in text and "phone" not in text


def test_korean_and_cyrillic_names_print_or_are_warned_of(user):
    user.open("name,s\n김민서,2\nЁлкина,1\n", RULES)
    warnings = []
    publish(user, "pdf", "out.pdf", lambda dialog: warnings.append(dialog.warning.text()))
    if QFontDatabase.families(QFontDatabase.WritingSystem.Korean):
        assert (
            warnings == [""] and "김민서" in pages("out.pdf")[0] and "Ёлкина" in pages("out.pdf")[0]
        )
    else:
        assert "No installed font" in warnings[0]


def test_a_letter_with_no_font_is_warned_of_first(user):
    user.open("name,s\n\U0003134a,2\n", RULES)
    user.do("publish")
    assert "U+3134A" in user.dialog().warning.text()


def test_slips_and_provisional_marks(user):
    user.open("name,s\nAnnika,2\nBertil,2\n", RULES.replace("3", "1"))
    publish(user, "slips-pdf", "slips.pdf")
    first, second = pages("slips.pdf")
    assert "Annika" in first and "Bertil" not in first and "Annika" not in second
    assert "Provisional" in first and "Undecided" in first
    publish(
        user,
        "slips",
        "slips.zip",
        lambda dialog: user.choose(dialog.options.panel(NamesPanel).names, "ids"),
    )
    with zipfile.ZipFile("slips.zip") as archive:
        assert archive.namelist() == ["1.html", "2.html"]


@pytest.mark.parametrize("form", ["csv", "html"])
def test_the_window_writes_what_the_command_does(user, cutline, form):
    user.open(ROSTER, RULES)
    publish(user, form, f"out.{form}")
    user.do("save")
    user.pick("work.cutline")
    written = Path(f"out.{form}").read_bytes()
    assert written == cutline("rank", "work.cutline", "--format", form).data


def test_a_cancelled_export_leaves_the_old_file_whole(user, monkeypatch):
    user.open(ROSTER, RULES)
    Path("out.xlsx").write_text("last year")
    monkeypatch.setattr(
        "core.export.writers.xlsx._Book._header", lambda *_: user.session.worker.cancel()
    )
    publish(user, "xlsx", "out.xlsx")
    user.do("export")
    user.pick("out.txt")
    assert Path("out.xlsx").read_text() == "last year" and not list(Path().glob(".cutline-*"))


@pytest.mark.qt_log_ignore("non-native printers", extend=True)  # Windows with no printer
def test_printing(user, monkeypatch):
    def into_a_file(dialog):
        dialog.printer().setOutputFileName(str(Path("printed.pdf").absolute()))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", into_a_file)
    user.open(ROSTER, RULES)
    user.do("print")
    user.press("Print…")
    assert "1 Pupil119" in pages("printed.pdf")[0]


def test_a_chart_selects_candidates_and_saves(user, qtbot):
    user.open(ROSTER, RULES)
    tab = user.tab("charts").view
    assert [tab.near.item(at).text() for at in (0, 4)] == ["A: 117", "  ✗  116  Pupil116 (rank 4)"]
    for name in ("chart.png", "chart.svg"):
        user.press("Save chart…")
        user.pick(name)
    assert QImage("chart.png").width() > 1000
    assert "A: 117" in list(ElementTree.parse("chart.svg").getroot().itertext())
    qtbot.mouseClick(tab.chart, Qt.MouseButton.LeftButton, pos=QPoint(60, 100))
    assert user.space.ranking.isVisible() and user.space.ranking.table.selected_spans()[0] == [
        range(115, 120)
    ]


def test_markup_stays_text_everywhere(user):
    name = "<b>Ann</b> & a name long enough for a tooltip"
    user.open(f"name,s\n{name},2\n=2+3,-4\n", RULES.replace("'A'", "'<i>A</i>'"))
    table = user.select("ranking", 0, "name", last_row=1)
    tooltip = QTextDocument()
    tooltip.setHtml(table.currentIndex().data(Qt.ItemDataRole.ToolTipRole))
    assert tooltip.toPlainText() == name and name in user.space.why.text.toPlainText()
    table.selectAll()
    user.do("copy")
    assert QGuiApplication.clipboard().text().splitlines()[1] == "2\t2\t'=2+3\t-4\t<i>A</i>"
    user.edit("ranking", 1, "s", "5")
    user.tab("rules")
    labels = [label for label in user.window.findChildren(QLabel) if "<" in label.text()]
    assert labels and all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)


def test_neither_a_chart_nor_a_publication_replaces_the_open_project(user):
    user.open(ROSTER, RULES)
    user.do("save")
    user.pick("work.cutline")
    saved = Path("work.cutline").read_bytes()
    user.press("Save chart…", user.tab("charts"))
    user.pick("work.cutline")
    assert "input" in user.told()
    publish(user, "csv", "work.cutline")
    assert Path("work.cutline").read_bytes() == saved


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("form", [f for f in publication_formats().values() if f.is_on_paper])
def test_no_secret_is_on_paper(qapp, form, seed):
    rng = random.Random(seed)
    result = evaluate(planted(rng))
    for options in (None, secret_options(rng)):
        with Path("out.pdf").open("wb") as stream:
            exporting.write(result, form, stream, options)
        assert bool(secrets_in(" ".join(pages("out.pdf")))) == (options is None)

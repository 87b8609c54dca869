import ast
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel

from gui.widgets.flow import Flow
from tools.translations import CATALOGUES, ROOT, sentences

RULES = "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]"


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)
def test_every_sentence_is_translated_and_compiled_with_its_placeholders(path):
    compiled = QTranslator()
    assert compiled.load(str(path.with_suffix(".qm")))
    found = {
        m.findtext("source"): m.find("translation") for m in ElementTree.parse(path).iter("message")
    }
    assert found.keys() == sentences().keys(), "run: python -m tools.translations"
    for source, is_plural in sentences().items():
        forms = [form.text for form in found[source]] if is_plural else [found[source].text]
        assert found[source].get("type") is None and forms and all(forms), source
        assert all(placeholders(form) == placeholders(source) for form in forms), source
        counts = [1, 2, 5][: len(forms)] if is_plural else [-1]
        assert [compiled.translate("Cutline", source, None, n) for n in counts] == forms, source


def test_no_widget_is_given_words_that_bypass_translation():
    takers = {
        "label",
        "heading",
        "button",
        "setText",
        "addMenu",
        "addAction",
        "setToolTip",
        "tell",
        "setAccessibleName",
    }
    bare = []
    for path in (ROOT / "gui").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and getattr(
                node.func, "id", getattr(node.func, "attr", "")
            )
            if name not in takers:
                continue
            arguments = node.args[name == "tell" :]
            if arguments and type(getattr(arguments[0], "value", None)) is int:
                arguments = arguments[1:]  # a tree's item takes its column first
            bare += [t.value for t in arguments[:1] if isinstance(t, ast.Constant) and t.value]
    assert bare == ["Cutline"]


@pytest.mark.parametrize(
    ("code", "counts"),
    [
        ("ru", ["1 участник", "2 участника", "5 участников"]),
        ("ko", ["참가자 1명", "참가자 2명", "참가자 5명"]),
    ],
)
def test_plural_forms(user, code, counts):
    user.do(f"language-{code}")
    for count, expected in zip((1, 2, 5), counts, strict=True):
        user.open(f"{count}\n" + "Al 1 1 1\n" * count, name="in.txt")
        assert user.tab("ranking").count.text() == expected


@pytest.mark.parametrize("code", ["ko", "ru"])
def test_switching_keeps_the_work_and_changes_no_exported_text(user, cutline, code):
    user.open("name,s\nAda,1.5\nBen,2\n", RULES)
    user.edit("candidates", 0, "s", "x")
    user.do(f"language-{code}")
    assert "not a number" not in user.space.problems.list.item(0).text()
    user.do("undo")
    user.select("ranking", 0, "name")
    assert (
        "Ahead of" not in user.space.why.text.toPlainText()
        and "Ada" in user.space.why.text.toPlainText()
    )
    user.do("export")
    user.pick("out.txt")
    assert Path("out.txt").read_bytes() == cutline("rank", "in.csv", "--rules", "rules.toml").data


@pytest.mark.parametrize("code", ["en", "ko", "ru"])
def test_every_tab_and_dialog_fits_a_small_screen_unclipped(user, code):
    user.do(f"language-{code}")
    user.window.resize(1200, 690)
    user.open("name,s\nAda,2\nBen,2\n", RULES)

    def check(widget):
        assert widget.minimumSizeHint().width() <= 1200 and widget.minimumSizeHint().height() <= 690
        texts = [*widget.findChildren(QAbstractButton), *widget.findChildren(QLabel)]
        shown = [
            w for w in texts if w.isVisible() and w.text() and not getattr(w, "wordWrap", bool)()
        ]
        assert [w.text() for w in shown if w.width() < w.minimumSizeHint().width()] == []

    for tab in range(1, 7):
        user.do(f"tab-{tab}")
        check(user.window)
    user.space.teams.decide(user.session.standing, user.session.standing.undecided[0])
    for action in (None, "publish", "gallery", "log", "about", "manual"):
        user.do(action) if action else user.wait()
        check(user.dialog())
        user.dialog().reject()
    user.window.reloading.reimport(0)
    user.wait()
    check(user.dialog())


@pytest.mark.parametrize("code", ["en", "ko", "ru"])
@pytest.mark.parametrize("sample", ["", "class-split"])
def test_the_window_fits_1024_by_640_and_hides_no_button(user, code, sample):
    user.do(f"language-{code}")
    if sample:
        user.window.opening.open_sample(sample)
        user.wait()
    else:
        user.open("Pupil,Class,Maths,Art\nAda,7A,2,abs\nBen,7A,2,3\nCy,7B,,4\n")
    for name in user.space.pages:
        user.tab(name)
        user.window.resize(1024, 640)
        user.qtbot.wait(10)  # for the layouts
        assert user.window.size().toTuple() == (1024, 640), name
        for flow in user.window.findChildren(Flow):
            holder = flow.parentWidget()
            if holder.isVisible():
                assert holder.height() >= flow.heightForWidth(holder.width()), name


def test_korean_does_not_count_columns_as_people(user):
    user.do("language-ko")
    headers = ",".join(f"p{number}" for number in range(1, 11))
    user.open(f"name,{headers}\nAda{',3' * 10}\nBen{',4,1' * 5}\n")
    assert "외 2개의 합계" in user.session.result.doubts[0].message.local()

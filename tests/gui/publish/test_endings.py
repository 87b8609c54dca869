"""A published file ends as what is in it, and replaces no file of another kind."""

import zipfile
from pathlib import Path

import pytest

from gui.publish.panels.cards import CardsPanel
from gui.publish.panels.template import TemplatePanel
from tests.gui.publish.test_again import ROSTER, RULES, again
from tests.gui.publish.test_publishing import choose_publication, publish

DOCUMENTS = [("Report cards", CardsPanel, "out.pdf"), ("Letters", TemplatePanel, "out.docx")]


def a_file_each(panel):
    return lambda dialog: dialog.options.panel(panel).file_each.setChecked(True)


@pytest.mark.parametrize(("title", "panel", "name"), DOCUMENTS)
def test_a_zip_that_is_saved_under_the_documents_name_goes_beside_it(user, title, panel, name):
    user.open(ROSTER, RULES)
    publish(user, title, name)
    whole = Path(name).read_bytes()
    publish(user, title, name, a_file_each(panel))
    assert Path(name).read_bytes() == whole
    with zipfile.ZipFile("out.zip") as archive:
        assert len(archive.namelist()) == 3
    assert "The files are written." in again(user) and Path(name).read_bytes() == whole


@pytest.mark.parametrize(("title", "panel", "name"), DOCUMENTS)
def test_publish_all_again_puts_no_zip_in_a_document(user, title, panel, name):
    user.open(ROSTER, RULES)
    publish(user, title, name)
    whole = Path(name).read_bytes()
    user.do("publish")
    choose_publication(user, title)
    a_file_each(panel)(user.dialog())
    user.press("Publish all again…")
    user.press(title)
    user.press("Replace these files")
    assert "no .zip file" in user.dialog().lines[0].failure.text()
    assert Path(name).read_bytes() == whole


@pytest.mark.parametrize(
    ("form", "typed", "written"),
    [
        ("pdf", "Results 7.5", "Results 7.5.pdf"),
        ("pdf", "OUT.PDF", "OUT.PDF"),
        ("html", "index.htm", "index.htm"),
        ("csv", "out.tsv", "out.tsv"),
        ("csv", "out.XLSX", "out.csv"),
    ],
)
def test_a_typed_name_is_kept_as_far_as_it_is_true_and_can_be_made_again(
    user, form, typed, written
):
    user.open(ROSTER, RULES)
    publish(user, form, typed)
    assert {path.name for path in Path().glob("*.*")} == {"in.csv", "rules.toml", written}
    assert "The files are written." in again(user)


def test_a_file_that_has_the_corrected_name_is_replaced_only_on_request(user):
    user.open(ROSTER, RULES)
    Path("out.csv").write_text("mine")
    publish(user, "csv", "out.pdf")
    user.press("Cancel")
    assert Path("out.csv").read_text() == "mine"
    user.press("Save…")
    user.pick("out.pdf")
    user.press("Overwrite")
    assert "Ada" in Path("out.csv").read_text("utf-8")

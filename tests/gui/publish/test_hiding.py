"""What is hidden stays hidden: through later publications, renaming, undo, reloading and saving."""

import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PySide6.QtCore import Qt

from core.project import edits
from core.rules.renaming import with_score_name
from gui.publish.panels.columns import ColumnsPanel
from gui.publish.panels.names import NamesPanel
from gui.publish.panels.standings import StandingsPanel
from tests.gui.publish.test_publishing import pages, publish
from tests.helpers import stored_text

PAGES = {"html": "out.html", "pdf": "out.pdf", "slips-pdf": "cards.pdf", "slips": "cards.zip"}
ROSTER = "name,class,spare,s\nAda,7A,x1,90\nBen,7B,x2,80\nCai,7B,x3,70\n"
RULES = "order = ['s desc']\nscore = [{ name = 'bonus', formula = 's * 1001' }]"


def text_of(name):
    if name.endswith(".pdf"):
        return " ".join(pages(name))
    if zipfile.is_zipfile(name):
        with zipfile.ZipFile(name) as archive:
            return "".join(one + archive.read(one).decode() for one in archive.namelist())
    return Path(name).read_text("utf-8")


def made(user, form, before=lambda dialog: None):
    name = PAGES.get(form, f"out.{form}")
    publish(user, form, name, before)
    return text_of(name)


def tick(ticks, title, is_on):
    at = [item.title for item in ticks.listed].index(title)
    ticks.item(at).setCheckState(Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)


def untick(title):
    return lambda dialog: tick(dialog.options.panel(ColumnsPanel).columns, title, False)


def rename(user, old, new):
    user.column_menu("candidates", old, "Rename…")
    user.dialog().setTextValue(new)
    user.dialog().accept()
    user.wait()


def rename_score(user, new):
    def edit(project):
        return edits.change_rules(project, with_score_name(project.rules.source, ("score", 0), new))

    user.session.apply("", edit)
    user.wait()


def filter_to(user, tab, title, text):
    user.column_menu(tab, title, "Filter…")
    user.dialog().search.setText(text)
    user.press("Filter")


def test_a_hidden_score_stays_hidden_when_another_takes_its_old_name(user):
    user.open(ROSTER, RULES)
    made(user, "html", untick("bonus"))
    rename_score(user, "raw")
    scores = "{ name = 'raw', formula = 's * 1001' }, { name = 'bonus', formula = 's + 1' }"
    source = f"format = 1\norder = ['s desc']\nscore = [{scores}]"
    user.session.apply("", lambda project: edits.change_rules(project, source))
    user.wait()
    page = made(user, "html")
    assert "Ada" in page and "90090" not in page


def test_hiding_outlasts_undo_and_a_rename_and_holds_in_later_publications(user):
    user.open(ROSTER, RULES)
    user.edit("candidates", 2, "s", "71")
    assert "90090" in made(user, "html")

    def choose(dialog):
        untick("bonus")(dialog)
        user.choose(dialog.options.panel(NamesPanel).names, "masked")

    made(user, "html", choose)
    user.do("undo")
    assert user.cells("candidates", "s")[2] == "70"
    rename_score(user, "extra")
    for form in ("html", "xlsx", "csv", "pdf"):
        text = made(user, form)
        assert "A**" in text and "Ada" not in text and "90090" not in text
    user.do("undo")
    assert "90090" not in made(user, "html")


def test_a_tick_is_for_one_publication_and_lapses_if_its_column_becomes_private(user):
    user.open(ROSTER + "Dee,7A,x1,60\n", RULES)
    assert "x1" in made(
        user, "html", lambda dialog: tick(dialog.options.panel(ColumnsPanel).columns, "spare", True)
    )
    assert "x1" in made(user, "html") and "x1" not in made(user, "pdf")
    source = user.session.project.rules.source + "split = { into = 2, apart = 'spare' }"
    source = "accept = ['tag']\n" + source
    user.session.apply("", lambda project: edits.change_rules(project, source))
    user.wait()
    assert "x1" not in made(user, "html") and "x1" not in made(user, "csv")


def test_what_was_only_tried_in_the_dialog_is_not_remembered(user):
    user.open(ROSTER, RULES)

    def try_out(dialog):
        for is_on in (False, True):
            tick(dialog.options.panel(ColumnsPanel).columns, "bonus", is_on)
        for names in ("masked", "names"):
            user.choose(dialog.options.panel(NamesPanel).names, names)

    made(user, "html", try_out)
    assert "Ada,7A,x1,90,90090" in made(user, "csv")


def test_a_column_hidden_in_the_window_is_unpublished_until_it_is_shown(user):
    user.open(ROSTER, RULES)
    user.column_menu("ranking", "class", "Hide")
    assert "7A" not in made(user, "html") and "7A" not in made(user, "csv")
    assert user.cells("candidates")[0] == "1 Ada x1 90"
    user.press("Show all", user.tab("candidates"))
    assert "7A" in made(user, "html")


@pytest.mark.parametrize("form", PAGES)
def test_under_a_filter_publish_asks_whom_it_is_for(user, form):
    user.open(ROSTER, RULES + "\nteam = [{ name = 'Quiz', size = 2 }]")
    user.session.apply("", lambda project: edits.correct(project, 0, "s", "91", "Marked again"))
    filter_to(user, "candidates", "class", "7B")
    user.do("publish")
    assert not user.dialog().ok.isEnabled() and "whom" in user.dialog().warning.text()
    user.press("Cancel")
    text = made(user, form, lambda _: user.press("Only those shown: 2"))
    assert "Ben" in text and "Cai" in text and "Ada" not in text
    assert "Ada" in made(user, form, lambda _: user.press("Everyone: 3"))


def test_an_awards_protocol_starts_without_the_readings_and_the_readers(user):
    rules = (
        "name = 'Readings'\norder = ['mark desc']\n"
        "[[standing]]\nname = 'Awards'\nper = ['Applicant']\norder = ['sum(each(mark)) desc']\n"
        "team = [{ name = 'Grant', size = 1 }]\n"
        "[[standing]]\nname = 'Readers'\nper = ['Reader']\norder = ['mean(each(mark)) desc']"
    )
    user.open("Applicant,Reader,mark\nAda,Moe,5\nAda,Zed,4\nBen,Moe,3\nBen,Zed,1\n", rules)
    text = made(user, "pdf")
    assert "Ada" in text and "Moe" not in text
    assert "Moe" in made(
        user, "pdf", lambda d: tick(d.options.panel(StandingsPanel).standings, "Readers", True)
    )
    assert "Moe" not in made(user, "html", lambda d: [
        tick(d.options.panel(StandingsPanel).standings, name, False)
        for name in ("Readers", "Readings")
    ])  # fmt: skip


SECRETS = {
    "email": "secretmail{}@example.org",
    "Puh": "+358 40 777 000{}",
    "Syntynyt": "1.2.198{}",
    "medical": "secretill{}",
    "notes": "secretnote{}",
    "in sheet": "secretsheet{}",
    "in window": "secretwindow{}",
    "unticked": "secrettick{}",
    "removed": "secretgone{}",
}


def planted_workbook(rng):
    """The rules read every column that they may without publishing it."""
    book, numbers = openpyxl.Workbook(), rng.sample(range(6), 6)
    book.active.append(["name", *SECRETS, "s"])
    for n in numbers:
        book.active.append(
            [f"Pupil {'ABCDEF'[n]}", *(t.format(n) for t in SECRETS.values()), 9 - n]
        )
    book.active.column_dimensions["G"].hidden = True
    book.save("in.xlsx")
    read = ["Puh", "Syntynyt", "medical", "notes", "[in window]", "unticked"]
    columns = "column = [{ name = 'Puh', type = 'text' }, { name = 'Syntynyt', type = 'text' }]"
    order = ["s desc", *(f"{name} asc" for name in read)]
    return f"key = 'email'\norder = {order}\n{columns}\n{RULES.splitlines()[1]}"


@pytest.mark.parametrize("seed", range(6))
def test_no_secret_is_published_or_saved_in_any_order_of_steps(start, seed):
    rng, user = random.Random(seed), start()
    rules = planted_workbook(rng)
    user.open(Path("in.xlsx").read_bytes(), rules, "in.xlsx")
    hidden = ["secretmail", "777 000", "1.2.198", "secretill", "secretnote", "secretsheet"]
    hidden += ["secretgone"]
    fresh_names = (f"Field {letter}" for letter in "abcdefghijklmnopqrstuvwxyz")

    def name_of(header):
        return user.session.result.roster.names_by_column_id.get(f"0:{header}")

    unticked_anywhere, unticked_in = set(), {}

    def publish_page(form, secret="", before=lambda dialog: None):
        """A publication hides what was unticked before it was started, and in it since."""
        unticked = unticked_in.setdefault(form.removesuffix("-pdf"), set(unticked_anywhere))
        text = made(user, form, before)
        if secret:
            unticked.add(secret)
            unticked_anywhere.add(secret)
        assert [secret for secret in unticked if secret in text] == []
        return text

    def hide_in_window():
        user.column_menu("candidates", name_of("in window"), "Hide")
        hidden.append("secretwindow")

    def untick_a_column():
        publish_page(rng.choice([*PAGES, "csv"]), "secrettick", untick(name_of("unticked")))

    def untick_the_score():
        score = user.session.result.rules.top.scores[0].name
        publish_page(rng.choice([*PAGES, "xlsx"]), "9009", untick(score))

    def rename_a_column():
        shown = [column.name for column in user.tab("candidates").model.columns]
        rename(user, rng.choice(shown[2:]), next(fresh_names))

    def reload():
        planted_workbook(rng)
        user.do("reload")
        user.press("Reload")

    def undo():
        if user.session.undo_stack.canUndo():
            user.do("undo")

    def reopen():
        nonlocal user
        user.do("save-as")
        user.pick("work.cutline")
        user = start("work.cutline")

    first = publish_page("html")
    assert all(text in first for text in ("secretwindow", "secrettick", "9009"))
    steps = [hide_in_window, untick_a_column, untick_the_score, reload, reopen, undo, undo, undo]
    steps += [rename_a_column] * 4 + [lambda: rename_score(user, next(fresh_names))] * 2
    rng.shuffle(steps)
    for step in steps:
        step()
        text = publish_page(rng.choice(list(PAGES)))
        assert "Pupil A" in text and [secret for secret in hidden if secret in text] == []
    user.select("candidates", 0, name_of("removed"))
    user.edit("candidates", 0, name_of("removed"), "secretgone again")
    user.column_menu("candidates", name_of("removed"), "Remove column")
    user.select("candidates", user.cells("candidates", "name").index("Pupil C"), "name")
    user.do("remove")
    user.press("Remove")
    for step in (reopen, reload, reopen):
        step()
    gone = [text.format(2) for header, text in SECRETS.items() if header != "email"]
    assert [text for text in [*gone, "secretgone"] if text in stored_text("work.cutline")] == []
    assert "secretill3" in stored_text("work.cutline")

"""The protocol, the notice board's list and class lists, as they come out on paper."""

import io
import re
from dataclasses import replace

import polars as pl
import pytest
from pypdf import PdfReader

from core.base.roles import RANK, Role
from core.export.choosing.presets import PRESETS
from core.project import edits
from core.project.publish_options import Layout, Letterhead
from gui.publish.protocol.layout import lay_out_protocol
from tests.core.allocation.test_declining import opened
from tests.core.export.test_outcomes import CLUBS, RUNNERS, olympiad, publication_of

pytestmark = pytest.mark.usefixtures("qapp")
NOTICE = Layout(sections=frozenset({"teams", "ranking"}))
BY_SCORE = "order = ['s desc']"


def printed(project, layout=None, **options):
    stream = io.BytesIO()
    publication = publication_of(project, layout=layout or Layout(), **options)
    lay_out_protocol(publication).write_pdf(stream)
    return PdfReader(stream).pages


def texts(pages):
    return [" ".join(page.extract_text().split()) for page in pages]


def placed(page):
    """Each piece of text, with its size of type and how far up the page it stands, in points."""
    pieces = []

    def note(text, outer, inner, font, size):
        if text.strip():
            scale = abs(outer[0]) + abs(outer[1])
            pieces.append(
                (text.strip(), size * scale, inner[4] * outer[1] + inner[5] * outer[3] + outer[5])
            )

    page.extract_text(visitor_text=note)
    return pieces


def size_of(page, word):
    return next(size for text, size, _ in placed(page) if word in text)


def pupils(count, rules=BY_SCORE):
    return opened(rules, "name,s", *(f"Pupil{n:03},{n}" for n in range(count)))


def test_the_outcome_comes_first_and_is_signed_before_the_ranking():
    text = " ".join(texts(printed(olympiad())))
    in_order = [
        "Year 9 Entered: 5 · Ranked: 4 · Withdrew: 1 · Declined: 1",
        "Winner the top 25% 97 1 25% Prize ≥ 53 71 2 50%",
        "Year 9 · Prize Rank name s Team 2 Ben 86 Final 3 Cai 71",
        "Year 10 Entered: 2",
        "Withdrew • Gus · Year 9",
        "frees a seat in “Final” and moves Ben",
        "Signature Date",
        "Ranking 7 candidates",
        "Gus 99 Withdrawn",
        "Rules",
    ]
    assert [part for part in in_order if part not in text] == []
    assert re.search(".*".join(map(re.escape, in_order)), text)
    assert text.count("Signature") == 1


def test_a_winner_on_a_team_is_listed_only_among_the_winners_and_in_the_ranking():
    assert " ".join(texts(printed(olympiad()))).count("Eli") == 2


def test_with_a_page_each_every_group_is_signed_on_its_own_page():
    ninth, tenth, *_ = texts(printed(olympiad(), Layout(has_page_each=True)))
    assert "Cai" in ninth and "Signature" in ninth and "Eli" not in ninth
    assert "Eli" in tenth and "Signature" in tenth and "Ranking" not in tenth


def test_lines_to_sign_are_never_alone_on_a_page():
    layout = Layout(sections=frozenset({"ranking", "signatures"}))
    page_counts = set()
    for count in range(32, 48):
        rows = [f"Pupil {n} {'of a very long name ' * 2},{n},{'wide' * 6}" for n in range(count)]
        pages = texts(printed(opened(BY_SCORE, "name,s,note", *rows), layout))
        page_counts.add(len(pages))
        assert "Signature" in pages[-1] and pages[-1].count("Pupil") >= 3
    assert page_counts == {1, 2}


def test_a_notice_flows_in_columns_and_has_nothing_but_the_list():
    pages = printed(pupils(130), NOTICE)
    text = " ".join(texts(pages))
    assert len(pages) == 2 and "Ranking continued" in text and "Page 2 of 2" in text
    assert re.findall(r"Pupil(\d+)", text) == [f"{n:03}" for n in reversed(range(130))]
    assert not any(word in text for word in ("Outcome", "Signature", "Rules", "Distribution"))
    assert size_of(pages[0], "Pupil129") >= 10.9


def test_a_protocol_for_some_tells_of_nobody_else():
    text = " ".join(texts(printed(olympiad(), only=pl.Series([2], dtype=pl.UInt32))))
    assert "Year 9 · Prize Rank name s 3 Cai 71" in text
    assert [word for word in ("Ada", "Ben", "Gus", "Year 10", "Entered") if word in text] == []


@pytest.mark.parametrize("sections", [Layout().sections, frozenset()])
def test_with_nobody_to_list_there_is_still_a_page(sections):
    nobody = pl.Series([], dtype=pl.UInt32)
    [text] = texts(printed(pupils(3), Layout(sections=sections), only=nobody))
    assert "Page 1 of 1" in text and "Pupil" not in text


def test_an_open_tie_is_marked_at_the_top_at_the_team_and_on_every_page():
    rules = f"{BY_SCORE}\nteam = [{{ name = 'A', size = 1 }}]"
    pages = texts(printed(opened(rules, "name,s", *(f"Pupil{n},1" for n in range(150)))))
    assert "not decided yet" in pages[0] and "Not final: seats are still open." in pages[0]
    assert len(pages) > 1 and all("· Provisional" in page for page in pages)


def test_a_short_notice_is_set_larger():
    [page] = printed(pupils(12), NOTICE)
    assert size_of(page, "Pupil011") > 17


@pytest.mark.parametrize(("has_page_each", "page_count"), [(False, 1), (True, 2)])
def test_a_class_list_has_its_count_and_numbered_names(has_page_each, page_count):
    project = pupils(56, f"{BY_SCORE}\n[split]\ninto = ['7A', '7B']")
    layout = replace(NOTICE, has_page_each=has_page_each)
    pages = texts(printed(project, layout, left_out=frozenset({RANK, (Role.CELL, "s")})))
    text = " ".join(pages)
    assert len(pages) == page_count
    assert "Classes 7A 28 pupils" in text and "7B 28 pupils" in text and "Rank" not in text
    listed = re.findall(r"(\d+) (Pupil\d+)", text)
    assert [int(number) for number, _ in listed] == [*range(1, 29)] * 2
    first_class = [name for _, name in listed[:28]]
    assert first_class == sorted(first_class)


def test_a_group_s_column_is_left_to_its_title_unless_that_is_only_a_number():
    project = opened(f"{BY_SCORE}\ngroup_by = ['year', 'wing']", "name,year,wing,s", "Ada,9,East,1")
    assert "Rank name s" in texts(printed(project, NOTICE))[0]
    [text] = texts(printed(project, NOTICE, left_out=frozenset({(Role.CELL, "year")})))
    assert "Group 1 Rank name wing s" in text


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_long_texts_stay_on_the_page_in_type_that_can_be_read(paper):
    long = "very long words " * 400
    titles = ",".join(f"Physical education {n}" for n in range(25))
    project = opened(BY_SCORE, f"name,s,{titles}", f"{long},1{',55' * 25}", f"Ben,2{',60' * 25}")
    project = edits.correct(project, 1, "s", "3", f"{long * 3}THE END")
    layout = Layout(paper=paper, letterhead=Letterhead(long, title=long, signers=(long,) * 7))
    pages = printed(project, layout, has_reasons=True)
    pieces = [piece for page in pages for piece in placed(page)]
    assert min(size for _, size, _ in pieces) >= 7.95
    assert min(height for _, _, height in pieces) > 25
    assert "THE END" in texts(pages)[-1]
    assert " ".join(texts(pages)).count("Physical education 24") >= 1


def test_a_withdrawal_adds_no_column_beside_a_team_s():
    text = " ".join(texts(printed(olympiad())))
    assert "Gus 99 Withdrawn" in text and "Remark" not in text


def test_namesakes_among_the_winners_are_told_apart():
    bands = "band = [{ name = 'Gold', top = 1 }, { name = 'Silver', top = 2 }]"
    project = opened(f"{BY_SCORE}\n{bands}", "name,s", "Ann Lee,9", "Ann Lee,8", "Bo Ray,1")
    [text] = texts(printed(project, Layout(sections=frozenset({"outcome"}))))
    assert "Ann Lee (row 1)" in text and "Ann Lee (row 2)" in text


def test_an_ordinary_name_does_not_wrap_among_short_ones():
    rows = [*(f"Al {n}" for n in range(59)), "Chen Dong-Hyun"]
    [page] = printed(opened("[split]\ninto = 2", "name", *rows), NOTICE)
    assert "Chen Dong-Hyun" in page.extract_text().replace("\t", " ")


def test_many_columns_go_on_in_further_tables_with_each_subject_together():
    subjects = [f"Subject{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXY"]
    scores = ", ".join(
        f"{{ name = '{name} {what}', formula = '{name} + 1' }}"
        for what in ("grade", "rank")
        for name in subjects
    )
    rules = f"{BY_SCORE}\nscore = [{scores}]"
    project = opened(rules, f"name,s,{','.join(subjects)}", f"Ada,1{',55' * 25}")
    tables = " ".join(texts(printed(project, NOTICE))).split("(further columns)")
    assert len(tables) > 1
    for name in subjects:
        assert [table.count(name) for table in tables if name in table] == [3]


def test_the_board_says_who_declined_and_not_why():
    text = " ".join(texts(printed(olympiad(), PRESETS["notice-board"].layout)))
    assert "Ada 97 Winner (declined)" in text and "Away" not in text


def test_a_group_with_no_name_is_said_to_be_not_given():
    absent = "blanks.means = 'unranked'\ncolumn = [{ name = 'club', type = 'text' }]"
    rules = f"{BY_SCORE}\ngroup_by = ['Side']\nscore = [{{ name = 'Side', formula = 'club' }}]"
    project = opened(f"{rules}\n{absent}", "name,club,s", "Ada,,", "Ben,X,1")
    assert "Side: not given" in texts(printed(project))[0]


def test_every_heading_of_a_standing_says_what_its_section_is():
    project = opened(CLUBS % "sum_highest(2, each(s))", "name,club,s", *RUNNERS)
    text = " ".join(texts(printed(project)))
    assert "Clubs · Outcome" in text and "Clubs · Ranking" in text


def test_who_counted_for_a_club_does_not_repeat_the_club():
    runners = ["Dan Chen,X,9", "Dee Chen,Y,8", "Al Oak,X,7", "Bo Elm,Y,6"]
    project = opened(CLUBS % "sum_highest(2, each(s))", "name,club,s", *runners)
    text = " ".join(texts(printed(project, names="initials")))
    assert "Chen D.; Oak A." in text and "Chen D.; Elm B." in text


@pytest.mark.parametrize("names", ["masked", "initials"])
def test_a_hidden_name_does_not_repeat_the_group_that_stands_beside_it(names):
    rows = ["Dan Chen,Oak,9", "Dee Chen,Elm,8", "Don Chen,Elm,7", "Al Roe,Oak,1"]
    project = opened(BY_SCORE, "name,school,s", *rows)
    text = " ".join(texts(printed(project, names=names)))
    assert "Oak" in text and "(Oak)" not in text

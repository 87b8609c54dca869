"""What is published when nobody ticks anything. Every name here is made up."""

from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

import core
from core.export import exporting
from core.export.choosing.presets import usual_publication
from core.export.choosing.ticks import Ticks
from core.export.formats import FORMATS
from core.jobs.starter import starting_rules
from core.project.publish_options import Layout, PublishOptions
from core.project.publishing import Publishing
from core.standings.evaluate import evaluate
from tests.core.export.test_formats import Page, everything

ROSTER = """id,name,class,sex,born,email,medical,notes,spare,s
S101,Ada Li,7A,female,2011-03-04,ada@example.org,epilepsy,moving house,41,90
S205,Ben Ode,7A,male,2011-05-06,ben@example.org,asthma,,42,80
S377,Cai Roe,7B,male,2011-07-08,cai@example.org,,,43,70
"""


def titles(run):
    return Page(run.out).rows[0]


def published(rank, roster, rules, form, names):
    """With that way of showing names, and nothing else chosen."""
    rank(roster, rules)
    work = core.load("in.csv", rules="rules.toml")
    result, form = evaluate(work), FORMATS[form]
    written = exporting.written_standings(result, form)
    usual = usual_publication(Publishing(), form.name, result.roster)
    options = Ticks(result, written, form, replace(usual, names=names)).options()
    return "".join(everything(work, form.name, options).values())


def test_a_page_holds_names_groups_the_result_and_what_the_rules_read(rank):
    assert titles(rank(ROSTER, "order = ['s desc']", "--format", "html")) == [
        *("Rank", "name", "class", "s")
    ]
    rules = "key = 'id'\norder = ['s desc', 'sex asc']"
    assert titles(rank(ROSTER, rules, "--format", "html"))[1:5] == ["id", "name", "class", "sex"]


def test_contacts_birth_dates_and_comments_need_asking_even_if_the_rules_read_them(rank):
    rules = "key = 'email'\norder = ['s desc', 'born desc', 'notes asc', 'medical asc']"
    page = rank(ROSTER, rules, "--format", "html").out
    assert [text for text in ("2011-", "example.org", "moving", "epilepsy") if text in page] == []
    added = rank(ROSTER, rules, "--format", "html", "--columns", "BORN, spare")
    assert titles(added) == ["Rank", "name", "class", "born", "spare", "s"]
    assert "Did you mean “spare”" in rank(ROSTER, rules, "--columns", "spar").fault


@pytest.mark.parametrize("form", ["text", "csv"])
def test_the_users_own_data_keeps_all_but_what_the_sheet_hides_unread(rank, form):
    book = openpyxl.Workbook()
    for line in ROSTER.splitlines():
        book.active.append(line.split(","))
    for letter in "GJ":
        book.active.column_dimensions[letter].hidden = True
    book.save("in.xlsx")
    text = rank(None, "order = ['s desc']", "--format", form, name="in.xlsx").out
    assert "example.org" in text and "90" in text and "epilepsy" not in text
    more = ["--format", form, "--columns", "medical"]
    assert "epilepsy" in rank(None, "order = ['s desc']", *more, name="in.xlsx").out


def test_a_column_that_the_sheet_hides_is_off_a_page_and_out_of_the_starting_rule(rank):
    book = openpyxl.Workbook()
    for row in (["name", "old", "s"], ["Ada", 4711, 90], ["Ben", 815, 80]):
        book.active.append(row)
    book.active.column_dimensions["B"].hidden = True
    book.save("in.xlsx")
    page = rank(None, "order = ['s desc', 'old desc']", "--format", "html", name="in.xlsx").out
    assert "Ada" in page and "4711" not in page
    assert "old" not in starting_rules(core.load("in.xlsx", rules="rules.toml").tables[0]).source


@pytest.mark.parametrize(
    ("column", "names", "secret"),
    [("email", "names", "example.org"), ("name", "masked", "Ada"), ("name", "ids", "Ada")],
)
def test_a_score_that_copies_a_column_is_as_private_as_the_column(rank, column, names, secret):
    rules = (
        f"order = ['s desc']\nscore = [{{ name = 'who', formula = '{column}' }}]\n"
        f"column = [{{ name = '{column}', type = 'text' }}]"
    )
    page = published(rank, ROSTER, rules, "html", names)
    assert "90" in page and secret not in page


@pytest.mark.parametrize("header", ["Condition", "Parent name", "Support group"])
def test_a_list_of_ids_does_not_call_candidates_by_some_other_text(rank, header):
    roster = f"ID,{header},s\n101,Secret,5\n205,Other,6\n"
    page = rank(roster, "order = ['s desc']", "--format", "html").out
    assert "101" in page and "Secret" not in page


def test_a_splits_page_is_a_class_list_by_name(rank):
    roster = "name,old class,sex,needs,s\nZoe,6P,f,dyslexia,97\nAbe,6Q,m,,13\nMia,6P,f,,55\n"
    rules = (
        "order = ['mean desc']\nscore = [{ name = 'mean', formula = 's / 1' }]\n"
        "split = { into = ['7A'], balance = ['mean'], spread = ['sex', 'needs', 'old class'] }"
    )
    run = rank(roster + "Ida,6Q,f,,71\n", rules.replace("['7A']", "2"), "--format", "html")
    listed = Page(run.out).rows[-5:]
    assert [row[0] for row in listed] == ["name", "Abe", "Ida", "Mia", "Zoe"]
    assert {len(row) for row in listed} == {2}
    assert [text for text in ("dyslexia", "6P", ">97<", "<svg") if text in run.out] == []


@pytest.mark.parametrize("form", ["html", "csv", "xlsx", "slips"])
@pytest.mark.parametrize("names", ["ids", "masked"])
def test_a_mask_or_an_id_hides_whatever_else_says_who_someone_is(rank, form, names):
    text = published(rank, ROSTER, "key = 'email'\norder = ['s desc', 'born asc']", form, names)
    assert [word for word in ("Ada", "ada@", "2011-", "moving", "epilepsy") if word in text] == []
    assert ("S101" in text, "A**" in text) == (names == "ids", names == "masked")


def test_an_address_is_never_an_id_whatever_is_ticked(rank):
    rank(
        "name,id,s\nAda,ada@example.org,2\nBen,ben@example.org,1\n",
        "key = 'id'\norder = ['s desc']",
    )
    text = everything(core.load("in.csv", rules="rules.toml"), "csv", PublishOptions(names="ids"))[
        ""
    ]
    assert text.splitlines()[1:] == ["1,1,2", "2,2,1"]


@pytest.mark.parametrize("names", ["ids", "masked"])
@pytest.mark.parametrize(
    ("roster", "rules"),
    [
        (
            "Valkea,Musta,Tulos\nAnnika,Bertil,1-0\nCosima,Dagmar,0-1\n",
            "[[standing]]\nname = 'P'\nsides = ['Valkea', 'Musta']\nscored = ['Tulos']\n"
            "order = ['members() desc']",
        ),
        (
            "Kisa,Kuljettaja,s\nMonza,Annika,3\nImola,Annika,4\nSpa,Dagmar,1\n",
            "[[standing]]\nname = 'P'\nper = ['Kuljettaja']\norder = ['members() desc']",
        ),
        (
            "name,kaveri,s\nAnnika,Dagmar,3\nBertil,,4\nCosima,,1\nDagmar,Annika,2\n",
            "split = { into = 2, friends = ['kaveri'] }",
        ),
    ],
)
def test_a_mask_covers_everyone_who_is_named(rank, roster, rules, names):
    rank(roster, f"order = ['row() asc']\n{rules}")
    work = core.load("in.csv", rules="rules.toml")
    for form in ("html", "xlsx", "csv"):
        assert "Dagmar" in "".join(everything(work, form).values())
        text = "".join(everything(work, form, PublishOptions(names=names)).values())
        assert "Annika" not in text and "Dagmar" not in text


def test_a_mask_leaves_marks_alone_and_a_two_part_name_is_one_column(rank):
    roster = "Surname,First name,Name writing\nChen,Denis,3\nChen,Irina,5\n"
    rules = "order = ['[Name writing] desc']\nlabel = ['First name', 'Surname']"
    for names, first in (("names", "Irina Chen"), ("masked", "I**")):
        page = Page(published(rank, roster, rules, "html", names))
        assert page.rows[:2] == [["Rank", "Full name", "Name writing"], ["1", first, "5"]]


def test_schools_keep_their_names_when_the_pupils_table_leaves_them_out(rank):
    rank(
        "name,School,s\nAda,Oak,3\nBen,Oak,2\nCai,Elm,1\n",
        "order = ['s desc']\n[[standing]]\nname = 'Schools'\nper = ['School']\n"
        "order = ['members() desc']",
    )
    work, left_out = core.load("in.csv", rules="rules.toml"), frozenset({("cell", "School")})
    rows = Page(everything(work, "html", PublishOptions(left_out))[""]).rows
    assert rows[1] == ["1", "Ada", "3"] and rows[-2:] == [["1", "Oak"], ["2", "Elm"]]
    alone = PublishOptions(left_out, standings_left_out=frozenset({"Schools"}))
    assert "Oak" not in everything(work, "html", alone)[""]


@pytest.mark.parametrize("third", ["", "Cai,7A,\n"])
def test_a_card_in_a_class_of_two_does_not_give_the_other_mark_away(rank, third):
    rank(
        f"name,class,s\nAda,7A,90\nBen,7A,62\n{third}Dee,7B,10\nEli,7B,20\nFay,7B,60\n",
        "order = ['s desc']\ngroup_by = ['class']\nblanks.means = 'skip'\n"
        "score = [{ name = 'usual', formula = 'group_mean(s)' },"
        " { name = 'level', formula = \"if(s > usual, 'high', 'low')\" }]\n"
        "band = [{ name = 'Good', when = 's > group_mean(s)' }]",
    )
    cards = everything(core.load("in.csv", rules="rules.toml"), "slips")
    ada, fay = (Page(next(v for k, v in cards.items() if who in k)).texts for who in ("Ada", "Fay"))
    own = " ".join(text for text in ada if "{" not in text)
    assert "high" in own and "76" not in own and "62" not in own
    assert "usual = group_mean(s) = 30" in " ".join(fay)


def test_a_class_mean_is_the_classs_though_its_column_is_left_out(rank):
    rank("name,class,s\nAda,7A,90\nBen,7A,60\nCai,7A,30\nDee,7B,0\n")
    options = PublishOptions(frozenset({("cell", "class")}), layout=Layout(class_column="0:class"))
    card = everything(core.load(Path("in.csv"), rules="rules.toml"), "slips", options)["Ada.html"]
    assert Page(card).rows[1] == ["s", "90", "60.0"]

"""What each column is taken for. Every name here is made up."""

import pytest

from core.base.purposes import Purpose
from core.jobs import guessed_rules
from core.jobs.starter import starting_rules
from core.project import column_edits, edits
from tests.helpers import project

PLAIN = "format = 1\norder = ['row() asc']\n"


def roster(text, rules=""):
    return edits.roster_of(project(text, PLAIN + rules))


def with_column(header, cells):
    names = ["Ada Li", "Ben Ode", "Cai Roe", "Dee Poe"]
    rows = [f"{name};{cells[at]};{7 * at + 3}" for at, name in enumerate(names)]
    return roster("\n".join([f"Name;{header};s", *rows]))


@pytest.mark.parametrize(
    ("header", "cells", "purpose"),
    [
        ("Roll", "4|9|2|31", "id"),
        ("Startnummer", "4|9|2|31", "id"),
        ("배번", "4|9|2|31", "id"),
        ("Tunnus", "S1042|S2210|S0007|S3981", "id"),
        ("Tunnus", "0042|0210|0007|0981", "id"),
        ("Luokka", "7A|7B|7A|7B", "group"),
        ("반", "1|1|2|2", "group"),
        ("Grade", "9|10|9|11", "group"),
        ("School", "Oak|Elm|Oak|Elm", "group"),
        ("Grade", "85|71|64|90", "mark"),
        ("Forward roll", "3|5|4|2", "mark"),
        ("Piano", "3|5|4|2", "mark"),
        ("Name writing", "3|5|4|2", "mark"),
        ("Note", "1,3|2,0|1,7|4,0", "mark"),
        ("Health", "85|71|64|90", "mark"),
        ("Multiple choice", "12|9|14|7", "mark"),
        ("Matikka", "8|abs|9|6", "mark"),
        ("Osuus", "0.8512345|0.1234567|0.7777777|0.25", "mark"),
        ("Aika", "1:04:10|58:02.4|1:11:09|59:30", "mark"),
        ("Notes", "late|||", "comment"),
        ("Huomiot", "tekee työtä hyvin|on usein poissa|lukee liian vähän|", "comment"),
        ("Yhteys", "ada@example.org|||dee@example.org", "contact"),
        ("Id", "a@example.org|b@example.org|c@example.org|d@example.org", "contact"),
        ("Puh", "+358 40 000 0001|040 000 0002|0400000003|(09) 000-0004", "contact"),
        ("Phone number", "555001|555002|555013|555094", "contact"),
        ("전화번호", "010-0000-0001|010-0000-0002||", "contact"),
        ("Syntynyt", "4.3.2011|6.5.2011|17.1.2010|2.2.2011", "private"),
        ("Year of birth", "2011|2010|2011|2011", "private"),
        ("Medical", "asthma|||", "private"),
        ("Medical", "0|1|0|0", "private"),
        ("Friend 1", "Ben Ode|Ada Li||", "private"),
        ("Kaveri", "Ben Ode|Ada Li|Dee Poe|", "name"),
        ("Teacher", "Ms Moe|Ms Moe|Mr Zed|Mr Zed", "name"),
        ("Category", "General|B|General|A", "other"),
        ("Sex", "F|M|F|M", "other"),
        ("Blood group", "AB|O|O|AB", "private"),
        ("Day", "1|1|2|2", "other"),
        ("Sports day", "14|9|17|11", "mark"),
        ("Mobile apps", "14|9|17|11", "mark"),
        ("Sukupuoli", "T|P|T|P", "other"),
        ("Days absent", "3|0|12|1", "other"),
        ("Aikaleima", "2026-03-01 09:15:02|2026-03-01 09:17:40||", "other"),
    ],
)
def test_a_purpose_comes_from_the_header_and_the_cells(header, cells, purpose):
    guessed = with_column(header, cells.split("|"))
    assert guessed.purpose(header) == purpose
    assert guessed.label_columns == ("Name",)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Schule,Schüler,s\nNord,Ada Li,5\nSüd,Ben Ode,9\n", "Ada Li"),
        ("Schulname,Schüler/in,s\nNord,Ada Li,5\nSüd,Ben Ode,9\n", "Ada Li"),
        ("Schule,Schüler*in,s\nNord,Ada Li,5\nSüd,Ben Ode,9\n", "Ada Li"),
        ("school_name,Oppilas,s\nOak,Ada Li,5\nOak,Ben Ode,9\n", "Ada Li"),
        ("Koulu,Oppilas,s\nKoivu,Ada Li,5\nKoivu,Ben Ode,9\nMänty,Cai Roe,2\n", "Ada Li"),
        ("Surname,First name,s\nChen,Denis,5\nChen,Irina,9\n", "Chen Denis"),
        ("Name,Vorname,s\nChen,Denis,5\nChen,Irina,9\n", "Chen Denis"),
        ("Sukunimi,Etunimi,s\nChen,Denis,5\nChen,Irina,9\n", "Chen Denis"),
        ("Фамилия,Имя,s\nЧен,Денис,5\nЧен,Ирина,9\n", "Чен Денис"),
        ("Full name,First name,s\nDenis Chen,Denis,5\nIrina Chen,Irina,9\n", "Denis Chen"),
        ("Parent name,Pupil,s\nEva Li,Ada Li,5\nOla Ode,Ben Ode,9\n", "Ada Li"),
        ("Αρ,Μαθητής,s\n1,Άννα Λη,5\n2,Νίκος Ρο,9\n", "Άννα Λη"),
        ("a,s\n7,5\n3,9\n", "No. 1"),
    ],
)
def test_a_candidate_is_called_by_their_own_name(text, first):
    assert str(roster(text).label(0)) == first


def test_a_label_may_be_several_columns(rank):
    rules = "order = ['s desc']\nlabel = ['First name', 'Surname']"
    text = "Surname,First name,s\nChen,Denis,9\nChen,Irina,7\n"
    said = rank(text, rules, "--row", "2", "--format", "text", command="explain").out
    assert said.startswith("Irina Chen (row 2)") and "Behind Denis Chen" in said
    assert "Did you mean “Surname”" in rank(text, rules.replace("'Surname", "'Surnam")).fault


def test_a_friend_is_found_by_the_whole_name_in_either_order(rank):
    rows = "Chen,Denis,Irina Chen\nChen,Irina,Chen Denis\nLi,Ada,Ben\nOde,Ben,Ada Li\n"
    run = rank("Surname,First name,friend\n" + rows, "split = { into = 2, friends = ['friend'] }")
    teams = run.by_row("team")
    assert run.err == "" and teams[0] == teams[1] != teams[2] == teams[3]


def test_the_rules_win_but_make_nothing_less_private():
    text = "Tag,Boat,Age,Post,s\nx,gull,7,a@example.org,1\ny,tern,9,b@example.org,2\n"
    ruled = roster(text, "key = 'Tag'\nlabel = 'Boat'\ncolumn = [{ name = 'Age', max = 10 }]")
    assert [ruled.purpose(name) for name in ("Tag", "Boat", "Age")] == ["id", "name", "mark"]
    assert not ruled.can_have("Age", Purpose.OTHER) and ruled.can_have("Age", Purpose.PRIVATE)
    assert roster(text, "key = 'Post'").purpose("Post") == "contact"


def test_a_corrected_name_column_takes_the_place_of_the_guessed_one():
    work = project("Koulu,Oppilas,s\nKoivu,Ada Li,5\nMänty,Ben Ode,9\n", PLAIN)
    assert edits.roster_of(work).label_columns == ("Koulu",)
    corrected = edits.roster_of(column_edits.set_purpose(work, "Oppilas", Purpose.NAME))
    assert corrected.label_columns == ("Oppilas",) and corrected.purpose("Koulu") == "other"


def test_a_starting_rule_follows_a_corrected_purpose_and_the_users_own_rule_does_not():
    work = project("Name,Bus,Maths,Art\nAda Li,12,50,9\nBen Ode,47,70,4\n", PLAIN)
    assert guessed_rules.set_purpose(work, "Bus", Purpose.OTHER).rules == work.rules
    work = edits.set_rules(work, starting_rules(work.tables[0]))
    assert "Bus" in work.rules.source
    assert "Bus" not in guessed_rules.set_purpose(work, "Bus", Purpose.OTHER).rules.source


@pytest.mark.parametrize(
    "header", ["Roll", "Roll No.", "RollNo", "Roll#", "Roll Num", "StudentID", "Schülernummer"]
)
def test_the_starting_rule_adds_up_no_roll_numbers(header):
    text = f"Name,{header},Maths,Art\nAda Li,14,50,9\nBen Ode,3,70,4\nCai Roe,27,20,6\n"
    assert 'formula = "sum(Maths, Art)"' in starting_rules(project(text, PLAIN).tables[0]).source


def test_the_starting_rule_adds_up_marks_alone():
    text = (
        "Nro,Oppilas,Phone,Lates,Maths,Art\n1,Ada Li,555001,2,50,9\n"
        "2,Ben Ode,555002,0,70,4\n3,Cai Roe,555009,5,20,6\n"
    )
    assert 'formula = "sum(Maths, Art)"' in starting_rules(project(text, PLAIN).tables[0]).source

import pytest

import core
from core.export.naming.initials import shortened
from core.export.naming.name_order import is_order_a_guess
from core.export.publishing import make_publication
from core.project import edits
from core.project.publish_options import Layout, PublishOptions
from core.standings.evaluate import evaluate
from tests.core.export.test_formats import everything


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("David Chen", "Chen D."),
        ("Chen, David", "Chen D."),
        ("CHEN David", "CHEN D."),
        ("DAVID CHEN", "CHEN D."),
        ("Chen D.W.", "Chen D. W."),
        ("David Chen, Jr.", "Chen D."),
        ("David Chen, 7B", "Chen D."),
        ("Dr David (Dave) Chen <d.chen@example.org>", "Chen D."),
        ("Jean-Luc Smith-O'Neil", "Smith-O'Neil J.-L."),
        ("Anna van der Berg", "van der Berg A."),
        ("van der Berg, Anna", "van der Berg A."),
        ("Robert De Niro", "De Niro R."),
        ("Ada Lee, Bob Kim", "Ada L. B. K."),
        ("Иванов Иван Иванович", "Иванов И. И."),
        ("Анна Петровна Смирнова", "Смирнова А. П."),
        ("E\u0301mile Zola", "Zola É."),
        ("김민수", "김*수"),
        ("김민수B", "김*수B"),
        ("남궁 민수", "남**수"),
        ("이훈", "이*"),
        ("Minsu Kim 김민수", "Kim M."),
        ("JA Smith", "Smith J. A."),
        ("Smith JA", "Smith J. A."),
        ("JRR Tolkien", "Tolkien J. R. R."),
        ("Иванов АС", "Иванов А. С."),
        ("LI Wei", "LI W."),
        ("KIM Minsu", "KIM M."),
        ("John Smith, MD", "Smith J."),
        ("John Smith Ph.D.", "Smith J."),
        ("Smith, MD", "Smith M. D."),
        ("Le, Thi Mai", "Le T. M."),
        ("Le Pen, Anne", "Le Pen A."),
        ("María de los Ángeles Fernández de Córdoba y Álvarez", "Álvarez M. Á. F."),
        ("Mohammed ibn Abd al-Rahman al-Farsi", "al-Farsi M. A. R."),
        ("Sukarno", "S."),
        ("훈", "*"),
        ("X", "*"),
        ("12", "*"),
    ],
)
def test_a_name_keeps_one_word_at_most(name, short):
    assert shortened(name, is_family_first=False) == short


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Le Thi Mai", "Le T. M."),
        ("DO ANH TUAN", "DO A. T."),
        ("Du Xiao Ming", "Du X. M."),
        ("Van der Berg Anna", "Van der Berg A."),
        ("De La Cruz Maria", "De La Cruz M."),
    ],
)
def test_a_family_name_that_looks_like_a_particle_keeps_no_given_name(name, short):
    assert shortened(name, is_family_first=True) == short


@pytest.fixture
def published(rank):
    def run(roster, form="csv", left_out=(), **layout):
        rank(roster)
        project = core.load("in.csv", rules="rules.toml")
        hidden = frozenset(("cell", name) for name in left_out)
        options = PublishOptions(hidden, "initials", Layout(**layout))
        return "".join(everything(project, form, options).values())

    return run


@pytest.mark.parametrize(
    ("roster", "line"),
    [
        ("First name,Surname,s\nMary Ann,García López,1", "1,García López M. A.,1"),
        ("Surname,Name,s\nChen,David,1", "1,Chen D.,1"),
        ("Отчество,Имя,Фамилия,s\nПетровна,Анна,Ким,1", "1,Ким А. П.,1"),
        ("Surname,First name,s\nDavid Chen,David,1", "1,Chen D.,1"),
        ("Name,Vorname,s\nMüller,Jan,1", "1,Müller J.,1"),
        ("Surname and first name,s\nChen David,1", "1,Chen D.,1"),
        ("성,이름,s\n김,민수,1", "1,김*수,1"),
        ("ФИО,s\nКим Анна,1", "1,Ким А.,1"),
        ("Участник,s\nСмирнова Марина,1", "1,Смирнова М.,1"),
        ("Участник,s\nМарина Смирнова,1", "1,Смирнова М.,1"),
        ("Full name,Middle name,s\nJohn Smith,Paul,1", "1,Smith J. P.,1"),
        (
            "Full name,Middle name,s\nJohn Paul Smith,Paul,1\nA Lee,Bo,0\nC Kim,Di,0",
            "1,Smith J. P.,1",
        ),
        ("First name,Middle name,s\nJohn,Paul,1", "1,J. P.,1"),
        ("Name,Teacher,s\nDavid Chen,Ruth Okafor,1", "1,Chen D.,R. O.,1"),
    ],
)
def test_the_headers_and_the_script_say_which_is_the_family_name(published, roster, line):
    assert published(roster).splitlines()[1] == line


def test_the_user_can_say_that_the_family_name_comes_first(published):
    roster = 'name,s\nNguyen Thi Mai,2\n"Chen, David",1\n'
    assert published(roster).splitlines()[1:] == ["1,Mai N. T.,2", "2,Chen D.,1"]
    assert published(roster, family_name="first").splitlines()[1] == "1,Nguyen T. M.,2"


@pytest.mark.parametrize(
    ("roster", "is_guess"),
    [
        ("name,s\nDavid Chen,1", True),
        ("name,s\n김민수,1", False),
        ('name,s\n"Chen, David",1', False),
        ("First name,Surname,s\nDavid,Chen,1", False),
    ],
)
def test_the_user_is_asked_only_where_a_name_could_be_read_either_way(rank, roster, is_guess):
    rank(roster)
    result = core.rank(core.load("in.csv", rules="rules.toml"))
    assert is_order_a_guess(result.roster) == is_guess


def test_an_unticked_part_of_the_name_leaves_no_trace(published):
    roster = "First name,Surname,s\nMary Ann,Chen,1"
    assert published(roster, left_out=["Surname"]).splitlines()[1] == "1,M. A.,1"


TWINS = (
    "name,class,id,s\nDavid Chen,7A,41,4\nDaniel Chen,7B,42,3\nDora Chen,7B,43,2\nAda Lee,7A,44,1"
)


@pytest.mark.parametrize("form", ["html", "slips", "xlsx"])
def test_a_row_does_not_say_twice_what_tells_initials_apart(published, form):
    assert "Chen D. (" not in published(TWINS, form, sections=frozenset({"ranking"}))


def test_the_web_pages_winners_stand_alone_and_so_are_told_apart(rank):
    rank(TWINS, "order = ['s desc']\nband = [{ name = 'Gold', line = 3 }]")
    project = core.load("in.csv", rules="rules.toml")
    page = "".join(everything(project, "html", PublishOptions(names="initials")).values())
    assert ">Chen D. (42)</a>" in page


def twins(rank, *left_out):
    rank(TWINS, "order = ['s desc']\nteam = [{ name = 'A', size = 2 }]")
    project = edits.set_withdrawn(core.load("in.csv", rules="rules.toml"), [2, 3], True)
    hidden = frozenset(("cell", name) for name in left_out)
    return make_publication([evaluate(project).standing()], PublishOptions(hidden, "initials"))


@pytest.mark.parametrize(
    ("left_out", "withdrawn", "in_team_list"),
    [
        ([], "Chen D. (43)", ["name", "id", "s"]),
        (["id"], "Chen D. (7B)", ["name", "class", "s"]),
        (["id", "class"], "Chen D.", ["name", "s"]),
    ],
)
def test_sentences_and_team_lists_tell_initials_apart_by_what_is_published(
    rank, left_out, withdrawn, in_team_list
):
    publication = twins(rank, *left_out)
    assert publication.absent().withdrawn == [withdrawn, "Lee A."]
    assert [column.name for column in publication.team_columns if column.name] == in_team_list


@pytest.mark.parametrize("form", ["csv", "xlsx", "html", "slips"])
def test_no_given_name_or_address_is_in_any_format(published, form):
    text = published("name,e-mail,s\nDavid Chen,dave@example.org,1\n", form)
    assert "Chen D." in text
    assert "David" not in text
    assert "dave" not in text

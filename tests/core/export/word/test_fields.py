"""What braces and Word's merge fields turn into."""

import pytest

from tests.core.export.word.templates import (
    Document,
    code,
    field,
    paragraph,
    run,
    simple_field,
    write_template,
)


@pytest.fixture
def lines(fill):
    """The paragraph with these parts, for each entrant."""

    def filled(*parts, **inputs):
        write_template(paragraph(*parts))
        outcome = fill(**inputs)
        assert outcome.code == 0, outcome.err
        return Document().lines()

    return filled


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("{Full name} of {SCHOOL}", "Ada Oak of Hill & Dale", "Ben Elm of Riverside"),
        ("{rank()}/{row()}/{band()}/{team()}", "1/1/Gold/", "2/2//"),
        ("{Name}: {Rank} {Band} {[Round 1]}", "Ada Oak: 1 Gold 40.5", "Ben Elm: 2  1234.565"),
        ("{{{total}}} {{note}}", "{81} {note}", "{2469.13} {note}"),
    ],
)
def test_braces_are_filled_wherever_word_splits_them(lines, text, first, second):
    assert lines(text) == [first, second]
    assert lines(*text) == [first, second]
    assert lines(text[:3], '<w:proofErr w:type="spellStart"/>', text[3:]) == [first, second]


def test_a_field_keeps_its_format_and_so_does_the_text_around_it(lines):
    merge = field(" MERGE", "FIELD Rank ", look="strike")
    lines(run("a {sch", "b"), run("ool} z", "i"), merge, simple_field("MERGEFIELD Band", "caps"))
    looks = {look: Document().find(f"//w:p[1]/w:r[w:rPr/w:{look}]/w:t/text()") for look in "bi"}
    assert looks == {"b": ["a ", "Hill & Dale"], "i": [" z"]}
    assert Document().find("//w:p[1]/w:r[w:rPr/w:strike or w:rPr/w:caps]/w:t/text()") == [
        "1",
        "Gold",
    ]


@pytest.mark.parametrize(
    ("instruction", "first", "second"),
    [
        (r"Full_name \* MERGEFORMAT", "Ada Oak", "Ben Elm"),
        (r'"Full name" \* Upper', "ADA OAK", "BEN ELM"),
        (r"school \*lower \* FirstCap", "Hill & dale", "Riverside"),
        (r'note \b "(\"" \f ")" \* Caps', '("kind)', ""),
        (r"Round_1 \# 0", "41", "1235"),
        (r'Round_1 \# "#,##0.00"', "40.50", "1,234.57"),
        (r"""Round_1 \# "# ##0,0# 'pts'" """, "40,5 pts", "1 234,57 pts"),
        (r"Rank \# 000", "001", "002"),
        (r'born \@ "d.MM.yyyy"', "7.05.2010", "30.11.2011"),
    ],
)
def test_merge_fields_follow_their_switches(lines, instruction, first, second):
    assert lines(simple_field(f" MERGEFIELD {instruction} ")) == [first, second]
    assert lines(field(*f"mergefield {instruction}")) == [first, second]


def test_pictures_take_the_values_that_the_rules_read(lines):
    roster = "name;s;born;came\nAda;1,25;17.05.2010;90,8333%\nBen;-0,04;18.05.2010;50%\n"
    parts = [r"s \# 0.0", r'born \b " " \@ yy-M-d', r'came \b " " \# 0.#%']
    rules = 'order = ["s desc", "born asc"]'
    filled = lines(*(field(f"MERGEFIELD {part}") for part in parts), roster=roster, rules=rules)
    assert filled == ["1.3 10-5-17 90.8%", "0.0 10-5-18 50%"]


@pytest.mark.parametrize(
    ("name", "test", "outcomes"),
    [
        ("Band", '= "Gold"', "yn"),
        ("Band", '= "gold"', "nn"),
        ("Band", '<> ""', "yn"),
        ("school", '= "Riv*"', "ny"),
        ("total", ">= 81.0", "yy"),
        ("total", "> 900", "ny"),
        ("total", "<81", "nn"),
    ],
)
def test_an_if_field_compares_as_word_does(lines, name, test, outcomes):
    assert lines(field("IF ", field(f"MERGEFIELD {name}"), f' {test} "y" "n"')) == list(outcomes)


def test_an_if_field_holds_fields_formats_and_further_ifs(lines):
    inner = field('IF "{note}" = "" "nothing for {Name}"')
    first = ['"Well ', code("done", "b"), ", ", field("MERGEFIELD Name"), '" "', inner, '"']
    filled = lines(field('IF "', field("MERGEFIELD Rank"), '" = 1 ', *first))
    assert filled == ["Well done, Ada Oak", "nothing for Ben Elm"]
    assert Document().find("//w:r[w:rPr/w:b]/w:t/text()") == ["done"]
    assert Document().find("//w:instrText|//w:fldChar") == []


def test_a_column_comes_before_cutlines_own_field(lines):
    roster = "Name,Rank,Date,Title,s\nAda,Major,May,Dr,5\n"
    text = "{Rank} {Result rank} {rank()} {Date} {Title} {Document title}"
    rules = 'title = "Cup"\norder = ["s desc"]'
    assert lines(text, roster=roster, rules=rules) == ["Major 1 1 May Dr Cup"]


def test_name_is_the_whole_name(lines):
    roster = "First name,Last name,s\nAda,Oak,5\n"
    assert lines("{Name}/{Last name}", roster=roster, rules='order = ["s desc"]') == ["Ada Oak/Oak"]


def test_a_cells_text_stays_text(lines):
    cell = '{school} }} <w:t>&amp; ]]> "" = """"\r\nb\tc\x01\ufffe <!--x-->'
    roster = f'name,school,note,s\nAda,Hill,"{cell}",5\n'
    shown = '{school} }} <w:t>&amp; ]]> " = ""\nb\tc\ufffd\ufffd <!--x-->'
    choice = field(
        'IF "', field("MERGEFIELD note"), '" = "" "none" "', field("MERGEFIELD note"), '"'
    )
    assert lines("{note}|", choice, roster=roster, rules='order = ["s desc"]') == [
        f"{shown}|{shown}"
    ]


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        (["a { b"], "a brace must hold"),
        (["{sum()}"], "no function “sum()”"),
        (["{Team}"], "no field “Team”"),
        ([field(r"MERGEFIELD Rank \* CardText")], r"switch “\* CardText”"),
        ([field(r'MERGEFIELD total \# "0;(0)"')], r"switch “\# 0;(0)”"),
        ([field(r"MERGEFIELD total \# 0,000")], r"switch “\# 0,000”"),
        ([field(r'MERGEFIELD born \@ "d MMMM"')], r"switch “\@ d MMMM”"),
        ([field("MERGEFIELD Full name")], "field “MERGEFIELD Full name”"),
        ([field(r"MERGEFIELD school \# 0")], "for Ada Oak: “Hill & Dale” is not a number"),
        ([field(r"MERGEFIELD note \@ yyyy")], "“kind” is not a date"),
        ([field("IF ", field("MERGEFIELD Band"), ' < 5 "a"')], "“Gold” is not a number"),
        ([field("IF ", field("MERGEFIELD total"), '+1 = 82 "a"')], "cannot fill"),
        ([field("= ", field("MERGEFIELD total"), " * 2")], "field “= … * 2”"),
        ([field("DDEAUTO ", field("MERGEFIELD note"))], "field “DDEAUTO …”"),
        ([field('INCLUDEPICTURE "', field("MERGEFIELD note"), '"')], "field “INCLUDEPICTURE"),
        ([field('HYPERLINK "https://example.org/{note}"')], "field “HYPERLINK"),
        ([field('HYPERLINK "https://example.org/%7bnote%7d"')], "field “HYPERLINK"),
        ([field("= {total} * 2", shown="0")], "field “= {total} * 2”"),
        ([field("COMPARE {total} > 35", shown="1")], "field “COMPARE"),
        (["Some words. " * 9 + "Got {totl points" + ", and more" * 9], "Got {totl points"),
        ([field('IF {Rank} = 1 "{Report card}"')], "cannot be inside an IF"),
        ([field("NEXT")], "field “NEXT”"),
        ([field("GREETINGLINE")], "field “GREETINGLINE”"),
        ([field('IF {Rank} = 1 "a', "<w:r/></w:p><w:p>", 'b"')], "end in the paragraph"),
        (['<w:r><w:pict><v:textpath string="{Name}"/></w:pict></w:r>'], "Use a text box"),
        ([f"<w:ins>{run('new')}</w:ins>"], "tracked changes"),
    ],
)
def test_what_cannot_be_filled_exactly_is_a_fault(fill, parts, told):
    write_template(paragraph(*parts))
    assert told in fill().fault


def test_all_unknown_fields_are_told_at_once_with_their_places(fill):
    body = paragraph("with {to", "tla} points") + paragraph(field(r"MERGEFIELD Rank \m"))
    write_template(body, header1=paragraph(field("MERGEFIELD shcool", shown="«shcool»")))
    assert sorted(fill().fault.splitlines()) == [
        "t.docx: in the header, at “«shcool»”: there is no field “shcool”. Did you mean “school”?",
        "t.docx: in the text, at “with {totla} points”: there is no field “totla”. "
        "Did you mean “total”?",
        r"t.docx: in the text, at “«old»”: Cutline cannot follow the switch “\m”.",
    ]


def test_a_merge_field_goes_to_the_column_that_word_would_mean(lines, fill):
    roster = "Name,Maths,Maths %,1st try,Art %,Art #\nAda,40,80,3,1,2\n"
    inputs = {"roster": roster, "rules": 'order = ["Maths desc"]'}
    fields = [field(f'MERGEFIELD {name} \\f " "') for name in ("Maths", "Maths_", "M_1st_try")]
    assert lines(*fields, **inputs) == ["40 80 3 "]
    write_template(paragraph(field("MERGEFIELD Art_"), field("MERGEFIELD Name_")))
    told = fill(**inputs).fault
    assert "could mean any of these: Art %, Art #" in told and "no field “Name_”" in told


def test_numbers_read_as_on_a_card_and_switches_get_the_exact_value(lines):
    roster = "Name,s,Attendance\nAda,40,90.8333333333333%\nBen,3,74.96%\n"
    rules = """order = ["s desc"]
score = [{ name = "third", formula = "s / 3" }]
band = [{ name = "Admitted", when = "Attendance >= 0.75" }]"""
    exact = [field(rf'MERGEFIELD {name} \b " " \# 0.00000000') for name in ("third", "Attendance")]
    is_over = field('IF {third} > 13.333 " over"')
    assert lines("{Attendance} {third}", *exact, is_over, roster=roster, rules=rules) == [
        "90.8% 13.33 13.33333300 90.83333333 over",
        "74.96% 1 1.00000000 74.96000000",
    ]


def test_todays_date_is_in_words_and_still_takes_a_picture(lines):
    in_words, year = lines(run("{Date}/"), field(r"MERGEFIELD Date \@ yyyy"))[0].split("/")
    assert in_words.split()[1].isalpha() and in_words.split()[2] == year

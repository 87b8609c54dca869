"""The web page's search, in Chromium."""

from tests.core.export.test_addresses import RULES, page_of

CLUBS = """format = 1
team = [{ name = 'Band', size = 1 }, { name = 'Chess', size = 2 }]
order = ['s desc']
choices = { columns = ['first', 'second'] }
"""
GOLD = "band = [{ name = 'Gold', top = 1 }]"
SCHOOLS = """name = 'Pupils'
standing = [{ name = 'Schools', per = ['school'], order = ['sum_highest(1, each(s)) desc'] }]
"""


def names_found(page, query, list_number=1):
    page.fill("#search", query)
    names = page.locator(f"#found > :nth-child({list_number}) tbody .who > a")
    return names.all_text_contents()


def test_hundreds_of_matches_are_all_shown_and_nobody_else(visit):
    schools = ["School 108", "School 1080", "School 7"]
    rows = [f"Pupil {number},{schools[number % 3]},{number}\n" for number in range(1200)]
    page = visit(page_of("name,school,s\n" + "".join(rows)))
    assert len(names_found(page, "School 108")) == 40
    assert "Found: 400" in page.inner_text("#count")
    page.click("text=Show all 400")
    page.wait_for_selector("#found a[href^='#who-pupil-0_']", state="attached")
    shown = page.locator("#found tbody .who > a").all_text_contents()
    assert shown == [f"Pupil {number}" for number in range(1197, -1, -3)]
    assert names_found(page, "pupil 109 school 1080") == ["Pupil 109"]


def test_a_club_finds_its_members_before_those_who_wished_for_it(visit):
    roster = "name,first,second,s\nAda,Chess,Band,9\nBen,Band,Chess,5\nCai,Band,Chess,1\n"
    page = visit(page_of(roster, CLUBS))
    assert names_found(page, "band") == ["Ben"]
    assert sorted(names_found(page, "band", 2)) == ["Ada", "Cai"]
    page.fill("#search", "Cai")
    page.click("#found .team a")
    page.wait_for_selector("#count:has-text('Chess')")
    members = page.locator("#found > :first-child tbody .who > a")
    assert members.all_text_contents() == ["Ada", "Cai"]


def test_a_group_is_found_by_its_heading_and_from_a_match(visit):
    roster = "name,year,class,s\nAda,9,Class A,3\nBen,10,Class C,2\nCai,9,Class C,9\n"
    page = visit(page_of(roster, RULES + "group_by = ['year']"))
    assert names_found(page, "Year 9") == ["Cai", "Ada"]
    assert names_found(page, "class c") == ["Cai", "Ben"]
    assert page.locator("#found .who small a").all_text_contents() == ["Year 9", "Year 10"]
    page.fill("#search", "Ben")
    page.click("#found .who > a")
    page.click(".entrant .chips >> text=Year 10")
    page.wait_for_selector("#g1-2")


def test_korean_and_russian_names_and_half_typed_ids(visit):
    roster = "id,name,반,s\n240017,김민서,3,4\n240025,이민준,13,3\n"
    page = visit(page_of(roster + "240033,Пётр Ёлкин,3,2\n240041,Андрей Белый,1,1\n"))
    for query, names in [
        ("민서", ["김민서"]),
        ("김 민서", ["김민서"]),
        ("김미", ["김민서"]),
        ("3반", ["김민서", "Пётр Ёлкин"]),
        ("елкин петр", ["Пётр Ёлкин"]),
        ("БЕЛ", ["Андрей Белый"]),
        ("24002", ["이민준"]),
    ]:
        assert names_found(page, query) == names, query


def test_a_surname_finds_its_owners_before_a_school_or_a_band_of_that_name(visit):
    roster = "name,class,school,s\nKim Min,A,Park,5\nPark Jun,B,Oak,4\nAnn Gold,B,Oak,3\n"
    page = visit(page_of(roster + "Jo A. Parker,B,Oak,2\n", RULES + GOLD))
    assert names_found(page, "park") == ["Park Jun", "Kim Min"]
    assert "Found: 2" in page.inner_text("#count")
    assert names_found(page, "park", 2) == ["Jo A. Parker"]
    assert names_found(page, "gold") == ["Ann Gold", "Kim Min"]
    assert names_found(page, "A") == ["Kim Min"]


def test_nobody_is_counted_twice_and_a_school_is_not_counted_as_a_pupil(visit):
    roster = "name,school,s\nAnn Chen,Oak,4\nBo Wu,Oak,3\nDan Chen,Elm,2\n"
    page = visit(page_of(roster, RULES + SCHOOLS))
    assert "Ann Chen" in page.text_content(".r2")
    assert names_found(page, "chen") == ["Ann Chen", "Dan Chen"]
    assert page.inner_text("#count").endswith("Found: 2")
    page.fill("#search", "oak")
    assert page.inner_text("#count").endswith("Found: 1 (Schools), 2 (Pupils)")

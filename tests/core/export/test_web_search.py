"""The web page's search, in Chromium."""

from tests.core.export.test_addresses import RULES, page_of

CLUBS = """format = 1
team = [{ name = 'Band', size = 1 }, { name = 'Chess', size = 2 }]
order = ['s desc']
choices = { columns = ['first', 'second'] }
"""


def names_found(page, query, list_number=1):
    page.fill("#search", query)
    return page.locator(f"#found > :nth-child({list_number}) tbody .who").all_text_contents()


def test_hundreds_of_matches_are_all_shown_and_nobody_else(visit):
    schools = ["School 108", "School 1080", "School 7"]
    rows = [f"Pupil {number},{schools[number % 3]},{number}\n" for number in range(1200)]
    page = visit(page_of("name,school,s\n" + "".join(rows)))
    assert len(names_found(page, "School 108")) == 40
    assert "Found: 400" in page.inner_text("#count")
    page.click("text=Show all 400")
    page.wait_for_selector("#found a[href^='#who-pupil-0_']", state="attached")
    shown = page.locator("#found tbody .who").all_text_contents()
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
    assert page.locator("#found > :first-child tbody .who").all_text_contents() == ["Ada", "Cai"]


def test_a_group_is_found_by_its_heading_and_from_a_match(visit):
    roster = "name,year,class,s\nAda,9,Class A,3\nBen,10,Class C,2\nCai,9,Class C,9\n"
    page = visit(page_of(roster, RULES + "group_by = ['year']"))
    assert names_found(page, "Year 9") == ["Cai", "Ada"]
    assert names_found(page, "class c") == ["Cai", "Ben"]
    assert page.locator("#found tbody tr").count() == 2
    page.fill("#search", "Ben")
    page.click("#found .who a")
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

import pytest

RULES = "order = ['name asc']"


def page(cell):
    return f"<table><tr><th>name<th>s<tr><td>Ada{cell}<tr><td>Ben<td>90</table>"


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<td><del>60</del><ins>65</ins>", "65"),
        ("<td><s><b>60</s> 65", "65"),
        ("<td><span style='text-decoration: line-through'>60</span>65", "65"),
        ("<td> <s>60</s> ", "60"),
        ("<td><span style='display:none'><sup>0</sup>85</span>85", "85"),
        ("<td><span hidden>0</span>", ""),
        ("<td hidden>999<td>70", "70"),
        ("<td>70<td style='display:none'>999", "70"),
        ("<td style='display:none'>999", ""),
        ("<td><input hidden>85<script>1</script>", "85"),
        ("<td>72<sup><a href=#1>1</a></sup>", "72¹"),
        ("<td>72<span style='vertical-align:super'>1</span>", "72¹"),
        ("<td>72<sub>1</sub>", "72₁"),
        ("<td>2<sup>nd</sup>", "2nd"),
        ("<td><div>7</div>2", "7 2"),
        ("<td><ruby>山田<rp>(</rp><rt>やまだ</rt><rp>)</rp></ruby>", "山田"),
        ("<td x:num='85.46'>85.5", "85.46"),
        ("<td sdval='1234.5'>1 235", "1234.5"),
        ("<td x:num='-1200.004'>($1,200.00)", "-1200.004"),
        ("<td x:num='123456'>####", "123456"),
        ("<td x:num='0.8546'>85%", "85.46%"),
        ("<td x:num='71'>0071", "0071"),
        ("<td x:num>70", "70"),
        ("<td x:num='nan'>70", "70"),
        ("<td x:num='40000'>06.07.2009", "06.07.2009"),
        ("<td x:num='0.5'>12:00", "12:00"),
    ],
)
def test_a_cell_is_read_as_it_is_meant(rank, cell, text):
    assert rank(page(cell), RULES, name="in.html").by_row("cells", "s") == [text, "90"]


@pytest.mark.parametrize(
    ("sheet", "text"),
    [
        (".key, .sr { display: none }", "7"),
        ("<!-- /* notes */ span.sr{color:red;DISPLAY:none !important} -->", "7"),
        ("@import 'a.css'; #one { visibility: hidden }", "7"),
        (".sr { position: absolute; clip: rect(0, 0, 0, 0) }", "7"),
        (".sr { text-decoration: line-through }", "7"),
        (".sr { vertical-align: super }", "7¹"),
        ("@media print { .a { color: red } .sr { display: none } }", "71"),
        ("@media print { .a { color: red } } .sr { display: none }", "7"),
        (".sr.on { display: inline } .sr { display: none }", "71"),
        (".sr { display: none } td .sr { display: inline }", "71"),
        ("div.sr, .other .sr, .sr:hover { display: none }", "71"),
    ],
)
def test_simple_style_rules_are_followed(rank, sheet, text):
    table = f"<style>{sheet}</style>" + page("<td>7<span id=one class='sr on'>1</span>")
    assert rank(table, RULES, name="in.html").by_row("cells", "s") == [text, "90"]


def test_a_hidden_cell_under_a_hidden_header_keeps_its_column(rank):
    table = "<style>.x{display:none}</style><table><tr><td>name<td class=x>id<td>s"
    table += "<tr><td>Ada<td class=x>11<td hidden>999<td>70<tr><td>Ben<td class=x>12<td>90</table>"
    run = rank(table, "order = ['s desc', 'id asc']", name="in.html")
    assert run.by_row("cells", "s") == ["70", "90"] and run.by_row("cells", "id") == ["11", "12"]


def test_a_mark_with_a_footnote_is_a_fault_at_its_cell(rank):
    fault = rank(page("<td>72<sup>1</sup>"), name="in.html").fault
    assert fault.startswith("in.html:2: s: “72¹”")


@pytest.mark.parametrize(
    "row",
    [
        "<tr style='display:none'><td>Ben<td>90",
        "<tbody hidden><tr><td>Ben<td>90</tbody>",
        "<tr class=gone><td>Ben<td>90",
        "<tr><td hidden>Ben<td class=gone>90",
    ],
)
def test_a_hidden_row_is_asked_about(rank, row):
    table = "<style>.gone { display: none }</style>"
    table += f"<table><tr><td>name<td>s<tr><td>Ada<td>62{row}<tr><td>Cai<td>75"
    assert rank(table, name="in.html").doubt("row").startswith("in.html:3:")
    run = rank(table, "order = ['s desc']", "--skip", "3", name="in.html")
    assert run.by_row("cells", "name") == ["Ada", "Cai"]


def test_a_visible_table_comes_before_a_hidden_one(rank):
    tables = page("<td>1").replace("<table>", "<table hidden>") + page("<td>2")
    assert rank(tables, name="in.html").by_row("cells", "s") == ["2", "90"]

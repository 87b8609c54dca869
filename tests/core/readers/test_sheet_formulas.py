"""A workbook's formulas as trees, and its cells as they are stored."""

from decimal import Decimal
from zipfile import ZipFile

import pytest

from core.readers.sheet_formulas.opening import open_formulas
from core.readers.sheet_formulas.tree import (
    Address,
    Call,
    Constant,
    ConstantTable,
    ErrorValue,
    Operation,
    Reference,
    Unreadable,
    walk,
)
from core.readers.source import Source
from tests.core.adopting.books import F, write_book

D3 = Address("Marks", 2, 3)
NAMES = {
    "Pass": "=Scale!$B$1",
    "Marks!Own": "=1",
    "Scale!Own": "=2",
    "Own": "=3",
    "Twice": "=2*Pass",
    "Tests": "=Marks!$B$2:$B$4",
    "Beside": "=Marks!$C1",
    "Loop": "=Loop+1",
    "Lost": "=#REF!",
    **{f"Step_{step}": f"=Step_{step + 1}+Step_{step + 1}" for step in range(40)},
}


def spelt(node):
    """A tree in few letters, with brackets round each operation."""
    match node:
        case Constant(value):
            return repr(value) if isinstance(value, str | ErrorValue) else str(value)
        case ConstantTable(rows):
            return "{" + ";".join(",".join(map(str, row)) for row in rows) + "}"
        case Reference(sheet, left, right, rows):
            first, last = Address("", rows[0], left).name, Address("", rows[-1], right).name
            return (f"{sheet}!" if sheet else "") + (first if first == last else f"{first}:{last}")
        case Operation(operator, (operand,)):
            return f"({operator}{spelt(operand)})"
        case Operation(operator, operands):
            return f"({operator.join(map(spelt, operands))})"
        case Call(function, arguments):
            return f"{function}({','.join(map(spelt, arguments))})"


def rewritten(path, old, new):
    """The workbook, with something in its first sheet that XlsxWriter would not write."""
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = parts["xl/worksheets/sheet1.xml"].decode()
    assert old in sheet
    parts["xl/worksheets/sheet1.xml"] = sheet.replace(old, new).encode()
    with ZipFile(path, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return path


def in_xlsx(tmp_path, formula):
    rows = [["Name", "Test", "Q#1 [a]", "Total"], ["Ada", 1, 2], ["Ben", 3, 4, F("=HERE")], ["Cy"]]
    sheets = {"Marks": rows, "Scale": [["Pass", 5]], "Ann's 7!A": [[1]]}
    path = write_book(tmp_path / "in.xlsx", sheets, NAMES, {"Pupils": ("Marks", "A1:D4")})
    escaped = formula.replace("&", "&amp;").replace("<", "&lt;")
    return open_formulas(Source.of(rewritten(path, "HERE", escaped)))


@pytest.mark.parametrize(
    ("formula", "tree"),
    [
        ("-2^2", "((-2)^2)"),
        ("2^3^2", "((2^3)^2)"),
        ("2*B3%^2", "(2*((%B3)^2))"),
        ('1&2+3<>"a""b"', "((1&(2+3))<>'a\"b')"),
        ("0.1+8.6999999999999993+1E-7", "((0.1+8.7)+1E-7)"),
        ("IF(TRUE(),,FALSE)", "IF(True,None,False)"),
        ('LOOKUP(B3,{-1,"F";50,"E"})', "LOOKUP(B3,{-1,F;50,E})"),
        ("_xlfn.rank.eq(B3,B:B)", "RANK.EQ(B3,B1:B4)"),
        ("SUM(C4:B2,Scale!1:1)", "SUM(B2:C4,Scale!A1:B1)"),
        ("SUM(marks!B3,'Ann''s 7!A'!$A$1)", "SUM(B3,Ann's 7!A!A1)"),
        ("SUM(Scale!A1:Scale!B2)", "SUM(Scale!A1:B2)"),
        ('IF(B3,"#REF!",#N/A)', "IF(B3,'#REF!',ErrorValue(text='#N/A'))"),
        ("PASS+Twice", "(Scale!B1+(2*Scale!B1))"),
        ("Own+Scale!Own", "(1+2)"),
        ("Beside", "C3"),
        ("ROUND(Tests/SUM(Tests),1)", "ROUND((B3/SUM(B2:B4)),1)"),
        ("SUM(_xlfn.SINGLE(Tests),@Tests)", "SUM(B3,B3)"),
        ("Pupils[[#This Row],[Test]]+Pupils[@Test]+[@test]", "((B3+B3)+B3)"),
        ("SUM(Pupils[[#This Row],[Test]:[Q'#1 '[a']]])", "SUM(B3:C3)"),
        ("SUM(Pupils[@[Test]:[Total]])", "SUM(B3:D3)"),
        ("SUM(Pupils[Test],Pupils[[Test]:[Total]])", "SUM(B2:B4,B2:D4)"),
        ("SUM(Pupils,Pupils[],Pupils[#All])", "SUM(A2:D4,A2:D4,A1:D4)"),
        ("Pupils[[#Headers],[Test]]", "B1"),
    ],
)
def test_an_xlsx_formula_is_resolved(tmp_path, formula, tree):
    assert spelt(in_xlsx(tmp_path, formula).formula(D3)) == tree


def cause(book):
    return next(str(node.cause) for node in walk(book.formula(D3)) if isinstance(node, Unreadable))


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("[1]Marks!A1", "another file"),
        ("'C:\\a\\[b.xlsx]Marks'!A1", "another file"),
        ("[1]!Pass", "another file"),
        ("SUM(Marks:Scale!A1)", "several sheets"),
        ("1+#REF!", "deleted"),
        ("1+Scale!#REF!", "deleted"),
        ("1+#REF!A1", "deleted"),
        ("Lost", "deleted"),
        ("Pupils[[#Totals],[Test]]", "deleted"),
        ("Bonus", "nothing called “Bonus”"),
        ("Pupils[Bonus]", "nothing called"),
        ("Loop", "from itself"),
        ("SUM(B2:INDEX(B:B,3))", "builds a range"),
        ("SUM(1", "cannot read"),
        ("Step_0", "too long"),
        pytest.param("(" * 4000 + "1" + ")" * 4000, "too long", id="deep"),
        pytest.param("1+" * 200 + "1", "too long", id="long"),
        pytest.param("1+" * 100_000 + "1", "too long", id="very long"),
    ],
)
def test_what_has_no_tree_says_why(tmp_path, formula, words):
    assert words in cause(in_xlsx(tmp_path, formula))


def test_a_shared_formula_moves_down_and_across(tmp_path):
    rows = [[1, 2, F("=FIRST"), F("=SAME")], [3, 4, F("=SAME"), F("=SAME")]]
    path = write_book(tmp_path / "in.xlsx", rows)
    first = '<f t="shared" si="0" ref="C1:D2">IF(A1&gt;$A1, "A1{}", SUM(A$1:A$2,Sheet1!A1))</f>'
    rewritten(path, "<f>FIRST</f>", first)
    book = open_formulas(Source.of(rewritten(path, "<f>SAME</f>", '<f t="shared" si="0"/>')))
    cell = Address("Sheet1", 1, 3)
    assert book.formula_text(cell) == '=IF(B2>$A2, "A1{}", SUM(B$1:B$2,Sheet1!B2))'
    assert spelt(book.formula(cell)) == "IF((B2>A2),'A1{}',SUM(B1:B2,B2))"
    typed = cell._replace(column=0)
    assert (book.formula(typed), book.formula_text(typed)) == (None, "")


def test_stored_values_keep_their_kind_and_their_digits(tmp_path):
    cells = [7, "7", 0.25, True, None, F("=1/0", "#DIV/0!"), F('="a"', "a"), F("=1", "")]
    path = write_book(tmp_path / "in.xlsx", [[cell] for cell in cells])
    book = open_formulas(Source.of(rewritten(path, "0.25", "0.30000000000000004")))
    stored = book.stored_column("Sheet1", 0, range(len(cells)))
    assert stored[:5] == [Decimal(7), "7", Decimal("0.30000000000000004"), True, None]
    assert stored[5:] == [ErrorValue("#DIV/0!"), "a", ErrorValue("#NOT CALCULATED")]


def test_zeros_from_a_program_that_cannot_calculate_are_no_results(tmp_path):
    book = open_formulas(Source.of(write_book(tmp_path / "in.xlsx", [[0], [F("=A1+1", 0)]])))
    assert book.stored_column("Sheet1", 0, [0, 1]) == [0, ErrorValue("#NOT CALCULATED")]


# ODS


def ods(tmp_path, rows, names=""):
    content = f"""<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x">
        <office:body><office:spreadsheet><table:table table:name="Marks">{rows}
        <table:named-expressions><table:named-expression table:name="Own" table:expression="of:=1"/>
        </table:named-expressions></table:table><table:table table:name="Ann's 7.A"/>
        <table:table table:name="Scale"/><table:named-expressions>{names}</table:named-expressions>
        </office:spreadsheet></office:body></office:document-content>"""
    with ZipFile(tmp_path / "in.ods", "w") as archive:
        archive.writestr("content.xml", content)
    return open_formulas(Source.of(tmp_path / "in.ods"))


def in_ods(tmp_path, formula):
    escaped = formula.replace('"', "&quot;")
    rows = f"""<table:table-row table:number-rows-repeated="2"/><table:table-row>
        <table:table-cell table:number-columns-repeated="3"/>
        <table:table-cell table:formula="of:={escaped}"/></table:table-row>"""
    names = """<table:named-range table:name="Pass" table:cell-range-address="$Scale.$B$1"/>
        <table:named-range table:name="Left" table:base-cell-address="$Marks.$C$9"
        table:cell-range-address="$Marks.B9"/>
        <table:named-expression table:name="Own" table:expression="of:=2"/>
        <table:named-expression table:name="Twice" table:expression="of:=2*[$Scale.$B$1]"/>"""
    return ods(tmp_path, rows, names)


@pytest.mark.parametrize(
    ("formula", "tree"),
    [
        ('IF([.B3];"a;[.B3]";SUM([.$B3:.C3]))', "IF(B3,'a;[.B3]',SUM(B3:C3))"),
        ("COM.MICROSOFT.RANK.EQ([.B3];[.B:.B])", "RANK.EQ(B3,B1:B3)"),
        ("SUM([.B$1:.B$1048576])", "SUM(B1:B3)"),
        (
            "SUM([$'Ann''s 7.A'.$A$1:.$B$2];[$Scale.A1:$Scale.A2])",
            "SUM(Ann's 7.A!A1:B2,Scale!A1:A2)",
        ),
        ('LOOKUP([.B3];{0;"a|b"|50;"E"})', "LOOKUP(B3,{0,a|b;50,E})"),
        ("SUM(Pass;Left;Own;Twice)", "SUM(Scale!B1,C3,1,(2*Scale!B1))"),
    ],
)
def test_an_ods_formula_is_resolved(tmp_path, formula, tree):
    assert spelt(in_ods(tmp_path, formula).formula(D3)) == tree


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("['file:///a/b.ods'#$Marks.A1]", "another file"),
        ("SUM([$Marks.A1:$Scale.A1])", "several sheets"),
        ("[.$A$1:.$#REF!$3]", "deleted"),
        ("1+#REF!", "deleted"),
    ],
)
def test_what_has_no_tree_in_ods_says_why(tmp_path, formula, words):
    assert words in cause(in_ods(tmp_path, formula))


def test_repeated_ods_cells_are_each_stored(tmp_path):
    rows = """<table:table-row table:number-rows-repeated="2">
        <table:table-cell table:number-columns-repeated="2" office:value-type="percentage"
        office:value="0.30000000000000004"><text:p>30%</text:p></table:table-cell>
        <table:table-cell office:value-type="string"><text:p>7</text:p></table:table-cell>
        <table:table-cell office:value-type="date" office:date-value="1900-01-09"/>
        <table:table-cell table:formula="of:=1/[.$F$1]" office:value-type="float" office:value="0">
        <text:p>#DIV/0!</text:p></table:table-cell></table:table-row>"""
    book = ods(tmp_path, rows)
    stored = [book.stored(Address("Marks", 1, column)) for column in range(1, 6)]
    assert stored == [Decimal("0.30000000000000004"), "7", 10, ErrorValue("#DIV/0!"), None]
    assert book.formula_text(Address("Marks", 1, 4)) == "=1/$F$1"

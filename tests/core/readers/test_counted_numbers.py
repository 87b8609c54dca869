import pytest


@pytest.mark.parametrize("odd", ["007", "+7", "-0"])
def test_counted_text_keeps_a_number_as_typed(rank, odd):
    rules = "order = ['s asc']\ncolumn = [{ name = 'name' }, { name = 's' }]"
    assert rank(f"2\nAda 100\nBen {odd}\n", rules, name="in.txt").by_row("cells", "s") == [
        "100",
        odd,
    ]

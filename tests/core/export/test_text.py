"""The exact text."""


def test_the_text(rank):
    roster = 'name,g,s\n"김\n민",x,1.50\nBo,y,2\n'
    rules = (
        "order = ['s desc']\ngroup_by = ['g']\nteam = [{ name = 'A', size = 1, eligible = 's < "
        "2' }]\n"
    )
    assert rank(roster, rules, "--format", "text").out == (
        "Rank  name   g     s  Team\n   1  김 민  x  1.50  A\n   1  Bo     y     2\n"
    )
    teams = rules + "text.team = '{{{g}}} {team()}: {members}'"
    assert rank(roster, teams, "--format", "text").out == "{x} A: 1\n{y} A: \n"


def test_one_huge_cell_widens_only_its_own_line(rank):
    lines = rank(f"name,s\n{'x' * 5000},2\nBo,1\n", "order = ['s desc']", "--format", "text").out
    assert lines.splitlines() == ["Rank  name  s", f"   1  {'x' * 5000}  2", "   2  Bo    1"]

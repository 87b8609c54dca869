from core.rules.editing import with_values

SOURCE = """[[score]]
name = "Total"

# About the grade
[[score]]
name = "Grade"
"""


def test_a_new_key_stays_above_the_comment_on_the_next_table():
    changes = {("score", 0, "decimals"): 1, ("score", 0, "rounding"): "up"}
    added = 'name = "Total"\ndecimals = 1\nrounding = "up"\n'
    assert with_values(SOURCE, changes) == SOURCE.replace('name = "Total"\n', added)

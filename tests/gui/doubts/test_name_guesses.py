"""What the window makes of its guesses about names and timestamps."""

CHENS = "Surname,First name,s\nChen,Denis,9\nChen,Irina,7\nChen,Olga,5\n"
FORM = (
    "Timestamp,Name,Instrument\n2026-03-01 09:15:02,Ada Li,flute\n"
    "2026-03-01 09:17:40,Ben Ode,drums\n2026-03-02 08:01:13,Cai Roe,flute\n"
)


def test_the_chart_tells_those_who_share_a_surname_apart(user):
    user.open(CHENS, "order = ['s desc']\nteam = [{ name = 'A', size = 1 }]")
    near = user.tab("charts").view.near
    listed = "\n".join(near.item(row).text() for row in range(near.count()))
    assert all(f"Chen {name}" in listed for name in ("Denis", "Irina", "Olga"))


def test_a_form_is_not_ranked_by_its_timestamp_unasked_after_an_edit_and_saving(user, start):
    user.open(FORM)
    user.edit("candidates", 0, "Instrument", "oboe")
    user.do("save")
    user.pick("form.cutline")

    reopened = start("form.cutline")
    [question] = reopened.asked()
    assert "Timestamp" in question
    reopened.do("export")
    assert reopened.dialog() is None and "First answer the questions" in reopened.told()

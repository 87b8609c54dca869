"""Plants secrets in cells and in formulas, and looks for them in every format."""

import random
from pathlib import Path

import pytest

import core
from core.base.messages import msg, quote
from core.base.roles import RANK
from core.export.formats import FORMATS
from core.export.privacy import AllowList
from core.project import edits
from core.project.publish_options import Layout, PublishOptions
from core.standings.evaluate import evaluate
from tests.core.export.test_formats import everything
from tests.helpers import decide

CONDITIONS = [
    "status <> 'SECRETorphan'",
    "income > -85555",
    "income < 85555 * 12",
    "not (hush = 85555) or s > 0",
    "name <> 'SECRETname0'",
    "sum(s:income) > 0.85555",
    "isblank(income) or born > '1855-05-05'",
]
SECRETS = ["secret", "85555", "1855", "status", "income", "hush", "born"]


def planted(rng):
    """A project that uses its secret columns in random places of the rules."""
    rows = [
        f"SECRETname{n},{rng.choice(['SECRETorphan', 'SECRETother'])},{rng.randint(1, 3)},"
        f"{rng.choice(['85555', '185555', 'SECRETword'])},1855-05-0{rng.randint(1, 9)}"
        for n in range(7)
    ]
    Path("in.csv").write_text("\n".join(["name,status,s,income,born", *rows]))

    def condition():
        return rng.choice(CONDITIONS)

    keys = [f"if({condition()}, 1, 0) desc", "t desc", "s desc", "hush asc", "born asc"]
    quota = rng.choice(["per = 'status'", f'where = "{condition()}"'])
    parts = [
        f"format = 1\norder = {rng.sample(keys, rng.randint(1, 4))}",
        "words.SECRETword = 85555\ncolumn = [{ name = 'income', blank = 'zero' }]",
        f'score = [{{ name = "hush", formula = "income + 0" }}, {{ name = "t", formula = '
        f'"if({condition()}, s, s + 0.85555 * 0)" }}]',
        f'band = [{{ name = "B", when = "{condition()}" }}, {{ name = "C", when = "s > 2" }}]',
        f'team = [{{ name = "A", size = 2, eligible = "{condition()}", '
        f"at_most = [{{ count = 1, {quota} }}] }}]",
        *rng.sample(["group_by = ['status']", f'ranked = "{condition()}"'], rng.randint(0, 2)),
    ]
    Path("rules.toml").write_text("\n".join(parts))
    project = core.load("in.csv", rules="rules.toml")
    project = edits.correct(project, 0, "income", "85555.5", "SECRETappeal")
    project = edits.correct(project, 1, "s", "4", "SECRETappeal")
    project = edits.set_withdrawn(project, [evaluate(project).roster.ids[6]], True)
    while ties := evaluate(project).standing().undecided:
        project = decide(project, "A", ties[0].contenders.to_list(), "SECRETreason")
    return project


def secret_options(rng):
    cells = {("cell", name) for name in ("status", "income", "born")}
    left_out, names = (
        frozenset({*cells, ("score", "hush")}),
        rng.choice(["ids", "masked", "initials"]),
    )
    return PublishOptions(left_out, names, Layout(has_working=True, class_column="0:status"), True)


def secrets_in(text):
    return [secret for secret in SECRETS if secret in text.lower()]


@pytest.mark.parametrize("seed", range(25))
def test_no_secret_is_in_any_format(seed):
    rng = random.Random(seed)
    project, options = planted(rng), secret_options(rng)
    for form in (name for name, form in FORMATS.items() if form.title):
        assert secrets_in("".join(everything(project, form).values())) == SECRETS
        assert secrets_in("".join(everything(project, form, options).values())) == []


def test_text_that_nobody_quoted_is_not_published():
    allowed = AllowList(frozenset({RANK}))
    assert allowed.allows(msg("{text}", text=quote("3", RANK)))
    assert not allowed.allows(msg("{text}", text=[msg("{text}", text="3")]))


@pytest.mark.parametrize(
    ("name", "mask"), [("홍 길 동", "홍"), ("A d a", "A"), ("(Ada) Lee", "A"), ("훈", "")]
)
def test_a_mask_leaves_one_letter_of_the_whole_name(rank, name, mask):
    rank(f"name,s\n{name},1\n")
    project, options = core.load("in.csv", rules="rules.toml"), PublishOptions(names="masked")
    assert everything(project, "csv", options)[""].splitlines()[1] == f"1,{mask}**,1"
    assert list(everything(project, "slips", options)) == [f"{mask}__.html"]

"""The form's card of scores: formulas, weighted averages and ranks."""

from functools import partial
from typing import get_args

from core.base.messages import tr
from core.base.problems import RulePath
from core.jobs.jobs import SHOWN_DECIMALS
from core.rules.describe import style_example
from core.rules.model import RankStyle
from core.rules.renaming import with_score_name
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField, TextField, as_number
from gui.pages.rules.subject import Subject
from gui.widgets.basic import button

_MOST_PARTS = 20


def rank_styles() -> list[tuple[str, object]]:
    return [(style_example(style), style) for style in get_args(RankStyle)]


def score_names(form: Builder, subject: Subject) -> list[str]:
    names = (str(form.value((*path, "name"))) for path in form.items(*subject.path, "score"))
    return [name for name in names if "{it}" not in name]


def _rename(form: Builder, path: RulePath, name: str | None) -> None:
    change = partial(with_score_name, path=path, name=name or "")
    form.editor.typed((*path, "name"), change, shows_elsewhere=True)


def _weights(form: Builder, subject: Subject, path: RulePath) -> None:
    used = [form.value((*part, "of")) for part in form.items(*path, "weights")]
    fresh = next((part for part in subject.parts if part["of"] not in used), subject.parts[0])
    for part in form.items(*path, "weights"):
        used_maximum = subject.maxima_used.get(part, "")
        form.line(
            form.formula((*part, "of"), tr("Subject")),
            tr("out of"),
            form.text((*part, "out_of"), tr("Out of"), used_maximum, 60, as_number),
            tr("with weight"),
            form.text((*part, "weight"), tr("Weight"), "1", 60, as_number),
            form.remover(part),
            indent=1,
        )
    form.line(form.adder(tr("Add a subject"), (*path, "weights"), fresh), indent=1)


def _rank(form: Builder, subject: Subject, path: RulePath) -> None:
    for key in form.items(*path, "rank_by"):
        form.sort_key(tr("If still level, by") if key[-1] else tr("Rank by"), key, indent=1)
    form.line(
        form.adder(tr("Add a tie-break"), (*path, "rank_by"), f"{subject.numbers[0]} desc"),
        form.choice((*path, "rank_style"), tr("Rank style"), rank_styles()),
        indent=1,
    )


def _options(form: Builder, subject: Subject, path: RulePath) -> None:
    """They are folded away until one is used or asked for."""
    names = [*subject.columns, *score_names(form, subject)[: int(path[-1])]]
    is_everyone = form.value((*path, "within")) == []
    nothing = tr("everyone") if is_everyone else tr("the candidate's group")
    within = form.names((*path, "within"), tr("Within"), names, nothing, empty=[])
    among = form.condition((*path, "among"), tr("Among"), tr("all who are ranked"))
    form.line(tr("Compared within"), within, tr("among"), among, indent=1)
    each = form.names(
        (*path, "for_each"), tr("For each"), [*names, *subject.source_names], tr("(just once)")
    )
    shown = form.choice(
        (*path, "show"), tr("Shown as"), [(tr("a number"), ""), (tr("a time"), "time")]
    )
    form.line(tr("Repeated for each of"), each, tr("and shown as"), shown, indent=1)


def _score(form: Builder, subject: Subject, path: RulePath) -> None:
    places = [(tr("up to 6 decimals"), "")] + [(f"{0:.{n}f}", str(n)) for n in range(5)]
    at = (*path, "decimals")
    write = form.writer(at, lambda text: None if text is None else int(text))
    rounding = ChoiceField(tr("Rounding"), form.value(at), write, places)
    name = TextField(
        tr("Score name"), form.value((*path, "name")), partial(_rename, form, path), width=150
    )
    lead = form.keep((*path, "name"), name)
    is_open = any(
        form.value((*path, key)) is not None for key in ("within", "among", "for_each", "show")
    )
    is_open |= path in form.editor.unfolded
    more = [] if is_open else [button(tr("More"), partial(form.editor.unfold, path))]
    if form.value((*path, "weights")) is not None:
        form.line(
            lead,
            tr("is a weighted percentage of"),
            None,
            form.keep(at, rounding),
            *more,
            *form.handles(path),
        )
        _weights(form, subject, path)
    elif form.value((*path, "rank_by")) is not None:
        form.line(lead, tr("is a rank"), None, *more, *form.handles(path))
        _rank(form, subject, path)
    else:
        formula = form.formula((*path, "formula"), tr("Formula"))
        form.line(lead, "=", formula, form.keep(at, rounding), *more, *form.handles(path))
    if is_open:
        _options(form, subject, path)


def add_score_card(form: Builder, subject: Subject) -> None:
    form.section(
        tr("Scores"), tr("Figures worked out from the columns, such as exam * 60% + essay * 40%.")
    )
    scores = (*subject.path, "score")
    for path in form.items(*scores):
        _score(form, subject, path)
    is_roll_up = form.value((*subject.path, "per")) or form.value((*subject.path, "sides"))
    formula = "members()" if is_roll_up else " + ".join(subject.numbers[:2])
    total = {"name": form.new_name(scores, "total"), "formula": formula, "decimals": SHOWN_DECIMALS}
    average = {
        "name": form.new_name(scores, tr("Average")),
        "decimals": SHOWN_DECIMALS,
        "weights": subject.parts[:_MOST_PARTS],
    }
    rank = {"name": form.new_name(scores, tr("Place")), "rank_by": [f"{subject.numbers[0]} desc"]}
    form.line(
        form.adder(tr("Add a score"), scores, total),
        form.adder(tr("Add a weighted average"), scores, average),
        form.adder(tr("Add a rank"), scores, rank),
    )

"""The form's card of scores: formulas, weighted averages, ranks and answer keys."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from core.base.messages import tr
from core.base.problems import RulePath
from core.formulas.syntax import MAX_DECIMALS
from core.jobs.naming import SHOWN_DECIMALS
from core.rules.describe import style_example
from core.rules.describe_rounding import WAY_TITLES
from core.rules.model import BY_ORDER, RankStyle
from core.rules.renaming import with_score_name
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField, TextField, as_number
from gui.pages.rules.subject import Subject
from gui.widgets.basic import button

_MOST_PARTS = 20
"""A new weighted average starts with no more subjects than this."""
_MOST_DECIMALS = 4
_OPTION_KEYS = ("within", "among", "for_each", "show")


def rank_styles() -> list[tuple[str, object]]:
    return [(style_example(style), style) for style in get_args(RankStyle)]


def score_names(form: Builder, subject: Subject) -> list[str]:
    """The standing's scores by name, without those that are repeated for several columns."""
    names = (str(form.value((*path, "name"))) for path in form.items(*subject.path, "score"))
    return [name for name in names if "{it}" not in name]


def _rename(form: Builder, path: RulePath, name: str | None) -> None:
    change = partial(with_score_name, path=path, name=name or "")
    form.editor.typed((*path, "name"), change, shows_elsewhere=True)


def _weights(form: Builder, subject: Subject, path: RulePath) -> None:
    used = [form.value((*part, "of")) for part in form.items(*path, "weights")]
    unused = [part for part in subject.parts if part["of"] not in used]
    next_part = unused[0] if unused else subject.parts[0]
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
    form.line(form.adder(tr("Add a subject"), (*path, "weights"), next_part), indent=1)


def _rank(form: Builder, subject: Subject, path: RulePath) -> None:
    for key in form.items(*path, "rank_by"):
        is_first = key[-1] == 0
        form.sort_key(tr("Rank by") if is_first else tr("If still level, by"), key, indent=1)
    form.line(
        form.adder(tr("Add a tie-break"), (*path, "rank_by"), f"{subject.numbers[0]} desc"),
        form.choice((*path, "rank_style"), tr("Rank style"), rank_styles()),
        indent=1,
    )


def _options(form: Builder, subject: Subject, path: RulePath) -> None:
    """The lines for `_OPTION_KEYS`, which are folded away until one is used or asked for."""
    earlier_scores = score_names(form, subject)[: int(path[-1])]
    names = [*subject.columns, *earlier_scores]
    is_everyone = form.value((*path, "within")) == []
    nothing = tr("everyone") if is_everyone else tr("the candidate's group")
    within = form.names((*path, "within"), tr("Within"), names, nothing, empty=[])
    among = form.condition((*path, "among"), tr("Among"), tr("all who are ranked"))
    form.line(tr("Compared within"), within, tr("among"), among, indent=1)
    repeatable = [*names, *subject.source_names]
    each = form.names((*path, "for_each"), tr("For each"), repeatable, tr("(just once)"))
    formats = [(tr("a number"), ""), (tr("a time"), "time"), (tr("a percentage"), "percent")]
    shown = form.choice((*path, "show"), tr("Shown as"), formats)
    form.line(tr("Repeated for each of"), each, tr("and shown as"), shown, indent=1)


def _name(form: Builder, path: RulePath) -> QWidget:
    name_path = (*path, "name")
    rename = partial(_rename, form, path)
    field = TextField(tr("Score name"), form.value(name_path), rename, width=150)
    return form.keep(name_path, field)


def _decimals(form: Builder, path: RulePath, name: str, default: str) -> QWidget:
    """Each number of decimals is offered as an example, such as 0.00."""
    counts = list(range(_MOST_DECIMALS + 1))
    written = form.value(path)
    if isinstance(written, int) and _MOST_DECIMALS < written <= MAX_DECIMALS:
        counts.append(written)
    options = [(default, ""), *((f"{0:.{count}f}", str(count)) for count in counts)]
    write = form.writer(path, lambda text: None if text is None else int(text))
    return form.keep(path, ChoiceField(name, written, write, options))


def _rounding(form: Builder, path: RulePath) -> QWidget:
    return _decimals(form, (*path, "decimals"), tr("Rounding"), tr("up to 6 decimals"))


def _rounding_line(form: Builder, path: RulePath, shows_options: bool) -> None:
    """The way of rounding and the decimals that tables show, if they are set or asked for."""
    way_path = (*path, "rounding")
    shown_path = (*path, "shown_decimals")
    way = form.value(way_path)
    is_rank = form.value((*path, "rank_by")) is not None
    if way is not None or (shows_options and not is_rank):
        options = [(title.local(), name) for name, title in WAY_TITLES.items()]
        write = form.writer(way_path, lambda name: None if name == "half_up" else name)
        field = ChoiceField(tr("Way of rounding"), way, write, options)
        form.line(tr("Rounded"), form.keep(way_path, field), indent=1)
    if shows_options or form.value(shown_path) is not None:
        lead = tr("Tables show it as")
        form.line(lead, _decimals(form, shown_path, lead, tr("all its decimals")), indent=1)


def _score(form: Builder, subject: Subject, path: RulePath) -> None:
    name = _name(form, path)
    uses_options = any(form.value((*path, key)) is not None for key in _OPTION_KEYS)
    shows_options = uses_options or path in form.editor.unfolded
    buttons = form.handles(path)
    if form.value((*path, "answers")) is not None:
        from gui.pages.rules.key_card import add_key_lines

        add_key_lines(form, path, name, _rounding(form, path), *buttons)
        _rounding_line(form, path, shows_options=False)
        return
    if not shows_options:
        buttons.insert(0, button(tr("More"), partial(form.editor.unfold, path)))
    if form.value((*path, "weights")) is not None:
        form.line(name, tr("is a weighted percentage of"), None, _rounding(form, path), *buttons)
        _weights(form, subject, path)
    elif form.value((*path, "rank_by")) == BY_ORDER:
        style = form.choice((*path, "rank_style"), tr("Rank style"), rank_styles())
        form.line(name, tr("is a rank in the order of this standing"), style, None, *buttons)
    elif form.value((*path, "rank_by")) is not None:
        form.line(name, tr("is a rank"), None, *buttons)
        _rank(form, subject, path)
    else:
        formula = form.formula((*path, "formula"), tr("Formula"))
        form.line(name, "=", formula, _rounding(form, path), *buttons)
    _rounding_line(form, path, shows_options)
    if shows_options:
        _options(form, subject, path)


def add_score_card(form: Builder, subject: Subject) -> None:
    form.section(
        tr("Scores"), tr("Figures worked out from the columns, such as exam * 60% + essay * 40%.")
    )
    for path in form.items(*subject.path, "score"):
        _score(form, subject, path)
    _adders(form, subject)


def _adders(form: Builder, subject: Subject) -> None:
    """A button for each kind of score, which starts from the columns that the standing has."""
    scores = (*subject.path, "score")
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

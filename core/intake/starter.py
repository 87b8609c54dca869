"""Rules to begin with, for a roster that has none, and a roster for rules that have none."""

from collections.abc import Sequence
from pathlib import PurePath

import polars as pl
import tomlkit

from core.base import arrays
from core.base.messages import tr
from core.base.names import fold, formula_name, unused_name
from core.base.purposes import Purpose
from core.formulas.syntax import Call, Name
from core.project import edits
from core.project.model import Project
from core.readers.purposes.guessing import guess_purposes
from core.readers.purposes.headers import Hint
from core.readers.purposes.samples import Form
from core.readers.table import Table, as_read
from core.rules import editing
from core.rules.model import FORMAT, Rules
from core.rules.needs import needs_of
from core.rules.parse import parse_rules
from core.values.cells import Cells

ORIGIN = "rules"


def starting_rules(table: Table) -> Rules:
    """Ranks by the sheet's own total, or else by the sum of the marks that it shows."""
    headers = list(map(fold, table.headers))
    columns = [cells for cells in table.columns if headers.count(fold(cells.header)) == 1]
    marks, totals = [], []
    for cells, guess in zip(columns, guess_purposes(columns), strict=True):
        is_marks = guess.purpose is Purpose.MARK and guess.sample.form is Form.NUMBERS
        if is_marks and not cells.is_hidden:
            marks.append(cells.header)
            if guess.hint is Hint.TOTAL:
                totals.append(cells.header)
    data: dict[str, object] = {"format": FORMAT, "title": PurePath(table.name).stem}
    if totals or len(marks) == 1:
        data["order"] = [f"{formula_name((totals or marks)[-1])} desc"]
    elif marks:
        name = unused_name("total", set(headers))
        data["order"] = [f"{formula_name(name)} desc"]
        data["score"] = [{"name": name, "formula": f"sum({', '.join(map(formula_name, marks))})"}]
    else:
        data["order"] = [f"{formula_name(columns[0].header)} asc" if columns else "0 asc"]
    note = tr("A starting rule, guessed from the columns. Change it to your own.")
    return parse_rules(f"# {note}\n{tomlkit.dumps(data)}", ORIGIN)


def empty_project(rules: Rules | None = None) -> Project:
    """A roster with no candidates yet, and with the columns that the rules need."""
    names = [need.name for need in needs_of(rules)] if rules else ["name", "score"]
    columns = as_read(Cells(name, pl.Series(dtype=pl.String)) for name in names or ["name"])
    table = Table(tr("New roster"), columns, arrays.indices(0), arrays.indices(0))
    source = f'format = {FORMAT}\norder = ["score desc"]\n'
    return Project(rules or parse_rules(source, ORIGIN), (table,))


def source_with_total(project: Project, names: Sequence[str]) -> str:
    """Rules whose first sort key also counts these columns."""
    rules, added = project.rules, ", ".join(map(formula_name, names))
    key = rules.top.order[0]
    for score in rules.top.scores:
        is_key = isinstance(key.formula.root, Name) and fold(key.formula.root.name) == fold(
            score.name
        )
        root = score.formula.root if score.formula else None
        if is_key and score.formula and isinstance(root, Call) and root.function == "sum":
            formula = f"{score.formula.source[: root.args[-1].end]}, {added})"
            return editing.with_value(rules.source, score.formula.path, formula)
    taken = {*edits.roster_of(project).spellings, *(fold(one.name) for one in rules.top.scores)}
    name = unused_name("total", taken)
    total = {"name": name, "formula": f"sum({key.formula.source}, {added})"}
    source = editing.with_item(rules.source, ("score",), total)
    direction = "desc" if key.descending else "asc"
    return editing.with_value(source, ("order", 0), f"{formula_name(name)} {direction}")

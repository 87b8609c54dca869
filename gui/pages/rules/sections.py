"""What the form says: each part of a rule file as sentences with inputs in them."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from core.base.messages import tr
from core.base.names import fold, formula_name, unused_name
from core.base.problems import RulePath
from core.rules import editing
from core.rules.describe import style_example
from core.rules.model import RankStyle
from core.rules.parse_formulas import split_sort_key
from core.values.registry import VALUE_TYPES
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField, FormulaField, TextField, as_list, as_number
from gui.widgets.basic import button

_MOST_COLUMNS = 40


class Sections:
    """Adds each card to a form."""

    def __init__(
        self, form: Builder, numbers: Sequence[str], texts: Sequence[str], files: Sequence[str]
    ) -> None:
        """`numbers` and `texts` are the roster's columns, from which new rows get their start."""
        self._form, self._files = form, files
        self._numbers = [formula_name(name) for name in numbers] or ["0"]
        self._texts = list(texts) or list(form.columns[-1:]) or ["name"]

    def build(self) -> None:
        self._form.section(tr("Title"))
        self._form.line(self._form.text(("title",), tr("Title"), tr("Heads the published results")))
        for part in (
            self._scores,
            self._order,
            self._bands,
            self._teams,
            self._who,
            self._blanks,
            self._columns,
            self._text,
        ):
            part()
        self._form.page.addStretch(1)

    def _new_name(self, kind: str, name: str) -> str:
        taken = {fold(str(self._form.value((*path, "name")))) for path in self._form.items(kind)}
        return unused_name(name, taken | set(map(fold, self._form.columns)))

    def _scores(self) -> None:
        form = self._form
        form.section(
            tr("Scores"),
            tr("Figures worked out from the columns, such as exam * 60% + essay * 40%."),
        )
        places = [(tr("up to 6 decimals"), "")] + [(f"{0:.{n}f}", str(n)) for n in range(5)]
        for path in form.items("score"):
            at = (*path, "decimals")
            write = form.writer(at, lambda text: None if text is None else int(text))
            rounding = form.keep(at, ChoiceField(tr("Rounding"), form.value(at), write, places))
            rename = partial(self._rename_score, path)
            name = form.keep(
                (*path, "name"),
                TextField(tr("Score name"), form.value((*path, "name")), rename, width=110),
            )
            form.line(
                name,
                "=",
                form.formula((*path, "formula"), tr("Formula")),
                rounding,
                *form.handles(path),
            )
        start = {"name": self._new_name("score", "total"), "formula": " + ".join(self._numbers[:2])}
        form.line(form.adder(tr("Add a score"), ("score",), start))

    def _rename_score(self, path: RulePath, name: str | None) -> None:
        change = partial(editing.with_score_name, at=int(path[-1]), name=name or "")
        self._form.editor.typed((*path, "name"), change, shows_elsewhere=True)

    def _sort_key(self, lead: str, path: RulePath) -> None:
        form = self._form
        text, way = split_sort_key(str(form.value(path)))

        def write(_: object) -> None:
            typed = key.text().strip().removeprefix("=")
            is_name = fold(formula_name(typed)) in map(fold, form.editor.words())
            form.writer(path)(
                f"{formula_name(typed) if is_name else typed} {direction.currentData()}"
            )

        key = FormulaField(tr("Sort key"), text, write, form.editor.words)
        ways = [(tr("highest first"), "desc"), (tr("lowest first"), "asc")]
        direction = ChoiceField(tr("Direction"), way or None, write, ways)
        form.line(lead, form.keep(path, key), direction, *form.handles(path))

    def _order(self) -> None:
        form = self._form
        form.section(tr("Order"))
        for path in form.items("order"):
            self._sort_key(tr("If still level, by") if path[-1] else tr("Rank by"), path)
        for path in form.items("list_ties_by"):
            self._sort_key(tr("Within a tie, only list by"), path)
        used = {split_sort_key(str(form.value(path)))[0] for path in form.items("order")}
        fresh = next((name for name in self._numbers if name not in used), self._numbers[0])
        form.line(
            form.adder(tr("Add a tie-break"), ("order",), f"{fresh} desc"),
            form.adder(
                tr("Add a listing order"),
                ("list_ties_by",),
                f"{formula_name(form.columns[0] if form.columns else 'name')} asc",
            ),
        )
        styles = [(style_example(style), style) for style in get_args(RankStyle)]
        form.line(
            tr("Equal results share a rank:"),
            form.choice(("rank_style",), tr("Rank style"), styles),
        )
        alphabets = [
            (tr("as in a dictionary"), "unicode"),
            (tr("by character code (Z before a)"), "ascii"),
        ]
        form.line(tr("Text sorts"), form.choice(("alphabet",), tr("Alphabet"), alphabets))

    def _bands(self) -> None:
        form = self._form
        form.section(
            tr("Bands"), tr("Medals or grades. Each candidate gets the first that applies.")
        )
        for path in form.items("band"):
            name = form.text((*path, "name"), tr("Band name"), width=110)
            form.line(
                name, tr("if"), form.formula((*path, "when"), tr("Condition")), *form.handles(path)
            )
        start = {
            "name": self._new_name("band", tr("Band")),
            "when": f"rank() <= {3 * len(form.items('band')) + 3}",
        }
        form.line(form.adder(tr("Add a band"), ("band",), start))

    def _teams(self) -> None:
        form = self._form
        form.section(
            tr("Teams"),
            tr("Filled from the top of the ranking, in this order. Reserves are a later team."),
        )
        ties = [(tr("ask me"), ""), (tr("take all"), "all"), (tr("take none"), "none")]
        for path in form.items("team"):
            name = form.text((*path, "name"), tr("Team name"), width=170)
            form.line(
                name,
                tr("Seats:"),
                form.count((*path, "size"), tr("Seats"), 1),
                None,
                *form.handles(path),
            )
            eligible = form.formula((*path, "eligible"), tr("Eligible"), tr("everyone"))
            form.line(tr("Open only if"), eligible, indent=1)
            policy = form.value((*path, "ties"))
            field = ChoiceField(
                tr("Ties"), None if policy == "ask" else policy, form.writer((*path, "ties")), ties
            )
            form.line(
                tr("On a tie for the last seat,"), form.keep((*path, "ties"), field), indent=1
            )
            for kind, lead in (("at_most", tr("At most")), ("at_least", tr("At least"))):
                for quota in form.items(*path, kind):
                    form.line(
                        lead,
                        form.count((*quota, "count"), tr("Count"), 0),
                        tr("per"),
                        form.column_choice((*quota, "per"), tr("Per column"), tr("team")),
                        tr("if"),
                        form.formula((*quota, "where"), tr("Counted candidates"), tr("everyone")),
                        form.remover(quota),
                        indent=1,
                    )
            form.line(
                form.adder(
                    tr("Add a cap"), (*path, "at_most"), {"count": 2, "per": self._texts[0]}
                ),
                form.adder(
                    tr("Add a minimum"), (*path, "at_least"), {"count": 1, "per": self._texts[0]}
                ),
                indent=1,
            )
        form.line(
            form.adder(
                tr("Add a team"), ("team",), {"name": self._new_name("team", tr("Team")), "size": 4}
            )
        )

    def _who(self) -> None:
        form = self._form
        form.section(tr("Who is ranked"))
        form.line(
            tr("Rank only if"),
            form.formula(("ranked",), tr("Ranked"), tr("everyone; or, say, guest <> 'yes'")),
        )
        for path in form.items("group_by"):
            form.line(
                tr("Rank separately for each"),
                form.column_choice(path, tr("Group")),
                None,
                form.remover(path),
            )
        form.line(form.adder(tr("Rank in groups"), ("group_by",), self._texts[0]))
        form.line(
            tr("Call candidates by"), form.column_choice(("label",), tr("Label"), tr("(automatic)"))
        )
        form.line(
            tr("Merge files by"), form.column_choice(("key",), tr("Key"), tr("(do not merge)"))
        )

    def _blank_policies(self) -> list[tuple[str, object]]:
        return [
            (tr("is a fault"), "error"),
            (tr("counts as zero"), "zero"),
            (tr("is left out"), "skip"),
            (tr("leaves the candidate unranked"), "unranked"),
        ]

    def _blanks(self) -> None:
        form = self._form
        form.section(tr("Blanks and words"))
        form.line(
            tr("A blank"), form.choice(("blanks", "means"), tr("Blanks"), self._blank_policies())
        )
        marks = form.text(("blanks", "marks"), tr("Marks for a blank"), "-, abs", convert=as_list)
        form.line(tr("Also blank:"), marks)
        words = form.value(("words",))
        for word in words if isinstance(words, dict) else ():
            value = form.text(
                ("words", word), tr("Value"), convert=lambda text: as_number(text or "0")
            )
            form.line(word, tr("counts as"), value, form.remover(("words", word)))
        new = form.keep(
            ("words", ""), FormulaField(tr("New word"), None, lambda _: None, list, "DNF")
        )

        def add() -> None:
            if isinstance(new, FormulaField) and (word := new.text().strip()):
                change = partial(editing.with_value, path=("words", word), value=0)
                form.editor.restructured(change, ("words", word))

        form.line(
            tr("A word that stands for a number:"), new, button(tr("Add"), add, picture="plus")
        )
        decimal = [(tr("(automatic)"), ""), ("8.5", "."), ("8,5", ",")]
        form.line(
            tr("Decimals are written as"),
            form.choice(("decimal_mark",), tr("Decimal mark"), decimal),
        )

    def _columns(self) -> None:
        form = self._form
        form.section(
            tr("Columns"),
            tr("Optional: say what a column holds, so that typing mistakes are caught."),
        )
        kinds = [(tr("(automatic)"), ""), *((t.title.local(), n) for n, t in VALUE_TYPES.items())]
        for path in form.items("column")[:_MOST_COLUMNS]:
            form.line(
                form.column_choice((*path, "name"), tr("Column")),
                form.choice((*path, "type"), tr("Type"), kinds),
                form.text((*path, "min"), tr("Minimum"), "min", 60, as_number),
                "–",
                form.text((*path, "max"), tr("Maximum"), "max", 60, as_number),
                None,
                form.remover(path),
            )
            if form.value(("key",)) or form.value((*path, "file")):
                self._source_of(path)
            if form.value((*path, "type")) != "text":
                blank = form.choice(
                    (*path, "blank"), tr("Blanks"), [(tr("as above"), ""), *self._blank_policies()]
                )
                dates = form.text((*path, "date_format"), tr("Date format"), "%d/%m/%Y", 100)
                form.line(tr("A blank"), blank, dates, indent=1)
                dates.setVisible(form.value((*path, "type")) == "date")
                kind = form.inputs[(*path, "type")]
                assert isinstance(kind, ChoiceField)
                kind.currentIndexChanged.connect(
                    lambda _, k=kind, d=dates: d.setVisible(k.currentData() == "date")
                )
        declared = {fold(str(form.value((*path, "name")))) for path in form.items("column")}
        if fresh := next((name for name in form.columns if fold(name) not in declared), None):
            form.line(form.adder(tr("Describe a column"), ("column",), {"name": fresh}))

    def _source_of(self, path: RulePath) -> None:
        """A file is named by its place, so that the rules fit next year's files too."""
        form, at = self._form, (*path, "file")
        files = [(f"{n}. {title}", str(n)) for n, title in enumerate(self._files, 1)]
        write = form.writer(at, lambda text: int(text) if text and text.isdigit() else text)
        field = ChoiceField(tr("File"), form.value(at), write, [(tr("any file"), ""), *files])
        aliases = form.text((*path, "aliases"), tr("Other headers"), convert=as_list)
        form.line(tr("From"), form.keep(at, field), tr("also headed"), aliases, indent=1)

    def _text(self) -> None:
        form = self._form
        form.section(
            tr("Exported text"),
            tr(
                "Braces hold a column, a score, or rank(), row(), band() or team(). Left empty, "
                "the text is a table."
            ),
        )
        form.line(
            tr("A line for each candidate:"),
            form.text(("text", "candidate"), tr("Candidate line"), "{rank()}. {name}"),
        )
        form.line(
            tr("Or for each team:"),
            form.text(("text", "team"), tr("Team line"), "{team()}: {members}"),
        )
        form.line(
            tr("with each member as"),
            form.text(("text", "member"), tr("Member"), "{row()}"),
            indent=1,
        )

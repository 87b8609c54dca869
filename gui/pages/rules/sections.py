"""What the form says: each part of a rule file as sentences with inputs in them."""

import re
from functools import partial

from core.base.messages import tr
from core.base.names import fold, formula_name
from core.base.problems import RulePath
from core.rules import editing
from core.rules.parse_formulas import split_sort_key
from core.values.registry import VALUE_TYPES
from gui.pages.rules.builder import Builder
from gui.pages.rules.fields import ChoiceField, FormulaField, as_list, as_number
from gui.pages.rules.score_card import add_score_card, rank_styles, score_names
from gui.pages.rules.standing_card import add_standing_card, add_standings_card
from gui.pages.rules.subject import Subject
from gui.pages.rules.team_card import add_team_card
from gui.widgets.basic import button

_MOST_COLUMNS = 40


def _maximum(is_numbered: bool, text: str | None) -> object:
    """Numbered columns may each have their own, split by commas."""
    several = [as_number(one.strip()) for one in re.split(r", |;", text or "") if one.strip()]
    return several if is_numbered and len(several) > 1 else as_number(text)


class Sections:
    """Adds each card to a form."""

    def __init__(self, form: Builder, subject: Subject) -> None:
        self._form, self._subject, self._base = form, subject, subject.path
        self._numbers, self._texts, self._files = subject.numbers, subject.groups, subject.files

    def build(self) -> None:
        form, subject = self._form, self._subject
        if not self._base:
            form.section(tr("Title"))
            form.line(form.text(("title",), tr("Title"), tr("Heads the published results")))
        add_standing_card(form, subject)
        add_score_card(form, subject)
        of_roster = () if self._base else (self._blanks, self._columns)
        for part in (self._order, self._bands, self._teams, self._who, *of_roster, self._text):
            part()
        add_standings_card(form, subject)
        form.page.addStretch(1)

    def _at(self, *path: str) -> RulePath:
        return (*self._base, *path)

    def _order(self) -> None:
        form = self._form
        form.section(tr("Order"))
        for path in form.items(*self._at("order")):
            form.sort_key(tr("If still level, by") if path[-1] else tr("Rank by"), path)
        for path in form.items(*self._at("list_ties_by")):
            form.sort_key(tr("Within a tie, only list by"), path)
        used = {split_sort_key(str(form.value(path)))[0] for path in form.items(*self._at("order"))}
        fresh = next((name for name in self._numbers if name not in used), self._numbers[0])
        form.line(
            form.adder(
                tr("Add a tie-break") if used else tr("Add a sort key"),
                self._at("order"),
                f"{fresh} desc",
            ),
            form.adder(
                tr("Add a listing order"),
                self._at("list_ties_by"),
                f"{formula_name(form.columns[0] if form.columns else 'name')} asc",
            ),
        )
        styles = rank_styles()
        form.line(
            tr("Equal results share a rank:"),
            form.choice(self._at("rank_style"), tr("Rank style"), styles),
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
        for path in form.items(*self._at("band")):
            name = form.text((*path, "name"), tr("Band name"), width=110)
            form.line(
                name,
                tr("if"),
                form.condition((*path, "when"), tr("Condition")),
                *form.handles(path),
            )
        start = {
            "name": form.new_name(self._at("band"), tr("Band")),
            "when": f"rank() <= {3 * len(form.items(*self._at('band'))) + 3}",
        }
        form.line(form.adder(tr("Add a band"), self._at("band"), start))

    def _teams(self) -> None:
        add_team_card(self._form, self._subject)

    def _who(self) -> None:
        form = self._form
        form.section(tr("Who is ranked"))
        form.line(
            tr("Rank only if"),
            form.condition(self._at("ranked"), tr("Ranked"), tr("everyone")),
        )
        for path in form.items(*self._at("group_by")):
            form.line(
                tr("Rank separately for each"),
                form.choice(
                    path,
                    tr("Group"),
                    [(n, n) for n in (*form.columns, *score_names(form, self._subject))],
                ),
                None,
                form.remover(path),
            )
        form.line(form.adder(tr("Rank in groups"), self._at("group_by"), self._texts[0]))
        form.line(
            tr("Call candidates by"),
            form.names(self._at("label"), tr("Label"), form.columns, tr("(automatic)")),
        )
        if not self._base:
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
        ways = [(tr("as above"), ""), *self._blank_policies()]
        form.line(tr("An empty cell"), form.choice(("blanks", "empty"), tr("Empty cells"), ways))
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
            is_numbered = bool(form.value((*path, "numbered")))
            form.line(
                form.column_choice((*path, "name"), tr("Column")),
                form.choice((*path, "type"), tr("Type"), kinds),
                form.text((*path, "min"), tr("Minimum"), "min", 60, as_number),
                "–",
                form.text((*path, "max"), tr("Maximum"), "max", 60, partial(_maximum, is_numbered)),
                form.choice(
                    (*path, "numbered"),
                    tr("Numbered"),
                    [(tr("one column"), ""), (tr("numbered 1, 2, 3…"), True)],
                ),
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
            form.text(self._at("text", "candidate"), tr("Candidate line"), "{rank()}. {name}"),
        )
        form.line(
            tr("Or for each team:"),
            form.text(self._at("text", "team"), tr("Team line"), "{team()}: {members}"),
        )
        form.line(
            tr("with each member as"),
            form.text(self._at("text", "member"), tr("Member"), "{row()}"),
            indent=1,
        )

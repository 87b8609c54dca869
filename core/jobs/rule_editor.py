"""Changes the rules' text in several steps, which together are one edit of the project."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from core.base.messages import excerpt, msg
from core.base.names import fold, formula_name, unused_name
from core.base.problems import RulePath, fault
from core.jobs.context import JobContext
from core.jobs.plain_sort import plain_sort_in, without_plain_sort
from core.project import edits
from core.project.model import Project
from core.rules import editing
from core.rules.model import Rules, StandingRules
from core.rules.needs import names_in
from core.rules.parse import read_toml
from core.rules.parse_formulas import sort_key, split_sort_key
from core.rules.renaming import with_score_name


class RuleEditor:
    """Edits one standing. Whatever it is not told to change stays as it is written."""

    def __init__(self, context: JobContext, standing: StandingRules | None = None) -> None:
        self.context = context
        self.source = context.project.rules.source
        self._standing = standing or context.rules
        self._taken = {*map(fold, context.score_names), *context.frame.spellings}
        self._taken.update(fold(score.name) for score in self._standing.scores)
        self._removed: list[str] = []

    def _table(self) -> dict[str, Any]:
        table: Any = read_toml(self.source, "")
        for step in self._standing.path:
            table = table[step]
        return dict(table)

    def set(self, path: RulePath, value: object) -> None:
        """The path starts at the standing. None removes the key."""
        self.set_all({path: value})

    def set_all(self, values: Mapping[RulePath, object]) -> None:
        start = self._standing.path
        whole = {(*start, *path): value for path, value in values.items()}
        self.source = editing.with_values(self.source, whole)

    def append(self, path: RulePath, item: str | Mapping[str, object]) -> None:
        self.source = editing.with_item(self.source, (*self._standing.path, *path), item)

    def score_path(self, name: str) -> RulePath:
        """Where a score stands now, as removing one moves those after it."""
        names = [fold(score["name"]) for score in self._table()["score"]]
        return "score", names.index(fold(name))

    def is_free(self, name: str) -> bool:
        return fold(name) not in self._taken

    def take_name(self, name: str) -> str:
        """The name, numbered if a column or a score has it already."""
        free = unused_name(name, self._taken)
        self._taken.add(fold(free))
        return free

    def add_score(self, name: str, keys: Mapping[str, object]) -> str:
        """Returns the name that it got."""
        name = self.take_name(name)
        self.append(("score",), {"name": name, **keys})
        return name

    def rename_score(self, name: str, wanted: str) -> str:
        """Its uses follow. Returns the name that it got."""
        if wanted == name:
            return name
        self._taken.discard(fold(name))
        new_name = self.take_name(wanted)
        path = (*self._standing.path, *self.score_path(name))
        self.source = with_score_name(self.source, path, new_name)
        return new_name

    def remove_score(self, name: str) -> None:
        self.set(self.score_path(name), None)
        self.note_removed([name])

    def note_removed(self, names: Sequence[str]) -> None:
        """`finish` refuses if the rules still use one of these."""
        self._removed += names
        self._taken.difference_update(map(fold, names))

    def rank_by(self, name: str, is_descending: bool) -> None:
        """The column or score becomes the first sort key. The user's tie-breaks stay."""
        project = self.context.project
        if not self._standing.derivation and (sort := plain_sort_in(project.rules)):
            self.source = without_plain_sort(project, self.source, sort)
        key = formula_name(name)
        order = self._table().get("order", [])
        tie_breaks = order[1:] if isinstance(order, list) else []
        kept = [text for text in tie_breaks if split_sort_key(text)[0] != key]
        self._keep_marks_on_their_key(sort_key(key, is_descending))
        self.set(("order",), [sort_key(key, is_descending), *kept])

    def _keep_marks_on_their_key(self, new_key: str) -> None:
        """A band's mark is on the first sort key, and would mean something else on another."""
        marked = [band for band in self._standing.bands if band.line]
        if marked and fold(self._standing.order[0].source) != fold(new_key):
            text = msg(
                "“{band}” has a mark to reach on “{key}”, which would not suit another ranking. "
                "Take the mark away in “Draw the lines” first.",
                band=excerpt(marked[0].name),
                key=excerpt(self._standing.order[0].formula.source),
            )
            raise fault(text)

    def finish(self) -> Project:
        changed = edits.change_rules(self.context.project, self.source)
        for name in self._removed:
            if self.is_free(name) and (user := user_of(changed.rules, self._standing.path, name)):
                text = msg(
                    "“{name}” cannot be removed, as the rules of “{standing}” use it. Change those "
                    "first.",
                    name=excerpt(name),
                    standing=excerpt(user.name),
                )
                raise fault(text)
        return changed


def _names_used_by(standing: StandingRules) -> Iterator[str]:
    for formula in standing.formulas():
        for _, names, _ in names_in(formula):
            yield from names
    yield from (name for name, _ in standing.columns())
    if standing.text:
        yield from (name for name, _ in standing.text.fields())


def _with_derived(rules: Rules, path: RulePath) -> Collection[StandingRules]:
    """A standing, and all those that are derived from it."""
    family: dict[str, StandingRules] = {}
    for standing in rules.standings:
        is_derived = standing.derivation and standing.derivation.source in family
        if standing.path == path or is_derived:
            family[standing.name] = standing
    return family.values()


def user_of(rules: Rules, path: RulePath, name: str) -> StandingRules | None:
    """The first standing that uses a score of the standing at this path."""
    for standing in _with_derived(rules, path):
        if fold(name) in map(fold, _names_used_by(standing)):
            return standing
    return None


def free_standing_name(rules: Rules, name: str, but: StandingRules | None = None) -> str:
    others = {fold(standing.name) for standing in rules.standings if standing is not but}
    return unused_name(name, others)


def with_standing(project: Project, source: str, name: str, keys: Mapping[str, object]) -> Project:
    """Adds a standing that is derived from the one called `source`."""
    rules = project.rules
    table: dict[str, object] = {"name": free_standing_name(rules, name)}
    if source != rules.top.name:
        table["from"] = source
    text = editing.with_item(rules.source, ("standing",), {**table, **keys})
    return edits.change_rules(project, text)

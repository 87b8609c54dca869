"""Asks about a sort key that holds grades, which the dictionary puts in the wrong order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.base.answers import Accept, Answer, OrderWords, SetColumn, SetRule, Show, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion, quoted
from core.base.messages import excerpt, msg
from core.base.names import fold
from core.base.problems import ProblemLog
from core.formulas import syntax as fx
from core.formulas.inference import outcomes
from core.frames.roster import Roster
from core.rules.model import SortKey
from core.rules.parse_formulas import split_sort_key
from core.standings.short_sums import level_before
from core.standings.standing import Standing
from core.values.kinds import Alphabet
from core.values.natural import natural_sort_values
from core.values.text import folded, sort_values

_MOST_GRADES = 40
"""A key with more spellings than these holds names."""
_FEW_WORDS = 12
"""Up to this many words that repeat may be a scale, such as good, fair and poor."""
_SAMPLE = 1_000
"""The first rows mostly show that a column holds names, which spares listing all its texts."""
_GRADE = re.compile(r"([a-f]) ?(\*|\+\+?|[0°]|[-−–—]{1,2})?")
_SIGNS = ("*", "++", "+", "", "-", "--")
"""Best first."""


@dataclass(frozen=True, eq=False)
class _TextKey:
    """A sort key that holds few texts, and is not declared as text."""

    key: SortKey
    node: fx.Node
    words: dict[str, str]
    """From each folded text to its first spelling, in order of appearance."""
    compared: list[str]
    """The ranked entrants' folded texts, in the order in which they are now sorted."""
    repeats: bool
    """Some text is in more than one row."""


def check_text_order(standing: Standing, log: ProblemLog) -> None:
    candidates = (_text_key(standing, key) for key in standing.rules.sort_keys())
    keys = list(filter(None, candidates))
    asked: list[_TextKey] = []
    for text in keys:
        if text not in asked and _is_in_doubt(standing, text):
            together = _sharing_a_scale(standing, text, keys)
            asked += together
            words = {word: shown for key in together for word, shown in key.words.items()}
            subjects = [subject for key in together for subject in _subjects(standing, key)]
            describe = partial(_doubt, standing, together, _best_first(standing, text, words))
            log.suspicions.append(Suspicion(DoubtKind.TEXT_ORDER, subjects, describe))


def _text_key(standing: Standing, key: SortKey) -> _TextKey | None:
    texts = _texts_of(standing, key)
    if texts is None or texts.head(_SAMPLE).n_unique() > _MOST_GRADES:
        return None
    spellings = texts.unique(maintain_order=True).drop_nulls()
    if len(spellings) > _MOST_GRADES:
        return None
    marks = {"", *map(fold, standing.all_rules.blank_marks)}
    words: dict[str, str] = {}
    for spelling in spellings:
        if fold(spelling) not in marks:
            words.setdefault(fold(spelling), spelling)
    ranked = {fold(spelling) for spelling in texts.filter(standing.ranked).unique().drop_nulls()}
    compared = _as_sorted(sorted(ranked - marks), standing.all_rules.alphabet, key.descending)
    blanks = [spelling for spelling in spellings if fold(spelling) in marks]
    filled = texts.count() - int(texts.is_in(blanks).sum())
    return _TextKey(key, standing.plan.nodes[key.formula], words, compared, filled > len(words))


def _as_sorted(words: list[str], alphabet: Alphabet, descending: bool) -> list[str]:
    texts = pl.Series(words, dtype=pl.String)
    places = sort_values(texts, alphabet) if alphabet == "ascii" else natural_sort_values(texts)
    return texts.gather(places.arg_sort(descending=descending)).to_list()


def _texts_of(standing: Standing, key: SortKey) -> pl.Series | None:
    node = standing.plan.nodes[key.formula]
    if isinstance(node, fx.ScoreRef):
        return standing.text_scores.get(node.name)
    if isinstance(node, fx.ColumnRef):
        is_settled = node.name in standing.frame.typed or standing.is_declared_text(node)
        return None if is_settled else standing.frame.text(node.name)
    if key not in standing.rules.order:
        return None
    values = standing.compared[standing.rules.order.index(key)].values
    if values and isinstance(values[0], pl.Series) and values[0].dtype == pl.String:
        return values[0]
    return None


def _grade_place(word: str) -> tuple[str, int] | None:
    """What puts a folded letter grade in its place, best first. None for any other text."""
    grade = _GRADE.fullmatch(word)
    if grade is None:
        return None
    sign = re.sub("[−–—]", "-", grade[2] or "").strip("0°")
    return grade[1], _SIGNS.index(sign)


def grades_in(words: Sequence[str]) -> list[str]:
    """The letter grades, best first. There are none unless they make at least half the words."""
    places = {}
    for word in words:
        if place := _grade_place(word):
            places[word] = place
    return sorted(places, key=places.__getitem__) if 2 * len(places) >= len(words) else []


def _is_first(standing: Standing, key: SortKey) -> bool:
    rules = standing.rules
    orders = [rules.order, *(score.rank_by for score in rules.scores)]
    orders += [team.order for team in rules.teams]
    return any(order and order[0] is key for order in orders)


def _is_in_doubt(standing: Standing, text: _TextKey) -> bool:
    """Highest first puts C above A, and any direction puts A+ on the wrong side of A or A-."""
    key = text.key
    order = standing.rules.order
    if len(text.compared) < 2 or key in standing.rules.list_ties_by:
        return False
    is_highest_first = key.descending and _is_first(standing, key)
    grades = grades_in(list(text.words))
    if grades and is_highest_first:
        return True
    if any(len(grade) > 1 for grade in grades):
        if key in order[1:] and not level_before(standing, order.index(key)).any():
            return False
        return [grade for grade in grades if grade in text.compared] != text.compared
    return is_highest_first and _are_words_that_repeat(standing, text)


def _are_words_that_repeat(standing: Standing, text: _TextKey) -> bool:
    """Whether the texts may be a scale. Names are none, and Level 1 and Level 2 go by number."""
    if not text.repeats or len(text.words) > _FEW_WORDS:
        return False
    if len({re.sub(r"\d+", "0", word) for word in text.words}) == 1:
        return False
    if isinstance(text.node, fx.ColumnRef):
        return not standing.frame.guesses[text.node.name].is_own_name
    return True


def _roster(standing: Standing) -> Roster | None:
    frame = standing.with_sources()[-1].frame
    return frame if isinstance(frame, Roster) else None


def _roster_column(standing: Standing, node: fx.Node) -> str | None:
    """The roster's column that a sort key is, if it is one. Only there do `[words]` apply."""
    if not isinstance(node, fx.ColumnRef):
        return None
    for scope in standing.with_sources()[:-1]:
        carried = scope.plan.carried.get(node.name)
        if not isinstance(carried, fx.ColumnRef) or not carried.of_members:
            return None
    return node.name


def _subjects(standing: Standing, text: _TextKey) -> list[str]:
    roster = _roster(standing)
    column = _roster_column(standing, text.node)
    if roster and column:
        holder = roster.column_ids(column)[0]
    else:
        holder = ".".join(map(str, text.key.formula.path))
    return [f"grades:{holder}:{word}" for word in text.words]


def _sharing_a_scale(standing: Standing, text: _TextKey, keys: list[_TextKey]) -> list[_TextKey]:
    """This key, and the other columns that hold its grades, as `[words]` apply to them all."""
    together = [text]
    if not _roster_column(standing, text.node):
        return together
    for fellow in keys:
        if fellow is text or not _roster_column(standing, fellow.node):
            continue
        are_both_grades = grades_in(list(text.words)) and grades_in(list(fellow.words))
        share_a_word = not fellow.words.keys().isdisjoint(text.words)
        if not (are_both_grades or share_a_word):
            continue
        are_both_descending = fellow.key.descending and text.key.descending
        if are_both_descending or _is_in_doubt(standing, fellow):
            together.append(fellow)
    return together


def _best_first(standing: Standing, text: _TextKey, words: dict[str, str]) -> tuple[str, ...]:
    """Letter grades have their own order, and a formula such as `step` names the highest first."""
    written = {fold(word): word for word in _written_words(standing, text.node)}
    words = {**written, **words}
    grades = grades_in(list(words))
    ordered = grades + [word for word in words if word not in grades]
    return tuple(words[word] for word in ordered)


def _written_words(standing: Standing, node: fx.Node) -> list[str]:
    if isinstance(node, fx.ScoreRef) and (formula := standing.score_named(node.name).formula):
        node = standing.plan.nodes[formula]
    leaves = sorted(outcomes(node), key=lambda leaf: leaf.start)
    return [leaf.value for leaf in leaves if isinstance(leaf, fx.Text) and leaf.value.strip()]


def _doubt(
    standing: Standing, together: list[_TextKey], words: tuple[str, ...], _: Sequence[int]
) -> Doubt:
    text = together[0]
    name = text.node.name if isinstance(text.node, fx.Ref) else text.key.formula.source
    question = msg(
        "“{name}” is sorted as in a dictionary: {words}. Should these have an order of their own?",
        name=excerpt(name),
        words=quoted((text.words[word] for word in text.compared), len(text.compared)),
    )
    keep = answer(msg("Keep this order"), Accept())
    if not _roster_column(standing, text.node):
        path = text.key.formula.path
        return Doubt(
            question,
            standing.all_rules.problem(path, question).place,
            rule=path,
            advice=msg("Sort by the number that it is worked out from."),
            answers=(_in_the_rules(text, words), keep),
        )
    ordering = OrderWords(words, text.key.descending)
    guards = _kept_as_text(standing, together, words)
    return Doubt(
        question,
        standing.frame.place(0, name),
        advice=msg('Give each a number under [words], or give the column type = "text".'),
        answers=(answer(msg("Put them in order…"), ordering, *guards), keep),
    )


def _kept_as_text(
    standing: Standing, together: list[_TextKey], words: tuple[str, ...]
) -> Iterator[SetColumn]:
    """Other sort keys that hold one of the words, such as class A, must not turn into numbers."""
    roster = _roster(standing)
    assert roster
    graded = {_roster_column(standing, text.node) for text in together}
    all_standings = standing.all_rules.standings
    roots = (key.formula.root for rules in all_standings for key in rules.sort_keys())
    names = {roster.find(root.name) for root in roots if isinstance(root, fx.Name)}
    wanted = folded(pl.Series(words)).implode()
    for name in roster.columns:
        if name not in names or name in graded or name in roster.typed:
            continue
        if folded(roster.text(name).unique()).is_in(wanted).any():
            yield SetColumn(name, "type", "text")


def _in_the_rules(text: _TextKey, words: tuple[str, ...]) -> Answer:
    """For text that a formula gives: the other direction, if that puts the best first."""
    best_first = [fold(word) for word in words]
    if not text.key.descending or best_first != sorted(best_first):
        return answer(msg("Show the rule"), Show())
    formula, _ = split_sort_key(text.key.source)
    title = msg("Put “{word}” first", word=excerpt(words[0], 20))
    return answer(title, SetRule(text.key.formula.path, f"{formula} asc"))

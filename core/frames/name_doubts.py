"""Asks where two files give one key names that are not alike."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import chain

import polars as pl

from core.base import arrays
from core.base.answers import Accept, Answer, SetRule, Show, answer
from core.base.doubt_kinds import DoubtKind
from core.base.doubts import Doubt, Suspicion
from core.base.messages import excerpt, msg, msgn
from core.base.progress import checkpoint
from core.frames.findings import FindingsLog
from core.frames.look_alikes import without_accents
from core.frames.roster import Roster
from core.frames.spellings import respelt
from core.readers.purposes.guessing import guess_label
from core.readers.purposes.headers import Hint
from core.values.text import folded, joined_texts

_SHORTEST_WITH_A_SLIP = 4
"""In a shorter word, one letter makes another name: Ada and Ida."""


def _name_columns(roster: Roster, table: int) -> list[str]:
    """The columns in which a table gives whole names, under whatever headers."""
    guesses = {name: roster.guesses[name] for name in roster.columns_in(table)}
    label = roster.label_columns
    has_label = set(label) <= guesses.keys()
    names = label if has_label else guess_label(guesses)
    hints = [guesses[name].hint for name in names]
    if not (has_label or Hint.PERSON in hints or hints.count(Hint.NAME_PART) > 1):
        return []
    return [name for name in names if guesses[name].is_own_name and name != roster.key]


def _names(roster: Roster, table: int, columns: Sequence[str]) -> pl.Series:
    in_table = [roster.sources[name].parts[table] for name in columns]
    parts = [cells.text() for cells in in_table if cells]
    if not parts:
        return arrays.repeat(None, len(roster.tables[table]), pl.String)
    return respelt(joined_texts([respelt(part, roster.same) for part in parts]), roster.same)


def _words(names: pl.Series) -> pl.Series:
    letters = without_accents(folded(names)).str.replace_all("'", "", literal=True)
    return letters.str.extract_all(r"[\p{L}\p{M}\p{N}]+")


def _is_same_word(word: str, other: str) -> bool:
    """Whether two words are equal, or one is the other's initial, or they differ by one slip.

    Slips are counted by optimal string alignment: a letter added, dropped or changed, or two
    neighbours swapped.
    """
    from rapidfuzz.distance import OSA

    short, long = sorted([word, other], key=len)
    if re.search(r"\d", short + long):
        return short == long
    if len(short) == 1 and short != short.upper():
        return long.startswith(short)
    allowed_slips = 1 if len(long) >= _SHORTEST_WITH_A_SLIP else 0
    return OSA.distance(short, long) <= allowed_slips


def _is_within(words: list[str], others: list[str]) -> bool:
    """Whether each word has one of its own among the others, which may add a middle name."""
    left = list(others)
    for word in sorted(words, key=lambda word: (word not in others, -len(word))):
        matching = [other for other in left if _is_same_word(word, other)]
        if not matching:
            return False
        left.remove(word if word in matching else matching[0])
    return True


def _run_together(words: list[str]) -> set[str]:
    """The name as one word, starting at each of its words, so that Kim Min-jun is Minjun Kim."""
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _are_alike(words: list[str], others: list[str]) -> bool:
    if _run_together(words) & _run_together(others):
        return True
    return _is_within(words, others) or _is_within(others, words)


def _unlike(rows: pl.DataFrame) -> pl.DataFrame:
    """Those of the rows whose `name` is not like the `first_name` given for the key."""
    rows = rows.filter(pl.col("name") != pl.col("first_name"))
    rows = rows.with_columns(words=_words(rows["name"]), others=_words(rows["first_name"]))
    rows = rows.filter(pl.col("words").list.sort() != pl.col("others").list.sort())
    is_unlike = []
    for words, others in rows.select("words", "others").iter_rows():
        checkpoint()
        is_unlike.append(not _are_alike(words, others))
    return rows.filter(pl.Series(is_unlike, dtype=pl.Boolean))


def _pairs(roster: Roster, columns: Sequence[Sequence[str]]) -> pl.DataFrame:
    """Each source row that has a name, with the first such row of its candidate."""
    assert roster.owner is not None
    names = arrays.join(
        _names(roster, position, headers) for position, headers in enumerate(columns)
    )
    headings = arrays.join(
        arrays.repeat(columns.index(headers), len(table), pl.UInt32)
        for table, headers in zip(roster.tables, columns, strict=True)
    )
    rows = pl.DataFrame({"name": names, "index": roster.owner, "heading": headings})
    rows = rows.with_row_index("row").filter(roster.is_kept & names.is_not_null())
    firsts = pl.col("name", "row", "heading").first().over("index").name.prefix("first_")
    rows = rows.with_columns(firsts).filter(pl.col("name") != pl.col("first_name"))
    # Under another header, a name in another alphabet is a transcription.
    has_latin = pl.col("name").str.contains(r"\p{Latin}")
    first_has_latin = pl.col("first_name").str.contains(r"\p{Latin}")
    return rows.filter(
        (pl.col("heading") == pl.col("first_heading")) | (has_latin == first_has_latin)
    )


def _matching_by_name(roster: Roster, columns: Sequence[Sequence[str]]) -> list[Answer]:
    """The answer “Match by name”, if every file has the same column of names and no name twice."""
    if len(columns[0]) != 1 or any(headers != columns[0] for headers in columns):
        return []
    for position, headers in enumerate(columns):
        names = _names(roster, position, headers)
        if names.has_nulls() or names.is_duplicated().any():
            return []
    return [answer(msg("Match by name"), SetRule(("key",), columns[0][0]))]


def _doubt(
    roster: Roster, columns: Sequence[Sequence[str]], rows: pl.DataFrame, still_open: Sequence[int]
) -> Doubt:
    row = rows.row(still_open[0], named=True)
    key = roster.key or ""
    entrant = roster.ref(row["index"])
    first_file = roster.tables[roster.locate(row["first_row"])[0]]
    file = roster.tables[roster.locate(row["row"])[0]]
    clash = msg(
        "{column} “{value}” is {first_name} in {first_file}, but {name} in {file}.",
        column=excerpt(key),
        value=excerpt(roster.cell(row["index"], key)),
        first_name=excerpt(row["first_name"]),
        first_file=first_file.title,
        name=excerpt(row["name"]),
        file=file.title,
    )
    question = msg("{clash} Is that one candidate?", clash=clash)
    if len(still_open) > 1:
        question = msgn(
            "{clash} {n} more name differs too. Is each pair one candidate?",
            "{clash} {n} more names differ too. Is each pair one candidate?",
            len(still_open) - 1,
            clash=clash,
        )
    return Doubt(
        question,
        roster.source_place(row["row"], key),
        entrant,
        advice=msg("If not, correct the key in the file, or name another column as “key”."),
        answers=(
            *_matching_by_name(roster, columns),
            answer(msg("Show"), Show(entrant, key)),
            answer(msg("Yes, use the first file's name"), Accept()),
        ),
    )


def check_names(roster: Roster, findings: FindingsLog) -> dict[str, pl.Series]:
    """Log a doubt about unlike names, and return their source rows for each column of names."""
    columns = [_name_columns(roster, position) for position in range(len(roster.tables))]
    if sum(map(bool, columns)) < 2:
        return {}
    unlike = _unlike(_pairs(roster, columns))
    asked = unlike.filter(roster.present.gather(unlike["index"]))
    if len(asked):
        keys = roster.text(roster.key or "", asked["index"])
        names = folded(asked["first_name"]) + "\n" + folded(asked["name"])
        subjects = ("names\n" + keys.fill_null("") + "\n" + names).to_list()
        describe = partial(_doubt, roster, columns, asked)
        findings.suspicions.append(Suspicion(DoubtKind.NAMES, subjects, describe))
    return dict.fromkeys(chain(*columns), unlike["row"])

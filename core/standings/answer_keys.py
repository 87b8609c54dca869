"""Settles each question's key and marks, from the rules and from the sheets' own rows of keys."""

from collections.abc import Sequence
from dataclasses import replace

from core.base.messages import Message, excerpt, msg
from core.base.names import fold
from core.base.problems import CutlineError, ProblemLog, RulePath
from core.formulas import syntax as fx
from core.frames.frame import Frame
from core.frames.roster import Roster
from core.frames.text_columns import is_spreadsheet_error
from core.readers.row_doubts import key_row_suspicions
from core.rules.answer_key import (
    FOR_EVERYONE,
    TAKEN_OUT,
    Amendment,
    AnswerKey,
    Counts,
    Question,
    Version,
    marks_at,
)
from core.rules.describe_answer_key import question_names
from core.rules.model import Formula, Rules, Score
from core.standings.plan import Plan
from core.standings.sheet_versions import SheetVersions
from core.standings.version_doubts import refuse_other_versions, version_suspicions
from core.values.answers import plain_answer

_Row = tuple[str | None, ...]
"""One table's key to each question. It is None where the table lacks the column."""


def _rows_of_keys(sheets: SheetVersions) -> dict[int, _Row]:
    """By its position, the row of each table that has any of the questions."""
    rows = {position: sheets.row_of(position) for position in range(len(sheets.roster.tables))}
    return {position: row for position, row in rows.items() if set(row) - {None}}


def _sheets_of(frame: Frame, columns: Sequence[str], mark: str | None) -> SheetVersions | None:
    """Only a roster has sheets. `mark` is the decimal mark."""
    return SheetVersions(frame, columns, mark) if isinstance(frame, Roster) else None


def key_in_sheets(
    frame: Frame, columns: Sequence[str], decimal_mark: str | None
) -> tuple[str, ...] | None:
    """The key that the sheets' rows make together, with '' where they say nothing.

    It is None if they disagree, as the versions of a test do.
    """
    return _agreed_key(_sheets_of(frame, columns, decimal_mark), len(columns))


def _agreed_key(sheets: SheetVersions | None, question_count: int) -> tuple[str, ...] | None:
    if sheets is None:
        return ("",) * question_count
    if sheets.are_told_by_column:
        return None
    rows = [row for row in _rows_of_keys(sheets).values() if any(row)]
    key = []
    for position in range(question_count):
        entries = [entry for row in rows if (entry := row[position]) is not None]
        if len(set(map(plain_answer, entries))) > 1:
            return None
        key.append(entries[0] if entries else "")
    return tuple(key)


def _counts(entry: str) -> Counts:
    if entry == TAKEN_OUT:
        return "out"
    return "everyone" if entry == FOR_EVERYONE else "usual"


class _Settler:
    """Works one score's versions out. A fault is raised, and warnings are logged."""

    def __init__(
        self, plan: Plan, score: Score, frame: Frame, rules: Rules, log: ProblemLog
    ) -> None:
        assert score.answer_key
        self._plan = plan
        self._score = score
        self._written: AnswerKey = score.answer_key
        self._rules = rules
        self._log = log
        self._columns = [self._column(formula) for formula in self._written.answers]
        self._sheets = _sheets_of(frame, self._columns, rules.decimal_mark)
        self._rows = _rows_of_keys(self._sheets) if self._sheets else {}
        self._titles = [table.title for table in frame.tables] if isinstance(frame, Roster) else []

    def _fault(self, key: str | RulePath, message: Message) -> CutlineError:
        path = (*self._score.path, key) if isinstance(key, str) else key
        return CutlineError([self._rules.problem(path, message)])

    def _warn(self, message: Message) -> None:
        self._log.warnings.append(self._rules.problem((*self._score.path, "answers"), message))

    def _column(self, formula: Formula) -> str:
        node = self._plan.nodes[formula]
        assert isinstance(node, fx.Ref)
        if not isinstance(node, fx.ColumnRef) or self._plan.is_score_of_source(node):
            text = msg("“{name}” is a score, not a column of answers.", name=excerpt(node.name))
            raise self._fault(formula.path, text)
        return node.name

    def _check_lengths(self) -> None:
        count = len(self._columns)
        if len(set(self._columns)) < count:
            twice = next(name for name in self._columns if self._columns.count(name) > 1)
            text = msg("the question “{name}” is listed twice. Remove one.", name=excerpt(twice))
            raise self._fault("answers", text)
        key = self._written.key
        if key is not None and len(key) != count:
            text = msg(
                "the number of answers in the key is {given}, but that of the questions is "
                "{count}. Give one for each question.",
                given=len(key),
                count=count,
            )
            raise self._fault("key", text)
        for name, marks in (("right", self._written.right), ("wrong", self._written.wrong)):
            if isinstance(marks, tuple) and len(marks) != count:
                text = msg(
                    "the number of marks in the list is {given}, but that of the questions is "
                    "{count}. Give one for each question, or one number for all.",
                    given=len(marks),
                    count=count,
                )
                raise self._fault(name, text)

    def _version(self, key: Sequence[str], title: str = "", tables: Sequence[int] = ()) -> Version:
        questions = []
        for position, (column, entry) in enumerate(zip(self._columns, key, strict=True)):
            if self._written.key is None and is_spreadsheet_error(entry):
                text = msg(
                    "the sheet's key to “{name}” is a spreadsheet's error, {value}. Correct it.",
                    name=excerpt(column),
                    value=entry,
                )
                raise self._fault("answers", text)
            right = marks_at(self._written.right, position)
            wrong = marks_at(self._written.wrong, position)
            questions.append(Question(column, entry, right, wrong, _counts(entry)))
        return Version(title, tuple(tables), tuple(questions))

    def _by_the_rules(self, key: Sequence[str], in_sheets: Sequence[str] | None) -> Version:
        if in_sheets is None:
            text = msg(
                "the test's versions have different rows of keys, so one key cannot mark them all. "
                "Use their own keys."
            )
            raise self._fault("key", text)
        differing = [
            column
            for column, ours, theirs in zip(self._columns, key, in_sheets, strict=True)
            if theirs and plain_answer(ours) != plain_answer(theirs)
        ]
        if differing:
            text = msg(
                "the rules' key is used, though the sheet's own differs in: {questions}.",
                questions=question_names(differing),
            )
            self._warn(text)
        return self._version(key)

    def _warn_of_gaps(self, key: Sequence[str]) -> None:
        gaps = [column for column, entry in zip(self._columns, key, strict=True) if not entry]
        if gaps:
            text = msg(
                "the sheet's key is empty for these questions, so they are not counted: "
                "{questions}.",
                questions=question_names(gaps),
            )
            self._warn(text)

    def _by_one_row(self, key: Sequence[str]) -> Version:
        if not any(key):
            text = msg(
                "there is no answer key. Give one, or put it in the sheet as a row named KEY."
            )
            raise self._fault("answers", text)
        self._warn_of_gaps(key)
        for position, row in self._rows.items():
            if not any(row) and any(key[index] for index, cell in enumerate(row) if cell == ""):
                title = excerpt(self._titles[position])
                self._warn(msg("“{table}” has no key, so the others' is used.", table=title))
        return self._version(key)

    def _check_whole(self, position: int, row: _Row) -> None:
        if None in row or not any(row):
            text = msg(
                "the files have different keys, so each needs its own to every question, "
                "which “{table}” lacks. Add it, or open each version by itself.",
                table=excerpt(self._titles[position]),
            )
            raise self._fault("answers", text)

    def _by_each_row(self) -> list[Version]:
        """Tables whose keys are the same share a version."""
        alike: dict[tuple[str, ...], list[int]] = {}
        for position, row in self._rows.items():
            self._check_whole(position, row)
            alike.setdefault(tuple(plain_answer(entry or "") for entry in row), []).append(position)
        versions = []
        for tables in alike.values():
            key = [entry or "" for entry in self._rows[tables[0]]]
            self._warn_of_gaps(key)
            versions.append(self._version(key, self._titles[tables[0]], tables))
        return versions

    def _by_column(self, sheets: SheetVersions) -> list[Version]:
        versions = []
        for row, tables in sheets.by_version():
            self._check_whole(row.table, row.entries)
            key = [entry or "" for entry in row.entries]
            self._warn_of_gaps(key)
            title = sheets.title(row)
            if tables:
                title = f"{self._titles[tables[0]]}: {title}"
            version = self._version(key, title, tables)
            versions.append(replace(version, column=sheets.column, cell=sheets.version_of(row)))
        return versions

    def _refuse_keys_at_odds(self, sheets: SheetVersions) -> None:
        if sheets.tables_at_odds:
            text = msg(
                "“{table}” has keys that differ, so none is used. Remove the wrong one, or say in "
                "a column named Version which test each key and each candidate has.",
                table=excerpt(self._titles[sheets.tables_at_odds[0]]),
            )
            raise self._fault("answers", text)

    def _versions(self) -> list[Version]:
        sheets = self._sheets
        in_sheets = _agreed_key(sheets, len(self._columns))
        if self._written.key is not None:
            return [self._by_the_rules(self._written.key, in_sheets)]
        if sheets:
            self._refuse_keys_at_odds(sheets)
        if in_sheets is not None:
            versions = [self._by_one_row(in_sheets)]
        elif sheets and sheets.are_told_by_column:
            versions = self._by_column(sheets)
        else:
            versions = self._by_each_row()
        if sheets and sheets.column:
            refuse_other_versions(sheets, versions)
        return versions

    def _ask_about_rows(self, roster: Roster) -> None:
        """Reading leaves a row that is named like a key alone until the questions are known."""
        sources = filter(None, map(roster.sources.get, self._columns))
        questions = {cells for source in sources for cells in source.parts if cells}
        for position, table in enumerate(roster.tables):
            if table.unsettled:
                asked = key_row_suspicions(roster.tables, position, roster.withdrawn, questions)
                self._log.suspicions += asked

    def _version_amended(self, amendment: Amendment, versions: Sequence[Version]) -> int:
        """A change to one version of several must not reach the others."""
        named = []
        for number, version in enumerate(versions):
            titles = [self._titles[position] for position in version.tables or self._rows]
            if version.column:
                titles = [version.title]
            if fold(amendment.version) in map(fold, titles):
                named.append(number)
        if len(versions) == 1 and not amendment.version:
            return 0
        if len(named) == 1:
            return named[0]
        text = msg(
            "the change to “{name}” does not fit just one version of the test. Take it back, or "
            "name its file.",
            name=excerpt(amendment.question.source),
        )
        raise self._fault(amendment.path, text)

    def _amended(self, version: Version, amendment: Amendment) -> Version:
        column = self._column(amendment.question)
        if column not in self._columns:
            text = msg("“{name}” is not one of the questions.", name=excerpt(column))
            raise self._fault(amendment.question.path, text)
        questions = list(version.questions)
        position = self._columns.index(column)
        old = questions[position]
        counts = old.counts if amendment.counts == "usual" else amendment.counts
        meaning = old.meaning.updated(amendment.meaning)
        also = old.also + amendment.also
        questions[position] = replace(old, counts=counts, also=also, meaning=meaning)
        return replace(version, questions=tuple(questions))

    def settled(self) -> Score:
        self._check_lengths()
        if self._sheets:
            self._ask_about_rows(self._sheets.roster)
        versions = self._versions()
        if self._sheets:
            self._log.suspicions += version_suspicions(self._sheets, versions)
        for amendment in self._written.amended:
            number = self._version_amended(amendment, versions)
            versions[number] = self._amended(versions[number], amendment)
        return replace(self._score, answer_key=replace(self._written, versions=tuple(versions)))


def with_settled_keys(plan: Plan, frame: Frame, rules: Rules, log: ProblemLog) -> Plan | None:
    """The plan with the `versions` of its answer keys. None if there is a fault."""
    scores = []
    for score in plan.rules.scores:
        try:
            is_keyed = score.answer_key is not None
            scores.append(_Settler(plan, score, frame, rules, log).settled() if is_keyed else score)
        except CutlineError as error:
            log.add(error)
            return None
    return replace(plan, rules=replace(plan.rules, scores=tuple(scores)))

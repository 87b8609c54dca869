"""From files to a project. `begin` looks at them, and `finish` reads them.

In between, the window lets the user settle each draft's doubts. The command line goes straight on.
What only some runs need is imported where it is used, as a short run is mostly start-up.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePath

from core.base.frozen import FrozenValue
from core.base.messages import msg
from core.base.names import fold
from core.base.problems import CutlineError, ProblemLog, fault
from core.intake.drafts import Draft, SortedFiles, make_draft
from core.intake.fitting import fitting_rules, misfit
from core.project.model import LogEntry, Project
from core.project.recognising import is_project
from core.readers.document import Document
from core.readers.reading import Reading
from core.readers.source import Source
from core.readers.table import ReadOptions, Table
from core.rules.model import Rules
from core.standings.evaluate import evaluate


class Intake(FrozenValue):
    """Files on their way into a project."""

    rules: Rules | None
    drafts: tuple[Draft, ...] = ()
    project: Project | None = None
    """What the files are added to."""
    saved_as: Source | None = None
    """The file that the project came from, if it is one of these."""
    recognised: Rules | None = None
    """The built-in rules that the first file's header suggested. Nobody chose them."""
    lookup_tables: tuple[Table, ...] = ()
    """Those of the files and sheets that the rules name as look-up tables."""

    def with_draft(self, position: int, draft: Draft) -> "Intake":
        """The first file's draft also settles the rules."""
        drafts = (*self.drafts[:position], draft, *self.drafts[position + 1 :])
        rules = draft.rules if position == 0 else self.rules
        return replace(self, drafts=drafts, rules=rules)


def _recognise(document: Document, in_use: Rules | None) -> Rules | None:
    """The built-in rule that alone fits the file or, for counted text, the rules in use."""
    fitting = fitting_rules(document)
    if len(fitting) == 1:
        return fitting[0]
    counted = document.counted(None)
    return in_use if counted and in_use and len(in_use.columns) == counted.width else None


def _check_places(drafts: Sequence[Draft], options: ReadOptions) -> None:
    """A line that the user named must be in exactly one of the tables that are read."""
    tables = [
        (draft.source.name, header.grid.sheet) for draft in drafts for header in draft.choice.chosen
    ]
    for named in (*options.skip, *options.keep, *options.header):
        count = sum(named.applies_to(*table) for table in tables)
        if named.text or count == 1 or (count and named in options.header):
            continue
        names = [sheet or PurePath(file).name for file, sheet in tables]
        text = msg(
            "say which table line {line} is in, as in {example}. The tables are: {names}.",
            line=named.first,
            example=f"{next(iter(names), 'FILE')}:{named.first}",
            names=names,
        )
        raise fault(text)


def _saved_project(sources: Sequence[Source]) -> tuple[Source | None, Project | None]:
    saved = [source for source in sources if is_project(source)]
    if not saved:
        return None, None
    if len(saved) > 1:
        raise fault(msg("only one project can be opened at a time."), saved[1].name)
    from core.project import storage

    return saved[0], storage.read(saved[0])


def _among_merged_files(drafts: Sequence[Draft]) -> list[Draft]:
    """The first of several files that merge by a key is not asked for the later ones' columns."""
    if len(drafts) < 2:
        return list(drafts)
    first, *later = drafts
    if not (first.rules and first.rules.key and first.cautions):
        return list(drafts)
    key = fold(first.rules.key)
    lacking = [need for need in first.needs if not first.header.finder.find(need)]
    elsewhere = frozenset(
        need.name
        for need in lacking
        if key not in need.spellings and any(draft.header.finder.find(need) for draft in later)
    )
    return [make_draft(first.document, first.rules, first.position, elsewhere), *later]


def _beside_lookups(drafts: Sequence[Draft], tables: Sequence[Table]) -> list[Draft]:
    """A file is not asked for the columns that look-ups give."""
    if not any(draft.rules and draft.rules.lookups for draft in drafts):
        return list(drafts)
    from core.intake.lookup_files import without_gained_needs

    return [without_gained_needs(draft, tables) for draft in drafts]


def _sort_files(
    sources: Sequence[Source],
    saved_as: Source | None,
    rules: Rules | None,
    options: ReadOptions,
    project: Project | None,
) -> SortedFiles:
    numbered = {n: source for n, source in enumerate(sources, 1) if source is not saved_as}
    if not (rules and rules.lookups):
        return SortedFiles(list(numbered.values()))
    from core.intake.lookup_files import sort_files

    stored = project.lookup_tables if project else ()
    return sort_files(numbered, rules, options, stored, has_candidates=project is not None)


def begin(
    sources: Sequence[Source],
    rules: Rules | None = None,
    options: ReadOptions | None = None,
    in_use: Rules | None = None,
    added_to: Project | None = None,
) -> Intake:
    """`sources` are rosters and at most one project, whose rules `rules` replace.

    `added_to` is the open work, if they are to join it. The preview then asks which of them are
    look-up tables. Otherwise the rules say so.
    """
    options = options or ReadOptions()
    saved_as, project = _saved_project(sources)
    if project:
        rules = rules or project.rules
    present = project or added_to
    position = len(present.tables) if present else 0
    stored = present.lookup_tables if present else ()
    files = _sort_files(sources, saved_as, None if added_to else rules, options, project)
    drafts: list[Draft] = []
    recognised = None
    log = ProblemLog()
    for source in files.rosters:
        try:
            document = files.open(source, options)
            if rules is None and not drafts:
                rules = _recognise(document, in_use)
                recognised = None if document.counted(rules) else rules
            drafts.append(make_draft(document, rules, position))
            position += len(drafts[-1].choice.chosen)
        except CutlineError as error:
            log.add(error)
    log.raise_faults()
    _check_places(drafts, options)
    drafts = _beside_lookups(_among_merged_files(drafts), [*files.tables, *stored])
    return Intake(rules, tuple(drafts), project, saved_as, recognised, tuple(files.tables))


def _read(intake: Intake) -> tuple[Rules | None, list[Draft], list[Reading]]:
    """The rules with the aliases that reading added, and a draft and a reading for each table."""
    rules = intake.rules
    drafts: list[Draft] = []
    readings: list[Reading] = []
    log = ProblemLog()
    for draft in intake.drafts:
        try:
            rules, sheets = draft.read(rules)
        except CutlineError as error:
            log.add(error)
            continue
        drafts += [draft for _ in sheets]
        readings += sheets
    log.raise_faults()
    return rules, drafts, readings


def _refuse_unreadable_lines(project: Project, readings: Sequence[Reading]) -> None:
    """If any line cannot be read, raise those faults and the cells' too, all in one run."""
    log = ProblemLog()
    for reading in readings:
        if error := reading.flaws.error():
            log.add(error)
    if log.faults:
        result = evaluate(project)
        if result.faulty_cells and result.error:
            log.add(result.error)
    log.raise_faults()


def _add(
    project: Project, rules: Rules, drafts: Sequence[Draft], tables: Sequence[Table]
) -> Project:
    from core.intake.merging import prepare_merge
    from core.project import edits
    from core.project.log import add_to_log

    if rules is not project.rules:
        project = edits.set_rules(project, rules)
    for draft, table in zip(drafts, tables, strict=True):
        added = table
        if not any(map(len, project.tables)):
            project = replace(project, tables=())
        elif draft.keys:
            source, added = prepare_merge(project, table, *draft.keys)
            project = edits.change_rules(project, source)
        project = add_to_log(project.with_tables([added]), LogEntry("file", table.title))
    return project


def _start(rules: Rules | None, drafts: Sequence[Draft], tables: Sequence[Table]) -> Project:
    from core.jobs.starter import empty_project, starting_rules

    if not tables:
        return empty_project(rules)
    project = Project(rules or starting_rules(tables[0]))
    if not drafts[0].keys:
        return project.with_tables(tables)
    return _add(project.with_tables(tables[:1]), project.rules, drafts[1:], tables[1:])


def _with_tables(
    intake: Intake, rules: Rules | None, drafts: Sequence[Draft], tables: Sequence[Table]
) -> Project:
    if intake.project:
        project = _add(intake.project, rules or intake.project.rules, drafts, tables)
        if project.are_rules_guessed and intake.rules not in (None, intake.project.rules):
            return replace(project, are_rules_guessed=False)  # the user named these
        return project
    if rules and tables and not drafts[0].keys:  # the usual case, which loads nothing more
        return Project(rules).with_tables(tables)
    return _start(rules, drafts, tables)


def finish(intake: Intake) -> Project:
    """Read the files in full. Without rules, the roster gets starting rules, which are a guess."""
    rules, drafts, readings = _read(intake)
    tables = [reading.table for reading in readings]
    project = _with_tables(intake, rules, drafts, tables)
    if intake.lookup_tables:
        from core.intake.lookup_files import with_lookup_tables

        project = with_lookup_tables(project, intake.lookup_tables, is_logged=bool(intake.project))
    if any(table.sheet for table in tables) or (tables and len(project.tables) > 1):
        from core.intake.sheet_column import name_sheets
        from core.project.equal_keys import match_equal_keys

        project = match_equal_keys(name_sheets(project))
    _refuse_unreadable_lines(project, readings)
    if tables and not intake.project and _is_guess(intake, project):
        project = replace(project, are_rules_guessed=True)
    return project


def _is_guess(intake: Intake, project: Project) -> bool:
    if intake.rules is None:
        return True
    if intake.rules is not intake.recognised:
        return False
    has_later_marks = any(column.file for column in project.rules.columns)  # which it passes over
    return has_later_marks or misfit(project) is not None


def open_without_asking(
    sources: Sequence[Source], rules: Rules | None, options: ReadOptions, accept: Iterable[str] = ()
) -> Project:
    """For a program, which would rather fail than rank by guessed rules."""
    intake = begin(sources, rules, options)
    if intake.rules:
        project = finish(intake)
        if intake.recognised and project.are_rules_guessed:
            text = msg(
                "the built-in rule {name} fits this header, but {reason}. If it is the right one, "
                "say so with --rules {name}.",
                reason=misfit(project),
                name=intake.recognised.origin,
            )
            raise fault(text, intake.drafts[0].document.name)
        return replace(project, accepted=project.accepted.union(accept))
    document = intake.drafts[0].document
    if document.counted(None):
        document.read(None)  # raises the fault that explains counted text
    text = msg("no built-in rule fits this header. Name the rules with --rules.")
    if names := [rules.origin for rules in fitting_rules(document)]:
        text = msg("several built-in rules fit: {names}. Name one with --rules.", names=names)
    raise fault(text, document.name)

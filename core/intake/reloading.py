"""Reads a project's files again, and works out what reloading them would give.

`reread` does the slow part once. `plan_reload` is called again after each of the user's answers.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from core.base.cache import Cache
from core.base.messages import excerpt, msg, msgn
from core.intake.drafts import Draft
from core.intake.file_now import read_draft, read_file
from core.intake.sheet_column import name_sheets
from core.project.equal_keys import match_equal_keys
from core.project.model import Project
from core.project.reloading.entrants import keeping_entrants_out
from core.project.reloading.merging import Reread, merge_file
from core.project.reloading.questions import Asker, Option, Question
from core.readers.table import Table

_ADD = "add"
_LEAVE = "leave"


@dataclass(frozen=True, eq=False)
class FileNow:
    """One of the project's files, as it is now."""

    tables: list[Reread]
    """For the sheets that were read before, and for new ones that are like them."""
    unlike_sheets: list[str]
    """New sheets that hold something else."""
    lookup_tables: Sequence[tuple[str, Table]] = ()
    """Each with the title of the project's table that it replaces."""


@dataclass(frozen=True, eq=False)
class Reload:
    """What reloading would give. It must not be applied while a question is open."""

    project: Project
    questions: list[Question]

    @property
    def is_settled(self) -> bool:
        return all(question.answer is not None for question in self.questions)


def _read_now(project: Project, path: str) -> FileNow:
    has_candidates = any(table.origin.path == path for table in project.tables)
    file = FileNow(*read_file(project, path)) if has_candidates else FileNow([], [])
    tables = [table for table in project.lookup_tables if table.origin.path == path]
    if not tables:
        return file
    from core.readers.lookup_tables import read_again

    return replace(file, lookup_tables=[(table.title, read_again(table)) for table in tables])


def reread(project: Project, paths: Sequence[str]) -> list[FileNow]:
    """Raises if any of the files cannot be read."""
    return [_read_now(project, path) for path in dict.fromkeys(paths)]


def corrected(project: Project, position: int, draft: Draft) -> list[FileNow]:
    """One table, as the user has had it read in the preview."""
    return [FileNow([read_draft(project, position, draft)], [])]


def _is_wanted(reread: Reread, asker: Asker) -> bool:
    if not reread.is_new_sheet:
        return True
    table = reread.table
    text = msgn(
        "The sheet “{sheet}” is new, and has {n} row.",
        "The sheet “{sheet}” is new, and has {n} rows.",
        len(table),
        sheet=excerpt(table.sheet or table.origin.options.sheets[0]),
    )
    options = [Option(_ADD, msg("Add it")), Option(_LEAVE, msg("Leave it out"))]
    return asker.ask(Question(f"sheet {table.sheet} in {table.origin.path}", text, options)) == _ADD


def plan_reload(project: Project, files: Sequence[FileNow], answers: Mapping[str, str]) -> Reload:
    """`answers` has the chosen option's value for some of an earlier plan's questions."""
    asker = Asker(answers)
    cache = Cache()
    before = project
    for file in files:
        wanted = [reread for reread in file.tables if _is_wanted(reread, asker)]
        if file.tables:
            project = merge_file(project, wanted, asker, cache)
        for title, table in file.lookup_tables:
            from core.project.reloading.lookups import merge_lookup_table

            project = merge_lookup_table(project, title, table, asker)
    if len(project.tables) > len(before.tables):
        project = name_sheets(project)
    if len(project.tables) > 1:
        project = match_equal_keys(project)
    project = keeping_entrants_out(before, project, asker)
    return Reload(project, list(asker.questions.values()))

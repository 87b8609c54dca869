"""A column that the user adds, such as a new test whose marks they are about to type."""

from dataclasses import replace
from decimal import Decimal

from core.base.purposes import Purpose
from core.project import edits
from core.project.model import Project


def add_test(project: Project, name: str, out_of: Decimal) -> Project:
    """The column itself keeps its maximum, as a sheet's would.

    The rules do not name it until it is counted, so its empty cells hold nothing up.
    """
    project = edits.add_column(project, name)
    tables = []
    for table in project.tables:
        *others, added = table.columns
        test = replace(added, purpose=Purpose.MARK, out_of=f"{out_of:f}")
        tables.append(replace(table, columns=(*others, test)))
    return replace(project, tables=tuple(tables))

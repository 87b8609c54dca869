"""A column that the user adds, such as a new test whose marks they are about to type."""

from decimal import Decimal

from core.base.purposes import Purpose
from core.project import column_edits, declaring, edits
from core.project.model import Project


def add_test(project: Project, name: str, out_of: Decimal) -> Project:
    """A column of marks. One above its maximum is a fault."""
    project = edits.add_column(project, name)
    project = column_edits.set_purpose(project, name, Purpose.MARK)
    return declaring.set_column_key(project, "max", {name: out_of})

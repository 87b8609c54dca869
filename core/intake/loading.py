"""From files to a project."""

from collections.abc import Sequence

from core.base.messages import msg
from core.base.problems import CutlineError, ProblemLog, fault
from core.project import edits, storage
from core.project.model import Project
from core.readers.document import Document, Reading
from core.readers.source import Source
from core.readers.table import ReadOptions
from core.rules.model import Rules
from core.standings.evaluate import evaluate


def recognise(document: Document) -> Rules:
    """The one built-in rule that suits a file."""
    fitting = document.fitting_rules()
    if len(fitting) == 1:
        return fitting[0]
    if document.counted(None):
        document.read(None)  # raises the fault that explains counted text
    text = msg("no built-in rule fits this header. Name the rules with --rules.")
    if fitting:
        names = [rules.origin for rules in fitting]
        text = msg("several built-in rules fit: {names}. Name one with --rules.", names=names)
    raise fault(text, document.name)


def with_readings(project: Project, readings: Sequence[Reading]) -> Project:
    """Add tables. If any has lines that cannot be read, raise those and the cells' faults."""
    project = project.with_tables([reading.table for reading in readings])
    report = ProblemLog()
    for reading in readings:
        if error := reading.flaws.error():
            report.add(error)
    if report.faults:
        findings = evaluate(project).findings
        if findings.faulty_cells and (error := findings.error()):
            report.add(error)
    report.raise_faults()
    return project


def load_project(sources: Sequence[Source], rules: Rules | None, options: ReadOptions) -> Project:
    saved = [source for source in sources if storage.is_project(source)]
    if len(saved) > 1:
        raise fault(msg("only one project can be opened at a time."), saved[1].name)
    project = storage.read(saved[0]) if saved else None
    if project and rules:
        project = edits.set_rules(project, rules)
    rules = project.rules if project else rules
    readings, report = [], ProblemLog()
    for source in (source for source in sources if source not in saved):
        try:
            document = Document(source, options)
            rules = rules or recognise(document)
            readings.append(document.read(rules))
        except CutlineError as error:
            report.add(error)
    report.raise_faults()
    assert rules
    project = project or Project(rules)
    return with_readings(project, readings) if readings else project

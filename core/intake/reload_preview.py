"""All that the user is shown before a reload is applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.explain.reloads import Report, report
from core.intake.reloading import FileNow, Reload, plan_reload
from core.standings.evaluate import evaluate
from core.standings.result import Result


@dataclass(frozen=True, eq=False)
class ReloadPreview:
    """A reload under the answers given so far, and what it would change."""

    before: Result
    files: Sequence[FileNow]
    reload: Reload
    report: Report


def preview_reload(
    before: Result, files: Sequence[FileNow], answers: Mapping[str, str]
) -> ReloadPreview:
    reload = plan_reload(before.with_placement(), files, answers)
    unlike_sheets = [sheet for file in files for sheet in file.unlike_sheets]
    changes = report(before, evaluate(reload.project), unlike_sheets)
    return ReloadPreview(before, files, reload, changes)

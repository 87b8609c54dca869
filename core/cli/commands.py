"""What `cutline rank`, `explain`, `margins`, `adopt`, `audit` and `rules` do."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from core.base.files import refuse_inputs, replacing
from core.base.messages import msg
from core.base.problems import Problem, fault
from core.export.formats import FORMATS, template_file
from core.rules.gallery import builtin_names, builtin_source, builtin_summary, load_rules

if TYPE_CHECKING:
    import polars as pl

    from core.adopting.survey import Survey
    from core.project.publish_options import PublishOptions
    from core.readers.source import Source
    from core.readers.table import ReadOptions
    from core.standings.result import Result

_STDIN_DESCRIPTOR = 0


class Run:
    """One run's commands, each of which returns its exit code."""

    def __init__(
        self, args: argparse.Namespace, say: Callable[[object], None], quiet: Callable[[], None]
    ) -> None:
        """`say` prints to standard error, and `quiet` ends the line of progress there."""
        self._args = args
        self._say = say
        self._quiet = quiet

    def _stdout(self) -> BinaryIO:
        if sys.stdout.isatty():
            self._quiet()
        return sys.stdout.buffer

    def _print(self, text: str) -> int:
        self._stdout().write(text.encode(errors="replace"))
        return 0

    def rules(self) -> int:
        if self._args.name:
            return self._print(builtin_source(self._args.name))
        width = max(map(len, builtin_names()))
        lines = [f"{name:{width}}  {builtin_summary(name)[1]}\n" for name in builtin_names()]
        return self._print("".join(lines))

    def _read_options(self) -> "ReadOptions":
        from core.readers.table import Lines, ReadOptions

        args = self._args
        return ReadOptions(
            sheets=tuple(args.sheet),
            all_sheets=args.all_sheets,
            encoding=args.encoding,
            header=tuple(Lines(*span) for span in args.header),
            skip=tuple(Lines(*span) for span in args.skip),
            keep=tuple(Lines(*span) for span in args.keep),
            has_no_header=args.no_header,
            is_sideways=args.sideways,
        )

    def _sources(self) -> list["Source"]:
        from core.readers.source import Source

        return [
            Source.drained("<stdin>", sys.stdin.buffer) if name == "-" else Source.of(name)
            for name in self._args.files
        ]

    def _warn(self, warnings: Iterable[Problem]) -> None:
        for warning in warnings:
            self._say(f"{warning.place}warning: {warning.message}")

    def _result(self) -> "Result":
        from core.intake.opening import open_without_asking
        from core.standings.evaluate import evaluate

        args = self._args
        rules = load_rules(args.rules) if args.rules else None
        project = open_without_asking(self._sources(), rules, self._read_options(), args.accept)
        result = evaluate(project)
        self._warn(result.warnings)
        if error := result.obstacle:
            raise error
        return result

    def _files_to_spare(self) -> list[str | int]:
        """The inputs that the output must not replace. A project may be saved over itself."""
        from core.project.recognising import is_project
        from core.readers.source import Source

        names = [name for name in self._args.files if name != "-"]
        if self._args.format == "cutline":
            files = [Source(name, Path(name)) for name in names if Path(name).is_file()]
            names = [file.name for file in files if not is_project(file)]
        if template := template_file(self._args.template or ""):
            names.append(template)
        if "-" in self._args.files:
            return [*names, _STDIN_DESCRIPTOR]
        return names

    def _only(self, result: "Result") -> "pl.Series | None":
        """The indices of those who meet `--only`, if it is given."""
        if self._args.only is None:
            return None
        from core.standings.conditions import meeting

        only = meeting(result.standing(self._args.standing), self._args.only, "--only")
        if only.is_empty():
            self._say(f"--only: warning: {msg('nobody meets this condition.')}")
        return only

    def rank(self) -> int:
        from core.export import exporting

        args = self._args
        if args.output:
            refuse_inputs(Path(args.output), self._files_to_spare())
        elif args.format in ("xlsx", "docx", "cutline") and sys.stdout.isatty():
            raise fault(msg("this format is not text. Name a file with -o."))
        result = self._result()
        only = self._only(result)
        has_nobody = only is not None and only.is_empty()
        if args.strict and (result.warnings or has_nobody):
            raise fault(msg("nothing was written, as --strict treats a warning as a fault."))
        form = FORMATS[args.format]
        undecided = exporting.undecided_error(
            *exporting.written_standings(result, form, args.standing, only)
        )
        if undecided:
            self._say(undecided)
        if not undecided or form.holds_open_ties:
            self._write(result, only)
        return 3 if undecided else 0

    def _template_options(self, result: "Result", only: "pl.Series | None") -> "PublishOptions":
        from core.export import exporting
        from core.export.choosing.picking import without_withdrawn
        from core.export.choosing.saved_choices import default_options

        args = self._args
        added = exporting.added_columns(result, args.columns)
        options = default_options(result, FORMATS["docx"], args.standing, added)
        has_file_each = (args.output or "").lower().endswith(".zip")
        layout = replace(options.layout, template=args.template, has_file_each=has_file_each)
        if only is None:
            only = without_withdrawn(result.standing(args.standing), None)
        return replace(options, layout=layout, only=only)

    def _write(self, result: "Result", only: "pl.Series | None") -> None:
        from core.export import exporting

        args = self._args
        form = FORMATS[args.format]
        options = None
        if args.template:
            result = exporting.publishable(result)
            options = self._template_options(result, only)
        if args.output:
            path = Path(args.output)
            exporting.save(result, form, path, args.standing, args.columns, only, options)
        else:
            stream = self._stdout()
            exporting.write(result, form, stream, options, args.standing, args.columns, only)

    def explain(self) -> int:
        from core.explain.explanation import explanation_data, explanation_text

        args = self._args
        result = self._result()
        standing = result.standing(args.standing)
        if not 1 <= args.row <= len(standing.frame):
            text = msg(
                "there is no row {row}. Rows run from 1 to {last}.",
                row=args.row,
                last=len(standing.frame),
            )
            raise fault(text, args.files[0])
        question = (result, standing, args.row - 1, args.team, args.vary)
        if args.format == "json":
            return self._print(json.dumps(explanation_data(*question), ensure_ascii=False) + "\n")
        return self._print(explanation_text(*question))

    def _survey(self) -> "Survey":
        from core.adopting.surveying import survey_file

        [source] = self._sources()
        return survey_file(source, self._read_options())

    def adopt(self) -> int:
        from core.adopting.adoption import adopt

        [name] = self._args.files
        path = None if self._args.output in (None, "-") else Path(self._args.output)
        if path:
            refuse_inputs(path, [_STDIN_DESCRIPTOR if name == "-" else name])
        survey = self._survey()
        adoption = adopt(survey)
        self._warn(note for sheet in survey.sheets for note in sheet.table.notes)
        self._warn(adoption.warnings)
        if path is None:
            return self._print(adoption.project.rules.source)
        with replacing(path) as stream:
            stream.write(adoption.project.rules.source.encode(errors="replace"))
        return 0

    def audit(self) -> int:
        from core.adopting.adoption import adopt
        from core.auditing.auditor import audit
        from core.auditing.report import audit_data, audit_text

        survey = self._survey()
        adoption = adopt(survey)
        self._warn(note for sheet in survey.sheets for note in sheet.table.notes)
        found = audit(survey, adoption)
        if self._args.format == "json":
            return self._print(json.dumps(audit_data(found), ensure_ascii=False) + "\n")
        return self._print(audit_text(found, adoption.kept))

    def margins(self) -> int:
        from core.export.close_calls import showing_outside
        from core.margins.report import margins_data, margins_text
        from core.margins.search import find_margins

        result = self._result()
        margins = find_margins(result, self._args.within)
        if self._args.format == "json":
            return self._print(json.dumps(margins_data(margins), ensure_ascii=False) + "\n")
        return self._print(margins_text(margins, showing_outside(result)))

"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from pathlib import PurePath

from core import __version__
from core.base import limits
from core.base.doubt_kinds import DoubtKind
from core.base.line_spans import Span, line_spans
from core.base.problems import CutlineError
from core.export.formats import FORMATS, STARTERS
from core.readers.header_choice import check_header_choice

_FORMATS = [form for form in FORMATS.values() if form.is_command]


def _lines(text: str) -> list[Span]:
    try:
        return line_spans(text)
    except CutlineError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _steps(text: str) -> int:
    most = limits.CLOSE_CALL_STEPS
    if text.strip() not in map(str, range(1, most + 1)):
        raise argparse.ArgumentTypeError(f"give a whole number of steps from 1 to {most}")
    return int(text)


def _add_standing(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--standing", metavar="NAME", help="default: the first with an order")


def _add_inputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a roster, a saved project, or - for standard input",
    )
    parser.add_argument(
        "--rules", metavar="NAME|PATH", help="a built-in rule or a rule file (default: recognised)"
    )
    _add_reading(parser)


def _add_workbook(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs=1, metavar="FILE", help="an XLSX or ODS workbook")
    _add_reading(parser)


def _add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sheet",
        metavar="NAME",
        action="append",
        default=[],
        help="a sheet to read; may be repeated",
    )
    parser.add_argument(
        "--all-sheets", action="store_true", help="read every visible sheet that fits"
    )
    for name, metavar, meaning in (
        ("--header", "LINE[-LINE]", "the header's rows"),
        ("--skip", "LINES", "rows that are not candidates, such as 4,9 or SHEET:4"),
        ("--keep", "LINES", "rows that are candidates"),
    ):
        parser.add_argument(
            name, metavar=metavar, type=_lines, action="extend", default=[], help=meaning
        )
    parser.add_argument("--encoding", metavar="NAME", help="the text's encoding, such as cp949")
    parser.add_argument("--no-header", action="store_true", help="the first row is a candidate")
    parser.add_argument("--sideways", action="store_true", help="the candidates are columns")
    parser.add_argument(
        "--accept",
        metavar="KIND",
        choices=[kind.value for kind in DoubtKind],
        action="append",
        default=[],
        help="take every doubt of this kind as it is; may be repeated: %(choices)s",
    )


def _commands() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    parser = argparse.ArgumentParser(
        prog="cutline",
        description="Rank candidates and select teams, exactly. For the window, run cutline-gui.",
        epilog="exit codes: 0 done, 1 a fault, 2 wrong usage, 3 a tie needs a decision",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cutline {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    rank = commands.add_parser(
        "rank", help="rank a roster and write the result", allow_abbrev=False
    )
    _add_inputs(rank)
    _add_standing(rank)
    rank.add_argument(
        "--format",
        choices=[form.name for form in _FORMATS],
        help="default: by the extension of -o, else text",
    )
    rank.add_argument("-o", dest="output", metavar="PATH", help="default: standard output")
    rank.add_argument(
        "--columns",
        metavar="NAMES",
        type=_names,
        action="extend",
        default=[],
        help="columns to add to those written by default, split by commas",
    )
    rank.add_argument(
        "--only",
        metavar="CONDITION",
        help="write just those who meet it, such as \"band() = 'Gold'\"",
    )
    rank.add_argument(
        "--template",
        metavar="FILE.docx",
        help=f"a Word document to fill for each entrant, or one of: {', '.join(STARTERS)}",
    )
    rank.add_argument("--strict", action="store_true", help="treat a warning as a fault")

    explain = commands.add_parser(
        "explain", help="say why a candidate is placed so", allow_abbrev=False
    )
    _add_inputs(explain)
    _add_standing(explain)
    explain.add_argument(
        "--row", type=int, required=True, metavar="N", help="the candidate, from 1"
    )
    explain.add_argument("--team", metavar="NAME", help="with --vary: the team to reach")
    explain.add_argument("--vary", metavar="COLUMN", help="with --team: the cell to change")
    explain.add_argument("--format", choices=("text", "json"), default="text")

    margins = commands.add_parser(
        "margins", help="list the marks that would change a band or a seat", allow_abbrev=False
    )
    _add_inputs(margins)
    margins.add_argument(
        "--within",
        type=_steps,
        default=1,
        metavar="N",
        help=f"how many steps a mark may move, up to {limits.CLOSE_CALL_STEPS} (default: 1)",
    )
    margins.add_argument("--format", choices=("text", "json"), default="text")

    adopt = commands.add_parser(
        "adopt", help="write a workbook's own formulas as a rule file", allow_abbrev=False
    )
    _add_workbook(adopt)
    adopt.add_argument("-o", dest="output", metavar="PATH", help="default: standard output")

    audit = commands.add_parser(
        "audit", help="list what a workbook's formulas get wrong", allow_abbrev=False
    )
    _add_workbook(audit)
    audit.add_argument("--format", choices=("text", "json"), default="text")

    rules = commands.add_parser("rules", help="list the built-in rules, or print one as TOML")
    rules.add_argument("name", nargs="?", metavar="NAME")
    return parser, dict(commands.choices)


def _check_inputs(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    if args.files.count("-") > 1:
        parser.error("standard input can be read only once")
    try:
        check_header_choice(args.header, args.no_header)
    except CutlineError as error:
        parser.error(str(error))


def _format_of(suffix: str) -> str:
    if suffix == "htm":
        return "html"
    return next((form.name for form in _FORMATS if form.suffix == suffix), "text")


def _check_template(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    if args.format == "docx" and not args.template:
        parser.error("a Word document is made from a template: name one with --template")
    if args.template is not None and args.format != "docx":
        parser.error("--template needs -o NAME.docx, or -o NAME.zip for a document each")


def _settle_output(parser: argparse.ArgumentParser, args: argparse.Namespace) -> None:
    """Fill in the format from the output's name. Standard output becomes None."""
    suffix = PurePath(args.output or "").suffix.lower().removeprefix(".")
    if suffix == "pdf":
        parser.error("only the window makes PDF: open the file in cutline-gui and publish it")
    if not args.format:
        if suffix in ("xls", "ods"):
            parser.error(f"Cutline does not write .{suffix}: name the output .xlsx or .csv")
        args.format = "docx" if args.template and suffix == "zip" else _format_of(suffix)
    _check_template(parser, args)
    if args.only is not None and args.format == "cutline":
        parser.error("a project holds everyone, so --only cannot narrow it: choose another format")
    if args.output == "-":
        args.output = None


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Wrong usage ends the process, with exit code 2."""
    top, commands = _commands()
    if not arguments or arguments[0] not in commands:
        return top.parse_args(arguments)
    command = arguments[0]
    parser = commands[command]
    # Only a command's own parser lets flags stand between the files.
    args = parser.parse_intermixed_args(arguments[1:], argparse.Namespace(command=command))
    if command != "rules":
        _check_inputs(parser, args)
    if command == "explain" and (args.team is None) != (args.vary is None):
        parser.error("--team and --vary go together")
    if command == "rank":
        _settle_output(parser, args)
    return args

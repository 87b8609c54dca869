"""The command line's grammar."""

import argparse
from collections.abc import Sequence
from pathlib import PurePath

from core import __version__
from core.export.formats import FORMATS

_FORMATS = {form.suffix: form.name for form in FORMATS.values() if form.is_command}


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
    parser.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook to read")
    parser.add_argument("--encoding", metavar="NAME", help="the text's encoding, such as cp949")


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
    rank.add_argument(
        "--format",
        choices=list(_FORMATS.values()),
        help="default: by the extension of -o, else text",
    )
    rank.add_argument("-o", dest="output", metavar="PATH", help="default: standard output")
    rank.add_argument("--strict", action="store_true", help="treat a warning as a fault")

    explain = commands.add_parser(
        "explain", help="say why a candidate is placed so", allow_abbrev=False
    )
    _add_inputs(explain)
    explain.add_argument(
        "--row", type=int, required=True, metavar="N", help="the candidate, from 1"
    )
    explain.add_argument("--team", metavar="NAME", help="with --vary: the team to reach")
    explain.add_argument("--vary", metavar="COLUMN", help="with --team: the cell to change")
    explain.add_argument("--format", choices=("text", "json"), default="text")

    rules = commands.add_parser("rules", help="list the built-in rules, or print one as TOML")
    rules.add_argument("name", nargs="?", metavar="NAME")
    return parser, {"rank": rank, "explain": explain, "rules": rules}


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    top, commands = _commands()
    if not arguments or arguments[0] not in commands:
        return top.parse_args(arguments)
    parser = commands[arguments[0]]
    args = parser.parse_intermixed_args(arguments[1:], argparse.Namespace(command=arguments[0]))
    if getattr(args, "files", []).count("-") > 1:
        parser.error("standard input can be read only once")
    if args.command == "explain" and (args.team is None) != (args.vary is None):
        parser.error("--team and --vary go together")
    if args.command == "rank":
        suffix = PurePath(args.output or "").suffix.lower().removeprefix(".")
        if suffix == "pdf":
            parser.error("only the window makes PDF: open the file in cutline-gui and publish it")
        if suffix in ("xls", "ods") and not args.format:
            parser.error(f"Cutline does not write .{suffix}: name the output .xlsx or .csv")
        suffix = "html" if suffix == "htm" else suffix
        args.format = args.format or _FORMATS.get(suffix, "text")
        args.output = None if args.output == "-" else args.output
    return args

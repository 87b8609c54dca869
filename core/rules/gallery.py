"""Finds rules by name or path. A built-in rule is a TOML file like any other."""

from functools import cache
from pathlib import Path

from core.base import limits, resources
from core.base.files import reason
from core.base.messages import Message, msg, tr
from core.base.problems import fault, suggestion
from core.rules.model import Rules
from core.rules.parse import parse_rules, read_toml, too_large

GROUPS: tuple[tuple[Message, tuple[str, ...]], ...] = (
    (
        msg("For teachers"),
        (
            "korean-english-math",
            "end-of-term",
            "gradebook",
            "quiz",
            "electives",
            "class-split",
            "korean-grades-5",
            "korean-grades-9",
        ),
    ),
    (
        msg("For juries"),
        ("jupiter-teams", "olympiad", "ioi-medals", "school-standings", "judged-contest"),
    ),
    (msg("For admissions offices"), ("admissions", "programmes", "panel")),
    (
        msg("For organisers of sport"),
        (
            "race",
            "league-matches",
            "league-table",
            "points-series",
            "sailing-series",
            "swiss",
            "medal-table",
        ),
    ),
)
"""The gallery, by who uses it."""
RECOGNISED = (
    "admissions gradebook ioi-medals judged-contest jupiter-teams korean-english-math "
    "korean-grades-5 korean-grades-9 league-matches league-table medal-table points-series race "
    "sailing-series school-standings swiss"
).split()
"""The built-in rules that a roster's header can suggest. The rest have weights or teams that each
school sets for itself."""


def builtin_names() -> list[str]:
    return sorted(path.stem for path in (resources.ROOT / "rules").glob("*.toml"))


@cache
def builtin_source(name: str) -> str:
    if name not in builtin_names():
        hint = suggestion(name, builtin_names())
        raise fault(msg("there is no such built-in rule or rule file. {hint}", hint=hint), name)
    return (resources.ROOT / "rules" / f"{name}.toml").read_text("utf-8")


@cache
def builtin_rules(name: str) -> Rules:
    return parse_rules(builtin_source(name), name, is_builtin=True)


def builtin_summary(name: str) -> tuple[str, str]:
    """A built-in rule's title and description, without parsing its formulas."""
    data = read_toml(builtin_source(name), name)
    return data["title"], data["description"]


@cache
def _builtin_titles() -> frozenset[str]:
    return frozenset(builtin_summary(name)[0] for name in builtin_names())


def local_title(rules: Rules) -> str:
    """A built-in rule's title is translated, even once the rule is edited. A user's own is not."""
    if rules.is_builtin or (rules.title and rules.title in _builtin_titles()):
        return tr(rules.title)
    return rules.title


def sample_path(name: str) -> Path:
    return next((resources.ROOT / "samples").glob(f"{name}.*"))


def load_rules(name: str | Path) -> Rules:
    """The built-in rule of that name, or else the rule file at that path."""
    path = Path(name)
    is_plain_word = isinstance(name, str) and name == path.stem and not path.is_file()
    if name in builtin_names() or is_plain_word:
        return builtin_rules(str(name))
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.RULE_BYTES + 1)
        if len(data) > limits.RULE_BYTES:
            raise too_large(str(name))
        return parse_rules(data.decode("utf-8-sig").replace("\r\n", "\n"), str(name))
    except OSError as error:
        raise fault(msg("cannot be read: {reason}.", reason=reason(error)), str(name)) from None
    except UnicodeDecodeError:
        raise fault(msg("a rule file must be UTF-8 text. Save it as UTF-8."), str(name)) from None

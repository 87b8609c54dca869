"""One self-contained page. Its policy lets only Cutline's own script run."""

import base64
import hashlib
from typing import BinaryIO

from core.base import resources
from core.base.messages import tr
from core.base.templates import render
from core.export.publication import Publication
from core.export.writers.web.part import Part

_SCRIPTS = ("words", "entries", "matching", "lists", "entrant", "main", "printing")
"""The files of `resources/web/scripts`. Each uses only those before it."""


def page_values(publication: Publication, script: str = "") -> dict[str, object]:
    """What `base.html` needs."""
    return {
        "language": tr("en"),
        "publication": publication,
        "logo": base64.b64encode(publication.options.layout.letterhead.logo).decode(),
        "script": script,
        "digest": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "provisional": tr("Provisional: a tie for a seat is not decided yet."),
    }


def _script() -> str:
    """Without its comments, whose examples could be taken for published names."""
    lines: list[str] = []
    for name in _SCRIPTS:
        lines += (resources.ROOT / "web" / "scripts" / f"{name}.js").read_text("utf-8").splitlines()
    return "\n".join(line for line in lines if not line.lstrip().startswith("//"))


def _words() -> dict[str, str]:
    return {
        "skip": tr("Skip to the results"),
        "search": tr("Search: name, class or team"),
        "contents": tr("Contents"),
        "groups": tr("Groups"),
        "outcome": tr("Outcome"),
        "band": tr("Band"),
        "line": tr("Cut-off"),
        "last_score": tr("Last score"),
        "count": tr("Count"),
        "share": tr("Share"),
        "declined": tr("Declined"),
        "distribution": tr("Distribution"),
        "rules": tr("Rules"),
        "decisions": tr("Decisions"),
        "appeals": tr("Appeals and corrections"),
    }


def _script_sentences() -> dict[str, str]:
    """The script puts a number in place of `#`."""
    return {
        "nobody": tr("Nobody matches the search."),
        "found": tr("Found: {count}", count="#"),
        "matches": tr("Search results"),
        "others": tr("Other matches"),
        "show-all": tr("Show all {count}", count="#"),
        "unranked": tr("Not ranked."),
        "unknown": tr("This link is out of date. Search for the name."),
        "everyone": tr("All results"),
        "link": tr("Link to this result"),
        "copy": tr("Copy link"),
        "copied": tr("The link is copied."),
    }


def write(publication: Publication, stream: BinaryIO) -> None:
    pieces = render(
        "page.html",
        **page_values(publication, _script()),
        parts=[Part(each, number) for number, each in enumerate(publication.standings, 1)],
        appeals=list(publication.appeals()),
        words=_words(),
        script_sentences=_script_sentences(),
    )
    stream.writelines(piece.encode() for piece in pieces)

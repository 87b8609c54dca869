"""The reasons that a publication gives. They are free text, and so may tell of anything."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.export.disclosure import Disclosure
from core.export.formats import Format, Preview
from core.export.lists import decisions
from core.project.model import LogEntry
from core.project.publish_options import PublishOptions
from core.standings.standing import Standing

_DIGEST_LENGTH = 16
"""In hexadecimal digits."""


@dataclass(frozen=True)
class Reason:
    """For an appeal, a decision on a tie or a decline."""

    time: str
    text: str

    @property
    def digest(self) -> str:
        """It tells this reason from any other, so that a project need not repeat the text."""
        return hashlib.sha256(f"{self.time} {self.text}".encode()).hexdigest()[:_DIGEST_LENGTH]


def _of_standing(disclosure: Disclosure) -> Iterator[Reason]:
    if disclosure.has_reasons:
        for tie in decisions.listed_ties(disclosure):
            assert tie.decision
            yield Reason(tie.decision.time, tie.decision.reason)
    if decisions.has_decline_reasons(disclosure):
        for decliner in decisions.listed_decliners(disclosure):
            if not decliner.has_moved_up:
                yield Reason(decliner.decline.time, decliner.decline.reason)


def given_reasons(
    written: Sequence[Standing], form: Format, options: PublishOptions, log: Sequence[LogEntry]
) -> Iterator[Reason]:
    """Only a list or a workbook gives any, and a workbook has no appeals."""
    if form.preview not in (Preview.REPORT, Preview.CELLS):
        return
    disclosures = [Disclosure(standing, written, options) for standing in written]
    for disclosure in disclosures:
        yield from _of_standing(disclosure)
    if form.preview is Preview.REPORT and disclosures[0].has_reasons:
        for appeal in decisions.listed_appeals(disclosures[0], log):
            yield Reason(appeal.entry.time, appeal.entry.reason)

"""What a draft would put in a file, and how that differs from what was last saved there."""

from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

from core.base.messages import excerpt, msg, some_things, tr
from core.export.formats import Preview
from core.export.lists.reasons import Reason, given_reasons
from core.export.publishing import make_publication
from core.project.publishing import Contents, NamedPublication, standing_tag, tags_of
from gui.platform.language import LANGUAGES
from gui.publish.draft import Draft

_MOST_NAMED = 12
Shown = list[tuple[str, frozenset[str]]]
"""Titles, each with its tags."""


def _columns(draft: Draft) -> Shown:
    """Naming a column in a template publishes it, whatever is ticked."""
    if draft.form.preview is Preview.TEMPLATE:
        published = make_publication([draft.standing], draft.options).word_form().columns
    else:
        items = filter(draft.ticks.is_ticked, [*draft.table_columns, *draft.mentioned_columns])
        published = frozenset().union(*(item.columns for item in items))
    roster = draft.result.roster
    return [
        (item.title, tags_of(key, roster))
        for item in draft.ticks.columns
        for key in item.columns & published
    ]


def _standings(draft: Draft) -> Shown:
    return [(written.name, frozenset({standing_tag(written.name)})) for written in draft.written]


def _reasons(draft: Draft) -> list[Reason]:
    return list(given_reasons(draft.written, draft.form, draft.options, draft.result.project.log))


class Writing:
    """Writes a draft on the worker, and notes what went into the file."""

    def __init__(self, draft: Draft, language: str) -> None:
        self.draft = draft
        self.language = language
        self.contents = Contents()

    def fill(self, stream: BinaryIO) -> None:
        shown = [*_columns(self.draft), *_standings(self.draft)]
        tags = frozenset().union(*(tags for _, tags in shown))
        reasons = frozenset(reason.digest for reason in _reasons(self.draft))
        self.contents = Contents(tags, reasons, self.language)
        self.draft.write(stream)


def _gained(shown: Shown, contents: Contents) -> list[object]:
    titles = list(dict.fromkeys(title for title, tags in shown if not tags & contents.tags))
    return some_things(list(map(excerpt, titles[:_MOST_NAMED])), len(titles))


def _new_reasons(draft: Draft) -> list[object]:
    """They are quoted whole, as the tick that lets them in should be given with open eyes."""
    saved = draft.before.contents.reasons
    texts = dict.fromkeys(reason.text for reason in _reasons(draft) if reason.digest not in saved)
    quoted = [msg("“{text}”", text=excerpt(text, len(text))) for text in texts]
    return some_things(quoted[:_MOST_NAMED], len(quoted))


def _changed_choices(wanted: NamedPublication, saved: NamedPublication) -> Iterator[str]:
    """The letterhead may change, and so may the ticks as long as nothing is gained."""
    if wanted.names != saved.names:
        yield tr("It would show the names in another way.")
    if wanted.pick != saved.pick:
        yield tr("It would be for other people.")
    if wanted.layout.sections != saved.layout.sections:
        yield tr("It would have other sections.")
    rest = replace(
        wanted.layout, sections=saved.layout.sections, letterhead=saved.layout.letterhead
    )
    if (wanted.form, rest) != (saved.form, saved.layout):
        yield tr("It would have another layout.")


def differences(draft: Draft, language: str) -> list[str]:
    """A sentence for each that needs the user's word. `draft.before` is what was saved."""
    contents = draft.before.contents
    sentences = list(_changed_choices(draft.publication, draft.before))
    if standings := _gained(_standings(draft), contents):
        sentences.append(tr("It would gain standings: {names}.", names=standings))
    if columns := _gained(_columns(draft), contents):
        sentences.append(tr("It would gain columns: {names}.", names=columns))
    if reasons := _new_reasons(draft):
        sentences.append(tr("It would give new reasons: {reasons}.", reasons=reasons))
    if language != contents.language:
        before = LANGUAGES.get(contents.language, "?")
        now = LANGUAGES[language]
        sentences.append(tr("Its language would change: {old} → {new}.", old=before, new=now))
    return sentences

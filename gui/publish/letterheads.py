"""How a letterhead that is typed in one publication reaches the others."""

from dataclasses import replace

from core.project.publish_options import Letterhead
from core.project.publishing import NamedPublication


def _shared_part(letterhead: Letterhead) -> Letterhead:
    return replace(letterhead, title="", signers=())


def followed(
    publication: NamedPublication, source: NamedPublication, typed: Letterhead
) -> Letterhead:
    """A publication's letterhead, once `typed` has taken the place of the source's.

    It follows if it is empty or was the same. One that is published keeps its title, which says
    what it is. It keeps its signers too, unless the very same are being corrected.
    """
    letterhead = publication.layout.letterhead
    replaced = source.layout.letterhead
    is_alike = _shared_part(letterhead) in (Letterhead(), _shared_part(replaced))
    if typed == Letterhead() or not is_alike:
        return letterhead
    if not publication.is_published:
        return typed
    are_signers_corrected = source.is_published and letterhead.signers == replaced.signers
    if letterhead.signers and not are_signers_corrected:
        typed = replace(typed, signers=letterhead.signers)
    return replace(typed, title=letterhead.title)


def with_letterhead(publication: NamedPublication, letterhead: Letterhead) -> NamedPublication:
    return replace(publication, layout=replace(publication.layout, letterhead=letterhead))

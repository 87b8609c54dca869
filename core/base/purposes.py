"""What a column is for."""

from enum import StrEnum

from core.base.messages import Message, msg


class Purpose(StrEnum):
    """Masks, starting rules, jobs, reloading and publishing all go by these."""

    ID = "id"
    NAME = "name"
    GROUP = "group"
    MARK = "mark"
    COMMENT = "comment"
    CONTACT = "contact"
    PRIVATE = "private"
    OTHER = "other"


GUARDED = frozenset({Purpose.COMMENT, Purpose.CONTACT, Purpose.PRIVATE})
"""A page shows such a column only if the user ticks it, even if the rules read it."""

TITLES: dict[Purpose, Message] = {
    Purpose.ID: msg("Id"),
    Purpose.NAME: msg("Name"),
    Purpose.GROUP: msg("Group"),
    Purpose.MARK: msg("Mark"),
    Purpose.COMMENT: msg("Comment"),
    Purpose.CONTACT: msg("Contact"),
    Purpose.PRIVATE: msg("Private"),
    Purpose.OTHER: msg("Other"),
}
MEANINGS: dict[Purpose, Message] = {
    Purpose.ID: msg("Ids, such as roll numbers"),
    Purpose.NAME: msg("Names"),
    Purpose.GROUP: msg("Groups, such as classes"),
    Purpose.MARK: msg("Marks"),
    Purpose.COMMENT: msg("Comments"),
    Purpose.CONTACT: msg("Contact details"),
    Purpose.PRIVATE: msg("Private matters, such as birth dates or health"),
    Purpose.OTHER: msg("Something else"),
}

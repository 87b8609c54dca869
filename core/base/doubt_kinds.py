"""The kinds of doubt, by the names that `--accept` and `accept` give them."""

from enum import StrEnum


class DoubtKind(StrEnum):
    """What a doubt is about. A question that only the window raises has no kind."""

    ROW = "row"
    HEADER = "header"
    SHEET = "sheet"
    LOOK_ALIKE = "look_alike"
    NAMES = "names"
    TWICE = "twice"
    TEXT_ORDER = "text_order"
    SCALE = "scale"
    MERGED = "merged"
    BLANK = "blank"
    TAG = "tag"
    ANSWER = "answer"
    VERSION = "version"

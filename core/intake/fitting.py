"""Which built-in rules suit a file."""

from core.readers.document import Document
from core.rules.gallery import RECOGNISED, builtin_rules
from core.rules.model import Rules
from core.rules.needs import needs_of

_RULES_BY_FIELDS = {4: "korean-english-math", 6: "jupiter-teams"}


def fitting_rules(document: Document) -> list[Rules]:
    """The built-in rules that suit the file's shape or header."""
    counted = document.counted(None)
    if counted and counted.width in _RULES_BY_FIELDS:
        return [builtin_rules(_RULES_BY_FIELDS[counted.width])]
    for names in RECOGNISED:
        likely = [one for one in map(builtin_rules, names) if document.holds(needs_of(one))]
        if found := [r for r in likely if document.header(r).matched == len(needs_of(r))]:
            return found
    return []

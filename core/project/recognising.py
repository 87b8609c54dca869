"""Tells a project from a roster, without loading what reads one."""

from core.readers.source import Source

SUFFIX = ".cutline"
MANIFEST = "project.json"
_ZIP_HEADER_BYTES = 30
"""What stands before the name of a ZIP's first entry."""


def is_project(source: Source) -> bool:
    """By its suffix, or by being a ZIP whose first entry is the manifest."""
    first_entry = source.start(_ZIP_HEADER_BYTES + len(MANIFEST))[_ZIP_HEADER_BYTES:]
    return source.name.lower().endswith(SUFFIX) or first_entry == MANIFEST.encode()

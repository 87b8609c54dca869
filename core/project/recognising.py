"""Tells a project from a roster, without loading what reads one."""

from core.readers.source import Source

SUFFIX = ".cutline"

MANIFEST = "project.json"


def is_project(source: Source) -> bool:
    first_entry = source.start(30 + len(MANIFEST))[30:]
    return source.name.lower().endswith(SUFFIX) or first_entry == MANIFEST.encode()

"""Fills the HTML templates of `resources/web`. Whatever is put into one is escaped."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from core.base import resources

if TYPE_CHECKING:
    from jinja2 import Template


@cache
def load_template(name: str) -> "Template":
    """Jinja is loaded only now, as most runs write no HTML."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(resources.ROOT / "web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    ).get_template(name)


def render(name: str, /, **values: object) -> Iterator[str]:
    """The text in pieces, so that a long page is never held whole."""
    return load_template(name).generate(**values)

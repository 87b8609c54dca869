"""Pages write their figures with the decimal mark that the roster's cells have."""

import re
from dataclasses import replace

from core.base.messages import Message, Quote
from core.base.roles import Role
from core.standings.standing import Standing
from core.values.kinds import Kind

_FIGURE = r"-?[0-9:]+\.[0-9]+%?"


def decimal_mark(standing: Standing) -> str:
    return standing.with_sources()[-1].frame.decimal_mark


class Figures:
    """Writes the figures that Cutline worked out for one standing."""

    def __init__(self, standing: Standing) -> None:
        self._standing = standing
        self.mark = decimal_mark(standing)

    def text(self, figure: str) -> str:
        return figure.replace(".", self.mark)

    def sentence(self, message: Message) -> str:
        """Formulas in it stay as they were typed, and so do names such as class 10.1."""
        return message.local() if self.mark == "." else self._message(message).local()

    def _message(self, message: Message) -> Message:
        args = {name: self._part(value) for name, value in message.args.items()}
        return replace(message, args=args)

    def _part(self, part: object) -> object:
        if isinstance(part, Message):
            return self._message(part)
        if isinstance(part, list | tuple):
            return list(map(self._part, part))
        if isinstance(part, Quote) and not self._is_of_text(part):
            return self._part(part.value)
        if isinstance(part, str) and re.fullmatch(_FIGURE, part) and not self._is_name(part):
            return self.text(part)
        return part

    def _is_of_text(self, quote: Quote) -> bool:
        frame = self._standing.frame
        return any(
            role is Role.CELL and frame.kind(name) is not Kind.NUMBER for role, name in quote.about
        )

    def _is_name(self, text: str) -> bool:
        standing = self._standing
        bands = [band.name for band in standing.rules.bands]
        return text in (*standing.frame.columns, *standing.scores, *standing.team_names, *bands)

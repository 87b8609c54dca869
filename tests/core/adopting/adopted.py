"""Adopts small sheets, and ranks them under the rules that come of it."""

from fractions import Fraction

from core.adopting.adoption import adopt
from core.adopting.model import Choices
from core.adopting.surveying import survey_file
from core.readers.source import Source
from core.readers.table import ReadOptions
from core.standings.evaluate import evaluate
from tests.core.adopting.books import F, write_book

NAMES = "Ada Ben Cai Dee Eli Fay Gus Hal".split()


def sheet(columns):
    """Names are in A, and the candidates' rows start at 2. A column is a list, or one formula."""
    count = len(next(iter(columns.values())))
    cells = [[F(cell)] * count if isinstance(cell, str) else cell for cell in columns.values()]
    return [["Name", *columns], *map(list, zip(NAMES, *cells, strict=False))]


def stored(formula, *values):
    return [F(formula, value) for value in values]


class Adopted:
    def __init__(self, path, sheets, choices=None, sheets_named=()):
        options = ReadOptions(sheets=sheets_named, all_sheets=not sheets_named)
        survey = survey_file(Source.of(write_book(path, sheets)), options)
        self.adoption = adopt(survey, choices or Choices())
        self.source = self.adoption.project.rules.source
        self.kept = {column.name: str(column.cause) for column in self.adoption.kept}
        self.warnings = "\n".join(map(str, self.adoption.warnings))
        self.result = evaluate(self.adoption.project)

    def __getitem__(self, name):
        """A score for each candidate. Numbers are exact."""
        assert name not in self.kept, self.kept
        assert self.result.error is None, self.result.error
        standing = self.result.default
        if name in standing.text_scores:
            return standing.text_scores[name].to_list()
        return list(standing.scores[name].fractions())


def numbers(*texts):
    return [None if text is None else Fraction(str(text)) for text in texts]

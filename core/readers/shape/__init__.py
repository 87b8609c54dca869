"""The shape of a sheet: which rows are its header, and which are candidates.

`header` finds the header, and `layout` notices when there may be none, or when the candidates may
be columns. Below the header, people also write totals, maxima, class headings and signatures. The
row judge tells those from the candidates, in five steps:

1. `columns` samples each column, to learn whether it holds ids, marks or text.
2. `signs` picks the suspects in bulk: rows with a label such as Total, with no marks, or with an
   empty cell that the others fill. `judging` adds the rows at both ends, those beside an empty
   line, and those large enough to be a sum. Any other row is a candidate, and is never looked at.
3. `facts` answers questions about one suspect: what its cells say (`row_cells`, with `labels`),
   where it stands (`row_position`), and whether its numbers are the sums, means or maxima of other
   rows (`row_figures`, with `figures`).
4. `rows.decide` weighs the answers. The row is a candidate, or it is skipped with a warning, or it
   is in doubt and the user is asked.
5. `judging` notes the verdict in `surroundings`, and repeats steps 3 and 4 until nothing changes,
   since a total adds up only once the other rows that are nobody have been set aside.

A quiz's row of correct answers is found apart from all this, by `key_labels` and `key_rows`.

A *sign* is one reason to think that a row is no candidate. A *summary* is a row that is worked out
from others. A row is *odd* if it has a sign, and *aside* once it is skipped or in doubt.

The thresholds are rules of thumb. Most trade one mistake against another: a looser one catches more
summaries, and asks about more real candidates. The rest trade thoroughness against time. After
changing one, run `tests/core/readers/test_rows.py`, which tries seeded rosters for both mistakes.
"""

"""Close calls: the marks and weights that would change a band or a seat if they moved a little.

A *trial* moves one mark, or one weight, by some steps. `search` tries ever more steps until the
outcome changes. There are three ways to learn what a trial does, and all give the same answer:

- `editing` types the value into the cell and evaluates the project. It is right for any rules.
- `copies` ranks many copies of the roster at once, as the groups of one frame.
- `movers` is for rules under which a mark moves only its own candidate. It works out where they
  land, and what that does to those whom they pass. `seats` then fills the teams again for one
  trial of each kind.

`routes` chooses the quickest way that is right for a column.
"""

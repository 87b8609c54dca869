"""Each piece of work stays with its person, in the real window, held against a plain model.

The model knows people by a name that never changes. The file shows that name, or an id, or both,
and may number its rows anew each time.
"""

import random
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication

from core.project.log import appeals_in_force

RULES = "order = ['a desc']\nblanks.means = 'skip'\nteam = [{ name = 'T', size = 2 }]\n"
NAMES = "Ada Ben Cai Dee Eli Fay Gus Hal Ivy Jon Kim Lev Mia Ned Oda Pia Rex Sue Tom Uma".split()
LAYOUTS = {
    "names": ("name", ""),
    "ids": ("ID", ""),
    "numbered": ("No,name", ""),
    "key": ("ID,name", "key = 'ID'"),
}


@dataclass
class Model:
    read: dict = field(default_factory=dict)
    """Each person's cells as the file had them when it was last read."""
    cells: dict = field(default_factory=dict)
    withdrawn: set = field(default_factory=set)
    appeals: dict = field(default_factory=dict)
    decided: list = field(default_factory=list)


class Week:
    def __init__(self, start, seed, layout):
        self.start, self.user, self.rng = start, start(), random.Random(seed)
        self.header, rules = LAYOUTS[layout]
        self.who = self.header.split(",")[-1]
        self.unused = self.rng.sample(NAMES, len(NAMES))
        self.file = {self.unused.pop(): self.marks() for _ in range(7)}
        self.model = Model(deepcopy(self.file), deepcopy(self.file))
        self.past, self.future, self.steps = [], [], 0
        self.user.open(self.file_text(), RULES + rules)

    def marks(self):
        return {"a": self.rng.choice("5566"), "b": self.rng.choice(["1", "2", "3", ""])}

    def called(self, person):
        return str(101 + NAMES.index(person)) if self.who == "ID" else person

    def file_text(self):
        lines = [f"{self.header},a,b"]
        for number, person in enumerate(self.rng.sample(list(self.file), len(self.file)), 1):
            known = {"No": number, "ID": 101 + NAMES.index(person), "name": person}
            start = [str(known[title]) for title in self.header.split(",")]
            lines.append(",".join([*start, *self.file[person].values()]))
        return "\n".join(lines) + "\n"

    def person(self, text):
        return next(person for person in NAMES if self.called(person) == text)

    def in_view(self, tab):
        return [self.person(text) for text in self.user.cells(tab, self.who)]

    def somewhere(self):
        tab = self.rng.choice(["candidates", "ranking"])
        people = self.in_view(tab)
        return tab, people, self.rng.randrange(len(people)) if people else None

    def type_in(self, person, column, text):
        if self.model.cells[person][column] != text:
            self.model.cells[person][column] = text
            self.model.appeals.pop((person, column), None)

    def edit(self):
        tab, people, row = self.somewhere()
        if people:
            column, text = self.rng.choice("ab"), self.rng.choice("4567")
            self.user.edit(tab, row, column, text)
            self.type_in(people[row], column, text)

    def appeal(self):
        tab, people, row = self.somewhere()
        if people and self.model.cells[people[row]]["b"] != "9":
            self.user.select(tab, row, "b")
            self.user.do("correct")
            self.user.dialog().value.setText("9")
            self.user.dialog().reason.setText(f"for {people[row]}")
            self.user.press("Correct")
            self.type_in(people[row], "b", "9")
            self.model.appeals[people[row], "b"] = f"for {people[row]}"

    def paste(self):
        tab, people, row = self.somewhere()
        if people:
            block = [self.marks() for _ in people[row : row + 3]]
            self.user.select(tab, row, "a")
            lines = ("\t".join(marks.values()) + "\n" for marks in block)
            QGuiApplication.clipboard().setText("".join(lines))
            self.user.do("paste")
            for person, marks in zip(people[row:], block, strict=False):
                for column, text in marks.items():
                    self.type_in(person, column, text)

    def sort(self):
        tab = self.user.tab(self.rng.choice(["candidates", "ranking"]))
        tab.sort_by(self.rng.randrange(tab.model.width))

    def filter(self):
        tab = self.user.tab(name := self.rng.choice(["candidates", "ranking"]))
        if tab.arranger.reset_button.isVisible():
            self.user.press("Show all", tab)
        else:
            self.user.column_menu(name, "a", "Filter…")
            self.user.dialog().search.setText(self.rng.choice("56"))
            self.user.press("Filter")

    def withdraw(self):
        tab, people, row = self.somewhere()
        if people:
            self.user.select(tab, row, "a")
            self.user.do("withdraw")
            self.model.withdrawn ^= {people[row]}

    def remove(self):
        tab, people, row = self.somewhere()
        if people and len(self.model.cells) > 4:
            self.user.select(tab, row, "a")
            self.user.do("remove")
            self.user.press("Remove")
            self.forget(people[row])

    def forget(self, person):
        self.model.cells.pop(person, None)
        self.model.withdrawn.discard(person)
        self.model.appeals.pop((person, "b"), None)
        for order in self.model.decided:
            order[:] = [None if one == person else one for one in order]

    def decide(self):
        standing = self.user.session.standing
        if not standing.undecided:
            return
        self.user.press("Decide…", self.user.tab("teams"))
        self.user.press("Move down")
        self.user.dialog().reason.setText("Play-off")
        self.user.press("Decide")
        order = [
            self.person(standing.frame.cell(i, self.who)) for i in standing.undecided[0].contenders
        ]
        order[:2] = order[1::-1]
        kept = [old for old in self.model.decided if set(old).isdisjoint(order)]
        self.model.decided = [*kept, order]

    def change_file(self):
        for person in self.rng.sample(list(self.file), 3):
            self.file[person] = self.marks()
        if self.unused and self.rng.random() < 0.6:
            self.file[self.unused.pop()] = self.marks()
        if len(self.file) > 6 and self.rng.random() < 0.5:
            del self.file[self.rng.choice(list(self.file))]
        Path("in.csv").write_text(self.file_text())

    def reload(self):
        self.change_file()
        is_mine, model = self.rng.random() < 0.5, self.model
        self.user.do("reload")
        clashes = 0
        for box in list(self.user.dialog().questions.boxes.values()):
            is_clash = box.findData("mine") >= 0
            clashes += is_clash
            self.user.choose(box, ("mine" if is_mine else "file") if is_clash else "gone")
        self.user.press("Reload")
        for person in model.read.keys() - self.file.keys():
            self.forget(person)
        for person, now in self.file.items():
            if person not in model.read:
                model.cells[person] = dict(now)
            for column in "ab" if person in model.read and person in model.cells else "":
                was, mine = model.read[person][column], model.cells[person][column]
                is_clash = len({was, mine, now[column]}) == 3
                clashes -= is_clash
                if mine == was or (is_clash and not is_mine):
                    self.type_in(person, column, now[column])
        model.read = deepcopy(self.file)
        assert clashes == 0

    def undo(self):
        if self.past:
            self.user.do("undo")
            self.future.append(self.model)
            self.model = self.past.pop()

    def redo(self):
        if self.future:
            self.user.do("redo")
            self.past.append(self.model)
            self.model = self.future.pop()

    def reopen(self):
        self.user.do("save-as")
        self.user.pick("work.cutline")
        self.user.do("open")
        self.user.pick("work.cutline")
        self.past, self.future = [], []

    def step(self):
        changes = [self.edit, self.appeal, self.paste, self.withdraw, self.remove, self.decide]
        changes += [self.reload, self.reload, self.sort, self.filter]
        act = self.rng.choice([*changes, self.undo, self.undo, self.redo, self.reopen])
        before, count = deepcopy(self.model), self.user.session.undo_stack.index()
        act()
        self.user.wait()
        if act in changes and self.user.session.undo_stack.index() > count:
            assert self.user.session.undo_stack.index() == count + 1
            self.past, self.future = [*self.past, before], []

    def check(self):
        result, model = self.user.session.result, self.model
        roster = result.roster
        people = [self.person(roster.cell(at, self.who)) for at in range(len(roster))]
        by_id = dict(zip(roster.ids, people, strict=True))
        cells = {who: {c: roster.cell(at, c) for c in "ab"} for at, who in enumerate(people)}
        assert cells == model.cells and len(people) == len(cells)
        assert {by_id[one] for one in result.withdrawn} == model.withdrawn
        appeals = appeals_in_force(result.project.log, roster)
        assert {(people[a.index], a.column): a.entry.reason for a in appeals} == model.appeals
        orders = [[by_id.get(one.id) for one in d.order] for d in result.project.decisions]
        assert orders == model.decided


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(3))
def test_each_piece_of_work_stays_with_its_person(start, seed, layout):
    week = Week(start, f"{seed} {layout}", layout)
    for _ in range(45):
        week.step()
        week.check()

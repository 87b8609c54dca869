"""Any run of edits, undone, gives the first result; and saving and opening changes nothing."""

import io
from functools import partial
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

import core
from core.export import exporting
from core.export.formats import FORMATS
from core.project import edits, removing, storage
from core.rules import editing
from core.rules.editing import with_source
from core.standings.evaluate import evaluate
from gui.state.session import prepare_work
from tests.helpers import decide

RULES = (
    "format = 1\n"
    "key = 'id'\n"
    "order = ['a + b desc']\n"
    "blanks.means = 'skip'\n"
    "team = [{ name = 'A', size = 2 }]\n"
)


def shown(result):
    stream = io.BytesIO()
    if not result.obstacle:
        exporting.write(result, FORMATS["json"], stream)
    return stream.getvalue(), str(result.obstacle)


def contents(project):
    tables = [
        (
            t.name,
            t.origin,
            t.ids.to_list(),
            t.lines.to_list(),
            [(c.header, c.text().to_list()) for c in t.columns],
        )
        for t in project.tables
    ]
    return (
        tables,
        project.rules.source,
        project.withdrawn,
        project.decisions,
        project.log,
        project.next_id,
    )


def test_undo_and_saving(user):
    Path("a.csv").write_text("id,a\nP,1\nQ,2\nR,2\nS,3\n")
    Path("b.csv").write_text("id,b\nS,1\nR,1\nT,9\nQ,1\n")
    Path("rules.toml").write_text(RULES)
    first, session = core.load("a.csv", "b.csv", rules="rules.toml"), user.session
    before = contents(first), shown(evaluate(first))

    class Jury(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            session.open(prepare_work(first))

        def ids(self, at):
            ids = edits.roster_of(session.project).ids
            return [ids[at % len(ids)]] if len(ids) else []

        @rule(
            at=st.integers(0, 9),
            name=st.sampled_from(["a", "b", "id"]),
            text=st.sampled_from(["", "2", "03", "1,5", "x"]),
        )
        def edit(self, at, name, text):
            session.apply(
                "", partial(edits.set_cells, changes={(one, name): text for one in self.ids(at)})
            )

        @rule()
        def add(self):
            session.apply("", edits.add_candidates)

        @rule(at=st.integers(0, 9))
        def remove(self, at):
            session.apply("", partial(removing.remove_candidates, ids=self.ids(at)))

        @rule(at=st.integers(0, 9), is_out=st.booleans())
        def withdraw(self, at, is_out):
            session.apply("", partial(edits.set_withdrawn, ids=self.ids(at), is_withdrawn=is_out))

        @rule(size=st.integers(1, 3), is_typed=st.booleans())
        def resize(self, size, is_typed):
            rules = session.project.rules
            rules = with_source(rules, editing.with_value(rules.source, ("team", 0, "size"), size))
            session.apply("", partial(edits.set_rules, rules=rules), "size" if is_typed else None)

        @rule()
        def decide(self):
            result = evaluate(session.project)
            for tie in result.default.undecided if result.default else ():
                order = tie.contenders.reverse().to_list()
                session.apply("", partial(decide, team="A", indices=order, reason="Why not"))

        @rule(is_back=st.booleans())
        def step(self, is_back):
            (session.undo if is_back else session.redo)()

        @invariant()
        def the_window_shows_the_project_and_a_saved_one_is_the_same(self):
            user.wait()
            assert shown(session.result) == shown(evaluate(session.project))
            storage.save(session.project, Path("saved.cutline"))
            assert contents(core.load("saved.cutline")) == contents(session.project)

        def teardown(self):
            while session.undo_stack.canUndo():
                session.undo()
            user.wait()
            assert (contents(session.project), shown(session.result)) == before

    run_state_machine_as_test(Jury, settings=settings(max_examples=12, stateful_step_count=12))

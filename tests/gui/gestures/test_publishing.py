"""Random gestures in the Publish dialog, in which files are saved and then made again."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

import core
from gui.publish.again import PublishAgainDialog
from gui.publish.dialog import PublishDialog
from tests.gui.gestures.ending import close_dialogs
from tests.gui.gestures.run import COUNT, SEED

SAMPLES = ["olympiad", "end-of-term", "panel"]


def saved(user):
    """Without their letterheads, as one can be given to all."""
    return {
        publication.id: replace(publication, layout=replace(publication.layout, letterhead=None))
        for publication in user.session.project.publishing.publications
    }


@pytest.mark.parametrize("sample", SAMPLES)
def test_publishing_changes_no_other_publication_and_the_project_keeps_them_all(
    wanderer_for, sample
):
    wanderer = wanderer_for(f"{SEED} {sample}")
    user, rng = wanderer.user, wanderer.rng
    user.window.opening.open_sample(sample)
    user.wait()
    visited = set()
    for step in range(COUNT // 10):
        before = saved(user)
        dialog = user.dialog()
        if dialog is None:
            visited.clear()
            user.do(rng.choice(["publish", "publish", "publish-again"]))
        elif isinstance(dialog, QFileDialog) and dialog.defaultSuffix():
            user.pick(f"{step}.{dialog.defaultSuffix()}")
        elif isinstance(dialog, PublishDialog | PublishAgainDialog) and rng.random() < 0.2:
            dialog.ok.click()
        else:
            wanderer.gesture()
        user.wait()
        for opened in user.window.findChildren(PublishDialog):
            visited.add(opened.draft.publication.id)
        for publication_id in before.keys() - visited:
            assert saved(user)[publication_id] == before[publication_id]
    close_dialogs(wanderer)
    user.do("save-as")
    user.pick("work.cutline")
    assert not user.crashes
    assert core.load("work.cutline").publishing == user.session.project.publishing

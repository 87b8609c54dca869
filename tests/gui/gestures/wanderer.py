"""Makes random gestures in whatever is in front: a menu, a dialog or the window."""

import random
from collections import Counter

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from gui.platform import settings
from gui.widgets.notices import Banner
from tests.gui.gestures import controls, made_up, menus, mouse
from tests.gui.gestures.fences import let_time_pass
from tests.gui.gestures.reach import Reach

_COPIED = ["7", "1\t2\n3\t4\n", "Art\t3\nBand\t4\n", "A\nB\nC\n", made_up.TERM.replace(",", "\t")]
_FIRST = 6
"""So many gestures stay in the tab that a start has put in front."""


class Wanderer:
    """It prefers what it has used least. The same seed gives the same `trail`."""

    def __init__(self, user, seed, reach=None):
        self.user = user
        self.rng = random.Random(seed)
        self.reach = reach or Reach()
        self.trail = []
        """A line for each gesture."""
        self._uses = Counter()
        self._entered = None
        """The dialog in which a control was last used."""
        user.desktop.autosave.worker.crashed.connect(user.crashes.append)

    def wander(self, count):
        """Some runs of gestures meet work that is under way, as on a slow computer."""
        end = len(self.trail) + count
        while left := end - len(self.trail):
            if self.rng.random() < 0.9:
                self.gesture()
                continue
            with self.user.holding():
                for _ in range(min(left, self.rng.randint(2, 5))):
                    self.gesture(is_worker_held=True)
            self.settle()

    def gesture(self, is_worker_held=False):
        popup, dialog = QApplication.activePopupWidget(), self.front_dialog()
        self.trail.append(f"{len(self.trail)} {type(popup or dialog or self.user.window).__name__}")
        if popup:
            self._in_popup(popup)
        elif isinstance(dialog, QFileDialog):
            self._in_file_dialog(dialog)
        elif dialog:
            self._in_dialog(dialog)
        elif len(self.trail) <= _FIRST and self.user.session.project:
            self._use_tab_in_front()
        else:
            self._in_window()
        self.settle(is_worker_held)
        if self.rng.random() < 0.6:
            let_time_pass(self.user)
            self.settle(is_worker_held)

    def front_dialog(self):
        return QApplication.activeModalWidget() or self.user.dialog()

    def settle(self, is_worker_held=False):
        """Wait until nothing more happens, and fail if anything has gone wrong."""
        (self.front_dialog() or self.user.window).activateWindow()
        self.user.wait()
        self.user.wait()
        while self.user.session.worker.is_busy and not is_worker_held:
            self.user.wait()
        if self.user.crashes:
            raise self.user.crashes[0]
        assert not (settings.data_folder() / "errors.log").exists()

    def _say(self, text):
        self.trail[-1] += f": {text}"

    def _draw(self, options):
        """One of these triples of a thing, its name and its weight."""
        weights = [weight / (1 + self._uses[name]) ** 0.5 for _, name, weight in options]
        [(thing, name, _)] = self.rng.choices(options, weights)
        self._uses[name] += 1
        self._say(name)
        return thing

    def _use_one(self, options):
        if not options:
            self._say("nothing to use")
            return
        widget = self._draw(options)
        controls.take_focus(widget)  # which ends any typing, and so may take the control away
        if shiboken6.isValid(widget) and widget.isVisible():
            self.reach.note(widget)
            self._say(controls.use(widget, self.rng))

    def _use_any_in(self, *holders):
        self._use_one([option for holder in holders for option in controls.controls_in(holder)])

    def _in_popup(self, popup):
        if isinstance(popup, QMenu):
            self._say(menus.pick_from(popup, self.rng))
        else:
            QTest.keyClick(popup, Qt.Key.Key_Down)
            QTest.keyClick(popup, Qt.Key.Key_Return)
            popup.close()

    def _in_file_dialog(self, dialog):
        if self.rng.random() < 0.1:
            dialog.reject()
        else:
            self._say(name := made_up.answer_for(dialog, self.rng))
            self.user.pick(name)

    def _in_dialog(self, dialog):
        """It uses a control first, and leaves by the main button more often than by Escape."""
        options = list(controls.controls_in(dialog))
        box = getattr(dialog, "buttons", None)
        ways_out = box.buttons() if hasattr(box, "buttons") else []
        inner = [option for option in options if option[0] not in ways_out]
        main = [option for option in options if option[0] is getattr(dialog, "ok", None)]
        chance = self.rng.random() if dialog is self._entered else 1
        self._entered = dialog
        if chance < 0.03:
            self._say("Escape")
            QTest.keyClick(dialog, Qt.Key.Key_Escape)
        elif chance < 0.22 and main:
            self._use_one(main)
        elif chance < (0.27 if main else 0.14):
            self._use_one([option for option in options if option[0] in ways_out] or options)
        else:
            self._use_one(inner or options)

    def _in_window(self):
        project, result = self.user.session.project, self.user.session.result
        banners = [one for one in self.user.window.findChildren(Banner) if one.isVisible()]
        is_faulty = project and (project.draft or result.error)
        weights = {
            self._choose_from_menu_bar: 30,
            self._use_tab_in_front: 40 if project else 0,
            self._turn_to_tab: 10 if project else 0,
            self._undo: 25 if is_faulty else 3,
            lambda: self._use_any_in(*banners): 10 if banners else 0,
            lambda: self._use_any_in(self.user.window): 8 if project else 60,
            self._use_another_program: 3,
        }
        [act] = self.rng.choices(list(weights), list(weights.values()))
        act()

    def _choose_from_menu_bar(self):
        action = self._draw(list(menus.menu_bar_items(self.user.window)))
        action.trigger()

    def _use_tab_in_front(self):
        self._use_any_in(self.user.space.tabs.currentWidget())

    def _turn_to_tab(self):
        tabs = self.user.space.tabs.tabBar()
        self._say(f"tab {(number := self.rng.randrange(tabs.count()))}")
        QTest.mouseClick(tabs, mouse.LEFT, mouse.PLAIN, tabs.tabRect(number).center())

    def _undo(self):
        self._say("undo")
        self.user.window.menus.actions["undo"].trigger()

    def _use_another_program(self):
        chance = self.rng.random()
        if chance < 0.5:
            self._say(f"copy {(text := self.rng.choice(_COPIED))!r}")
            QGuiApplication.clipboard().setText(text)
        elif chance < 0.85:
            self._say("change the files")
            made_up.change_files(self.rng)
        else:
            names = [made_up.any_file(self.rng) for _ in range(self.rng.randint(1, 2))]
            self._say(f"drop {names}")
            mouse.drop_on(self.user.window, names)

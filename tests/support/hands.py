"""Four players, each with one means of input alone. They use only what is on the screen."""

from sweeper.settings.commands import Command
from tests.support.desktop import arrows

PAUSE_SECONDS = 0.6  # between two steps, so that they are no double click


class LeftButton:
    def __init__(self, rig):
        self.rig = rig

    def press(self, where):
        self.rig.wait(PAUSE_SECONDS, rate=10)
        self.rig.click(where)

    def open(self, cell):
        self.press(cell)

    def flag(self, cell):
        switch = self.rig.button(Command.FLAG_MODE)
        for where in (switch, cell, switch):
            self.press(where)

    def go_on(self):
        self.press(self.rig.button(Command.NEW))

    def menu(self, name):
        self.press(self.rig.button(Command.MENU))
        self.control(name)

    def control(self, name):
        self.press(self.rig.control(name))

    def row(self, label):
        self.rig.wait(PAUSE_SECONDS, rate=10)
        for step in range(21):
            for _, row, rect in self.rig.scene.placed(self.rig.app.canvas):
                if row.label == label:
                    return self.press(rect.center)
            self.scroll(step / 20)
        raise AssertionError(f"no row {label!r} came into view")

    def tab(self, title):
        _, tabs, rect = self.rig.scene.placed(self.rig.app.canvas)[0]
        self.press(tabs.targets(rect)[tabs.titles.index(title)].rect.center)

    def scroll(self, share):
        track = self.rig.scene.targets(self.rig.app.canvas)[-3].rect
        self.rig.click((track.centerx, track.y + share * (track.h - 1)))

    def back(self):
        ways_back = ("back", "close", "Back", Command.LEAVE)
        targets = self.rig.scene.targets(self.rig.app.canvas)[::-1]
        if self.rig.scene.is_a_prompt:  # a notice has only one button
            ways_back += (Command.OPEN,)
        self.press(next(each.rect.center for each in targets if each.name in ways_back))


class Finger(LeftButton):
    def press(self, where):
        self.rig.wait(PAUSE_SECONDS, rate=10)
        self.rig.tap(where)

    def flag(self, cell):
        self.rig.wait(PAUSE_SECONDS, rate=10)
        self.rig.tap(cell, seconds=0.5)

    def scroll(self, _):
        x, y = self.rig.scene.placed(self.rig.app.canvas)[-1][2].move(30, 0).midleft
        self.rig.drag((x, y), (x, y - 150))


class Keys:
    OPEN, FLAG, MENU, BACK = "return", "/", "f10", "escape"

    def __init__(self, rig):
        self.rig = rig

    def press(self, *names):
        self.rig.keys(*(name.lower() for name in names))

    def open(self, cell):
        self.press(*self._way_to(cell), self.OPEN)

    def flag(self, cell):
        self.press(*self._way_to(cell), self.FLAG)

    def go_on(self):
        self.rig.wait(PAUSE_SECONDS, rate=10)
        self.press(self.OPEN)

    def _way_to(self, cell):
        self.rig.wait(PAUSE_SECONDS, rate=10)
        table = self.rig.played_board.board_session
        return arrows(table.game.board.level, table.cursor, cell)

    def menu(self, name):
        self.press(self.MENU)
        self.control(name)

    def control(self, name):
        """By the shortest way, which is found by trying the arrows."""
        scene = self.rig.scene
        start = scene.focus
        ways = {start: []}
        with self.rig.unseen():
            for place in (places := [start]):
                for arrow in ("Down", "Right", "Up", "Left") if name not in ways else ():
                    scene.focus = place
                    self.press(arrow)
                    if scene.focus not in ways:
                        ways[scene.focus] = [*ways[place], arrow]
                        places.append(scene.focus)
        scene.focus = start
        self.press(*ways[name], self.OPEN)

    def row(self, label):
        labels = [row.label for row in self.rig.scene.rows()]
        self.press(*["Down"] * ((labels.index(label) - self.rig.scene.selected) % len(labels)))
        self.press(self.OPEN)

    def tab(self, title):
        self.press(*["Up"] * self.rig.scene.selected)
        while self.rig.scene.rows()[0].label != title:
            self.press("Right")

    def back(self):
        self.press(self.BACK)


class Pad(Keys):
    OPEN, FLAG, MENU, BACK = "a", "x", "start", "b"

    def press(self, *names):
        self.rig.pad(*(f"dpad_{name}" if name.istitle() else name for name in names))


HANDS = (LeftButton, Finger, Keys, Pad)

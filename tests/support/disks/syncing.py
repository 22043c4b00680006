"""Two machines whose homes are synced as Syncthing does it, file by file."""

from itertools import count

from tests.support import arcade_player
from tests.support.player import Player

_CONFLICTS = count()


class Machine:
    def __init__(self, home, seed, now):
        self._now = now
        self.home, self.player, self._seeds = home, None, count(seed * 1000)
        self.arcade = None
        self.synced = {}  # each file's bytes when both machines last agreed on it

    def open(self):
        if not self.player:
            self.player = Player(self.home, now=self._now)
            self.player.events()  # as a front end does
            self.player.rng.seed(next(self._seeds))
        return self.player

    def open_arcade(self):
        if not self.arcade:
            self.arcade = arcade_player.enter(self.open(), next(self._seeds))
        return self.arcade

    def close(self):
        if self.player:
            self.player.close()
        self.player = self.arcade = None

    def files(self):
        if self.player:
            self.player.store.wait()
        paths = (*self.home.glob("games*.db"), *self.home.glob("autosave/*"))
        return {path.relative_to(self.home): path.read_bytes() for path in paths}

    def put(self, name, data):
        path = self.home / name
        if data is None:
            path.unlink(missing_ok=True)
        elif not (path.exists() and path.read_bytes() == data):
            path.parent.mkdir(parents=True, exist_ok=True)
            (draft := path.with_name(".syncing")).write_bytes(data)
            draft.replace(path)


def sync(winner, loser, rng=None):
    """A change beats a deletion, and of two changes the loser's becomes a conflicted copy.

    With `rng`, the sync is sometimes cut off before it has got to every file.
    """
    ours, theirs = winner.files(), loser.files()
    is_cut_off = rng and rng.random() < 0.3
    for name in sorted({*ours, *theirs, *winner.synced}):
        if is_cut_off and rng.random() < 0.5:
            continue
        before, one, other = winner.synced.get(name), ours.get(name), theirs.get(name)
        agreed = {name: other if one == before or (one is None and other != before) else one}
        if one != other and before not in (one, other) and None not in (one, other):
            agreed[name.with_stem(f"{name.stem}.sync-conflict-{next(_CONFLICTS)}")] = other
        for machine in (winner, loser):
            machine.synced |= agreed
            for each in agreed.items():
                machine.put(*each)

"""One folder, as all that a guest may know of this machine's files."""

import os
from pathlib import Path
from typing import NamedTuple


class Fence(NamedTuple):
    root: Path

    def follow(self, folder: Path, typed: str) -> Path:
        """Where a typed path leads from a folder inside. The root stands for `/`, and has no `..`.

        The disk is not asked, so no answer can confirm a guess at where the root really is.
        """
        inside = os.path.normpath(Path("/", folder.relative_to(self.root), typed))
        return self.root / inside.lstrip(os.sep)

    def holds(self, path: Path) -> bool:
        """Not if a link on the way leads out, even where the rest of the path comes back in."""
        way = [each for each in (path, *path.parents) if each.is_relative_to(self.root)]
        try:
            root = os.path.realpath(self.root)
            return bool(way) and all(Path(os.path.realpath(e)).is_relative_to(root) for e in way)
        except ValueError:  # a name that the system cannot even be asked for
            return False

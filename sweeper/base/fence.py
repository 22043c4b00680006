"""Confines the paths that a visitor of the stream can see or type to one folder."""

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
        """Whether the path stays inside. A link that leads out fails, even if it comes back in."""
        way = [each for each in (path, *path.parents) if each.is_relative_to(self.root)]
        try:
            root = os.path.realpath(self.root)
            return bool(way) and all(Path(os.path.realpath(e)).is_relative_to(root) for e in way)
        except ValueError:  # a name that the system rejects, such as one with a NUL
            return False

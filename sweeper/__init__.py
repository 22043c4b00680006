"""Classic Minesweeper with arcade feel."""

__version__ = "2.0.0"

"""Classic Minesweeper with arcade feel."""

__version__ = "4.0.0"

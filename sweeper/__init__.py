"""Classic Minesweeper with arcade feel."""

__version__ = "3.0.0"

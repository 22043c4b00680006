"""Classic Minesweeper with arcade feel."""

__version__ = "1.0.0"

"""Helpers that every package may use. They know nothing of Minesweeper."""

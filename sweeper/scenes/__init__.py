"""Screens. The board is the lowest scene; overlays are stacked on it."""

"""Choosing what to do next: the menu, a daily board, a custom size or any action."""

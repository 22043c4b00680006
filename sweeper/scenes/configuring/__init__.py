"""Changing the settings, the keys and the buttons."""

"""Bringing games into the history: other programs' replays, by the folder, and backups."""

"""Rigs around the machine's own programs, each of which is started privately."""

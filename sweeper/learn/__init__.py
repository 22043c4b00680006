"""Lessons, puzzles, and the drills that come from one's own mistakes."""

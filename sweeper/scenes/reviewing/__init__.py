"""Reviewing: a replay, its figures and its export, or somebody's position."""

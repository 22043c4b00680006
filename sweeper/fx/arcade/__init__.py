"""The effects that only Arcade has."""

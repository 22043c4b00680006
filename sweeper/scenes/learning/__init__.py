"""Learning: lessons, drills and Puzzle rush."""

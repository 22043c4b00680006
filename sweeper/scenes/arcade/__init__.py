"""Playing Arcade: the run, its result, its review and the high scores."""

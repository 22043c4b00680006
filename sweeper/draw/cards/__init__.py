"""What stands beside a board: its result, its figures, a hint's words and new medals."""

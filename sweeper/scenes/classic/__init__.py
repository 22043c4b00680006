"""Playing: the game's own screen, and what stands around its board."""

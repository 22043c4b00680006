"""What every screen stands in: the landscape, a board's cabinet and the game's name."""

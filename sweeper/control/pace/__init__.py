"""What the screen of the player's pace shows."""

"""The medals, and how near the player is to each."""

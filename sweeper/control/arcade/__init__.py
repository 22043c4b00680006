"""A run of Arcade as it is played, saved and told."""

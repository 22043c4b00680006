"""What a player can choose: commands and their keys, settings and their file, themes."""

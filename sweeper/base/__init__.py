"""What every part needs, and which knows nothing of Minesweeper."""

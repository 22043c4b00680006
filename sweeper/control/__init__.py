"""The game as every front end plays it. Nothing here imports pygame or Textual."""

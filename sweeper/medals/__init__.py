"""Medals, which are worked out from what the player has achieved and stored nowhere."""
